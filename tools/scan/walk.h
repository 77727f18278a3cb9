/* Short walks through the data flow. Each visits a bounded number of nodes, which keeps a scan
 * linear. */
#ifndef LBI_SCAN_WALK_H
#define LBI_SCAN_WALK_H

#include "scan/graph.h"

#define LBI_LONGEST_WALK 48

/* Sets of steps. */
typedef uint64_t lbi_steps;
#define LBI_ANY(step) (UINT64_C(1) << LBI_STEP_##step)
#define LBI_SIGNS (LBI_ANY(NEGATE) | LBI_ANY(RESIZE))
#define LBI_SUMS (LBI_ANY(ADD) | LBI_ANY(SUBTRACT) | LBI_ANY(FMA))
#define LBI_PRODUCTS (LBI_ANY(MULTIPLY) | LBI_ANY(FMA))
#define LBI_RING (LBI_SIGNS | LBI_SUMS | LBI_ANY(MULTIPLY))
#define LBI_ARITHMETIC                                                                             \
    (LBI_RING | LBI_ANY(ABS) | LBI_ANY(COPY_SIGN) | LBI_ANY(DIVIDE) | LBI_ANY(RECIPROCAL) |        \
     LBI_ANY(SCALE) | LBI_ANY(CLAMP) | LBI_ANY(APPROXIMATE))
#define LBI_BITWISE (LBI_ANY(INTEGER_ADD) | LBI_ANY(LOGIC))
#define LBI_CHOICES (LBI_ANY(SELECT) | LBI_ANY(MERGE))

static inline bool lbi_is(const lbi_graph *graph, lbi_id id, lbi_steps steps)
{
    return steps >> graph->nodes[id].step & 1;
}

static inline bool lbi_is_constant(const lbi_graph *graph, lbi_id id)
{
    return lbi_is(graph, id, LBI_ANY(CONSTANT));
}

/* How many inputs of a node are data: a choice's condition and a copied sign are not. */
static inline size_t lbi_data_inputs(const lbi_node *node)
{
    if (node->step == LBI_STEP_COPY_SIGN)
        return 1;
    return node->step == LBI_STEP_SELECT ? 2 : LBI_INPUTS;
}

/* The nodes met, nearest first. The first is the start. None is a constant. */
typedef struct lbi_walk {
    lbi_id nodes[LBI_LONGEST_WALK];
    uint8_t depths[LBI_LONGEST_WALK];
    uint8_t slots[128]; /* a hash table of positions in `nodes`, plus 1 */
    size_t count;
} lbi_walk;

void lbi_walk_start(lbi_walk *walk, lbi_id start);
/* Does nothing if it is there, or the walk is full. */
void lbi_walk_add(lbi_walk *walk, lbi_id id, unsigned depth);
/* Its position plus 1, or 0. */
size_t lbi_walk_has(const lbi_walk *walk, lbi_id id);

/* Towards the sources, going on only from the start and from nodes among `through`. */
void lbi_walk_back(lbi_walk *walk, const lbi_graph *graph, lbi_id start, lbi_steps through,
                   unsigned depth);
/* Likewise towards the users. */
void lbi_walk_on(lbi_walk *walk, const lbi_graph *graph, lbi_id start, lbi_steps through,
                 unsigned depth);

bool lbi_walks_meet(const lbi_walk *a, const lbi_walk *b);

/* 0 unless there is exactly one. */
lbi_id lbi_only_user(const lbi_graph *graph, lbi_id id);

/* Follows first inputs while the node is among `steps`. */
lbi_id lbi_strip(const lbi_graph *graph, lbi_id id, lbi_steps steps);

/* Of a node with a constant among its first two inputs: the other, with *constant set. Else 0. */
lbi_id lbi_beside_constant(const lbi_graph *graph, lbi_id id, const lbi_node **constant);

#endif
