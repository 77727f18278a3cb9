/* GELU's tanh form for the 16-bit formats.
 *
 * Method   x / (1 + 2^(x (A + B x^2))). The exponent reaches 200, so its factor is held as two
 *          floats.
 */
#ifndef LBI_SINGLE_GELU_TANH_H
#define LBI_SINGLE_GELU_TANH_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/exp_family.h>

#define LBI_SINGLE_GELU_TANH

LBI_INLINE lbi_bracket lbi_gelu_tanh_single(lbi_bits x, lbi_format format)
{
    float limit = LBI_BY_FORMAT(6.0F, 12.0F);
    lbi_floats a = LBI_HAS_APPROX ? lbi_float_clamp(lbi_as_floats(x), limit)
                                  : lbi_float_min(lbi_magnitude(x), lbi_float_of(limit));
    lbi_floats square = lbi_float_mul(a, a); /* exact */

    lbi_floats a_high = lbi_float_of(LBI_GELU_TANH_SINGLE_A_HIGH);
    lbi_floats b_high = lbi_float_of(LBI_GELU_TANH_SINGLE_B_HIGH);
    lbi_floats high = lbi_float_fma(square, b_high, a_high);
    lbi_floats lost = lbi_float_fma(square, b_high, lbi_float_sub(a_high, high));
    lbi_floats low =
        lbi_float_add(lost, lbi_float_fma(square, lbi_float_of(LBI_GELU_TANH_SINGLE_B_LOW),
                                          lbi_float_of(LBI_GELU_TANH_SINGLE_A_LOW)));

    lbi_floats live = lbi_float_max(lbi_as_floats(x), lbi_float_of(-limit));
    lbi_floats y;
    if (LBI_HAS_APPROX) {
        lbi_floats z = lbi_float_mul(a, high);
        lbi_floats rest = lbi_float_fma(a, low, lbi_float_fma(a, high, lbi_float_negate(z)));
        y = lbi_direct_logistic(live, z, -LBI_FLOAT_MINUS_LN_2_HIGH, rest, format);
    } else {
        lbi_float_power part = lbi_float_power_of_product(lbi_part_exponent(a, format), high, low);
        y = lbi_single_logistic(live, x, lbi_float_power_value(part), format);
    }
    return lbi_single_bracket(y, LBI_BY_FORMAT(9, 11), format);
}
#endif

#endif
