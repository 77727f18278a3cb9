/* Unevaluated sums of two floats, for estimates that need no doubles. */
#ifndef LBI_NUMBER_PAIR_H
#define LBI_NUMBER_PAIR_H

#include <lastbit/kernel/number/f32.h>
#include <lastbit/kernel/target/lookup.h>

/* high + low, where low is small beside high but not always under half of its last place. */
typedef struct {
    lbi_floats high, low;
} lbi_pair;

#ifndef LBI_HAS_FLOAT_FMS
/* a b - c, and c - a b, each rounded once. */
LBI_INLINE lbi_floats lbi_float_fms(lbi_floats a, lbi_floats b, lbi_floats c)
{
    return lbi_float_fma(a, b, lbi_float_negate(c));
}

LBI_INLINE lbi_floats lbi_float_less(lbi_floats c, lbi_floats a, lbi_floats b)
{
    return lbi_float_fma(lbi_float_negate(a), b, c);
}
#endif

/* a b + c, where the sum is within a factor of two of c, so that their difference is exact. */
LBI_INLINE lbi_pair lbi_pair_fma(lbi_floats a, lbi_floats b, lbi_floats c)
{
    lbi_pair out;
    out.high = lbi_float_fma(a, b, c);
    out.low = lbi_float_fma(a, b, lbi_float_sub(c, out.high));
    return out;
}

/* c - a b, however much cancels. c must be a multiple of the product's last place. */
LBI_INLINE lbi_pair lbi_pair_cancel(lbi_floats c, lbi_floats a, lbi_floats b)
{
    lbi_pair out;
    out.high = lbi_float_sub(c, lbi_float_mul(a, b));
    out.low = lbi_float_less(lbi_float_sub(c, out.high), a, b);
    return out;
}

/* c0 + c1 z */
LBI_INLINE lbi_floats lbi_float_line(lbi_floats z, float c0, float c1)
{
    return lbi_float_fma(z, lbi_float_of(c1), lbi_float_of(c0));
}

/* a + b, exactly, whichever is greater. */
LBI_INLINE lbi_pair lbi_pair_sum(lbi_floats a, lbi_floats b)
{
    lbi_pair out;
    out.high = lbi_float_add(a, b);
    lbi_floats taken = lbi_float_sub(out.high, a);
    out.low =
        lbi_float_add(lbi_float_sub(a, lbi_float_sub(out.high, taken)), lbi_float_sub(b, taken));
    return out;
}

LBI_INLINE lbi_pair lbi_pair_add(lbi_pair a, lbi_pair b)
{
    lbi_pair out = lbi_pair_sum(a.high, b.high);
    out.low = lbi_float_add(out.low, lbi_float_add(a.low, b.low));
    return out;
}

/* The same number, with its low part at most half of the high one's last place. */
LBI_INLINE lbi_pair lbi_pair_normalize(lbi_pair a)
{
    lbi_pair out;
    out.high = lbi_float_add(a.high, a.low);
    out.low = lbi_float_add(lbi_float_sub(a.high, out.high), a.low);
    return out;
}

LBI_INLINE lbi_pair lbi_pair_times(lbi_pair a, lbi_floats b)
{
    lbi_pair out;
    out.high = lbi_float_mul(a.high, b);
    out.low = lbi_float_fma(a.low, b, lbi_float_fms(a.high, b, out.high));
    return out;
}

/* Exact, for a power of two. */
LBI_INLINE lbi_pair lbi_pair_scale(lbi_pair a, lbi_floats power)
{
    lbi_pair out = {lbi_float_mul(a.high, power), lbi_float_mul(a.low, power)};
    return out;
}

LBI_INLINE lbi_pair lbi_pair_mul(lbi_pair a, lbi_pair b)
{
    lbi_pair out;
    out.high = lbi_float_mul(a.high, b.high);
    out.low = lbi_float_fms(a.high, b.high, out.high);
    out.low = lbi_float_fma(a.high, b.low, lbi_float_fma(a.low, b.high, out.low));
    return out;
}

LBI_INLINE lbi_floats lbi_float_rcp_seed(lbi_floats a)
{
    return lbi_as_floats(lbi_rcp_seed(lbi_as_bits(a)));
}

LBI_INLINE lbi_pair lbi_pair_div(lbi_pair a, lbi_pair b)
{
    lbi_floats seed = lbi_float_rcp_seed(b.high);
    lbi_pair out;
    out.high = lbi_float_mul(a.high, seed);
    lbi_floats rest = lbi_float_add(lbi_float_less(a.high, out.high, b.high), a.low);
    out.low = lbi_float_mul(lbi_float_less(rest, out.high, b.low), seed);
    return out;
}

/* The sum of c[i] z^i, whose first `head` terms carry their rounding errors along. Each partial
 * sum must be within a factor of two of its first term. z.low counts only if `use_low`. */
LBI_INLINE lbi_pair lbi_pair_polynomial(lbi_pair z, int use_low, LBI_IN_TABLE float (*c)[2],
                                        int count, int head)
{
    lbi_pair sum = {lbi_float_of(c[count - 1][0]), lbi_float_of(0)};
    LBI_UNROLL
    for (int i = count - 2; i >= head; i--)
        sum.high = lbi_float_fma(sum.high, z.high, lbi_float_of(c[i][0]));
    LBI_UNROLL
    for (int i = head - 1; i >= 0; i--) {
        lbi_pair next = lbi_pair_fma(sum.high, z.high, lbi_float_of(c[i][0]));
        if (c[i][1] != 0)
            next.low = lbi_float_add(next.low, lbi_float_of(c[i][1]));
        if (use_low)
            next.low = lbi_float_fma(sum.high, z.low, next.low);
        if (i < head - 1)
            next.low = lbi_float_fma(sum.low, z.high, next.low);
        sum = next;
    }
    return sum;
}

/* Rounds both ends of y (1 +- error), and is sure if they agree. */
LBI_INLINE lbi_estimate lbi_round_pair_within(lbi_pair y, lbi_floats error)
{
    lbi_bits above = lbi_as_bits(lbi_float_add(y.high, lbi_float_fma(y.high, error, y.low)));
    lbi_bits below = lbi_as_bits(lbi_float_add(y.high, lbi_float_less(y.low, y.high, error)));
    return lbi_estimate_of(above, above != below);
}

LBI_INLINE lbi_estimate lbi_round_pair(lbi_pair y, float error)
{
    return lbi_round_pair_within(y, lbi_float_of(error));
}

/* Rounds q + rest seed, where `rest` is a quotient's remainder, within `error` times `scale`. */
LBI_INLINE lbi_estimate lbi_round_quotient(lbi_floats q, lbi_floats rest, lbi_floats seed,
                                           lbi_floats scale, float error)
{
    lbi_floats more = lbi_float_fma(scale, lbi_float_of(error), rest);
    lbi_floats less = lbi_float_less(rest, scale, lbi_float_of(error));
    lbi_bits above = lbi_as_bits(lbi_float_fma(more, seed, q));
    return lbi_estimate_of(above, above != lbi_as_bits(lbi_float_fma(less, seed, q)));
}

/* As lbi_round_pair in one step less, where the constants make y too small in size by `error`: the
 * result lies between y and y (1 + 2 error). */
LBI_INLINE lbi_estimate lbi_round_short_pair(lbi_pair y, float error)
{
    lbi_floats rest = lbi_float_fma(y.high, lbi_float_of(2 * error), y.low);
    lbi_bits above = lbi_as_bits(lbi_float_add(y.high, rest));
    return lbi_estimate_of(above, above != lbi_as_bits(lbi_float_add(y.high, y.low)));
}

/* Likewise for y (factor + factor_low). */
LBI_INLINE lbi_estimate lbi_round_short_product(lbi_pair y, float factor, float factor_low,
                                                float error)
{
    lbi_floats small = lbi_float_mul(y.low, lbi_float_of(factor));
    lbi_floats less = lbi_float_fma(y.high, lbi_float_of(factor_low), small);
    lbi_floats more = lbi_float_fma(y.high, lbi_float_of(factor_low + 2 * error * factor), small);
    lbi_bits above = lbi_as_bits(lbi_float_fma(y.high, lbi_float_of(factor), more));
    return lbi_estimate_of(above,
                           above != lbi_as_bits(lbi_float_fma(y.high, lbi_float_of(factor), less)));
}

#endif
