/* expm1 and tanh in binary64, in fast mode. catalog/fast.tsv has the bounds. */
#ifndef LBI_HYPERBOLIC_F64_FAST_H
#define LBI_HYPERBOLIC_F64_FAST_H

#include <lastbit/kernel/math/exp/f64_fast.h>

/* e^x - 1 for x below LBI_EXP_F64_NORMAL in size. A zero loses its sign. */
LBI_INLINE lbi_wide lbi_expm1_fast_inside(lbi_wide x)
{
    lbi_exp_parts z = lbi_exp_reduce(x);
    lbi_wide r = lbi_wide_add(z.high, z.low);
    lbi_wide square = lbi_wide_mul(r, r);
    lbi_wide growth = lbi_wide_mad(lbi_cubic(r, square, lbi_exp_f64_poly), square, r);
    lbi_wide power = lbi_wide_add_high(z.power, z.scale);
    return lbi_wide_mad(power, growth, lbi_wide_sub(power, lbi_wide_of(1)));
}

#define LBI_FAST_EXPM1_F64

LBI_INLINE lbi_wide lbi_expm1_f64_fast(lbi_wide x)
{
    lbi_wide y = lbi_wide_times_sign(lbi_wide_abs(lbi_expm1_fast_inside(x)), x);
    lbi_mask beyond = lbi_high_beyond(x, LBI_EXP_F64_NORMAL);
    if (LBI_RARELY(lbi_any(beyond)))
        y = lbi_wide_select(beyond, lbi_wide_sub(lbi_exp_f64_fast(x), lbi_wide_of(1)), y);
    return y;
}

#define LBI_FAST_TANH_F64

LBI_INLINE lbi_wide lbi_tanh_f64_fast(lbi_wide x)
{
    lbi_wide size = lbi_wide_abs(x);
    lbi_wide e = lbi_expm1_fast_inside(lbi_wide_add(size, size));
    lbi_wide y = lbi_wide_div(e, lbi_wide_add(e, lbi_wide_of(2)));
    return lbi_fast_level_off(x, y, LBI_TANH_F64_LIMIT);
}

#endif
