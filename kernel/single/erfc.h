/* erfc(x) for the 16-bit formats: the tail (tail_family.h), taken from 2 for a negative x. */
#ifndef LBI_SINGLE_ERFC_H
#define LBI_SINGLE_ERFC_H

#include <lastbit/kernel/prim/prim.h>

#if LBI_HAS_SINGLE
#include <lastbit/kernel/single/tail_family.h>

#define LBI_SINGLE_ERFC

LBI_INLINE lbi_bracket lbi_erfc_single(lbi_bits x, lbi_format format)
{
    lbi_floats tail = LBI_BY_FORMAT(
        lbi_single_tail(x, 1, LBI_ERFC_F16_TAIL, LBI_POLY(lbi_erfc_f16_tail), format),
        lbi_single_tail(x, 1, LBI_ERFC_BF16_TAIL, LBI_POLY(lbi_erfc_bf16_tail), format));
    lbi_floats y = lbi_float_select(x >= LBI_F32_SIGN, lbi_float_sub(lbi_float_of(2), tail), tail);
    return lbi_single_bracket(y, LBI_BY_FORMAT(14, 28), format);
}
#endif

#endif
