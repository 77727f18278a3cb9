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

/* The part of e^(factor x), for a factor that is plus or minus a power of two. */
LBI_INLINE lbi_floats lbi_part_of_exp(lbi_floats x, float factor, lbi_format format)
{
    return lbi_part_of_power(x, factor * LBI_FLOAT_LOG2_E_HIGH, factor * LBI_FLOAT_LOG2_E_LOW,
                             format);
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

#endif
