/* The memory that lb_isolate shares with its children. It outlives each, and so shows what one was
 * doing when it died. All are forks, so a pointer into it, or to static data, holds in each. */
#ifndef LBI_WATCH_BOARD_H
#define LBI_WATCH_BOARD_H

#include <stdalign.h>
#include <stdatomic.h>
#include <sys/types.h>

#include "watch/watch.h"

/* Only the pages that are touched take memory. */
#define LBI_SLOT_OPERAND_BYTES ((size_t)4 << 20)
#define LBI_BOARD_POOL_BYTES ((size_t)16 << 20)
#define LBI_MOST_SUSPECTS 1024

struct lbi_suspect {
    lb_kernel_options options; /* its strings are in the board's pool */
    lb_crash crash;            /* says what it is; `kind` is set once it has been blamed */
};

typedef enum lbi_slot_inputs {
    LBI_INPUTS_UNKNOWN,
    LBI_INPUTS_COPIED,
    LBI_INPUTS_BY_RECIPE
} lbi_slot_inputs;

/* One call of a suspect's code. */
typedef struct lbi_call {
    lbi_suspect *suspect; /* NULL in a free slot */
    lb_crash_stage stage;
    bool fatal; /* it is known to have ended the process */
    size_t count;
    lbi_slot_inputs inputs;
    lbi_recipe recipe;
} lbi_call;

typedef struct lbi_slot {
    atomic_bool taken;
    _Atomic uint64_t serial; /* changes whenever `call` does, or makes progress */
    lbi_call call;
    alignas(64) char operands[3][LBI_SLOT_OPERAND_BYTES];
} lbi_slot;

typedef struct lbi_pool {
    _Atomic size_t used;
    alignas(64) char bytes[LBI_BOARD_POOL_BYTES];
} lbi_pool;

typedef struct lbi_board {
    _Atomic pid_t child; /* the running one, which leads a process group; or 0 */
    bool restarted;
    bool returned; /* the child's work did, with `outcome` */
    int outcome;
    char fault[256];               /* what the device said */
    _Atomic uint64_t compilations; /* that have ended */
    size_t searched;               /* in a search: the first input of the latest call */
    size_t suspect_count;
    lbi_suspect suspects[LBI_MOST_SUSPECTS];
    lbi_pool strings, keepsakes;
    size_t slot_count;
    lbi_slot slots[];
} lbi_board;

/* NULL except in a child. */
extern lbi_board *lbi_own_board;

/* Makes this process a child on the board. */
void lbi_watch_begin(lbi_board *board);

#endif
