/* The edges of the inverse circular and hyperbolic functions. */
#ifndef LBI_INVERSE_F32_EDGES_H
#define LBI_INVERSE_F32_EDGES_H

#include <lastbit/kernel/generated/constants/inverse_f32_accurate.h>
#include <lastbit/kernel/number/tiny_edges.h>

/* Its edges are tiny, infinite or NaN. */
LBI_INLINE lbi_estimate lbi_asinh_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_override(out, out.edge, lbi_canonical(x));
}

LBI_INLINE lbi_mask lbi_acosh_is_edge(lbi_bits x)
{
    return x - (LBI_F32_ONE + 1) >= LBI_F32_INF - (LBI_F32_ONE + 1);
}

LBI_INLINE lbi_estimate lbi_acosh_edges(lbi_bits x, lbi_estimate out)
{
    lbi_bits special = lbi_select(x == LBI_F32_INF, x, lbi_bits_of(LBI_F32_NAN));
    return lbi_override(out, out.edge, lbi_select(x == LBI_F32_ONE, lbi_bits_of(0), special));
}

/* For a function on [-1, 1]: +-1 gives `at_end`, and anything beyond gives NaN. */
LBI_INLINE lbi_estimate lbi_unit_edges(lbi_bits x, lbi_estimate out, lbi_bits at_end)
{
    lbi_mask outside = lbi_f32_beyond(x, LBI_F32_ONE + 1);
    return lbi_override(out, out.edge, lbi_select(outside, lbi_bits_of(LBI_F32_NAN), at_end));
}

LBI_INLINE lbi_estimate lbi_atanh_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_unit_edges(x, out, x | LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_asin_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_unit_edges(x, out, x + (LBI_F32_HALF_PI - LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_acos_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_unit_edges(x, out, (0 - (x >> 31)) & LBI_F32_PI);
}

LBI_INLINE lbi_estimate lbi_atan_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_override(out, out.edge, lbi_nan_or(x, x - (LBI_F32_INF - LBI_F32_HALF_PI)));
}

/* Zeros, infinities and NaNs as in C Annex F. Any other edge goes to the accurate pass. */
LBI_INLINE lbi_estimate lbi_atan2_edges(lbi_bits y, lbi_bits x, lbi_estimate out)
{
    lbi_bits ay = y & LBI_F32_ABS;
    lbi_bits ax = x & LBI_F32_ABS;
    lbi_mask ahead = x == ax;
    lbi_bits diagonal =
        lbi_select(ahead, lbi_bits_of(LBI_F32_QUARTER_PI), lbi_bits_of(LBI_F32_THREE_QUARTERS_PI));
    lbi_bits size = lbi_select(ahead, lbi_bits_of(0), lbi_bits_of(LBI_F32_PI));
    size = lbi_select(ay > ax, lbi_bits_of(LBI_F32_HALF_PI), size);
    size = lbi_select((ay == LBI_F32_INF) & (ax == LBI_F32_INF), diagonal, size);

    lbi_mask known = LBI_F32_NOT_POSITIVE_FINITE(ay) | LBI_F32_NOT_POSITIVE_FINITE(ax);
    out.unsure |= out.edge;
    return lbi_override(out, known, lbi_nan_or(y, lbi_nan_or(x, size | (y & LBI_F32_SIGN))));
}

#endif
