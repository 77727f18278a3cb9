/* The quick pass: plain sums of a block of terms, which then become a guess.
 *
 * Below f64
 * Method   The terms are exact in doubles, and cannot overflow there. Their sizes are added in
 *          floats, to `size`.
 * Error    A term passes through at most DEPTH = 2^7 additions, so the sum is off by under
 *          2^(7 - 53) (1 + 2^-45) of the sum of the sizes. Floats get that sum to within 2^-16 of
 *          itself, or overflow, and products that underflow hide less than 2^-130 more (proved).
 * Exact    Terms of p digits are multiples of a power of two above 2^-p least, where `least` is the
 *          smallest that is not zero. If size <= 2^(52 - p) least, every partial sum fits in a
 *          double. That always holds for 2^12 terms in f16, which span 40 bits. A product in f16
 *          is exact in a float, so it counts as a term of 22 digits.
 *
 * In f64
 * Method   As in guess.h, but `lo` is a plain sum, and `spread` adds up the sizes that it takes.
 * Error    Each addition to `lo` is off by at most 2^-53 of its result, and not at all where that
 *          is subnormal. For a product, the sum of its low part and the two-sum's error is rounded
 *          first; that is about the difference of two values of `lo`. So the error is under
 *          4 2^-53 spread, and products that underflow hide less than 2^-1022 more (proved).
 *          Special terms look like an overflow, and are left to the careful pass.
 */
#ifndef LBI_CPU_REDUCE_LOOPS_QUICK_H
#define LBI_CPU_REDUCE_LOOPS_QUICK_H

#include "guess.h"

#define DEPTH 128

/* Constant in each build of a loop. */
typedef struct {
    lb_type type;
    bool products, squares; /* squares are products too */
} form;

/* `least` holds the bits of a float, less one, so that a zero counts as the largest. */
typedef struct {
    lbi_wide hi, lo, spread;
    lbi_bits size, least;
} block;

LBI_INLINE bool keeps_least(form terms)
{
    return terms.type != LB_F64 && terms.products == (terms.type == LB_F16);
}

LBI_INLINE bool keeps_size(form terms)
{
    return terms.type != LB_F64 && (terms.products || terms.type != LB_F16);
}

/* 52 - p, in a float's exponent field. */
LBI_INLINE lbi_u32 headroom(form terms)
{
    return (52U - (terms.type == LB_F32 ? 24 : terms.type == LB_F16 ? 22 : 8)) << 23;
}

/* `least` starts so low that a `size` that has overflowed is never taken for exact. */
LBI_INLINE block empty_block(form terms)
{
    return (block){lbi_wide_of(0), lbi_wide_of(0), lbi_wide_of(0), lbi_bits_of(0),
                   lbi_bits_of(LBI_F32_INF - 1 - headroom(terms))};
}

LBI_INLINE block add_doubles(block sum, form terms, const void *x, const void *y, int count)
{
    lbi_dd term = {load_wide(x, LB_F64, count), lbi_wide_of(0)};
    if (terms.products)
        term = exact_product(term.hi, load_wide(y, LB_F64, count));
    lbi_dd hi = lbi_dd_sum(sum.hi, term.hi);
    sum.hi = hi.hi;
    sum.lo = lbi_wide_add(sum.lo, terms.products ? lbi_wide_add(hi.lo, term.lo) : hi.lo);
    sum.spread = plus_size(sum.spread, sum.lo);
    return sum;
}

/* Below f64. Each operand comes both as floats and as doubles. */
LBI_INLINE block add_floats(block sum, form terms, lbi_bits x, lbi_bits y, lbi_wide wide_x,
                            lbi_wide wide_y)
{
    lbi_bits term = terms.products ? lbi_f32_mul(x, y) : x;
    if (terms.type == LB_F16)
        sum.hi = lbi_wide_add(sum.hi, lbi_widen(term));
    else if (terms.products)
        sum.hi = plus_product(sum.hi, wide_x, wide_y);
    else
        sum.hi = lbi_wide_add(sum.hi, wide_x);
    if (LBI_LANES > 1 && terms.products && terms.type != LB_F16)
        sum.size = lbi_f32_fma(x & LBI_F32_ABS, y & LBI_F32_ABS, sum.size);
    else if (keeps_size(terms))
        sum.size = lbi_f32_add(sum.size, term & LBI_F32_ABS);
    if (keeps_least(terms))
        sum.least = unsigned_min(sum.least, (term & LBI_F32_ABS) - 1);
    return sum;
}

/* As add_terms does. */
LBI_INLINE block add_quickly(block sum, form terms, const void *x, const void *y, int count)
{
    if (terms.type == LB_F64)
        return add_doubles(sum, terms, x, y, count);
    y = terms.products ? y : x;
    return add_floats(sum, terms, load_narrow(x, terms.type, count),
                      load_narrow(y, terms.type, count), load_wide(x, terms.type, count),
                      load_wide(y, terms.type, count));
}

/* Below f64. It counts as one addition. */
LBI_INLINE block joined(block a, block b)
{
    a.hi = lbi_wide_add(a.hi, b.hi);
    a.size = lbi_f32_add(a.size, b.size);
    a.least = unsigned_min(a.least, b.least);
    return a;
}

LBI_INLINE guess guess_of(block sum, form terms)
{
    guess out = {sum.hi, sum.lo, lbi_wide_of(0)};
    if (terms.type == LB_F64) {
        out.lost = lbi_wide_mad(sum.spread, lbi_wide_of(0x1p-51),
                                lbi_wide_of(terms.products ? LEAST_NORMAL : 0));
        lbi_mask huge = reaches(sum.hi, HUGE_TERM);
        if (LBI_RARELY(lbi_any(huge)))
            out.hi = drop(&out, huge, sum.hi);
    } else if (keeps_least(terms)) {
        lbi_mask inexact = (lbi_mask)(sum.size - headroom(terms)) > (lbi_mask)sum.least;
        lbi_bits size = lbi_select(inexact, sum.size, lbi_bits_of(0));
        out.lost = lbi_wide_mul(lbi_widen(size), lbi_wide_of(0x1p-46));
    } else if (keeps_size(terms)) {
        out.lost = lbi_wide_mad(lbi_widen(sum.size), lbi_wide_of(0x1p-46), lbi_wide_of(0x1p-176));
    }
    return out;
}

LBI_INLINE guess add_block(guess total, block sum, form terms)
{
    guess part = guess_of(sum, terms);
    if (terms.type == LB_F64)
        return merged(total, part);
    total.lost = lbi_wide_add(total.lost, part.lost);
    return add_high(total, part.hi);
}

#endif
