/* Reading a command's arguments, and describing them. */
#ifndef LBI_CLI_SHARED_OPTIONS_H
#define LBI_CLI_SHARED_OPTIONS_H

#include "command.h"

/* Reads the words after the command's name. Moves the operands to the front of `words`. */
cli_exit cli_parse(const cli_command *command, size_t count, char **words, cli_args *args);

void cli_print_help(const cli_command *command);

#endif
