/* sqrt(x^2 + y^2) for the 16-bit formats.
 *
 * Error    The squares are exact, or lose under 2^-50 of their sum. Half a unit for the sum, and 2
 *          for the root. bfloat16 has many ties, and needs no test: with the greater operand in
 *          [1, 2), a root near a midpoint has the lesser above 2^-4. The sum is then exact, and is
 *          the midpoint's square or has a root over half a float's ULP away.
 * Edges    Unsure where the sum is not finite, or is below 2^-100 and the operands are not both 0.
 */
#ifndef LBI_HYPOT_F16_FLOATS_H
#define LBI_HYPOT_F16_FLOATS_H

#include <lastbit/kernel/number/bracket.h>
#include <lastbit/kernel/number/rounding_again.h>

LBI_INLINE lbi_bracket lbi_hypot_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    lbi_floats a = lbi_as_floats(x);
    lbi_floats b = lbi_as_floats(y);
    lbi_floats sum = lbi_float_fma(a, a, lbi_float_mul(b, b));
    lbi_mask tiny = (lbi_f32_beyond(lbi_as_bits(sum), LBI_F32_ONE - (100U << 23)) |
                     LBI_F32_IS_ZERO(x | y)) == 0;
    lbi_bracket out = LBI_BY_FORMAT(lbi_single_bracket(lbi_float_root(sum), 3, format),
                                    lbi_rounds_again(lbi_f32_sqrt(lbi_as_bits(sum)), format));
    return lbi_unless_bf16(tiny, lbi_unless(lbi_f32_beyond(lbi_as_bits(sum), LBI_F32_INF), out),
                           format);
}

#endif
