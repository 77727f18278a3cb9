/* The formulas of the distributions, written once for every device. docs/random.md has them too.
 *
 * A device defines the following (lib/cpu/random/blocks.c, lib/cuda/sources/random.cu), and then
 * includes this file.
 *
 *   lbi_lot, lbi_lots       Some numbers of the working type, and where they are kept.
 *   LBI_LOT(op, ...)        A correctly rounded operation of the catalogue, on lots.
 *   lbi_lot_of(bits)        Copies of one number.
 *   lbi_lot_clamp(lot, least, greatest)
 *   LBI_WORKING_BITS(f32, f64)
 *                           The one of these that is for the working type.
 */
#ifndef LBI_REDUCE_VARIATES_H
#define LBI_REDUCE_VARIATES_H

#include <lastbit/kernel/reduce/random.h>

#define LBI_LOT_CONSTANT(f32, f64) lbi_lot_of(lots, LBI_WORKING_BITS(f32##U, LBI_U64(f64)))

/* A word with its lowest bit dropped and the next one set, rounded to the working type, is an
 * element of `pair`. This makes it a fraction in (0, 1]. */
LBI_INLINE void lbi_fractions(lbi_lots *lots, lbi_lot pair[2])
{
    lbi_lot unit = LBI_LOT_CONSTANT(0x30000000, 0x3c00000000000000); /* 2^-31, or 2^-63 */
    pair[0] = LBI_LOT(mul, pair[0], unit);
    pair[1] = LBI_LOT(mul, pair[1], unit);
}

/* The method of Box and Muller. */
LBI_INLINE void lbi_standard_normals(lbi_lots *lots, lbi_lot pair[2])
{
    lbi_lot minus_two = LBI_LOT_CONSTANT(0xc0000000, 0xc000000000000000);
    lbi_lot two_pi = LBI_LOT_CONSTANT(0x40c90fdb, 0x401921fb54442d18);
    lbi_lot radius = LBI_LOT(sqrt, LBI_LOT(mul, LBI_LOT(log, pair[0]), minus_two));
    lbi_lot angle = LBI_LOT(mul, pair[1], two_pi);
    pair[0] = LBI_LOT(mul, radius, LBI_LOT(cos, angle));
    pair[1] = LBI_LOT(mul, radius, LBI_LOT(sin, angle));
}

/* log(1 - fraction), which keeps the fraction's fine steps near 0. */
LBI_INLINE lbi_lot lbi_log_of_rest(lbi_lots *lots, lbi_lot fraction)
{
    lbi_u64 below_one = LBI_WORKING_BITS(0x3f7fffffU, LBI_U64(0x3fefffffffffffff));
    lbi_lot minus_one = LBI_LOT_CONSTANT(0xbf800000, 0xbff0000000000000);
    return LBI_LOT(log1p, LBI_LOT(mul, lbi_lot_clamp(lots, fraction, 0, below_one), minus_one));
}

/* `pair` has the elements at even places, and those that follow them. */
LBI_INLINE void lbi_variates(lbi_lots *lots, int kind, const lbi_random_options *options,
                             lbi_lot pair[2])
{
    lbi_fractions(lots, pair);
    if (kind == LBI_NORMAL)
        lbi_standard_normals(lots, pair);
    lbi_lot scale = lbi_lot_of(lots, options->scale);
    lbi_lot shift = lbi_lot_of(lots, options->shift);
    LBI_UNROLL
    for (int i = 0; i < 2; i++) {
        pair[i] = kind == LBI_EXPONENTIAL ? LBI_LOT(div, lbi_log_of_rest(lots, pair[i]), scale)
                                          : LBI_LOT(fma, pair[i], scale, shift);
        if (kind != LBI_NORMAL)
            pair[i] = lbi_lot_clamp(lots, pair[i], options->least, options->greatest);
    }
}

#endif
