/* Guesses at several sums at once, from terms with any strides. These functions expect the default
 * floating-point modes. */
#ifndef LBI_CPU_REDUCE_TILE_H
#define LBI_CPU_REDUCE_TILE_H

#include <stdlib.h>

#include "loops.h"

/* `width` sums of `count` terms each. The terms are those of operand 0, times those of operand 1
 * unless that is NULL. Each operand has a step from sum to sum, and one from term to term. */
typedef struct lbi_terms {
    const void *first[2];
    int64_t sum_steps[2], term_steps[2], width, count;
    lb_type type;
} lbi_terms;

typedef struct lbi_tile_room {
    _Alignas(64) double numbers[3 * (LBI_TILE_WIDTH + LBI_MOST_LANES)];
} lbi_tile_room;

/* A tile in `numbers`, which are 3 times `room`. */
static inline lbi_tile lbi_tile_in(double *numbers, int64_t room)
{
    return (lbi_tile){numbers, numbers + room, numbers + 2 * room};
}

#define LBI_TILE_IN(array) lbi_tile_in(array, sizeof(array) / sizeof(double) / 3)

static inline lbi_tile lbi_tile_from(const lbi_tile *tile, int64_t at)
{
    return (lbi_tile){tile->hi + at, tile->lo + at, tile->lost + at};
}

void lbi_tile_clear(const lbi_tile *tile, int64_t width);

/* Whether the terms are best read a sum at a time, rather than across the sums. */
bool lbi_reads_along(const lbi_terms *terms);

/* Adds at least one term to each of up to LBI_TILE_WIDTH guesses, as lbi_rows_fn does. */
void lbi_tile_add(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_terms *terms);

/* The pass to begin with, for sums of `count` terms like these. */
lbi_pass lbi_first_pass(lb_type type, bool products, int64_t count, const lbi_results *out);

/* The line itself if it is dense, or else a copy in `room`. */
const void *lbi_dense_line(lbi_line line, int64_t count, void *room);

#endif
