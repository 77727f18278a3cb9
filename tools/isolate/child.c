/* A child leads a process group of its own, so that its compiler ends with it. The terminal's
 * signals then reach only the parent, which passes them on. */
#include "isolate/child.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/workers.h"

#define SPARE_SLOTS 4
#define TICK_NANOSECONDS 20000000
/* A longer tick means that everything was suspended, which is no fault of the child's. */
#define LONGEST_TICK 0.25
#define GRACE_SECONDS 2
#define COMPILING_ALLOWANCE 5

static const int handled[LBI_HANDLED_SIGNALS] = {SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCHLD};
static atomic_int interrupt, suspend;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        suspend = 1;
    else if (number != SIGCHLD)
        interrupt = number;
}

static void reap(pid_t process, int *status)
{
    while (waitpid(process, status, 0) < 0 && errno == EINTR)
        continue;
}

static _Noreturn void sweep_up(const lbi_parent *parent, int lifeline)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setpgid(0, 0);
    char byte = 0;
    while (read(lifeline, &byte, 1) < 0 && errno == EINTR)
        continue;
    pid_t child = parent->board->child;
    if (child > 1)
        kill(-child, SIGKILL);
    if (*parent->scratch.folder)
        lbi_scratch_remove(&parent->scratch);
    _exit(0);
}

static lb_status cannot_start(void)
{
    return lbi_fail(LB_ERROR_MEMORY, "cannot start a process for the implementation: %s",
                    strerror(errno));
}

static lb_status start_sweeper(lbi_parent *parent)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return cannot_start();
    parent->sweeper = fork();
    if (parent->sweeper == 0) {
        close(ends[1]);
        sweep_up(parent, ends[0]);
    }
    lb_status status = parent->sweeper < 0 ? cannot_start() : LB_OK;
    close(ends[0]);
    parent->lifeline = ends[1];
    if (status != LB_OK)
        close(ends[1]);
    return status;
}

lb_status lbi_parent_open(lbi_parent *parent, int (*fork_function)(void))
{
    *parent = (lbi_parent){.slot_count = lbi_core_count() + SPARE_SLOTS, .fork = fork_function};
    parent->board_size = sizeof(lbi_board) + parent->slot_count * sizeof(lbi_slot);
    parent->board = mmap(NULL, parent->board_size, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (parent->board == MAP_FAILED)
        return lbi_out_of_memory();
    (void)madvise(parent->board, parent->board_size, MADV_DONTDUMP);
    /* A child that needs the folder reports why there is none. */
    if (lbi_scratch_create(&parent->scratch) != LB_OK)
        *parent->scratch.folder = '\0';
    lb_status status = start_sweeper(parent);
    if (status != LB_OK) {
        rmdir(parent->scratch.folder);
        munmap(parent->board, parent->board_size);
        return status;
    }
    interrupt = suspend = 0;
    for (size_t i = 0; i < LBI_HANDLED_SIGNALS; i++) {
        sigaction(handled[i], NULL, &parent->saved[i]);
        /* nohup and background jobs ignore signals on purpose. */
        if (parent->saved[i].sa_handler != SIG_IGN || handled[i] == SIGCHLD)
            sigaction(handled[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    return LB_OK;
}

static void restore_signals(const lbi_parent *parent)
{
    for (size_t i = 0; i < LBI_HANDLED_SIGNALS; i++)
        sigaction(handled[i], &parent->saved[i], NULL);
}

int lbi_parent_close(lbi_parent *parent)
{
    /* Another thread's fork may hold the pipe open too. */
    while (write(parent->lifeline, "", 1) < 0 && errno == EINTR)
        continue;
    close(parent->lifeline);
    reap(parent->sweeper, NULL);
    restore_signals(parent);
    munmap(parent->board, parent->board_size);
    return interrupt;
}

static _Noreturn void be_child(const lbi_parent *parent, pid_t parent_id, const lbi_errand *errand)
{
    lbi_board *board = parent->board;
    setpgid(0, 0);
    board->child = getpid();
    close(parent->lifeline);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent_id)
        _exit(EXIT_FAILURE);
    restore_signals(parent);
    /* To a terminal this group is in the background. */
    (void)signal(SIGTTOU, SIG_IGN);
    (void)signal(SIGTTIN, SIG_IGN);
    if (*parent->scratch.folder)
        setenv("TMPDIR", parent->scratch.folder, 1);
    lbi_watch_begin(board);
    board->outcome = errand->work(errand->user);
    board->returned = true;
    _exit(0);
}

static void clear_board(const lbi_parent *parent)
{
    lbi_board *board = parent->board;
    board->returned = false;
    *board->fault = '\0';
    board->keepsakes.used = 0;
    board->slot_count = parent->slot_count;
    for (size_t i = 0; i < parent->slot_count; i++) {
        board->slots[i].taken = false;
        board->slots[i].call = (lbi_call){0};
    }
}

/* How long a slot has held one call. */
typedef struct stopwatch {
    uint64_t mark;
    double seconds;
} stopwatch;

/* Returns the limit that a call has overrun, or 0. Compilers may wait for one another, so the end
 * of any compilation is progress for all. */
static double find_hang(const lbi_parent *parent, const lbi_errand *errand, stopwatch *watches,
                        double tick, double *spent)
{
    const double limits[] = {[LB_WHILE_COMPILING] = COMPILING_ALLOWANCE * errand->timeout,
                             [LB_WHILE_LOADING] = errand->timeout,
                             [LB_WHILE_UNLOADING] = errand->timeout,
                             [LB_WHILE_RUNNING] = errand->running_timeout};
    for (size_t i = 0; i < parent->slot_count; i++) {
        lbi_slot *slot = &parent->board->slots[i];
        lb_crash_stage stage = slot->call.stage;
        uint64_t mark =
            slot->serial + (stage == LB_WHILE_RUNNING ? 0 : parent->board->compilations);
        bool busy = slot->call.suspect && (unsigned)stage <= LB_WHILE_RUNNING;
        bool same = busy && mark == watches[i].mark;
        watches[i] = (stopwatch){mark, same ? watches[i].seconds + tick : 0};
        *spent += busy && stage == LB_WHILE_RUNNING ? tick : 0;
        if (same && watches[i].seconds > limits[stage]) {
            slot->call.fatal = true;
            return limits[stage];
        }
    }
    return 0;
}

/* It stays a zombie, so that its group's number cannot pass to another. */
static bool has_ended(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void suspend_both(pid_t child)
{
    suspend = 0;
    kill(-child, SIGSTOP);
    (void)raise(SIGSTOP);
    kill(-child, SIGCONT);
}

/* Returns whether the child ended by itself. */
static bool await(const lbi_parent *parent, const lbi_errand *errand, pid_t child,
                  stopwatch *watches, double *overrun)
{
    double spent = 0, grace = 0;
    for (double before = lbi_seconds(); !has_ended(child);) {
        nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS}, NULL);
        double now = lbi_seconds(), tick = fmin(now - before, LONGEST_TICK);
        before = now;
        if (suspend)
            suspend_both(child);
        if (interrupt && grace == 0)
            kill(child, interrupt);
        grace += interrupt ? tick : 0;
        *overrun = find_hang(parent, errand, watches, tick, &spent);
        if (*overrun > 0 || spent > errand->patience || grace > GRACE_SECONDS)
            return false;
    }
    return true;
}

static void describe_death(const lbi_board *board, int status, lb_crash *end)
{
    end->kind = *board->fault         ? LB_CRASH_FAULT
                : WIFSIGNALED(status) ? LB_CRASH_SIGNAL
                                      : LB_CRASH_EXIT;
    if (end->kind == LB_CRASH_FAULT) {
        (void)snprintf(end->cause, sizeof end->cause, "%.255s", board->fault);
    } else if (end->kind == LB_CRASH_EXIT) {
        end->code = WEXITSTATUS(status);
        (void)snprintf(end->cause, sizeof end->cause, "it exited with status %d", end->code);
    } else {
        static const char *const names[] = {
            [SIGSEGV] = "SIGSEGV", [SIGBUS] = "SIGBUS",   [SIGFPE] = "SIGFPE",  [SIGILL] = "SIGILL",
            [SIGABRT] = "SIGABRT", [SIGTRAP] = "SIGTRAP", [SIGKILL] = "SIGKILL"};
        end->code = WTERMSIG(status);
        const char *name =
            (size_t)end->code < sizeof names / sizeof *names ? names[end->code] : NULL;
        (void)snprintf(end->cause, sizeof end->cause, "%s (%s)", name ? name : "a signal",
                       strsignal(end->code));
    }
}

lb_status lbi_child_run(const lbi_parent *parent, const lbi_errand *errand, lb_crash *end)
{
    *end = (lb_crash){0};
    stopwatch *watches = calloc(parent->slot_count, sizeof *watches);
    if (!watches)
        return lbi_out_of_memory();
    clear_board(parent);
    (void)fflush(NULL);
    pid_t self = getpid();
    pid_t child = parent->fork ? parent->fork() : fork();
    if (child == 0)
        be_child(parent, self, errand);
    if (child < 0) {
        free(watches);
        return cannot_start();
    }
    setpgid(child, child);
    double overrun = 0;
    bool ended = await(parent, errand, child, watches, &overrun);
    free(watches);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    reap(child, &status);
    parent->board->child = 0;

    if (parent->board->returned)
        return LB_OK;
    if (interrupt)
        return lbi_fail(LB_ERROR_CANCELLED, "interrupted");
    if (overrun > 0) {
        end->kind = LB_CRASH_HANG;
        (void)snprintf(end->cause, sizeof end->cause, "no progress for %g s", overrun);
    } else if (ended) {
        describe_death(parent->board, status, end);
    }
    return LB_OK;
}
