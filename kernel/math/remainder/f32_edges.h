/* The edges of fmod, mod and floordiv, as in C for fmod and as in NumPy for the others. */
#ifndef LBI_REMAINDER_F32_EDGES_H
#define LBI_REMAINDER_F32_EDGES_H

#include <lastbit/kernel/number/f32.h>

/* Whether x is not finite, or y is zero or NaN. */
LBI_INLINE lbi_mask lbi_has_no_remainder(lbi_bits x, lbi_bits y)
{
    return lbi_f32_beyond(x, LBI_F32_INF) | ((y & LBI_F32_ABS) - 1 >= LBI_F32_INF);
}

/* floordiv there: x / y for a zero divisor, and otherwise NaN. */
LBI_INLINE lbi_bits lbi_floordiv_special(lbi_bits x, lbi_bits y)
{
    return lbi_select(LBI_F32_IS_ZERO(y) & ((x & LBI_F32_ABS) - 1 < LBI_F32_INF),
                      ((x ^ y) & LBI_F32_SIGN) | LBI_F32_INF, lbi_bits_of(LBI_F32_NAN));
}

#endif
