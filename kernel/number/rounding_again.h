/* The 16-bit add, sub, mul, div, rcp and sqrt: binary32's operation, rounded again.
 *
 * That is harmless (Figueroa): binary32 has at least 2p + 2 bits for either format's p, and
 * binary16's results are normal in it. Where a bfloat16 result is subnormal, binary32 keeps units
 * of 2^-149 and the midpoints are odd multiples of 2^-134. A sum is then exact; so is a product,
 * which has 16 bits, unless it is below every midpoint; and a quotient is on a midpoint or at least
 * 2^-143 from it.
 */
#ifndef LBI_NUMBER_ROUNDING_AGAIN_H
#define LBI_NUMBER_ROUNDING_AGAIN_H

#include <lastbit/kernel/number/f16.h>

LBI_INLINE lbi_bracket lbi_rounds_again(lbi_bits y, lbi_format format)
{
    (void)format;
    lbi_bracket out = {y, y, lbi_bits_of(0) != 0};
    return out;
}

#endif
