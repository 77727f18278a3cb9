/* The cube root for the 16-bit formats.
 *
 * Method   Dividing the exponent by -3 gives r within 9% of |x|^(-1/3). With |x| r^3 = 1 + e, the
 *          root is x r^2 |P(e)|, for zeros and infinities too.
 */
#ifndef LBI_CBRT_F16_FLOATS_H
#define LBI_CBRT_F16_FLOATS_H

#include <lastbit/kernel/generated/constants/cbrt_f16_floats.h>
#include <lastbit/kernel/number/bracket.h>

LBI_INLINE lbi_bracket lbi_cbrt_single(lbi_bits x, lbi_format format)
{
    lbi_bits size = x & LBI_F32_ABS;
    lbi_floats r = lbi_as_floats(LBI_F32_ONE / 3 * 4 - (size >> 16) * (0xffff / 3));
    lbi_floats square = lbi_float_mul(r, r);
    lbi_floats rough = lbi_float_mul(lbi_as_floats(x), square);
    lbi_floats e = lbi_float_fma(lbi_float_mul(lbi_as_floats(size), r), square, lbi_float_of(-1));
    lbi_floats p = lbi_float_abs(lbi_float_polynomial(e, LBI_POLY(lbi_cbrt_floats)));
    return lbi_unless_bf16(LBI_F32_IS_SUBNORMAL(x),
                           lbi_single_bracket(lbi_float_mul(rough, p), 4, format), format);
}

#endif
