/* The accurate passes of exp, exp2 and exp10 in binary64, for any input.
 *
 * Method   t = k log(2) + r with |r| < 0.347, and e^t = 2^k e^r by Taylor's series.
 * Error    Relative, under 2^-241 in the long run (number/big.sollya), and 2^-113 in the short.
 * Ties     Only a whole x gives a rational 2^x or 10^x. Those that may be ties are exact here.
 */
#ifndef LBI_EXP_F64_ACCURATE_H
#define LBI_EXP_F64_ACCURATE_H

#include <lastbit/kernel/number/big_series.h>

/* a += k log(2), for k other than 0. */
LBI_INLINE void lbi_big_add_ln_2(lbi_big *a, int k, int limbs)
{
    lbi_big *multiple = a + 1;
    lbi_big_load(multiple, LBI_BIG_LN_2, limbs);
    lbi_big_mul_int(multiple, k, 0, limbs);
    lbi_big_add(a, multiple, limbs);
}

/* t = e^t. From |t| = 1024 on it is just some number beyond binary64's range, on the same side. */
LBI_INLINE void lbi_big_exp(lbi_big *t, int limbs)
{
    if (t->exponent > 10) {
        lbi_big_set_int(t, 1, t->negative ? -2048 : 2048, limbs);
        return;
    }
    /* |t| in Q21 and log2(e) in Q31 give |t| / log(2) within 2^-19. */
    lbi_u32 size = (lbi_u32)lbi_shift_down(t->digits[0], 43 - t->exponent);
    int k = (int)(lbi_mad_wide32(size, LBI_Q31_LOG2_E, LBI_U64(1) << 51) >> 52);
    k = t->negative ? -k : k;
    if (k)
        lbi_big_add_ln_2(t, -k, limbs);
    lbi_big_series(t, lbi_big_inverse_factorials, 1, LBI_BIG_TERMS(LBI_BIG_EXP, limbs), limbs);
    t->exponent = t->exponent + k;
}

/* These take any x but 0 and NaN. */
LBI_INLINE void lbi_exp_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    lbi_big_exp(out, limbs);
}

LBI_INLINE void lbi_exp2_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    lbi_big_mul_row(out, LBI_BIG_LN_2, limbs);
    lbi_big_exp(out, limbs);
}

LBI_INLINE void lbi_exp10_f64_big(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set_f64(out, x, limbs);
    lbi_big_mul_row(out, LBI_BIG_LN_10, limbs);
    lbi_big_exp(out, limbs);
}

LBI_BIG_SETTLED(lbi_exp, LBI_BIG_EXP_ERR)
LBI_BIG_SETTLED(lbi_exp2, LBI_BIG_POWER_ERR)
LBI_BIG_SETTLED(lbi_exp10, LBI_BIG_POWER_ERR)

/* |x| if it is a whole number under 2048, and otherwise 0. */
LBI_INLINE int lbi_f64_small_whole(lbi_u64 x)
{
    int place = (int)((x & LBI_F64_ABS) >> 52) - 1023;
    if (place < 0 || place > 10 || x << (12 + place))
        return 0;
    return (int)((x << 11 | LBI_TOP_BIT) >> (63 - place));
}

LBI_INLINE lbi_u64 lbi_exp_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) > LBI_F64_INF)
        return LBI_F64_NAN;
    return x << 1 ? lbi_exp_f64_settled(x) : LBI_F64_ONE;
}

LBI_INLINE lbi_u64 lbi_exp2_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) > LBI_F64_INF)
        return LBI_F64_NAN;
    int whole = lbi_f64_small_whole(x);
    if (whole || !(x << 1))
        return lbi_real_round_f64(lbi_real_of(1, 64 + (x >> 63 ? -whole : whole)));
    return lbi_exp2_f64_settled(x);
}

LBI_INLINE lbi_u64 lbi_exp10_f64_rounded(lbi_u64 x)
{
    if ((x & LBI_F64_ABS) > LBI_F64_INF)
        return LBI_F64_NAN;
    /* 10^n = 5^n 2^n, and 5^27 is the last power that fits a word. */
    int whole = x >> 63 ? 0 : lbi_f64_small_whole(x);
    if (x << 1 && (!whole || whole > 27))
        return lbi_exp10_f64_settled(x);
    lbi_u64 fives = 1;
    LBI_LOOP
    for (int i = 0; i < whole; i++)
        fives *= 5;
    return lbi_real_round_f64(lbi_real_of(fives, 64 + whole));
}

#endif
