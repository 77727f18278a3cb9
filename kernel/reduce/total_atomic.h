/* Merging a total into one that other threads merge into as well. CUDA.
 *
 * Method   The source is read as digits from -2^31 to 2^31, so that most are zero even if it is
 *          negative. A thread that leaves a word above 2^40 takes all of it, puts the low 32 bits
 *          back, and carries the rest. Each step keeps the value, in any order of threads, and the
 *          last step on a word leaves it at most 2^40.
 */
#ifndef LBI_REDUCE_TOTAL_ATOMIC_H
#define LBI_REDUCE_TOTAL_ATOMIC_H

#include <lastbit/kernel/reduce/total.h>

/* Returns what is to be carried to the next word. */
LBI_INLINE lbi_i64 lbi_word_add_atomic(lbi_i64 *word, lbi_i64 amount)
{
    const lbi_u64 most = LBI_U64(1) << 40;
    lbi_i64 carry = 0;
    LBI_LOOP
    for (;;) {
        lbi_i64 digit = (int)amount;
        carry += (amount - digit) >> 32;
        if (!digit ||
            atomicAdd((lbi_u64 *)word, (lbi_u64)digit) + (lbi_u64)digit + most <= 2 * most)
            return carry;
        amount = (lbi_i64)atomicExch((lbi_u64 *)word, LBI_U64(0));
    }
}

LBI_INLINE void lbi_total_merge_atomic(lbi_i64 *total, const lbi_i64 *other)
{
    lbi_i64 carry = 0;
    LBI_LOOP
    for (int i = 0; i < LBI_WIDE_WORDS; i++)
        carry = lbi_word_add_atomic(total + i, other[i] + carry);
    int special = lbi_total_special(other) | lbi_overflow_of(carry);
    if (special & LBI_PLUS_INFINITY)
        atomicExch((lbi_u64 *)total + LBI_TOTAL_PLUS, LBI_U64(1));
    if (special & LBI_MINUS_INFINITY)
        atomicExch((lbi_u64 *)total + LBI_TOTAL_MINUS, LBI_U64(1));
    atomicMax(total + LBI_TOTAL_LOAD, (lbi_i64)LBI_MOST_LOAD);
}

#endif
