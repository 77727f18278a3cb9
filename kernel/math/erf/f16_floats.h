/* erf, erfc and gelu for the 16-bit formats, estimated in floats.
 *
 * Method   erfc and gelu are built on the tail of a Gaussian. With a = |x|, that is
 *          e^(-rate a^2) t P(t), where t = 1 / (1 + step a). The square is exact.
 */
#ifndef LBI_ERF_F16_FLOATS_H
#define LBI_ERF_F16_FLOATS_H

#include <lastbit/kernel/generated/constants/erf_f16_floats.h>
#include <lastbit/kernel/math/exp/f16_floats.h>
#include <lastbit/kernel/math/exp/floats.h>
#include <lastbit/kernel/number/bracket.h>

/* a, given a tail's constants. */
LBI_INLINE lbi_floats lbi_tail_operand(lbi_bits x, float step, float limit)
{
    (void)step;
    return lbi_float_min(lbi_magnitude(x), lbi_float_of(limit));
}

LBI_INLINE lbi_floats lbi_single_tail(lbi_bits x, float rate, float step, float limit,
                                      LBI_IN_TABLE float *c, int count, lbi_format format)
{
    lbi_floats a = lbi_tail_operand(x, step, limit);
    lbi_floats t = lbi_float_inverse(lbi_float_fma(a, lbi_float_of(step), lbi_float_of(1)));
    lbi_floats part = lbi_part_of_exp(lbi_float_mul(a, a), -rate, format);
    return lbi_times_whole(lbi_float_mul(t, lbi_float_polynomial(t, c, count)), part, format);
}

/* erf(x): x / sqrt(x^2 + 2^P(x^2)), one formula from zero to saturation. */
LBI_INLINE lbi_bracket lbi_erf_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_ERF_SINGLE_LIMIT);
    lbi_floats square = lbi_float_mul(live, live);
    lbi_floats excess = lbi_float_exp2(lbi_float_polynomial(square, LBI_POLY(lbi_erf_floats)));
    lbi_floats y = lbi_float_mul(live, lbi_float_inverse_root(lbi_float_add(square, excess)));
    return lbi_single_bracket(y, 7, format);
}

/* erfc(x): the tail, taken from 2 for a negative x. */
LBI_INLINE lbi_bracket lbi_erfc_single(lbi_bits x, lbi_format format)
{
    lbi_floats tail = LBI_BY_FORMAT(
        lbi_single_tail(x, 1, LBI_ERFC_F16_TAIL, LBI_POLY(lbi_erfc_f16_tail), format),
        lbi_single_tail(x, 1, LBI_ERFC_BF16_TAIL, LBI_POLY(lbi_erfc_bf16_tail), format));
    lbi_floats y = lbi_float_select(x >= LBI_F32_SIGN, lbi_float_sub(lbi_float_of(2), tail), tail);
    return lbi_single_bracket(y, LBI_BY_FORMAT(14, 28), format);
}

/* x Phi(x): max(x, 0) - |x| Phi(-|x|), where Phi(-|x|) is the tail. */
LBI_INLINE lbi_bracket lbi_gelu_single(lbi_bits x, lbi_format format)
{
    lbi_floats tail = LBI_BY_FORMAT(
        lbi_single_tail(x, 0.5F, LBI_GELU_F16_TAIL, LBI_POLY(lbi_gelu_f16_tail), format),
        lbi_single_tail(x, 0.5F, LBI_GELU_BF16_TAIL, LBI_POLY(lbi_gelu_bf16_tail), format));
    /* Any finite factor will do where the tail has saturated. -0 keeps the sign of a zero. */
    lbi_floats a = LBI_BY_FORMAT(lbi_tail_operand(x, LBI_GELU_F16_TAIL),
                                 lbi_tail_operand(x, LBI_GELU_BF16_TAIL));
    lbi_floats y = lbi_float_fma(lbi_float_negate(a), tail,
                                 lbi_float_max(lbi_as_floats(x), lbi_float_of(-0.0F)));
    return lbi_single_bracket(y, LBI_BY_FORMAT(13, 28), format);
}

#endif
