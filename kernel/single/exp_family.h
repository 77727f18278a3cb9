/* What the 16-bit exponentials and activations share.
 *
 * Method   bfloat16 has binary32's range, subnormals included, which neither 2^k nor the hardware's
 *          2^z reaches. So a power is held as a part: itself for binary16, and its square root for
 *          bfloat16, where the last product then overflows or underflows as it should.
 * Edges    Callers clamp their operand to where the result has saturated.
 */
#ifndef LBI_SINGLE_EXP_FAMILY_H
#define LBI_SINGLE_EXP_FAMILY_H

#include <lastbit/kernel/arith/float_exp.h>
#include <lastbit/kernel/single/bracket.h>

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

#endif
