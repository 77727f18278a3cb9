/* x Phi(x) for the 16-bit formats.
 *
 * Method   max(x, 0) - |x| Phi(-|x|), where Phi(-|x|) is the tail (tail_family.h).
 */
#ifndef LBI_SINGLE_GELU_H
#define LBI_SINGLE_GELU_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/tail_family.h>

#define LBI_SINGLE_GELU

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

#endif
