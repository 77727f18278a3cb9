/* rsqrt in binary64, estimated in doubles. sqrt is the hardware's IEEE operation.
 *
 * Method   x = u 4^h with u in [1, 4). From a seed r and the residual e = 1 - u r^2, in which r^2
 *          is exact, 1 / sqrt(u) = r + r e/2.
 * Error    LBI_RSQRT_F64_ERR, about 2^-95 (f64_doubles.sollya).
 * Edges    +-0 -> +-inf; +inf -> +0; negative or NaN -> NaN. A subnormal is scaled by 4^54.
 */
#ifndef LBI_ROOT_F64_DOUBLES_H
#define LBI_ROOT_F64_DOUBLES_H

#include <lastbit/kernel/generated/constants/root_f64_doubles.h>
#include <lastbit/kernel/number/f64.h>

LBI_INLINE lbi_unrounded lbi_rsqrt_f64_unrounded(lbi_wide x)
{
    lbi_bits high = lbi_high_word(x);
    lbi_bits down = 0 - ((high - LBI_HIGH_OF_POWER(0)) & 0xffe00000U); /* -2h << 20 */
    lbi_wide u = lbi_wide_add_high(x, down);
    lbi_wide r = lbi_wide_rsqrt(u);
    lbi_dd square = lbi_dd_product(r, r);
    lbi_wide e = lbi_wide_nmad(u, square.lo, lbi_wide_nmad(u, square.hi, lbi_wide_of(1)));
    lbi_unrounded y;
    y.hi = y.size = r;
    y.lo = lbi_wide_mul(lbi_wide_mul(r, lbi_wide_of(0.5)), e);
    y.error = LBI_RSQRT_F64_ERR;
    y.scale = lbi_shift_signed(down, 1);
    y.edge = high - LBI_HIGH_OF_POWER(-1022) >= LBI_HIGH_INF - LBI_HIGH_OF_POWER(-1022);
    return y;
}

LBI_INLINE lbi_estimate64 lbi_rsqrt_f64_estimate(lbi_wide x)
{
    return lbi_round_f64(lbi_rsqrt_f64_unrounded(x));
}

LBI_INLINE lbi_estimate64 lbi_rsqrt_f64_edges(lbi_wide x, lbi_estimate64 out)
{
    lbi_wide zero = lbi_wide_of(0);
    lbi_mask positive = lbi_wide_less(zero, x);
    lbi_mask subnormal = positive & (lbi_high_word(x) < LBI_HIGH_OF_POWER(-1022));
    if (lbi_any(subnormal)) {
        lbi_wide scaled = lbi_wide_select(subnormal, lbi_wide_mul(x, lbi_wide_of(0x1p108)), x);
        lbi_unrounded y = lbi_rsqrt_f64_unrounded(scaled);
        y.scale += lbi_select(subnormal, lbi_bits_of(54 << 20), lbi_bits_of(0));
        out = lbi_round_f64(y);
    }
    lbi_wide pole = lbi_wide_times_sign(lbi_wide_of_bits(LBI_F64_INF), x);
    lbi_wide others =
        lbi_wide_select(lbi_wide_differ(x, zero), lbi_wide_of_bits(LBI_F64_NAN), pole);
    return lbi_override64(out, out.edge, lbi_wide_select(positive, zero, others));
}

LBI_INLINE lbi_estimate64 lbi_sqrt_f64_estimate(lbi_wide x)
{
    return lbi_estimate64_of(lbi_f64_canonical(lbi_f64_sqrt(x)), lbi_no_lanes(), lbi_no_lanes());
}

#endif
