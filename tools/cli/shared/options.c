#include "shared/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shared/output.h"

static struct {
    const char *type, *mode, *device;
    int json, help;
} given;

static const cli_option running_options[] = {
    {.name = "type",
     .value = "TYPE",
     .text = &given.type,
     .help = "f32 (the default), f16, bf16 or f64; for a conversion, its source's"},
    {.name = "mode",
     .value = "MODE",
     .text = &given.mode,
     .help = "exact (the default), vendor or fast"},
    {.name = "device",
     .value = "DEVICE",
     .text = &given.device,
     .help = "cpu (the default), cuda[:N] or opencl[:N]"},
    {0},
};

static const cli_option common_options[] = {
    {.name = "json", .flag = &given.json, .help = "print one JSON object instead of text"},
    {.name = "help", .letter = 'h', .flag = &given.help, .help = "print this help"},
    {0},
};

/* A leading dash marks an option, unless it is a number's sign. */
static bool is_option(const char *word)
{
    if (word[0] != '-' || word[1] == '\0' || word[1] == '.' || isdigit((unsigned char)word[1]))
        return false;
    return strncasecmp(word, "-inf", 4) != 0 && strncasecmp(word, "-nan", 4) != 0;
}

/* The option that the first `length` characters of `word` spell, or NULL. */
static const cli_option *find_option(const cli_option *table, const char *word, size_t length)
{
    for (; table && table->name; table++) {
        if (length == 2 && word[1] == table->letter)
            return table;
        if (word[1] == '-' && length == strlen(table->name) + 2 &&
            strncmp(word + 2, table->name, length - 2) == 0)
            return table;
    }
    return NULL;
}

/* Reads the digits at *text and moves past them. */
static bool read_whole(const char **text, uint64_t *value)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    errno = 0;
    *value = strtoull(*text, &end, strncasecmp(*text, "0x", 2) == 0 ? 16 : 10);
    *text = end;
    return errno == 0;
}

bool cli_read_count(const char *text, uint64_t *count)
{
    if (!read_whole(&text, count))
        return false;
    char joint = *text++;
    if (joint == '\0')
        return true;
    uint64_t power = 0;
    if (!strchr("eE^", joint) || !read_whole(&text, &power) || *text != '\0' || power >= 64)
        return false;
    uint64_t base = 10;
    if (joint == '^') {
        base = *count;
        *count = 1;
    }
    for (; power > 0; power--)
        if (__builtin_mul_overflow(*count, base, count))
            return false;
    return true;
}

static cli_exit append(const char *const **list, const char *value)
{
    size_t count = 0;
    while (*list && (*list)[count])
        count++;
    const char **longer = realloc((void *)*list, (count + 2) * sizeof *longer);
    if (!longer)
        return cli_fail("out of memory");
    longer[count] = value;
    longer[count + 1] = NULL;
    *list = longer;
    return CLI_FINE;
}

static cli_exit store(const cli_option *option, const char *value)
{
    if (option->flag && value)
        return cli_fail("--%s takes no value", option->name);
    if (!option->flag && !value)
        return cli_fail("--%s needs a value: --%s %s", option->name, option->name, option->value);
    if (option->list)
        return append(option->list, value);
    if (option->flag)
        *option->flag = 1;
    else if (option->text)
        *option->text = value;
    else if (!cli_read_count(value, option->count))
        return cli_fail("--%s needs a whole number below 2^64, such as 1000000, 1e6 or 2^20, "
                        "not '%s'",
                        option->name, value);
    return CLI_FINE;
}

/* A second value would silently replace the first. `seen` ends with NULL, and has room for more. */
static cli_exit note_use(const cli_option *option, const cli_option **seen)
{
    while (*seen && *seen != option)
        seen++;
    if (*seen && (option->text || option->count))
        return cli_fail("--%s is given twice; %s", option->name,
                        option->once ? option->once : "it takes one value");
    *seen = option;
    return CLI_FINE;
}

/* Reads the option at words[*at], and moves past its value if that is the next word. */
static cli_exit read_option(const cli_command *command, size_t count, char **words, size_t *at,
                            const cli_option **seen)
{
    const char *word = words[*at];
    size_t length = strcspn(word, "=");
    const cli_option *option = find_option(command->options, word, length);
    if (!option)
        option = find_option(running_options, word, length);
    if (!option)
        option = find_option(common_options, word, length);
    if (!option)
        return cli_fail("unknown option '%.*s'; see 'lastbit %s --help'", (int)length, word,
                        command->name);
    if (note_use(option, seen) != CLI_FINE)
        return CLI_FAILED;
    if (word[length] == '=')
        return store(option, word + length + 1);
    return store(option, !option->flag && *at + 1 < count ? words[++*at] : NULL);
}

cli_exit cli_parse(const cli_command *command, size_t count, char **words, cli_args *args)
{
    *args = (cli_args){.operands = words};
    cli_exit outcome = CLI_FINE;
    bool options_ended = false;
    for (size_t i = 0; i < count && outcome == CLI_FINE; i++) {
        if (options_ended || !is_option(words[i]))
            words[args->operand_count++] = words[i];
        else if (strcmp(words[i], "--") == 0)
            options_ended = true;
        else
            outcome = read_option(command, count, words, &i, args->given);
    }
    if (outcome != CLI_FINE)
        return outcome;
    args->type_given = given.type != NULL;
    args->mode_given = given.mode != NULL;
    args->device = given.device;
    args->json = given.json;
    args->help = given.help;
    lb_status status = given.type ? lb_type_find(given.type, &args->type) : LB_OK;
    if (status == LB_OK && given.mode)
        status = lb_mode_find(given.mode, &args->mode);
    return cli_report(status);
}

static void print_options(const cli_option *table)
{
    for (; table && table->name; table++) {
        int used = table->letter ? printf("  -%c, ", table->letter) : printf("      ");
        used += printf("--%s %s", table->name, table->value ? table->value : "");
        printf("%*s %s\n", used < 24 ? 24 - used : 0, "", table->help);
    }
}

void cli_print_help(const cli_command *command)
{
    const char *operands = command->operands ? command->operands : "";
    printf("Usage: lastbit %s %s%s[OPTION...]\n\n%s.\n", command->name, operands,
           *operands ? " " : "", command->summary);
    if (command->details)
        printf("\n%s", command->details);
    printf("\nOptions:\n");
    print_options(command->options);
    if (!command->runs_nothing)
        print_options(running_options);
    print_options(common_options);
}
