/* The rounding test of the single-precision estimates, which serve binary16 and bfloat16.
 *
 * An error is relative, in units of 2^-24; for a subnormal float it is in units of 2^-149. Each
 * estimate states its own, and tests/kernel/test_single.py holds it to that. An estimate gives NaN
 * only where that is the result, or where it is unsure.
 */
#ifndef LBI_NUMBER_BRACKET_H
#define LBI_NUMBER_BRACKET_H

#include <lastbit/kernel/number/f16.h>
#include <lastbit/kernel/number/floats.h>

#define LBI_BY_FORMAT(f16, bf16) (format == LBI_TO_F16 ? (f16) : (bf16))

/* Narrowing to bfloat16 drops 16 bits, of subnormals too, and at a midpoint they read 1000...0.
 * Only the low bits of `error` count. */
LBI_INLINE lbi_bracket lbi_bf16_bracket(lbi_floats y, lbi_bits error)
{
    lbi_bits bits = lbi_as_bits(y);
    /* Those from 0x8000 - error to 0x8000 + error become the least signed integers. */
    lbi_mask dropped = (lbi_mask)((bits << 16) + (error << 16));
    lbi_bracket out = {bits, bits, dropped < (lbi_mask)(LBI_F32_SIGN + 1 + (error << 17))};
    return out;
}

/* Products keep zeros and infinities. Each is rounded, for which the factors must leave a unit. */
LBI_INLINE lbi_bracket lbi_f16_bracket(lbi_floats y, lbi_floats down, lbi_floats up)
{
    lbi_bracket out = {lbi_as_bits(lbi_float_mul(y, down)), lbi_as_bits(lbi_float_mul(y, up)),
                       lbi_bits_of(0) != 0};
    return out;
}

LBI_INLINE lbi_bracket lbi_single_bracket(lbi_floats y, lbi_u32 error, lbi_format format)
{
    if (format == LBI_TO_BF16)
        return lbi_bf16_bracket(y, lbi_bits_of(error));
    return lbi_f16_bracket(y, lbi_as_floats(lbi_bits_of(LBI_F32_ONE - (error + 1))),
                           lbi_as_floats(lbi_bits_of(LBI_F32_ONE + (error + 2) / 2)));
}

/* The same for an error of base + slope |z|, below 2^14. Rounding it costs a unit. */
LBI_INLINE lbi_bracket lbi_growing_bracket(lbi_floats y, float base, float slope, lbi_floats z,
                                           lbi_format format)
{
    lbi_floats size = lbi_float_abs(z);
    if (format == LBI_TO_BF16) {
        lbi_floats error =
            lbi_float_fma(size, lbi_float_of(slope), lbi_float_of(0x1p23F + base + 1));
        return lbi_bf16_bracket(y, lbi_as_bits(error));
    }
    lbi_floats unit = lbi_float_of(0x1p-24F);
    lbi_floats error = lbi_float_fma(size, lbi_float_of(slope), lbi_float_of(base + 2));
    return lbi_f16_bracket(y, lbi_float_fma(error, lbi_float_of(-0x1p-24F), lbi_float_of(1)),
                           lbi_float_fma(error, unit, lbi_float_of(1)));
}

/* Leaves some lanes to the next stage. */
LBI_INLINE lbi_bracket lbi_unless(lbi_mask outside, lbi_bracket bracket)
{
    bracket.unsure |= outside;
    return bracket;
}

/* The same, for operands that only bfloat16 has. */
LBI_INLINE lbi_bracket lbi_unless_bf16(lbi_mask outside, lbi_bracket bracket, lbi_format format)
{
    return format == LBI_TO_BF16 ? lbi_unless(outside, bracket) : bracket;
}

#endif
