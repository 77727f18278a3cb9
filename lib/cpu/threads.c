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

typedef struct batch {
    lbi_job_fn *run;
    void *context;
    int64_t count;
    _Atomic int64_t next;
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

static atomic_uint thread_count;

static unsigned default_count(void)
{
    const char *text = getenv("LASTBIT_THREADS");
    long given = text ? strtol(text, NULL, 10) : 0;
    if (given > 0)
        return given < LBI_MOST_THREADS ? (unsigned)given : LBI_MOST_THREADS;
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : 1;
}

void lb_set_threads(unsigned count)
{
    count = count ? count : default_count();
    thread_count = count < LBI_MOST_THREADS ? count : LBI_MOST_THREADS;
}

unsigned lb_threads(void)
{
    if (!thread_count)
        lb_set_threads(0);
    return thread_count;
}

unsigned lbi_workers_for(int64_t nanoseconds)
{
    int64_t wanted = nanoseconds / NANOSECONDS_FOR_A_WORKER;
    unsigned most = wanted > 1 ? lb_threads() : 1;
    return wanted > 1 && wanted < most ? (unsigned)wanted : most;
}

static void work(batch *jobs, unsigned worker)
{
    lbi_modes callers = lbi_enter_default_modes();
    for (int64_t job = jobs->next++; job < jobs->count; job = jobs->next++)
        jobs->run(jobs->context, worker, job);
    lbi_restore_modes(callers);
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
        work(jobs, worker);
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
}

static void watch_forks(void)
{
    (void)pthread_atfork(NULL, NULL, forget_threads);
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
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_forks);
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

void lbi_parallel(int64_t count, unsigned workers, lbi_job_fn *run, void *context)
{
    batch jobs = {.run = run,
                  .context = context,
                  .count = count,
                  .workers = count < workers ? (unsigned)count : workers};
    bool shared = jobs.workers > 1 && post(&jobs);
    work(&jobs, 0);
    if (!shared)
        return;
    pthread_mutex_lock(&pool.lock);
    pool.open = NULL;
    while (jobs.busy)
        pthread_cond_wait(&pool.finished, &pool.lock);
    pool.taken = false;
    pthread_mutex_unlock(&pool.lock);
}
