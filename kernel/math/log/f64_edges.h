/* The operands of a logarithm in binary64 that are not positive and normal. */
#ifndef LBI_LOG_F64_EDGES_H
#define LBI_LOG_F64_EDGES_H

#include <lastbit/kernel/number/f64.h>

LBI_INLINE lbi_mask lbi_wide_not_positive_normal(lbi_wide x)
{
    return lbi_high_word(x) - LBI_HIGH_OF_POWER(-1022) >= LBI_HIGH_INF - LBI_HIGH_OF_POWER(-1022);
}

LBI_INLINE lbi_mask lbi_wide_is_zero(lbi_wide x)
{
    return (lbi_high_size(x) | lbi_low_word(x)) == 0;
}

LBI_INLINE lbi_mask lbi_wide_is_positive_subnormal(lbi_wide x)
{
    lbi_mask small = lbi_high_word(x) < LBI_HIGH_OF_POWER(-1022);
    return small & (lbi_wide_is_zero(x) == 0);
}

/* +-0 gives -inf, +inf gives +inf, and a negative number or NaN gives NaN. */
LBI_INLINE lbi_estimate64 lbi_log_specials_f64(lbi_wide x, lbi_estimate64 out)
{
    lbi_bits high = lbi_high_word(x);
    lbi_mask zero = lbi_wide_is_zero(x);
    lbi_mask infinite = ((high ^ LBI_HIGH_INF) | lbi_low_word(x)) == 0;
    lbi_bits special = lbi_select(infinite, high, lbi_bits_of(LBI_HIGH_NAN));
    special = lbi_select(zero, lbi_bits_of(LBI_F32_SIGN | LBI_HIGH_INF), special);
    return lbi_override64(out, zero | (high >= LBI_HIGH_INF),
                          lbi_wide_from_words(special, lbi_bits_of(0)));
}

#endif
