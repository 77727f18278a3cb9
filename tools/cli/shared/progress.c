#include "shared/progress.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define FIRST_DRAW_SECONDS 0.25 /* quick work shows no bar */
#define REDRAW_SECONDS 0.1
#define SIGNAL_COUNT 3

static const int signals[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP};

/* Never cleared: a signal that arrives too late for one piece of work stops the next. */
static atomic_bool interrupted;

static struct {
    bool active, on_terminal, drawn;
    char label[24];
    double start, next_draw;
    struct sigaction saved[SIGNAL_COUNT];
} bar;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void note_interruption(int number)
{
    (void)number;
    interrupted = true;
}

void cli_progress_begin(const char *label)
{
    cli_progress_end();
    bar.active = true;
    bar.on_terminal = isatty(STDERR_FILENO);
    snprintf(bar.label, sizeof bar.label, "%s", label);
    bar.start = now();
    bar.next_draw = bar.start + FIRST_DRAW_SECONDS;

    struct sigaction action = {.sa_handler = note_interruption,
                               .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(signals[i], NULL, &bar.saved[i]);
        /* nohup and background jobs ignore signals on purpose. */
        if (bar.saved[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

static void draw(double share)
{
    static const char full[] = "##############################";
    int width = (int)sizeof full - 1;
    double left = (now() - bar.start) * (1 - share) / share;
    fprintf(stderr, "\r%s [%-*.*s] %3d%%  %.0f s left\033[K", bar.label, width,
            (int)(share * width), full, (int)(share * 100), left);
    bar.drawn = true;
    bar.next_draw = now() + REDRAW_SECONDS;
}

int cli_progress(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    if (bar.active && bar.on_terminal && done > 0 && done <= total && now() >= bar.next_draw)
        draw((double)done / (double)total);
    return interrupted;
}

void cli_progress_end(void)
{
    if (!bar.active)
        return;
    if (bar.drawn)
        fputs("\r\033[K", stderr);
    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &bar.saved[i], NULL);
    bar.active = false;
    bar.drawn = false;
}
