/* The passes over a block of a matrix product, compiled once for each path.
 *
 * Method   The first estimate is in doubles, or in pairs if an operand or the result is f64. It
 *          leaves a few results of ordinary data open, and each of those is then summed alone.
 *
 *          Some data leaves many open: ties, exact zeros, heavy cancellation, or infinities in
 *          f64. While it does, the whole block gets a further pass, the cheapest first.
 */
#include "packed.h"
#include "rounding.h"
#include "thin.h"

/* Below this k, adding up the lanes of each result costs more than packing. */
#define SHORTEST_DOT 32

_Static_assert(LBI_LONGEST_ESTIMATE <= LBI_DEEPEST / 2, "no estimate may be too deep");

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
    const int64_t for_a = more(lbi_least(block->rows, GROUP) * GROUP_PITCH,
                               lbi_least(block->rows, LBI_THIN_ROWS) * THIN_PITCH);
    const int64_t for_b = more(lbi_least(block->k, STRETCH) * lbi_least(pitch, STRIP), THIN_PITCH);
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
        lbi_store_f64(x + i, lbi_wide_sqrt(lbi_load_f64(x + i)));
}

static void make_estimate(estimate *e, method how)
{
    const lbi_block *block = e->block;
    bool thin = block->rows <= LBI_THIN_ROWS && (how == DOUBLES || how == PAIRS);
    bool by_columns = thin && block->b.row_step == 1 && block->k >= SHORTEST_DOT;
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

static void find_all_grains(progress *p)
{
    const lbi_block *block = p->estimate.block;
    find_grains(p->row_grains, block->a, block->rows, block->k);
    find_grains(p->column_grains, lbi_transposed(block->b), block->columns, block->k);
    p->has_grains = true;
}

/* Sums of 16-bit products have few more digits than an f32 result, so some in a hundred tie. */
LBI_INLINE bool expects_ties(const lbi_block *block)
{
    return lbi_type_bytes(block->a.type) == 2 && block->out.type == LB_F32 &&
           block->rows > LBI_THIN_ROWS;
}

/* Of taking each open result alone, where reading a row or a column for its grain costs 1. A pass
 * over the block does about 8 results for that. */
LBI_INLINE int64_t cost_of_open(const progress *p)
{
    const lbi_block *block = p->estimate.block;
    bool dense = block->a.column_step == 1 && block->b.row_step == 1;
    return p->open_results * (dense && block->k >= 256 ? 2 : 8);
}

LBI_INLINE bool a_pass_is_worth_making(const progress *p)
{
    const lbi_block *block = p->estimate.block;
    return p->has_grains && 8 * cost_of_open(p) > (block->rows + 16) * block->columns;
}

static void multiply(const lbi_block *block, void *scratch)
{
    progress p;
    lay_out(&p, block, scratch);
    method how = block->a.type == LB_F64 || block->out.type == LB_F64 ? PAIRS : DOUBLES;
    make_estimate(&p.estimate, how);
    if (expects_ties(block))
        find_all_grains(&p);
    round_all(&p, how);
    if (!p.has_grains && cost_of_open(&p) > block->rows + block->columns) {
        find_all_grains(&p);
        round_open(&p, how);
    }
    while (how != SUPPORT && a_pass_is_worth_making(&p)) {
        how++;
        make_estimate(&p.estimate, how);
        round_open(&p, how);
    }
    for (int64_t n = 0; n < p.open_vectors; n++)
        for (int lane = 0; lane < LBI_LANES; lane++)
            if (p.open[n].lanes[lane])
                lbi_multiply_one(block, p.open[n].row, p.open[n].column + lane,
                                 how == DOUBLES ? LBI_QUICK : LBI_CAREFUL);
}

const lbi_multiplier LBI_OWN(_multiplier) = {scratch_bytes, multiply};
