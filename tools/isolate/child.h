/* The parent's side: running one child to its end. */
#ifndef LBI_ISOLATE_CHILD_H
#define LBI_ISOLATE_CHILD_H

#include <signal.h>

#include "base/scratch.h"
#include "watch/board.h"

#define LBI_HANDLED_SIGNALS 5

typedef struct lbi_parent {
    lbi_board *board;
    size_t board_size;
    size_t slot_count;
    int (*fork)(void);
    /* A process that clears up when the pipe closes, as it does however this one ends. */
    pid_t sweeper;
    int lifeline;
    lbi_scratch scratch; /* the children's TMPDIR; its name is empty if it could not be made */
    struct sigaction saved[LBI_HANDLED_SIGNALS];
} lbi_parent;

/* Close it only after a success. Closing returns the signal that interrupted it, or 0. */
lb_status lbi_parent_open(lbi_parent *parent, int (*fork_function)(void));
int lbi_parent_close(lbi_parent *parent);

typedef struct lbi_errand {
    int (*work)(void *user);
    void *user;
    double timeout;         /* of compiling and loading, as in lb_isolate_options */
    double running_timeout; /* of a call */
    double patience;        /* the longest that it may spend in calls altogether */
} lbi_errand;

/* Gives the `kind`, `code` and `cause` of the child's end. The kind is LB_CRASH_NONE if its work
 * returned, or the patience ran out. The board is as the child left it, and marks a hung call as
 * fatal. An interruption that the child does not act on is LB_ERROR_CANCELLED. */
lb_status lbi_child_run(const lbi_parent *parent, const lbi_errand *errand, lb_crash *end);

#endif
