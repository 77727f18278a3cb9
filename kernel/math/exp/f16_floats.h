/* exp, exp2 and exp10 for the 16-bit formats, estimated in floats.
 *
 * Method   bfloat16 has binary32's range, subnormals included, which neither 2^k nor the hardware's
 *          2^z reaches. So a power is held as a part: itself for binary16, and its square root for
 *          bfloat16, where the last product then overflows or underflows as it should.
 * Edges    Callers clamp their operand to where the result has saturated.
 */
#ifndef LBI_EXP_F16_FLOATS_H
#define LBI_EXP_F16_FLOATS_H

#include <lastbit/kernel/math/exp/floats.h>
#include <lastbit/kernel/number/bracket.h>

/* The exponent that gives the part of e^x. */
LBI_INLINE lbi_floats lbi_part_exponent(lbi_floats x, lbi_format format)
{
    return LBI_BY_FORMAT(x, lbi_float_mul(x, lbi_float_of(0.5F)));
}

/* The part of 2^(x (high + low)). */
LBI_INLINE lbi_floats lbi_part_of_power(lbi_floats x, float high, float low, lbi_format format)
{
    float share = LBI_BY_FORMAT(1.0F, 0.5F);
    return lbi_float_power_value(
        lbi_float_power_of_product(x, lbi_float_of(share * high), lbi_float_of(share * low)));
}

/* The hardware's 2^z needs no reduction. With z = factor x log2(e), rounded, this is what is left:
 * e^(factor x) = 2^z (1 + factor rest), within |factor x| / 20 units. */
LBI_INLINE lbi_floats lbi_exp_rest(lbi_floats x, lbi_floats z, float factor)
{
    return lbi_float_fma(z, lbi_float_of(LBI_FLOAT_MINUS_LN_2_HIGH / factor), x);
}

/* The part of e^(factor x), for a factor that is plus or minus a power of two. */
LBI_INLINE lbi_floats lbi_part_of_exp(lbi_floats x, float factor, lbi_format format)
{
    if (!LBI_HAS_APPROX || format == LBI_TO_BF16)
        return lbi_part_of_power(x, factor * LBI_FLOAT_LOG2_E_HIGH, factor * LBI_FLOAT_LOG2_E_LOW,
                                 format);
    lbi_floats z = lbi_float_mul(x, lbi_float_of(factor * LBI_FLOAT_LOG2_E_HIGH));
    lbi_floats power = lbi_float_exp2(z);
    lbi_floats rest = lbi_exp_rest(x, z, factor);
    return lbi_float_fma(power, factor == 1 ? rest : lbi_float_mul(rest, lbi_float_of(factor)),
                         power);
}

LBI_INLINE lbi_floats lbi_whole(lbi_floats part, lbi_format format)
{
    return LBI_BY_FORMAT(part, lbi_float_mul(part, part));
}

/* a times the whole. */
LBI_INLINE lbi_floats lbi_times_whole(lbi_floats a, lbi_floats part, lbi_format format)
{
    return lbi_float_mul(LBI_BY_FORMAT(a, lbi_float_mul(a, part)), part);
}

/* From here on e^x has saturated, even beside a factor of x. */
LBI_INLINE float lbi_exp_reach(lbi_format format)
{
    return LBI_BY_FORMAT(32.0F, 128.0F);
}

LBI_INLINE lbi_bracket lbi_exp_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), lbi_exp_reach(format));
    lbi_floats y = lbi_whole(lbi_part_of_exp(live, 1, format), format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(7, 13), format);
}

LBI_INLINE lbi_bracket lbi_exp2_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_BY_FORMAT(32.0F, 160.0F));
    lbi_floats y = lbi_whole(lbi_float_exp2(lbi_part_exponent(live, format)), format);
    return lbi_single_bracket(y, LBI_BY_FORMAT(6, 12), format);
}

LBI_INLINE lbi_bracket lbi_exp10_single(lbi_bits x, lbi_format format)
{
    lbi_floats live = lbi_float_clamp(lbi_as_floats(x), LBI_BY_FORMAT(16.0F, 48.0F));
    lbi_floats part =
        lbi_part_of_power(live, LBI_FLOAT_LOG2_10_HIGH, LBI_FLOAT_LOG2_10_LOW, format);
    return lbi_single_bracket(lbi_whole(part, format), LBI_BY_FORMAT(6, 13), format);
}

#endif
