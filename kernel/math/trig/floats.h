/* sin, cos and tan in single precision, for |x| below LBI_TRIG_SINGLE_LIMIT.
 *
 * Method   Cody and Waite's reduction, x = k pi + r with pi as three floats. The hardware's sine
 *          will not do for a rounding test: its error is absolute.
 * Edges    Zeros keep their sign. Infinities and NaNs give NaN.
 */
#ifndef LBI_TRIG_FLOATS_H
#define LBI_TRIG_FLOATS_H

#include <lastbit/kernel/generated/constants/trig_floats.h>
#include <lastbit/kernel/number/floats.h>

/* x - k pi. The first step is exact unless r is near its largest. */
LBI_INLINE lbi_floats lbi_float_reduce(lbi_floats x, lbi_floats k)
{
    lbi_floats r = lbi_float_fma(k, lbi_float_of(-LBI_FLOAT_PI_1), x);
    r = lbi_float_fma(k, lbi_float_of(-LBI_FLOAT_PI_2), r);
    return lbi_float_fma(k, lbi_float_of(-LBI_FLOAT_PI_3), r);
}

/* (-1)^n y, where the low bits of t hold n. */
LBI_INLINE lbi_floats lbi_float_alternate(lbi_floats y, lbi_floats t)
{
    return lbi_as_floats(lbi_as_bits(y) + (lbi_as_bits(t) << 31));
}

/* k = n */
LBI_INLINE lbi_floats lbi_float_sin(lbi_floats x)
{
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT);
    lbi_floats t = lbi_float_fma(x, lbi_float_of(LBI_FLOAT_INV_PI), shift);
    lbi_floats r = lbi_float_reduce(x, lbi_float_sub(t, shift));
    return lbi_float_alternate(lbi_float_odd(r, LBI_POLY(lbi_sin_floats)), t);
}

/* k = n - 1/2 */
LBI_INLINE lbi_floats lbi_float_cos(lbi_floats x)
{
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT);
    lbi_floats one_half = lbi_float_of(0.5F);
    lbi_floats t = lbi_float_add(lbi_float_fma(x, lbi_float_of(LBI_FLOAT_INV_PI), one_half), shift);
    lbi_floats r = lbi_float_reduce(x, lbi_float_sub(lbi_float_sub(t, shift), one_half));
    return lbi_float_alternate(lbi_float_odd(r, LBI_POLY(lbi_sin_floats)), t);
}

/* k = n / 2: tan(r), or minus its reciprocal. With the nearest poles divided out, P is short. */
LBI_INLINE lbi_floats lbi_float_tan(lbi_floats x)
{
    lbi_floats shift = lbi_float_of(LBI_FLOAT_SHIFT / 2);
    lbi_floats t = lbi_float_fma(x, lbi_float_of(LBI_FLOAT_INV_PI), shift);
    lbi_floats r = lbi_float_reduce(x, lbi_float_sub(t, shift));
    lbi_floats square = lbi_float_mul(r, r);
    lbi_floats top = lbi_float_mul(r, lbi_float_polynomial(square, LBI_POLY(lbi_tan_floats)));
    lbi_floats bottom = lbi_float_fma(square, lbi_float_of(-LBI_TAN_SINGLE_Q), lbi_float_of(1));
    lbi_mask even = (lbi_as_bits(t) & 1) == 0;
    return lbi_float_alternate(lbi_float_quotient(lbi_float_select(even, top, bottom),
                                                  lbi_float_select(even, bottom, top)),
                               t);
}

#endif
