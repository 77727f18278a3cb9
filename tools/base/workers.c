#include "base/workers.h"

#include <fenv.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"

typedef struct crew {
    const lbi_work *work;
    _Atomic uint64_t next;
    _Atomic uint64_t done;
    _Atomic lb_status status;
    char message[LBI_ERROR_SIZE]; /* written by whichever worker set `status` */
} crew;

typedef struct worker {
    crew *crew;
    unsigned index;
    pthread_t thread;
} worker;

unsigned lbi_core_count(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return (unsigned)CPU_COUNT(&allowed);
}

static lb_status do_job(const worker *self, uint64_t job)
{
    const lbi_work *work = self->crew->work;
    /* Code under test, or a library that it loads, may have changed the modes. */
    fesetenv(FE_DFL_ENV);
    lb_status status = work->run(work->context, self->index, job);
    if (status != LB_OK)
        return status;
    uint64_t done = ++self->crew->done;
    if (self->index == 0 && work->progress && work->progress(work->progress_user, done, work->jobs))
        return lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    return LB_OK;
}

static void *do_jobs(void *argument)
{
    const worker *self = argument;
    crew *all = self->crew;
    for (uint64_t job = all->next++; job < all->work->jobs && !all->status; job = all->next++) {
        lb_status status = do_job(self, job);
        lb_status none = LB_OK;
        if (status != LB_OK && atomic_compare_exchange_strong(&all->status, &none, status))
            (void)snprintf(all->message, sizeof all->message, "%s", lb_last_error());
    }
    return NULL;
}

lb_status lbi_work_run(const lbi_work *work)
{
    unsigned wanted = work->workers ? work->workers : lbi_core_count();
    worker *workers = calloc(wanted, sizeof *workers);
    if (!workers)
        return lbi_out_of_memory();
    crew all = {.work = work};

    /* A thread that cannot start leaves its share to the others. */
    unsigned started = 1;
    for (; started < wanted && started < work->jobs; started++) {
        workers[started] = (worker){.crew = &all, .index = started};
        if (pthread_create(&workers[started].thread, NULL, do_jobs, &workers[started]) != 0)
            break;
    }
    fenv_t callers;
    fegetenv(&callers);
    workers[0].crew = &all;
    do_jobs(&workers[0]);
    fesetenv(&callers);
    for (unsigned i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);

    lb_status status = all.status;
    return status == LB_OK ? LB_OK : lbi_fail(status, "%s", all.message);
}
