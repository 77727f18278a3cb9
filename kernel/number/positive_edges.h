/* The edges of functions of a positive number. */
#ifndef LBI_NUMBER_POSITIVE_EDGES_H
#define LBI_NUMBER_POSITIVE_EDGES_H

#include <lastbit/kernel/number/f32.h>

#define LBI_F32_IS_POSITIVE_SUBNORMAL(x) ((x)-1 < 0x007fffffU)

/* x 2^k for a positive subnormal x, which keeps its leading 1 implicit however small it is: the
 * exponent's field may be 0, or negative as part of a signed word. Any other x stays as it is. */
LBI_INLINE lbi_bits lbi_subnormal_raised(lbi_bits x, lbi_u32 k)
{
#if LBI_LANES == 1
    lbi_bits whole = lbi_f32_bits((float)(int)x);
#else
    lbi_bits whole = lbi_as_bits(lbi_float_from_int(x));
#endif
    return lbi_select(LBI_F32_IS_POSITIVE_SUBNORMAL(x), whole + ((k - 149) << 23), x);
}

/* x as if the exponent had no lower limit. */
LBI_INLINE lbi_bits lbi_unbounded(lbi_bits x)
{
    return lbi_subnormal_raised(x, 0);
}

/* +-0 gives `at_zero`, +inf gives `at_infinity`, and a negative number or NaN gives NaN. `out` must
 * be an estimate for subnormals too. */
LBI_INLINE lbi_estimate lbi_positive_edges(lbi_bits x, lbi_estimate out, lbi_bits at_zero,
                                           lbi_u32 at_infinity)
{
    lbi_bits special =
        lbi_select(x == LBI_F32_INF, lbi_bits_of(at_infinity), lbi_bits_of(LBI_F32_NAN));
    return lbi_override(out, LBI_F32_NOT_POSITIVE_FINITE(x),
                        lbi_select(LBI_F32_IS_ZERO(x), at_zero, special));
}

#endif
