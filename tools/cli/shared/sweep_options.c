#include "shared/sweep_options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "shared/output.h"
#include "shared/progress.h"

/* A reader of JSON that holds numbers as doubles must get the same seed back. */
#define SEED_BOUND (1ULL << 53)

/* Reads the block at *text and moves past it. */
static bool read_block(const char **text, unsigned long *block)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *block = strtoul(*text, &end, strncmp(*text, "0x", 2) == 0 ? 16 : 10);
    *text = end;
    return *block < CLI_BLOCKS;
}

static bool read_blocks(const char *text, cli_sweep *sweep)
{
    bool chosen[CLI_BLOCKS] = {false};
    do {
        unsigned long first = 0;
        if (!read_block(&text, &first))
            return false;
        unsigned long last = first;
        if (*text == '-' && (text++, !read_block(&text, &last) || last < first))
            return false;
        memset(chosen + first, true, last - first + 1);
    } while (*text++ == ',');
    for (uint32_t block = 0; block < CLI_BLOCKS; block++)
        if (chosen[block])
            sweep->block_list[sweep->block_count++] = block;
    return text[-1] == '\0';
}

static char *trimmed(char *text)
{
    text += strspn(text, " ");
    for (size_t length = strlen(text); length && text[length - 1] == ' ';)
        text[--length] = '\0';
    return text;
}

/* `item` is LOW:HIGH or one value, after an optional name; `*operand` is whose it is without one.
 */
static cli_exit read_range(cli_sweep *sweep, char *item, lb_type type, int arity, int *operand)
{
    char *equals = strchr(item, '=');
    if (equals) {
        *equals = '\0';
        const char *name = trimmed(item);
        if (strlen(name) != 1 || !strchr("xyz", *name))
            return cli_fail("--range names '%s'; the operands are x, y and z", name);
        *operand = *name - 'x';
        item = equals + 1;
    }
    if (*operand >= arity)
        return cli_fail("--range '%s' reaches operand %d of %d; a range is LOW:HIGH, and a comma "
                        "starts the next operand's",
                        sweep->range, *operand + 1, arity);
    if (sweep->has_range[*operand])
        return cli_fail("--range gives %c two ranges", 'x' + *operand);
    item = trimmed(item);
    char *colon = strchr(item + (strncmp(item, "bits:", 5) == 0 ? 5 : 0), ':');
    if (colon)
        *colon = '\0';
    lb_check_range *range = &sweep->ranges[*operand];
    if (lb_number_parse(type, trimmed(item), &range->low) != LB_OK ||
        lb_number_parse(type, colon ? trimmed(colon + 1) : item, &range->high) != LB_OK)
        return cli_fail(
            "--range needs LOW:HIGH for each operand, such as -1:1 or x=0:inf,y=2.2: %s",
            lb_last_error());
    sweep->has_range[(*operand)++] = true;
    return CLI_FINE;
}

static cli_exit read_ranges(cli_sweep *sweep, lb_type type, int arity)
{
    char *copy = strdup(sweep->range);
    cli_exit outcome = copy ? CLI_FINE : cli_fail("out of memory");
    int operand = 0;
    for (char *rest = copy; rest && outcome == CLI_FINE;)
        outcome = read_range(sweep, strsep(&rest, ","), type, arity, &operand);
    free(copy);
    return outcome;
}

cli_exit cli_sweep_read(cli_sweep *sweep, const cli_ops *ops, lb_type type)
{
    int least = 3;
    int most = 1;
    for (size_t i = 0; i < ops->count; i++) {
        int arity = lb_op_arity(ops->at[i]);
        least = arity < least ? arity : least;
        most = arity > most ? arity : most;
    }
    if (sweep->samples == 0)
        return cli_fail("--samples must be at least 1");
    if (sweep->seed >= SEED_BOUND)
        return cli_fail("--seed must be below 2^53");
    if (sweep->blocks && !read_blocks(sweep->blocks, sweep))
        return cli_fail("--blocks needs numbers from 0 to 255 or ranges of them, such as "
                        "0x3f,0xc0-0xc2, not '%s'",
                        sweep->blocks);
    if (sweep->inputs && least != most)
        return cli_fail("--inputs holds one number of operands, but these operations take from %d "
                        "to %d; name only those that are alike",
                        least, most);
    if (sweep->range && read_ranges(sweep, type, most) != CLI_FINE)
        return CLI_FAILED;
    return sweep->inputs ? cli_report(lb_inputs_open(sweep->inputs, type, most, &sweep->file))
                         : CLI_FINE;
}

void cli_sweep_free(cli_sweep *sweep)
{
    lb_inputs_destroy(sweep->file);
    sweep->file = NULL;
}

static size_t input_bits(const lb_op *op, lb_type type)
{
    return 8 * lb_type_size(type) * (size_t)lb_op_arity(op);
}

static bool is_gpu(const lb_device_info *device)
{
    return strcmp(device->kind, "cuda") == 0 || strcmp(device->architecture, "gpu") == 0;
}

/* In a mixed list, whole sweeps are for those with 2^32 inputs, and samples then for the rest. */
lb_check_options cli_sweep_choose(const cli_sweep *sweep, const cli_ops *ops, const lb_op *op,
                                  lb_type type, const lb_device_info *device)
{
    lb_check_options chosen = {
        .size = sizeof chosen, .seed = sweep->seed, .progress = cli_progress};
    bool restricted = sweep->file != NULL;
    for (int i = 0; i < lb_op_arity(op); i++) {
        chosen.ranges[i] = sweep->has_range[i] ? &sweep->ranges[i] : NULL;
        restricted |= sweep->has_range[i];
    }
    if (sweep->file) {
        chosen.inputs = sweep->file;
        chosen.inputs_header = lb_inputs_header(sweep->file);
        chosen.inputs_name = sweep->inputs;
    }
    bool has_blocks = input_bits(op, type) == 32;
    bool mixed = false;
    for (size_t i = 0; i < ops->count; i++)
        mixed |= (input_bits(ops->at[i], type) == 32) != has_blocks;
    bool divided =
        mixed && !restricted && (sweep->digests || sweep->block_count || sweep->exhaustive);
    if (sweep->samples != CLI_NOT_GIVEN && (!divided || !has_blocks))
        chosen.samples = sweep->samples;
    if (!divided || has_blocks) {
        chosen.digests = sweep->digests;
        chosen.blocks = sweep->block_count ? sweep->block_list : NULL;
        chosen.block_count = sweep->block_count;
        chosen.exhaustive = sweep->exhaustive || (has_blocks && is_gpu(device) && !restricted &&
                                                  !chosen.samples && !sweep->block_count);
    }
    return chosen;
}

const char *cli_range_text(const lb_check_options *options, lb_type type,
                           char text[CLI_RANGE_TEXT_SIZE])
{
    int used = 0;
    for (int i = 0; i < 3; i++) {
        char low[LB_NUMBER_TEXT_SIZE];
        char high[LB_NUMBER_TEXT_SIZE];
        if (!options->ranges[i])
            continue;
        lb_number_format(type, options->ranges[i]->low, LB_NOTATION_DECIMAL, low);
        lb_number_format(type, options->ranges[i]->high, LB_NOTATION_DECIMAL, high);
        used += snprintf(text + used, (size_t)(CLI_RANGE_TEXT_SIZE - used), "%s%c=%s:%s",
                         used ? "," : "", 'x' + i, low, high);
    }
    return used ? text : NULL;
}

void cli_sweep_print(const lb_check_options *options, lb_type type, bool exhaustive)
{
    char range[CLI_RANGE_TEXT_SIZE];
    if (options->inputs_name) {
        cli_printf(", from ");
        cli_print_name(options->inputs_name);
        if (options->inputs_header) {
            cli_printf(", with the header on ");
            cli_print_name(options->inputs_header);
        }
    } else if (exhaustive) {
        cli_printf(", exhaustive");
    } else {
        cli_printf(", sampled (seed %" PRIu64 ")", options->seed);
    }
    if (cli_range_text(options, type, range))
        cli_printf(" within %s", range);
}
