/* A guess at a sum, in each lane: a pair of doubles that knows what it has lost.
 *
 * Method   Knuth's two-sum adds a term to `hi` and gives the exact error, which a second two-sum
 *          adds to `lo`. The error of that one is dropped, and its size is added to `lost`. So
 *          ordinary sums lose nothing at all, and their ties and zeros are settled here. A product
 *          of floats is exact in a double, and one of doubles in a pair.
 * Range    A finite term from 2^960 up is dropped whole, so that 2^56 terms cannot overflow. So is
 *          a product of doubles below 2^-900, whose low part might underflow. Hence `hi` is
 *          infinite or NaN only through a special term, and is then the result.
 * Error    Otherwise the sum is within 2 lost of hi + lo (proved). The factor covers the roundings
 *          of `lost` itself, which adds numbers that are not negative. A `lost` that is infinite or
 *          NaN promises nothing.
 */
#ifndef LBI_CPU_REDUCE_LOOPS_GUESS_H
#define LBI_CPU_REDUCE_LOOPS_GUESS_H

#include <lastbit/kernel/number/dd.h>

#include "memory.h"

/* High words of doubles. */
#define TINY ((1023U - 900) << 20)
#define HUGE_TERM ((1023U + 960) << 20)
#define NOT_FINITE (2047U << 20)

#define LEAST_NORMAL 0x1p-1022

typedef struct {
    lbi_wide hi, lo, lost;
} guess;

LBI_INLINE guess no_guess(void)
{
    return (guess){lbi_wide_of(0), lbi_wide_of(0), lbi_wide_of(0)};
}

/* One guess, in every lane. */
LBI_INLINE guess spread_guess(const lbi_tile *tile, int64_t at)
{
    return (guess){lbi_wide_of(tile->hi[at]), lbi_wide_of(tile->lo[at]),
                   lbi_wide_of(tile->lost[at])};
}

LBI_INLINE void store_first_guess(const lbi_tile *tile, int64_t at, guess sum)
{
    tile->hi[at] = first_lane(sum.hi);
    tile->lo[at] = first_lane(sum.lo);
    tile->lost[at] = first_lane(sum.lost);
}

LBI_INLINE guess load_guess(const lbi_tile *tile, int64_t at, int count)
{
    if (count == 1)
        return spread_guess(tile, at);
    return (guess){load_wide(tile->hi + at, LB_F64, count), load_wide(tile->lo + at, LB_F64, count),
                   load_wide(tile->lost + at, LB_F64, count)};
}

/* Through memcpy, GCC 12 would keep a lone double in an integer register. */
LBI_INLINE void store_guess(const lbi_tile *tile, int64_t at, guess sum)
{
    if (LBI_LANES == 1) {
        store_first_guess(tile, at, sum);
        return;
    }
    lbi_store_f64(tile->hi + at, sum.hi);
    lbi_store_f64(tile->lo + at, sum.lo);
    lbi_store_f64(tile->lost + at, sum.lost);
}

/* Whether |a| is NaN, or at least the power of two with this high word. */
LBI_INLINE lbi_mask reaches(lbi_wide a, lbi_u32 high_word)
{
#if LBI_LANES == 1
    a = lbi_hidden(a); /* for the reason at store_guess */
#endif
    return lbi_f32_beyond(lbi_high_word(a), high_word);
}

LBI_INLINE lbi_mask is_not_zero(lbi_wide a)
{
    return lbi_wide_differ(a, lbi_wide_of(0));
}

LBI_INLINE lbi_wide plus_size(lbi_wide total, lbi_wide a)
{
    return lbi_wide_add(total, lbi_wide_abs(a));
}

/* Exact, unless the low part underflows, or an overflow makes it infinite or NaN. */
#if LBI_HAS_FUSED

#define exact_product lbi_dd_product

#else

/* Veltkamp's halves of 26 bits, for Dekker's product. */
LBI_INLINE lbi_dd halves_of(lbi_wide a)
{
    lbi_wide scaled = lbi_wide_mul(a, lbi_wide_of(0x1.0000002p27));
    lbi_wide hi = lbi_wide_sub(scaled, lbi_wide_sub(scaled, a));
    return lbi_dd_of(hi, lbi_wide_sub(a, hi));
}

LBI_INLINE lbi_dd exact_product(lbi_wide a, lbi_wide b)
{
    lbi_dd x = halves_of(a);
    lbi_dd y = halves_of(b);
    lbi_wide hi = lbi_wide_mul(a, b);
    lbi_wide rest = lbi_wide_mad(x.hi, y.lo, lbi_wide_msub(x.hi, y.hi, hi));
    return lbi_dd_of(hi, lbi_wide_mad(x.lo, y.lo, lbi_wide_mad(x.lo, y.hi, rest)));
}

#endif

LBI_INLINE guess add_low(guess sum, lbi_wide term)
{
    lbi_dd lo = lbi_dd_sum(sum.lo, term);
    return (guess){sum.hi, lo.hi, plus_size(sum.lost, lo.lo)};
}

/* For a term that is special or below 2^960. */
LBI_INLINE guess add_high(guess sum, lbi_wide term)
{
    lbi_dd hi = lbi_dd_sum(sum.hi, term);
    return add_low((guess){hi.hi, sum.lo, sum.lost}, hi.lo);
}

LBI_INLINE guess merged(guess sum, guess other)
{
    sum.lost = lbi_wide_add(sum.lost, other.lost);
    return add_low(add_high(sum, other.hi), other.lo);
}

/* Gives up the term in some lanes, and returns what is left of it. */
LBI_INLINE lbi_wide drop(guess *sum, lbi_mask lanes, lbi_wide term)
{
    lbi_wide size = plus_size(lbi_wide_of(LEAST_NORMAL), term);
    sum->lost = lbi_wide_add(sum->lost, lbi_wide_select(lanes, size, lbi_wide_of(0)));
    return lbi_wide_select(lanes, lbi_wide_of(0), term);
}

LBI_INLINE guess add_double(guess sum, lbi_wide term)
{
    lbi_mask huge = reaches(term, HUGE_TERM);
    if (LBI_RARELY(lbi_any(huge)))
        term = drop(&sum, huge & (reaches(term, NOT_FINITE) == 0), term);
    return add_high(sum, term);
}

LBI_INLINE guess add_product(guess sum, lbi_wide x, lbi_wide y)
{
    lbi_dd term = exact_product(x, y);
    lbi_mask extreme = (reaches(term.hi, TINY) == 0) | reaches(term.hi, HUGE_TERM);
    if (lbi_any(extreme)) {
        lbi_mask finite = (reaches(x, NOT_FINITE) | reaches(y, NOT_FINITE)) == 0;
        term.hi = drop(&sum, extreme & finite & is_not_zero(x) & is_not_zero(y), term.hi);
        term.lo = lbi_wide_select(extreme, lbi_wide_of(0), term.lo);
    }
    return add_low(add_high(sum, term.hi), term.lo);
}

/* Adds `count` elements at x, or their products with those at y, one to a lane. */
LBI_INLINE guess add_terms(guess sum, lb_type type, const void *x, const void *y, int count)
{
    lbi_wide term = load_wide(x, type, count);
    if (!y)
        return type == LB_F64 ? add_double(sum, term) : add_high(sum, term);
    lbi_wide factor = load_wide(y, type, count);
    return type == LB_F64 ? add_product(sum, term, factor)
                          : add_high(sum, lbi_wide_mul(term, factor));
}

#endif
