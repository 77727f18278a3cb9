/* Sharing the jobs of one call among the processor's cores. */
#ifndef LBI_CPU_THREADS_H
#define LBI_CPU_THREADS_H

#include <stdint.h>

#define LBI_MOST_THREADS 256

/* `worker` is below the number of workers, and no two jobs that run at once share it. */
typedef void lbi_job_fn(void *context, unsigned worker, int64_t job);

/* Runs jobs 0 to count - 1 under the default floating-point modes, on the caller's thread and at
 * most `workers` - 1 others. It cannot fail: a call from within a job, or while another thread's
 * call has the pool, runs them all itself. */
void lbi_parallel(int64_t count, unsigned workers, lbi_job_fn *run, void *context);

/* The workers that are worth waking for so many nanoseconds of work on one core: 1 to lb_threads().
 * It is 1 within a job that shares its call with other workers. */
unsigned lbi_workers_for(int64_t nanoseconds);

#endif
