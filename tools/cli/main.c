/* The lastbit program: finds the command, reads its arguments and runs it. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include <lastbit/lastbit.h>

#include "shared/options.h"
#include "shared/output.h"

#define COMMAND(name) extern const cli_command cli_##name##_command;
#include "commands.inc"
#undef COMMAND

#define COMMAND(name) &cli_##name##_command,
static const cli_command *const commands[] = {
#include "commands.inc"
    NULL};
#undef COMMAND

static void print_overview(void)
{
    printf("Usage: lastbit COMMAND [OPERAND...] [OPTION...]\n\n"
           "Correctly rounded math: the same bits on every device, under every flag.\n\n"
           "Commands:\n");
    for (const cli_command *const *command = commands; *command; command++)
        printf("  %-9s %s\n", (*command)->name, (*command)->summary);
    printf("\nOperations:");
    for (size_t i = 0; lb_op_at(i); i++)
        printf("%s %s", i % 14 == 0 ? "\n " : "", lb_op_name(lb_op_at(i)));
    printf("\nConversions:\n ");
    for (size_t i = 0; lb_conversion_at(i); i++)
        printf(" %s", lb_op_name(lb_conversion_at(i)));
    printf("\nSums, products and layers:\n ");
    for (size_t i = 0; lb_reduce_op_at(i); i++)
        printf(" %s", lb_reduce_op_at(i));
    printf(
        "\n\n'lastbit COMMAND --help' describes a command; 'lastbit --version' gives the version."
        "\nExit status 0: fine; 1: a finding, such as wrong results; 2: could not run.\n");
}

static const cli_command *find_command(const char *name)
{
    const cli_command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

/* Looks ahead, so that a mistake before --json is reported as JSON too. */
static bool wants_json(size_t count, char **words)
{
    for (size_t i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--json") == 0)
            return true;
    return false;
}

static cli_exit run_command(const cli_command *command, size_t count, char **words)
{
    cli_args args;
    if (cli_parse(command, count, words, &args) != CLI_FINE)
        return CLI_FAILED;
    if (args.help) {
        cli_print_help(command);
        return CLI_FINE;
    }
    if (command->runs_nothing && (args.type_given || args.mode_given || args.device))
        return cli_fail("%s", command->runs_nothing);
    return command->run(&args);
}

static cli_exit run(size_t count, char **words)
{
    if (count == 0)
        return cli_fail("no command was given; see 'lastbit --help'");
    const cli_command *command = find_command(words[0]);
    cli_output_begin(command ? command->name : NULL, wants_json(count, words));
    if (command)
        return run_command(command, count - 1, words + 1);
    if (strcmp(words[0], "--version") == 0)
        printf("lastbit %s\n", lb_version());
    else if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0)
        print_overview();
    else
        return cli_fail("unknown command '%s'; %ssee 'lastbit --help'", words[0],
                        words[0][0] == '-' ? "options go after the command; " : "");
    return CLI_FINE;
}

int main(int argc, char **argv)
{
    /* A file that outgrows its limit is then a failed write, reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)cli_output_end(run(argc > 0 ? (size_t)argc - 1 : 0, argv + 1));
}
