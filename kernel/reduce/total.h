/* The words of an lb_accumulator: a wide sum that looks after its own carries. Scalar.
 *
 * Method   The sum's words are followed by three counts, so that adding all words merges two
 *          totals. Two count the infinities of each sign, and a NaN counts as both. The third, the
 *          load, bounds the rest: no word exceeds 2^32 times it. Each function leaves a load of at
 *          most 2^10, and takes one of 2^30. So the words of 2^20 totals add up, to at most 2^62.
 */
#ifndef LBI_REDUCE_TOTAL_H
#define LBI_REDUCE_TOTAL_H

#include <lastbit/kernel/reduce/accumulator.h>

#define LBI_TOTAL_PLUS LBI_WIDE_WORDS
#define LBI_TOTAL_MINUS (LBI_WIDE_WORDS + 1)
#define LBI_TOTAL_LOAD (LBI_WIDE_WORDS + 2)
#define LBI_TOTAL_WORDS (LBI_WIDE_WORDS + 3)
#define LBI_MOST_LOAD 1024

LBI_INLINE int lbi_total_special(const lbi_i64 *total)
{
    return (total[LBI_TOTAL_PLUS] ? LBI_PLUS_INFINITY : 0) |
           (total[LBI_TOTAL_MINUS] ? LBI_MINUS_INFINITY : 0);
}

/* The infinity of a sum that has outgrown its words by so much, or 0. */
LBI_INLINE int lbi_overflow_of(lbi_i64 excess)
{
    return excess > 0 ? LBI_PLUS_INFINITY : excess < 0 ? LBI_MINUS_INFINITY : 0;
}

LBI_INLINE void lbi_total_note(lbi_i64 *total, int special)
{
    if (LBI_RARELY(special)) {
        total[LBI_TOTAL_PLUS] |= (special & LBI_PLUS_INFINITY) != 0;
        total[LBI_TOTAL_MINUS] |= (special & LBI_MINUS_INFINITY) != 0;
    }
}

/* Brings the load down to 1. The words of an infinite sum are dropped, lest they overflow too. */
LBI_INLINE void lbi_total_carry(lbi_i64 *total)
{
    lbi_sum_carry(total, LBI_WIDE_WORDS, 1);
    lbi_i64 last = total[LBI_WIDE_WORDS - 1];
    int special = lbi_total_special(total) | lbi_overflow_of(last - (int)last);
    LBI_LOOP
    for (int i = 0; special && i < LBI_TOTAL_WORDS; i++)
        total[i] = 0;
    lbi_total_note(total, special);
    total[LBI_TOTAL_LOAD] = 1;
}

/* Follows additions of at most 2^32 `load` to any word. */
LBI_INLINE void lbi_total_count(lbi_i64 *total, lbi_i64 load, int special)
{
    lbi_total_note(total, special);
    total[LBI_TOTAL_LOAD] += load;
    if (LBI_RARELY(total[LBI_TOTAL_LOAD] > LBI_MOST_LOAD))
        lbi_total_carry(total);
}

LBI_INLINE void lbi_total_add(lbi_i64 *total, lbi_u64 x, int type)
{
    lbi_total_count(total, 1, lbi_sum_add(total, LBI_WIDE_LOWEST, x, type));
}

LBI_INLINE void lbi_total_add_product(lbi_i64 *total, lbi_u64 x, lbi_u64 y, int type)
{
    lbi_total_count(total, 2, lbi_sum_add_product(total, LBI_WIDE_LOWEST, x, y, type));
}

LBI_INLINE void lbi_total_merge(lbi_i64 *total, const lbi_i64 *other)
{
    lbi_total_count(total, 0, 0);
    LBI_LOOP
    for (int i = 0; i < LBI_TOTAL_WORDS; i++)
        total[i] += other[i];
    lbi_total_count(total, 0, 0);
}

LBI_INLINE lbi_u64 lbi_total_round(const lbi_i64 *total, lbi_u64 divisor, int type)
{
    lbi_i64 copy[LBI_TOTAL_WORDS];
    LBI_LOOP
    for (int i = 0; i < LBI_TOTAL_WORDS; i++)
        copy[i] = total[i];
    lbi_total_carry(copy);
    return lbi_sum_round(copy, LBI_WIDE_WORDS, LBI_WIDE_LOWEST, lbi_total_special(copy), divisor,
                         type);
}

#endif
