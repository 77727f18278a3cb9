/* The passes over a block of a matrix product, compiled once for each path.
 *
 * Method   The first estimate is in doubles, or in pairs if an operand or the result is f64. It
 *          leaves a few results of ordinary data open, and each of those is estimated again in
 *          pairs. The exact pass takes what is left.
 *
 *          Some data leaves many open: ties, exact zeros, heavy cancellation, or infinities in
 *          f64. While it does, the whole block gets a further pass, the cheapest first.
 */
#include "packed.h"
#include "rounding.h"
#include "thin.h"

/* Below this k, adding up the lanes of each result costs more than packing. */
#define SHORTEST_DOT 32

/* Takes so many bytes of the scratch memory, which is NULL when they are only counted. */
LBI_INLINE void *take(char *scratch, size_t *taken, int64_t count, size_t size)
{
    void *start = scratch ? scratch + *taken : NULL;
    *taken += (size_t)rounded_up(count * (int64_t)size, 64);
    return start;
}

LBI_INLINE int64_t more(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Returns the bytes that it takes. What ordinary data never touches comes last. */
LBI_INLINE size_t lay_out(progress *p, const lbi_block *block, char *scratch)
{
    const int64_t pitch = rounded_up(block->columns, PANEL);
    const int64_t rows = rounded_up(block->rows, LBI_LANES);
    const int64_t entries = block->rows * pitch;
    const int64_t for_a = more(lbi_fewer(block->rows, GROUP) * GROUP_PITCH,
                               lbi_fewer(block->rows, LBI_THIN_ROWS) * THIN_PITCH);
    const int64_t for_b = more(lbi_fewer(block->k, STRETCH) * lbi_fewer(pitch, STRIP), THIN_PITCH);
    size_t taken = 0;
    estimate *e = &p->estimate;
    e->block = block;
    e->pitch = pitch;
    e->row_norms = take(scratch, &taken, rows, sizeof(double));
    e->column_norms = take(scratch, &taken, pitch, sizeof(double));
    e->hi = take(scratch, &taken, entries, sizeof(double));
    e->a = take(scratch, &taken, for_a, sizeof(double));
    e->b = take(scratch, &taken, for_b, sizeof(double));
    p->row_grains = take(scratch, &taken, rows, sizeof(double));
    p->column_grains = take(scratch, &taken, pitch, sizeof(double));
    p->open = take(scratch, &taken, entries / LBI_LANES, sizeof(open_vector));
    e->lo = take(scratch, &taken, entries, sizeof(double));
    p->has_grains = false;
    return taken;
}

static size_t scratch_bytes(const lbi_block *largest)
{
    progress unused;
    return lay_out(&unused, largest, NULL);
}

LBI_INLINE void take_roots(double *x, int64_t count)
{
    for (int64_t i = 0; i < count; i += LBI_LANES)
        lbi_wide_store(x + i, lbi_wide_sqrt(lbi_wide_load(x + i)));
}

static void make_estimate(estimate *e, method how)
{
    const lbi_block *block = e->block;
    bool thin = block->rows <= LBI_THIN_ROWS && (how == DOUBLES || how == PAIRS);
    bool by_columns =
        thin && (block->columns == 1 ? how == PAIRS || block->b.row_step == 1
                                     : block->b.row_step == 1 && block->k >= SHORTEST_DOT);
    bool by_rows = thin && how == DOUBLES && block->b.column_step == 1;
    clear(e->row_norms, block->rows);
    clear(e->column_norms, block->columns);
    if (by_columns || by_rows)
        clear(e->hi, block->rows * e->pitch);
    if (by_columns && how == PAIRS) {
        clear(e->lo, block->rows * e->pitch);
        estimate_columns_in_pairs(e);
    } else if (by_columns) {
        estimate_by_columns(e);
    } else if (by_rows) {
        estimate_by_rows(e);
    } else {
        estimate_packed(e, how);
    }
    if (how == DOUBLES) {
        take_roots(e->row_norms, block->rows);
        take_roots(e->column_norms, block->columns);
    }
}

static void round_with_grains(progress *p, method how)
{
    const lbi_block *block = p->estimate.block;
    find_grains(p->row_grains, block->a, block->rows, block->k);
    find_grains(p->column_grains, lbi_transposed(block->b), block->columns, block->k);
    p->has_grains = true;
    round_open(p, how);
}

/* Uses the block's scratch memory, all but its list. */
static void settle_one(const progress *whole, int64_t row, int64_t column, bool try_pairs)
{
    lbi_block one = lbi_block_within(whole->estimate.block, row, column, 1, 1);
    open_vector open;
    progress p = *whole;
    p.estimate.block = &one;
    p.estimate.pitch = LBI_LANES;
    p.has_grains = false;
    p.open = &open;
    if (try_pairs) {
        make_estimate(&p.estimate, PAIRS);
        round_all(&p, PAIRS);
        if (p.open_results)
            round_with_grains(&p, PAIRS);
    }
    if (p.open_results)
        lbi_multiply_exactly(&one);
}

/* One result alone costs about as much as 32 do in a block. */
LBI_INLINE bool many_are_open(const progress *p)
{
    const lbi_block *block = p->estimate.block;
    return p->open_results > 1 + block->rows * block->columns / 32;
}

static void multiply(const lbi_block *block, void *scratch)
{
    if (block->k > (int64_t)LBI_DEEPEST) {
        lbi_multiply_exactly(block);
        return;
    }
    progress p;
    lay_out(&p, block, scratch);
    method how = block->a.type == LB_F64 || block->out.type == LB_F64 ? PAIRS : DOUBLES;
    make_estimate(&p.estimate, how);
    round_all(&p, how);
    if (4 * p.open_results > block->rows + block->columns || many_are_open(&p))
        round_with_grains(&p, how);
    while (how != SUPPORT && many_are_open(&p)) {
        how++;
        make_estimate(&p.estimate, how);
        round_open(&p, how);
    }
    bool try_pairs = how == DOUBLES || !p.has_grains;
    for (int64_t n = 0; n < p.open_vectors; n++)
        for (int lane = 0; lane < LBI_LANES; lane++)
            if (p.open[n].lanes[lane])
                settle_one(&p, p.open[n].row, p.open[n].column + lane, try_pairs);
}

const lbi_multiplier LBI_OWN(_multiplier) = {scratch_bytes, multiply};
