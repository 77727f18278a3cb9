/* Polynomials, quotients and roots in single precision. Errors are relative, in units of 2^-24. */
#ifndef LBI_NUMBER_FLOATS_H
#define LBI_NUMBER_FLOATS_H

#include <lastbit/kernel/number/f32.h>

/* The sum of c[i] z^((i - first) / step) over i = first, first + step, ... below count. */
LBI_INLINE lbi_floats lbi_float_horner(lbi_floats z, LBI_IN_TABLE float *c, int count, int first,
                                       int step)
{
    int last = first + (count - 1 - first) / step * step;
    lbi_floats sum = lbi_float_of(c[last]);
    LBI_UNROLL
    for (int i = last - step; i >= first; i -= step)
        sum = lbi_float_fma(sum, z, lbi_float_of(c[i]));
    return sum;
}

/* The sum of c[i] z^i. A CPU waits on latency, so there a long sum runs as two chains. The first
 * term still comes last, to be rounded only once. */
LBI_INLINE lbi_floats lbi_float_polynomial(lbi_floats z, LBI_IN_TABLE float *c, int count)
{
    if (LBI_HAS_APPROX || count < 7)
        return lbi_float_horner(z, c, count, 0, 1);
    lbi_floats square = lbi_float_mul(z, z);
    lbi_floats rest = lbi_float_fma(lbi_float_horner(square, c, count, 2, 2), z,
                                    lbi_float_horner(square, c, count, 1, 2));
    return lbi_float_fma(rest, z, lbi_float_of(c[0]));
}

/* r P(r^2), which keeps the sign of a zero. */
LBI_INLINE lbi_floats lbi_float_odd(lbi_floats r, LBI_IN_TABLE float *c, int count)
{
    return lbi_float_mul(r, lbi_float_polynomial(lbi_float_mul(r, r), c, count));
}

LBI_INLINE lbi_floats lbi_float_select(lbi_mask mask, lbi_floats yes, lbi_floats no)
{
    return lbi_as_floats(lbi_select(mask, lbi_as_bits(yes), lbi_as_bits(no)));
}

LBI_INLINE lbi_floats lbi_magnitude(lbi_bits x)
{
    return lbi_float_abs(lbi_as_floats(x));
}

/* Gives y the sign of x, where y is positive or has that sign already. */
LBI_INLINE lbi_floats lbi_with_sign_of(lbi_bits x, lbi_floats y)
{
    return lbi_as_floats(lbi_as_bits(y) | (x & LBI_F32_SIGN));
}

#ifndef LBI_HAS_FLOAT_CLAMP
LBI_INLINE lbi_floats lbi_float_clamp(lbi_floats a, float limit)
{
    return lbi_float_max(lbi_float_min(a, lbi_float_of(limit)), lbi_float_of(-limit));
}
#endif

/* The next four may read a subnormal divisor or radicand as zero, and give zero for a reciprocal
 * that is subnormal. */

/* Within 3. */
LBI_INLINE lbi_floats lbi_float_inverse(lbi_floats a)
{
#if LBI_HAS_APPROX
    return lbi_approx_rcp(a);
#else
    return lbi_float_div(lbi_float_of(1), a);
#endif
}

/* Within 4. */
LBI_INLINE lbi_floats lbi_float_quotient(lbi_floats a, lbi_floats b)
{
#if LBI_HAS_APPROX
    return lbi_float_mul(a, lbi_approx_rcp(b));
#else
    return lbi_float_div(a, b);
#endif
}

/* Within 2. */
LBI_INLINE lbi_floats lbi_float_root(lbi_floats a)
{
#if LBI_HAS_APPROX
    return lbi_approx_sqrt(a);
#else
    return lbi_float_sqrt(a);
#endif
}

/* Within 2.15. */
LBI_INLINE lbi_floats lbi_float_inverse_root(lbi_floats a)
{
#if LBI_HAS_APPROX
    return lbi_approx_rsqrt(a);
#else
    return lbi_float_inverse(lbi_float_sqrt(a));
#endif
}

#endif
