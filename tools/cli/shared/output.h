/* Reporting failures, and printing JSON. Text goes out through printf: main notices a failed
 * write at the end. */
#ifndef LBI_CLI_SHARED_OUTPUT_H
#define LBI_CLI_SHARED_OUTPUT_H

#include "command.h"
#include "report/parts/json.h"
#include "report/parts/text.h"

/* Names the command, or NULL, and says whether failures are also printed as JSON. */
void cli_output_begin(const char *command, bool json);

/* Shows what was printed so far. cli_output_end reports a failure. */
void cli_flush(void);

/* `outcome`, or CLI_FAILED if standard output could not be written. */
cli_exit cli_output_end(cli_exit outcome);

/* Sends whatever else is written to standard output to standard error, from now on, and keeps the
 * real one for cli_print_json. */
void cli_output_reserve(void);

/* Reports a mistake in the arguments. */
void cli_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same, yielding the exit status. A macro, so that analysers see the value. */
#define cli_fail(...) (cli_complain(__VA_ARGS__), CLI_FAILED)

/* The fields of a failure's document. */
json_t *cli_json_error(lb_status status, const char *message);

void cli_print_error(lb_status status, const char *message);

/* CLI_FINE for LB_OK; otherwise reports lb_last_error() and gives CLI_FAILED. */
static inline cli_exit cli_report(lb_status status)
{
    if (status == LB_OK)
        return CLI_FINE;
    cli_print_error(status, lb_last_error());
    return CLI_FAILED;
}

/* lbi_json_document for the running command. */
char *cli_json_document(json_t *fields);

void cli_print_document(const char *text);

/* Prints their document, and frees `fields`. NULL, as from a failed json_pack, is a failure. */
cli_exit cli_print_json(json_t *fields);

#endif
