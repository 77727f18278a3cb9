/* The cube root of x in binary32. In floats alone, with no division.
 *
 * Method   A third of x's bits gives a seed s near x^(-1/3), and r = s^2 P(x s^3 - 1) is within a
 *          few ULP of x^(-2/3). Then g = x r takes one step of Newton's method,
 *          g + (x - g^3) r / 3.
 * Error    LBI_CBRT_LEAST and LBI_CBRT_MOST (f32_floats.sollya).
 * Edges    Zeros and infinities give themselves. Tiny inputs are scaled up.
 */
#ifndef LBI_CBRT_F32_FLOATS_H
#define LBI_CBRT_F32_FLOATS_H

#include <lastbit/kernel/generated/constants/cbrt_f32_floats.h>
#include <lastbit/kernel/number/newton.h>

/* For finite x from LBI_CBRT_TINY up in size. It is unsure of an infinity or a NaN. */
LBI_INLINE lbi_estimate lbi_cube_root(lbi_bits x)
{
    lbi_bits s = LBI_CBRT_SEED - ((x & LBI_F32_ABS) >> 16) * 0x5555;
    lbi_bits s2 = lbi_f32_mul(s, s);
    lbi_bits t =
        lbi_f32_fma(lbi_f32_mul(lbi_f32_abs(x), s), s2, lbi_bits_of(LBI_F32_SIGN | LBI_F32_ONE));
    lbi_bits p = lbi_bits_of(lbi_cbrt_poly[LBI_CBRT_DEGREE]);
    LBI_UNROLL
    for (int i = LBI_CBRT_DEGREE - 1; i >= 0; i--)
        p = lbi_f32_fma(p, t, lbi_bits_of(lbi_cbrt_poly[i]));
    lbi_bits r = lbi_f32_mul(s2, p);
    lbi_bits g = lbi_f32_mul(x, r);

    /* g^2 = square - excess, exactly. */
    lbi_bits square = lbi_f32_mul(g, g);
    lbi_bits minus_g = lbi_f32_negate(g);
    lbi_bits excess = lbi_f32_fma(minus_g, g, square);
    lbi_bits e = lbi_f32_fma(excess, g, lbi_f32_fma(minus_g, square, x));
    lbi_estimate out = lbi_round_step(g, e, r, LBI_CBRT_LEAST, LBI_CBRT_MOST);

    /* What the rounding dropped. The step errs by far less than 2^-36 g. */
    lbi_bits dropped =
        lbi_f32_fma(lbi_f32_mul(e, r), lbi_bits_of(LBI_CBRT_LEAST), lbi_f32_sub(g, out.value));
    lbi_mask known = lbi_f32_less((g & LBI_F32_ABS) - (36U << 23), lbi_f32_abs(dropped));
    out.lean = lbi_select(known, 1 - 2 * ((dropped ^ g) >> 31), lbi_bits_of(0));
    return out;
}

LBI_INLINE lbi_estimate lbi_cbrt_f32_floats_estimate(lbi_bits x)
{
    return lbi_with_edges(lbi_cube_root(x), lbi_f32_beyond(x, LBI_CBRT_TINY) == 0);
}

LBI_INLINE lbi_estimate lbi_cbrt_f32_floats_edges(lbi_bits x, lbi_estimate out)
{
    lbi_mask special = LBI_F32_NOT_POSITIVE_FINITE(x & LBI_F32_ABS);
    if (LBI_RARELY(lbi_any(out.edge & (special == 0)))) {
        lbi_mask tiny = out.edge;
        out = lbi_cube_root(lbi_select(tiny, lbi_f32_mul(x, lbi_bits_of(LBI_CBRT_UP)), x));
        out.value = lbi_select(tiny, lbi_f32_mul(out.value, lbi_bits_of(LBI_CBRT_DOWN)), out.value);
    }
    return lbi_override(out, special, lbi_canonical(x));
}

#endif
