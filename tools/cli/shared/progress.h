/* A progress bar on standard error, if that is a terminal, and interruption of long work. */
#ifndef LBI_CLI_SHARED_PROGRESS_H
#define LBI_CLI_SHARED_PROGRESS_H

#include <stdint.h>

/* From here to cli_progress_end, SIGINT, SIGTERM and SIGHUP cancel the work instead of ending the
 * program; a second signal of the same kind ends it. The label is copied. */
void cli_progress_begin(const char *label);

/* An lb_progress_fn; `user` is ignored. */
int cli_progress(void *user, uint64_t done, uint64_t total);

/* Erases the bar; call it before printing. Harmless when nothing has begun. */
void cli_progress_end(void);

#endif
