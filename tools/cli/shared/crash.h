/* Reporting an implementation that crashed or hung. */
#ifndef LBI_CLI_SHARED_CRASH_H
#define LBI_CLI_SHARED_CRASH_H

#include <jansson.h>

#include "command.h"

/* Lines of a report. `reproduce` may be NULL. */
void cli_crash_print(const lb_crash *crash, const char *reproduce);

/* Null if there was none. */
json_t *cli_crash_json(const lb_crash *crash);

/* The whole output of a command that a crash has stopped. Only the code and the mode of `code` are
 * read. */
cli_exit cli_crash_report(const lb_crash *crash, const lb_kernel_options *code, bool json);

#endif
