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
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(limit));
    lbi_floats square = lbi_float_mul(a, a); /* exact */

    lbi_floats a_high = lbi_float_of(LBI_GELU_TANH_SINGLE_A_HIGH);
    lbi_floats b_high = lbi_float_of(LBI_GELU_TANH_SINGLE_B_HIGH);
    lbi_floats high = lbi_float_fma(square, b_high, a_high);
    lbi_floats lost = lbi_float_fma(square, b_high, lbi_float_sub(a_high, high));
    lbi_floats low =
        lbi_float_add(lost, lbi_float_fma(square, lbi_float_of(LBI_GELU_TANH_SINGLE_B_LOW),
                                          lbi_float_of(LBI_GELU_TANH_SINGLE_A_LOW)));

    lbi_floats part =
        lbi_float_power_value(lbi_float_power_of_product(lbi_part_exponent(a, format), high, low));
    lbi_floats live = lbi_float_max(lbi_as_floats(x), lbi_float_of(-limit));
    return lbi_single_bracket(lbi_single_logistic(live, x, part, format), LBI_BY_FORMAT(9, 16),
                              format);
}
#endif

#endif
