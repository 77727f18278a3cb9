/* asinh, acosh, asin, acos and atan, for CUDA, where seeds and tables are both cheap.
 *
 * Method   A seed picks a row, which leaves a polynomial of three or four terms. A row is masked,
 *          so an edge reads inside the table too.
 * Error    LBI_TABLE_ASINH_ERR and so on (f32_tables.sollya).
 */
#ifndef LBI_INVERSE_F32_TABLES_H
#define LBI_INVERSE_F32_TABLES_H

#include <lastbit/kernel/number/wide.h>

#if LBI_HAS_WIDE_SEEDS
#include <lastbit/kernel/generated/constants/inverse_f32_tables.h>

#define LBI_HIGH_WORD_OF_ONE 0x3ff00000U

/* log(w), for w from 1 to 2^990. With 1 / w rounded to eight bits, r = 2^-e (1 - j/256), it is
 * log(w r) - log(r). The bits of r fall short of those of 1 by n = 128 e + j steps. */
LBI_INLINE lbi_wide lbi_table_log(lbi_wide w)
{
    lbi_bits seed = lbi_high_word(lbi_wide_rcp_seed(w));
    lbi_bits n = lbi_apart((LBI_HIGH_WORD_OF_ONE + 0xfff - seed) >> 13);
    lbi_wide r = lbi_wide_from_words(LBI_HIGH_WORD_OF_ONE - (n << 13), 0);
    lbi_wide v = lbi_wide_msub(w, r, 1);
    lbi_wide rest = lbi_wide_lookup(lbi_log_rests, lbi_apart(n & 127));
    lbi_wide p = lbi_wide_mad(lbi_wide_mad(lbi_wide_mad(v, -0.25, lbi_near_third), v, -0.5), v, 1);
    return lbi_wide_mad(p, v, lbi_wide_mad(lbi_wide_from_int(n), lbi_log_step, rest));
}

/* log(a + sqrt(a^2 + c)). With z r^2 = 1 - e, the root of z is z r (1 + e/2 + 3 e^2/8). */
LBI_INLINE lbi_wide lbi_table_area(lbi_wide a, double c)
{
    lbi_wide z = lbi_wide_mad(a, a, c);
    lbi_wide r = lbi_wide_rsqrt_seed(z);
    lbi_wide rough = lbi_wide_mul(z, r);
    lbi_wide e = lbi_wide_nmad(rough, r, 1);
    lbi_wide series = lbi_wide_mad(lbi_wide_mad(e, lbi_three_eighths, 0.5), e, 1);
    return lbi_table_log(lbi_wide_mad(rough, series, a));
}

/* asinh|x| */
LBI_INLINE lbi_wide lbi_table_asinh(lbi_bits x)
{
    return lbi_table_area(lbi_widen(lbi_f32_abs(x)), 1);
}

LBI_INLINE lbi_wide lbi_table_acosh(lbi_bits x)
{
    return lbi_table_area(lbi_widen(x), -1);
}

/* asin|x|. The point (sqrt(1 - a^2), a) is turned back by a row's angle, which leaves it the sine
 * s. The root's series is a completed square, whose factor 3/8 is in the table. Each column has
 * sixteen rows, so that no two lanes of a GPU contend for a bank of its cache. */
LBI_INLINE lbi_wide lbi_table_asin(lbi_bits x)
{
    lbi_wide a = lbi_widen(lbi_f32_abs(x));
    lbi_wide z = lbi_wide_nmad(a, a, 1);
    lbi_wide r = lbi_wide_rsqrt_seed(z);
    lbi_wide rough = lbi_wide_mul(z, r);
    lbi_wide t = lbi_wide_mad(lbi_wide_sub(a, rough), 7, lbi_shift_plus_7);
    lbi_bits row = lbi_apart(lbi_low_word(t) & 15);
    lbi_wide e = lbi_wide_nmad(rough, r, lbi_five_thirds);
    lbi_wide root = lbi_wide_mul(rough, lbi_wide_mad(e, e, lbi_twenty_ninths));
    lbi_wide s = lbi_wide_nmad(root, lbi_wide_lookup(lbi_asin_rows + 16, row),
                               lbi_wide_mul(a, lbi_wide_lookup(lbi_asin_rows, row)));
    return lbi_wide_mad(lbi_horner(lbi_wide_mul(s, s), LBI_POLY(lbi_short_asin_poly), 0, 1), s,
                        lbi_wide_lookup(lbi_asin_rows + 32, row));
}

LBI_INLINE lbi_wide lbi_table_acos(lbi_bits x)
{
    lbi_wide size = lbi_table_asin(x);
    lbi_bits high = lbi_high_word(size) | (x & LBI_F32_SIGN);
    return lbi_wide_sub(lbi_half_pi, lbi_wide_from_words(high, lbi_low_word(size)));
}

/* atan|x|. The point (1, a) is turned back by the angle of (k, j), where j + k = 63, which leaves
 * it the slope s. */
LBI_INLINE lbi_wide lbi_table_atan(lbi_bits x)
{
    lbi_wide a = lbi_widen(lbi_f32_abs(x));
    lbi_wide t = lbi_wide_mad(lbi_wide_rcp_seed(lbi_wide_add(a, 1)), -63, lbi_shift_plus_63);
    lbi_wide j = lbi_wide_sub(t, LBI_SHIFT);
    lbi_wide k = lbi_wide_sub(63, j);
    lbi_wide s = lbi_wide_div(lbi_wide_msub(a, k, j), lbi_wide_mad(a, j, k));
    return lbi_wide_mad(lbi_horner(lbi_wide_mul(s, s), LBI_POLY(lbi_short_atan_poly), 0, 1), s,
                        lbi_wide_lookup(lbi_atan_rows, lbi_apart(lbi_low_word(t) & 63)));
}

/* A bound for all inputs is set by the smallest results. So a large one that it leaves unsure is
 * tested again by its own bound, which mostly spares the accurate pass. y is the estimate. */
LBI_INLINE lbi_estimate lbi_look_again(lbi_estimate out, lbi_wide y, lbi_u32 error)
{
    if (lbi_f32_beyond(out.value, LBI_LARGE_RESULT))
        out.unsure &= lbi_near_midpoint(y, error);
    return out;
}
#endif

#endif
