/* Spreading numbered jobs over the processor's cores. */
#ifndef LBI_BASE_WORKERS_H
#define LBI_BASE_WORKERS_H

#include <stdint.h>

#include <lastbit/tools/status.h>

/* The cores that this process may use. */
unsigned lbi_core_count(void);

typedef struct lbi_work {
    uint64_t jobs;
    unsigned workers; /* threads, the caller's included; 0 means lbi_core_count() */
    /* Does one job. `worker` is below `workers`, and no two running jobs share one. */
    lb_status (*run)(void *context, unsigned worker, uint64_t job);
    void *context;
    lb_progress_fn progress; /* or NULL; counts jobs, and is called on the caller's thread */
    void *progress_user;
} lbi_work;

/* Starts the jobs in order, each under the default floating-point environment. The first failure
 * stops the rest and becomes the caller's status and message. */
lb_status lbi_work_run(const lbi_work *work);

#endif
