/* The loops whose terms depend on one another, with one lane. */
#include "guess.h"

LBI_INLINE guess step(guess sum, lbi_line x, lb_type type, int64_t i)
{
    const void *term = lbi_element(x.first, type, i * x.step);
    if (type == LB_F64)
        return add_terms(sum, type, term, NULL, 1);
    /* Most additions of a narrower term are exact. */
    lbi_dd hi = lbi_dd_sum(sum.hi, load_wide(term, type, 1));
    sum.hi = hi.hi;
    return LBI_RARELY(lbi_f64_bits(hi.lo) << 1) ? add_low(sum, hi.lo) : sum;
}

LBI_INLINE void scan(lbi_tile tile, const lbi_tile *total, int count, lbi_line x, lb_type type)
{
    guess sum = load_guess(total, 0, 1);
    for (int i = 0; i < count; i++) {
        sum = step(sum, x, type, i);
        store_guess(&tile, i, sum);
    }
    store_guess(total, 0, sum);
}

void lbi_tile_scan(const lbi_tile *tile, const lbi_tile *total, int count, lbi_line x)
{
    if (x.type == LB_F32)
        scan(*tile, total, count, x, LB_F32);
    else
        scan(*tile, total, count, x, x.type);
}

void lbi_tile_accumulate(const lbi_tile *tile, int count)
{
    for (int i = 1; i < count; i++)
        store_guess(tile, i, merged(load_guess(tile, i - 1, 1), load_guess(tile, i, 1)));
}

/* An exact addition touches only `hi`, which spares the cache. */
LBI_INLINE void scatter(lbi_tile tile, int64_t count, const int64_t *places,
                        const int32_t *positions, lbi_line x, lb_type type)
{
    for (int64_t i = 0; i < count; i++) {
        int64_t at = places[i];
        const void *term = lbi_element(x.first, type, (positions ? positions[i] : i) * x.step);
        lbi_dd hi = lbi_dd_sum(tile.hi[at], load_wide(term, type, 1));
        if (type == LB_F64 || LBI_RARELY(lbi_f64_bits(hi.lo) << 1))
            store_guess(&tile, at, add_terms(load_guess(&tile, at, 1), type, term, NULL, 1));
        else
            tile.hi[at] = hi.hi;
    }
}

void lbi_tile_scatter(const lbi_tile *tile, int64_t count, const int64_t *places,
                      const int32_t *positions, lbi_line x)
{
    if (x.type == LB_F32 && !positions)
        scatter(*tile, count, places, NULL, x, LB_F32);
    else
        scatter(*tile, count, places, positions, x, x.type);
}
