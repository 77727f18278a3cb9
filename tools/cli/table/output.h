/* The formats of lastbit table. */
#ifndef LBI_CLI_TABLE_OUTPUT_H
#define LBI_CLI_TABLE_OUTPUT_H

#include "command.h"

/* Each takes whole rows; a row starts at lastbit's entry. */
cli_exit cli_table_print_text(const lb_table_entry *entries, size_t count);
cli_exit cli_table_print_markdown(const lb_table_entry *entries, size_t count);
cli_exit cli_table_print_csv(const lb_table_entry *entries, size_t count);
cli_exit cli_table_print_json(const lb_table_entry *entries, size_t count);

#endif
