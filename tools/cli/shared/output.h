/* Reporting failures, and printing JSON. Text goes out through printf: main notices a failed
 * write at the end. */
#ifndef LBI_CLI_SHARED_OUTPUT_H
#define LBI_CLI_SHARED_OUTPUT_H

#include <jansson.h>

#include "command.h"

/* Grows when a JSON field changes its meaning or goes away, not when one is added. */
#define CLI_SCHEMA_VERSION 1

/* Names the command, or NULL, and says whether failures are also printed as JSON. */
void cli_output_begin(const char *command, bool json);

/* Shows what was printed so far. cli_output_end reports a failure. */
void cli_flush(void);

/* `outcome`, or CLI_FAILED if standard output could not be written. */
cli_exit cli_output_end(cli_exit outcome);

/* Sends whatever else is written to standard output to standard error, from now on, and keeps the
 * real one for cli_print_json. */
void cli_output_reserve(void);

/* What a library that reports as the program does receives instead of the standard streams. */
typedef struct cli_capture {
    FILE *out; /* for cli_printf, and for the messages of failures */
    const char *command;
    lb_status status; /* of the latest failure */
} cli_capture;

/* For this thread; NULL ends it. */
void cli_output_capture(cli_capture *capture);

/* printf, unless the output is captured. */
int cli_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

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

/* Prints text that may come from a file, with '?' for its control characters. */
void cli_print_name(const char *name);

/* As Python writes a tuple. */
void cli_print_shape(const uint64_t *extents, size_t rank);

/* A string of any bytes: what is not UTF-8 becomes U+FFFD. NULL gives null. Use it, with
 * json_pack's "o", for all text that comes from outside the program. */
json_t *cli_json_text(const char *text);

/* A number, or the string "inf", "-inf" or "nan", which JSON's numbers lack. */
json_t *cli_json_number(double value);

/* The text of an object of "schema", "version", "command" and then `fields`; or NULL. */
char *cli_json_document(json_t *fields);

/* Prints that, and frees `fields`. NULL, as from a failed json_pack, is reported as a failure. */
cli_exit cli_print_json(json_t *fields);

#endif
