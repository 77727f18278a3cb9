/* How the tools library reports failure and progress. */
#ifndef LASTBIT_TOOLS_STATUS_H
#define LASTBIT_TOOLS_STATUS_H

#include <stdint.h>

#include <lastbit/status.h>

/* Called now and then during long work, never by two threads at once. Nonzero cancels. */
typedef int (*lb_progress_fn)(void *user, uint64_t done, uint64_t total);

#endif
