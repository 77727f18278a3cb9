/* Reading a command's arguments, and describing them. */
#ifndef LBI_CLI_SHARED_OPTIONS_H
#define LBI_CLI_SHARED_OPTIONS_H

#include "command.h"

/* Reads the words after the command's name. Moves the operands to the front of `words`. */
cli_exit cli_parse(const cli_command *command, size_t count, char **words, cli_args *args);

/* Reads a whole number, as an option's `count` is read. */
bool cli_read_count(const char *text, uint64_t *count);

void cli_print_help(const cli_command *command);

#endif
