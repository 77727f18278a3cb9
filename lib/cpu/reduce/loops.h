/* The inner loops of the sums, which loops/ builds once for each path. They expect the default
 * floating-point modes. */
#ifndef LBI_CPU_REDUCE_LOOPS_H
#define LBI_CPU_REDUCE_LOOPS_H

#include "../path.h"
#include "exact.h"

#define LBI_MOST_LANES 16
#define LBI_TILE_WIDTH 1024
#define LBI_EXTRACT_LENGTH 1024
#define LBI_EXTRACT_SUMS 16

static inline int64_t lbi_least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The quotient, rounded up. */
static inline int64_t lbi_parts(int64_t count, int64_t size)
{
    return (count + size - 1) / size;
}

static inline int64_t lbi_whole_lanes(int64_t count)
{
    return lbi_parts(count, LBI_MOST_LANES) * LBI_MOST_LANES;
}

/* Guesses at several sums (loops/guess.h), which start as zeros. Each array has room up to a
 * multiple of LBI_MOST_LANES. */
typedef struct lbi_tile {
    double *hi, *lo, *lost;
} lbi_tile;

/* The ways to a result, in the order in which they are tried. */
typedef enum lbi_pass {
    LBI_QUICK,
    LBI_CAREFUL,
    LBI_EXACTLY
} lbi_pass;

/* Terms in `count` dense rows of `length`: those of operand 0, times those of operand 1 unless that
 * is NULL. An operand's rows are `steps` elements apart. */
typedef struct lbi_rows {
    const void *first[2];
    int64_t steps[2], count, length;
    lb_type type;
} lbi_rows;

/* Where results go: `step` elements apart, each a sum over `divisor`. */
typedef struct lbi_results {
    void *first;
    lb_type type;
    int64_t step;
    uint64_t divisor;
} lbi_results;

/* With `fresh`, the tile is not read, but taken as zeros. There is at least one term. */
typedef void lbi_rows_fn(const lbi_tile *tile, bool fresh, lbi_pass pass, const lbi_rows *rows);

typedef struct lbi_sum_loops {
    lbi_rows_fn *add_along; /* guess i takes row i */
    lbi_rows_fn *add_down; /* guess i takes element i of each of the rows; LBI_TILE_WIDTH at most */
    void (*merge)(const lbi_tile *tile, const lbi_tile *other, int width);
    /* Stores the results that the guesses settle, for a divisor from 1 to 2^53. Lists the others,
     * whose memory it leaves alone, and returns how many those are. */
    int (*round)(const lbi_tile *tile, int width, const lbi_results *out, uint16_t *unsure);
    /* Turns one row of up to LBI_EXTRACT_LENGTH terms into doubles with exactly the same sum.
     * Returns how many, or -1 if the terms are special, or too extreme or far apart in size. */
    int (*extract)(const lbi_rows *row, double sums[LBI_EXTRACT_SUMS]);
} lbi_sum_loops;

extern const lbi_sum_loops *const lbi_sum_loops_by_path[LBI_PATH_COUNT];

static inline const lbi_sum_loops *lbi_loops(void)
{
    return lbi_sum_loops_by_path[lbi_current_path()];
}

/* These take one term at a time, so all paths share them. They are careful. */

/* Guess i becomes the first guess of `total` plus x up to element i, and `total` the last of them.
 */
void lbi_tile_scan(const lbi_tile *tile, const lbi_tile *total, int count, lbi_line x);

/* Each guess takes all those before it. */
void lbi_tile_accumulate(const lbi_tile *tile, int count);

/* For each i below `count`, guess places[i] takes element positions[i] of x, or element i if
 * `positions` is NULL. */
void lbi_tile_scatter(const lbi_tile *tile, int64_t count, const int64_t *places,
                      const int32_t *positions, lbi_line x);

#endif
