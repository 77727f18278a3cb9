/* What a command is. Each has one file, which defines its cli_command, and a line in
 * commands.inc. */
#ifndef LBI_CLI_COMMAND_H
#define LBI_CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <lastbit/tools.h>

typedef enum cli_exit {
    CLI_FINE = 0,
    CLI_FINDING = 1, /* wrong results, a difference, a hazard */
    CLI_FAILED = 2   /* could not run */
} cli_exit;

/* One option. Exactly one of `flag`, `text`, `count` and `list` says where its value goes;
 * an option that is not given leaves the variable alone. */
typedef struct cli_option {
    const char *name;  /* without the dashes; NULL ends a table */
    char letter;       /* the short form, or 0 */
    const char *value; /* what --help calls the value; NULL for a flag */
    const char *help;
    const char *once; /* NULL, or what to do instead of giving a `text` or a `count` twice */
    int *flag;
    const char **text;
    uint64_t *count;          /* a whole number: 1000000, 1e6, 2^20 or 0x100000 */
    const char *const **list; /* each use adds its value; the list ends with NULL */
    bool of_tensors;          /* it is only for sums, products and layers */
} cli_option;

/* Every command has fewer options than this. */
#define CLI_MOST_OPTIONS 64

/* The options that every command takes, and the operands. */
typedef struct cli_args {
    lb_type type;
    bool type_given;
    lb_mode mode;
    bool mode_given;
    const char *device; /* NULL unless given, which lb_device_open reads as "cpu" */
    bool json;
    bool help;
    const cli_option *given[CLI_MOST_OPTIONS]; /* those that were used, and then NULL */
    char **operands;
    size_t operand_count;
} cli_args;

typedef struct cli_command {
    const char *name;
    const char *operands;      /* for the usage line: "OP VALUE..." */
    const char *summary;       /* one line, without a full stop */
    const char *details;       /* NULL, or lines for --help, each ending in a newline */
    const cli_option *options; /* NULL, or the command's own */
    const char *runs_nothing;  /* NULL, or its error for --type, --mode and --device */
    cli_exit (*run)(const cli_args *args);
} cli_command;

#endif
