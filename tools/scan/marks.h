/* What one pass over a graph can say of each value. */
#ifndef LBI_SCAN_MARKS_H
#define LBI_SCAN_MARKS_H

#include "scan/graph.h"

/* A shorter chain of Horner's steps is ordinary arithmetic. */
#define LBI_LEAST_DEGREE 3

enum {
    LBI_MARK_VARIABLE = 1,   /* of a polynomial */
    LBI_MARK_TESTED = 2,     /* compared with a constant that may end a range: no zero or epsilon */
    LBI_MARK_TESTED_FAR = 4, /* with one beyond 2^20 */
    LBI_MARK_CHECKED = 8,    /* it leads to a test of whether a 16-bit rounding is certain */
    LBI_MARK_FIXED = 16      /* computed from constants alone */
};

/* Sets `marks`, `limits`, `degree` and `variable`. */
void lbi_mark(lbi_graph *graph);

static inline bool lbi_is_marked(const lbi_graph *graph, lbi_id id, unsigned mark)
{
    return graph->nodes[id].marks & mark;
}

static inline bool lbi_is_polynomial(const lbi_graph *graph, lbi_id id)
{
    return graph->nodes[id].degree >= LBI_LEAST_DEGREE;
}

#endif
