/* asinh, acosh and atanh for the 16-bit formats, estimated in floats. */
#ifndef LBI_INVERSE_ASINH_F16_FLOATS_H
#define LBI_INVERSE_ASINH_F16_FLOATS_H

#include <lastbit/kernel/math/log/floats.h>
#include <lastbit/kernel/number/bracket.h>

/* From 2^60 up a square could overflow. */
LBI_INLINE lbi_mask lbi_too_big_to_square(lbi_bits x)
{
    return lbi_f32_beyond(x, LBI_F32_ONE + (60U << 23));
}

/* asinh(x): log1p(|x| + x^2 / (1 + sqrt(1 + x^2))), in which nothing cancels. */
LBI_INLINE lbi_bracket lbi_asinh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_magnitude(x);
    lbi_floats one = lbi_float_of(1);
    lbi_floats ratio =
        lbi_float_quotient(a, lbi_float_add(lbi_float_root(lbi_float_fma(a, a, one)), one));
    lbi_floats y = lbi_with_sign_of(x, lbi_float_log1p(lbi_float_fma(a, ratio, a)));
    return lbi_unless(lbi_too_big_to_square(x), lbi_single_bracket(y, 4, format));
}

/* acosh(x): log1p(d + sqrt(d (|x| + 1))), with d = x - 1. Below 1 the root gives NaN. */
LBI_INLINE lbi_bracket lbi_acosh_single(lbi_bits x, lbi_format format)
{
    lbi_floats d = lbi_float_sub(lbi_as_floats(x), lbi_float_of(1));
    lbi_floats root = lbi_float_root(lbi_float_fma(d, lbi_magnitude(x), d));
    lbi_floats y = lbi_float_log1p(lbi_float_add(d, root));
    return lbi_unless_bf16(lbi_too_big_to_square(x), lbi_single_bracket(y, 4, format), format);
}

/* atanh(x): log1p(2|x| / (1 - |x|)) / 2. Beyond 1 the logarithm gives NaN. */
LBI_INLINE lbi_bracket lbi_atanh_single(lbi_bits x, lbi_format format)
{
    lbi_floats a = lbi_float_min(lbi_magnitude(x), lbi_float_of(2));
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_floats ratio = lbi_float_quotient(a, lbi_float_fma(a, lbi_float_of(-0.5F), one_half));
    lbi_floats y = lbi_float_mul(lbi_float_log1p(ratio), one_half);
    return lbi_single_bracket(lbi_with_sign_of(x, y), 6, format);
}

#endif
