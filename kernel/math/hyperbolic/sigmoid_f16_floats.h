/* sigmoid, silu, gelu_tanh and softplus for the 16-bit formats, estimated in floats. */
#ifndef LBI_HYPERBOLIC_SIGMOID_F16_FLOATS_H
#define LBI_HYPERBOLIC_SIGMOID_F16_FLOATS_H

#include <lastbit/kernel/generated/constants/hyperbolic_f16_floats.h>
#include <lastbit/kernel/math/exp/f16_floats.h>

/* The part of e^-|x|. */
LBI_INLINE lbi_floats lbi_part_of_decay(lbi_bits x, lbi_format format)
{
    return lbi_part_of_exp(lbi_float_min(lbi_magnitude(x), lbi_float_of(lbi_exp_reach(format))), -1,
                           format);
}

/* a / (1 + e^-w), given the part of e^-|w| and an x of w's sign. */
LBI_INLINE lbi_floats lbi_single_logistic(lbi_floats a, lbi_bits x, lbi_floats part,
                                          lbi_format format)
{
    lbi_floats one = lbi_float_of(1);
    lbi_floats ratio = lbi_float_quotient(a, lbi_float_add(lbi_whole(part, format), one));
    return lbi_times_whole(ratio, lbi_float_select(x >= LBI_F32_SIGN, part, one), format);
}

/* a / (1 + 2^z (1 + slope rest)), by the hardware's 2^z. For bfloat16 a large z is lowered,
 * exactly, and the 1 is negligible either way. */
LBI_INLINE lbi_floats lbi_direct_logistic(lbi_floats a, lbi_floats z, float slope, lbi_floats rest,
                                          lbi_format format)
{
    lbi_floats one = lbi_float_of(1);
    lbi_mask far = lbi_f32_less(lbi_as_bits(lbi_float_of(96)), lbi_as_bits(z));
    lbi_floats power = lbi_float_exp2(
        LBI_BY_FORMAT(z, lbi_float_select(far, lbi_float_add(z, lbi_float_of(-48)), z)));
    lbi_floats y = lbi_float_quotient(
        a, lbi_float_fma(power, lbi_float_fma(rest, lbi_float_of(slope), one), one));
    return LBI_BY_FORMAT(y, lbi_float_select(far, lbi_float_mul(y, lbi_float_of(0x1p-48F)), y));
}

/* a / (1 + e^-x) */
LBI_INLINE lbi_floats lbi_times_sigmoid(lbi_floats a, lbi_bits x, lbi_format format)
{
    if (!LBI_HAS_APPROX)
        return lbi_single_logistic(a, x, lbi_part_of_decay(x, format), format);
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), lbi_exp_reach(format));
    lbi_floats z = lbi_float_mul(live, lbi_float_of(-LBI_FLOAT_LOG2_E_HIGH));
    return lbi_direct_logistic(a, z, -1, lbi_exp_rest(live, z, -1), format);
}

LBI_INLINE lbi_bracket lbi_sigmoid_single(lbi_bits x, lbi_format format)
{
    lbi_floats y = lbi_times_sigmoid(lbi_float_of(1), x, format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(9, 11), format);
}

LBI_INLINE lbi_bracket lbi_silu_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_max(lbi_as_floats(x), lbi_float_of(-lbi_exp_reach(format)));
    lbi_floats y = lbi_times_sigmoid(live, x, format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(9, 11), format);
}

/* GELU's tanh form.
 *
 * Method   x / (1 + 2^(x (A + B x^2))). The exponent reaches 200, so its factor is held as two
 *          floats.
 */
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

/* log(1 + e^x): max(x, 0) + e P(e), with e = e^-|x| (exp/f16_floats.h). */
LBI_INLINE lbi_bracket lbi_softplus_single(lbi_bits x, lbi_format format)
{
    lbi_floats part = lbi_part_of_decay(x, format);
    lbi_floats p = lbi_float_polynomial(lbi_whole(part, format), LBI_POLY(lbi_softplus_floats));
    lbi_floats y = lbi_float_fma(LBI_BY_FORMAT(p, lbi_float_mul(p, part)), part,
                                 lbi_float_max(lbi_as_floats(x), lbi_float_of(0)));
    return lbi_single_bracket(y, LBI_BY_FORMAT(7, 14), format);
}

#endif
