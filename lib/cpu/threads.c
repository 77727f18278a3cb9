#include "threads.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include <lastbit/tensor.h>

#include "modes.h"

/* Waking a thread takes about a third of this. */
#define NANOSECONDS_FOR_A_WORKER 30000
/* A lent pool's threads are usually awake. */
#define NANOSECONDS_FOR_A_LENT_WORKER 8000

/* Each worker starts on a range of its own, and then helps the others. So one call after another
 * gives a core the same part of a tensor, which may still be in its cache. */
typedef struct range {
    _Alignas(64) _Atomic int64_t next;
    int64_t end;
} range;

typedef struct batch {
    lbi_job_fn *run;
    void *context;
    range *ranges;
    unsigned workers, joined, busy; /* under the pool's lock */
} batch;

/* The threads are started as they are first needed, and sleep between calls. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    batch *open; /* the one that threads may join */
    bool taken;
    unsigned started;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .posted = PTHREAD_COND_INITIALIZER,
          .finished = PTHREAD_COND_INITIALIZER};

/* Another library's pool, while it is lent. */
static _Atomic(lb_parallel_for_fn *) lent_loop;
static _Atomic(lb_thread_count_fn *) lent_count;
/* OpenMP's threads are gone in a child of fork, but its runtime would wait for them. */
static atomic_bool forked;

/* The count that the user has chosen, or 0. It is UNREAD until the first call. */
#define UNREAD (LBI_MOST_THREADS + 1)
static atomic_uint chosen_count = UNREAD, cores;

static _Thread_local bool within_job;

static unsigned limited(long count)
{
    return count < 0 ? 0 : count < LBI_MOST_THREADS ? (unsigned)count : LBI_MOST_THREADS;
}

void lb_set_threads(unsigned count)
{
    const char *text = getenv("LASTBIT_THREADS");
    cpu_set_t allowed;
    cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? limited(CPU_COUNT(&allowed)) : 1;
    chosen_count = limited(count || !text ? (long)count : strtol(text, NULL, 10));
}

/* Or 0, without such a pool. */
static unsigned lent_threads(void)
{
    lb_thread_count_fn *ask = lent_count;
    uint32_t count = 0;
    return ask && ask(&count) == 0 ? limited((long)count) : 0;
}

unsigned lb_threads(void)
{
    if (chosen_count == UNREAD)
        lb_set_threads(0);
    unsigned count = chosen_count;
    count = count ? count : lent_threads();
    return count ? count : cores;
}

unsigned lbi_workers_for(int64_t nanoseconds)
{
    int64_t wanted =
        nanoseconds / (lent_loop ? NANOSECONDS_FOR_A_LENT_WORKER : NANOSECONDS_FOR_A_WORKER);
    unsigned most = wanted > 1 && !within_job ? lb_threads() : 1;
    return wanted > 1 && wanted < most ? (unsigned)wanted : most;
}

static void work_alone(int64_t count, lbi_job_fn *run, void *context)
{
    lbi_modes callers = lbi_enter_default_modes();
    for (int64_t job = 0; job < count; job++)
        run(context, 0, job);
    lbi_restore_modes(callers);
}

static void work_beside_others(batch *jobs, unsigned worker)
{
    lbi_modes callers = lbi_enter_default_modes();
    bool before = within_job;
    within_job = true;
    for (unsigned i = 0; i < jobs->workers; i++) {
        range *part = jobs->ranges + (worker + i) % jobs->workers;
        for (int64_t job = 0; part->next < part->end && (job = part->next++) < part->end;)
            jobs->run(jobs->context, worker, job);
    }
    within_job = before;
    lbi_restore_modes(callers);
}

/* The loop's ranges are apart, so their first numbers name the workers. */
static void work_on_loan(int64_t begin, int64_t end, void *jobs)
{
    if (begin < end)
        work_beside_others(jobs, (unsigned)begin);
}

static void *serve(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        while (!pool.open)
            pthread_cond_wait(&pool.posted, &pool.lock);
        batch *jobs = pool.open;
        unsigned worker = ++jobs->joined;
        jobs->busy++;
        if (worker + 1 == jobs->workers)
            pool.open = NULL;
        pthread_mutex_unlock(&pool.lock);
        work_beside_others(jobs, worker);
        pthread_mutex_lock(&pool.lock);
        if (pool.open == jobs)
            pool.open = NULL;
        if (!--jobs->busy)
            pthread_cond_signal(&pool.finished);
    }
    return unused;
}

/* A child of fork has none of the threads. */
static void forget_threads(void)
{
    pthread_mutex_init(&pool.lock, NULL);
    pthread_cond_init(&pool.posted, NULL);
    pthread_cond_init(&pool.finished, NULL);
    pool.open = NULL;
    pool.taken = false;
    pool.started = 0;
    forked = true;
}

/* From the start, since a child may be the first to lend a pool. */
__attribute__((constructor)) static void watch_forks(void)
{
    (void)pthread_atfork(NULL, NULL, forget_threads);
}

void lb_lend_threads(lb_parallel_for_fn *parallel_for, lb_thread_count_fn *count)
{
    lent_loop = parallel_for;
    lent_count = count;
}

/* They take no signals. One that cannot start leaves its share to the others. */
static void start_threads(unsigned wanted)
{
    sigset_t all, callers;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &callers);
    for (pthread_t thread; pool.started < wanted && !pthread_create(&thread, NULL, serve, NULL);) {
        pthread_detach(thread);
        pool.started++;
    }
    pthread_sigmask(SIG_SETMASK, &callers, NULL);
}

static bool post(batch *jobs)
{
    pthread_mutex_lock(&pool.lock);
    bool ours = !pool.taken;
    if (ours) {
        if (pool.started < jobs->workers - 1)
            start_threads(jobs->workers - 1);
        pool.taken = true;
        pool.open = jobs;
    }
    pthread_mutex_unlock(&pool.lock);
    for (unsigned i = 1; ours && i < jobs->workers; i++)
        pthread_cond_signal(&pool.posted);
    return ours;
}

/* For at least two workers, and as many jobs. */
static void share(int64_t count, unsigned workers, lbi_job_fn *run, void *context)
{
    range ranges[LBI_MOST_THREADS];
    int64_t start = 0;
    for (unsigned i = 0; i < workers; i++) {
        atomic_init(&ranges[i].next, start);
        ranges[i].end = start += count / workers + (i < count % workers);
    }
    batch jobs = {.run = run, .context = context, .ranges = ranges, .workers = workers};
    lb_parallel_for_fn *loop = forked ? NULL : lent_loop;
    if (loop && workers <= lent_threads() && loop(0, workers, 1, work_on_loan, &jobs) == 0)
        return;
    bool posted = post(&jobs);
    work_beside_others(&jobs, 0);
    if (!posted)
        return;
    pthread_mutex_lock(&pool.lock);
    pool.open = NULL;
    while (jobs.busy)
        pthread_cond_wait(&pool.finished, &pool.lock);
    pool.taken = false;
    pthread_mutex_unlock(&pool.lock);
}

void lbi_parallel(int64_t count, unsigned workers, lbi_job_fn *run, void *context)
{
    if (count > 1 && workers > 1)
        share(count, count < workers ? (unsigned)count : workers, run, context);
    else
        work_alone(count, run, context);
}

/* The numbers in a range of lb_share_ranges, and those that take a nanosecond. */
#define RANGE 32768
#define IN_A_NANOSECOND 3

typedef struct ranges {
    int64_t count;
    void (*run)(int64_t begin, int64_t end, void *context);
    void *context;
} ranges;

static void run_range(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const ranges *all = context;
    int64_t begin = job * RANGE;
    all->run(begin, all->count - begin < RANGE ? all->count : begin + RANGE, all->context);
}

void lb_share_ranges(int64_t count, void (*run)(int64_t begin, int64_t end, void *context),
                     void *context)
{
    if (count > 0)
        lbi_parallel((count - 1) / RANGE + 1, lbi_workers_for(count / IN_A_NANOSECOND), run_range,
                     &(ranges){count, run, context});
}
