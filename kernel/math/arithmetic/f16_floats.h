/* add, sub, mul and fma for the 16-bit formats. */
#ifndef LBI_ARITHMETIC_F16_FLOATS_H
#define LBI_ARITHMETIC_F16_FLOATS_H

#include <lastbit/kernel/number/bracket.h>
#include <lastbit/kernel/number/rounding_again.h>

LBI_INLINE lbi_bracket lbi_add_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_add(x, y), format);
}

LBI_INLINE lbi_bracket lbi_sub_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_sub(x, y), format);
}

LBI_INLINE lbi_bracket lbi_mul_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    return lbi_rounds_again(lbi_f32_mul(x, y), format);
}

/* x y + z, where exact ties are common.
 *
 * Method   The product is exact, and Knuth's two-sum gives what adding z loses. That rounds the sum
 *          to odd, which is safe to round again.
 * Edges    Unsure where anything overflows, or the product may have underflowed.
 */
LBI_INLINE lbi_bracket lbi_fma_single(lbi_bits x, lbi_bits y, lbi_bits z, lbi_format format)
{
    lbi_floats product = lbi_float_mul(lbi_as_floats(x), lbi_as_floats(y));
    lbi_floats addend = lbi_as_floats(z);
    lbi_floats sum = lbi_float_add(product, addend);
    lbi_floats taken = lbi_float_sub(sum, product);
    lbi_bits lost = lbi_as_bits(lbi_float_add(lbi_float_sub(product, lbi_float_sub(sum, taken)),
                                              lbi_float_sub(addend, taken)));
    lbi_bits nearest = lbi_as_bits(sum);
    lbi_bits odd =
        lbi_select(LBI_F32_IS_ZERO(lost), nearest, (nearest - ((nearest ^ lost) >> 31)) | 1);

    lbi_mask tiny = (lbi_f32_beyond(lbi_as_bits(product), 1U << 23) | LBI_F32_IS_ZERO(x) |
                     LBI_F32_IS_ZERO(y)) == 0;
    lbi_bracket out = {odd, odd, lbi_f32_beyond(lost, LBI_F32_INF)};
    return lbi_unless_bf16(tiny, out, format);
}

#endif
