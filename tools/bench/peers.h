/* Other math libraries on the CPU. They are opened at run time, and any may be absent. */
#ifndef LBI_BENCH_PEERS_H
#define LBI_BENCH_PEERS_H

#include <stdbool.h>

#include <lastbit/tools/bench.h>

#include "base/library.h"

/* Calls `function` on each number or vector of the operands. n is a multiple of 16. */
typedef void (*lbi_peer_loop)(lbi_any_function function, int arity, size_t n,
                              const void *const *operands, void *out);

/* The loop for a scalar function of lastbit's. */
lbi_peer_loop lbi_scalar_loop(lb_type type);

typedef enum lbi_peer_kind {
    LBI_PEER_SLEEF,
    LBI_PEER_LIBMVEC,
    LBI_PEER_INTEL,
    LBI_PEER_LIBM,
    LBI_PEER_COUNT
} lbi_peer_kind;

typedef struct lbi_peer {
    lbi_peer_kind kind;
    const char *name;
    void *library; /* NULL if absent */
    const struct lbi_peer_width *width;
    lbi_peer_loop loop;
    bool doubles; /* its functions' type, or else floats */
} lbi_peer;

/* The vector libraries at the width of one of lastbit's CPU paths, and libm, each at the place of
 * its kind. Notes the absent. */
void lbi_peers_open(lbi_peer peers[LBI_PEER_COUNT], const char *path, bool doubles,
                    lb_bench_report *report);
void lbi_peers_close(lbi_peer peers[LBI_PEER_COUNT]);

/* Its function, or NULL. Notes the lack of one of C's transcendental functions, and the choice
 * of one of SLEEF's that is not u10. */
lbi_any_function lbi_peer_function(const lbi_peer *peer, const lb_op *op, lb_bench_report *report);

#endif
