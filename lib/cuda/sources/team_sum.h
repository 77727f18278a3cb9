/* A correctly rounded sum or dot product by a team of threads, such as a warp or a block:
 *
 *     lbi_u64 bits = lbi_team_sum<false, false>(lbi_team{32, 1}, 1, LB_F32, false, [&](auto &sum) {
 *         for (int i = threadIdx.x % 32; i < n; i += 32)
 *             sum.add_product(x[i], y[i], LB_BF16), sum.added(1);
 *     });
 */
#ifndef LBI_GPU_TEAM_SUM_H
#define LBI_GPU_TEAM_SUM_H

#include <lastbit/kernel/reduce/accumulator.h>

#include "interval.h"
#include "team.h"

/* The accurate pass, in a thread's local memory. Without `wide` no term may be f64. It takes terms
 * as an lbi_adder does. */
template <bool wide> struct lbi_exact_sum {
    static constexpr int count = wide ? LBI_WIDE_WORDS : LBI_NARROW_WORDS;
    static constexpr int lowest = wide ? LBI_WIDE_LOWEST : LBI_NARROW_LOWEST;
    /* In shared or global memory a sum is its words and then what is special. */
    static constexpr int stored = count + 1;
    lbi_i64 (&words)[count];
    int special, terms;

    __device__ __forceinline__ lbi_exact_sum(lbi_i64 (&memory)[count]) : words(memory)
    {
        special = terms = 0;
        LBI_LOOP
        for (int i = 0; i < count; i++)
            words[i] = 0;
    }

    __device__ __forceinline__ void add(lbi_u64 x, int type)
    {
        special |= lbi_sum_add(words, lowest, x, type);
    }

    __device__ __forceinline__ void add_product(lbi_u64 x, lbi_u64 y, int type)
    {
        special |= lbi_sum_add_product(words, lowest, x, y, type);
    }

    __device__ __forceinline__ void added(int number)
    {
        terms += number;
        if (terms >= 1 << 20)
            shorten();
    }

    /* Leaves each word but the last within 2^31 of zero. Those that a sum does not reach stay zero,
     * whatever its sign. */
    __device__ __forceinline__ void shorten()
    {
        lbi_i64 carry = 0;
        LBI_LOOP
        for (int i = 0; i < count - 1; i++) {
            carry += words[i];
            words[i] = (int)carry;
            carry = (carry - (int)carry) >> 32;
        }
        words[count - 1] += carry;
        terms = 0;
    }

    /* Gives each member the sum of the whole team, or with `before` of the members of lower rank. A
     * word is below 2^53 until then. */
    __device__ __forceinline__ void join(lbi_team team, bool before = false)
    {
        if (team.size == 1)
            return;
        lbi_i64 met = (special & LBI_PLUS_INFINITY) | (lbi_i64)(special & LBI_MINUS_INFINITY) << 32;
        LBI_LOOP
        for (int i = 0; i < stored; i++) {
            lbi_i64 all = i < count ? words[i] : met;
            lbi_i64 lower = 0;
            if (team.any(all != 0))
                team.scan(all, lower);
            if (i < count)
                words[i] = before ? lower : all;
            else
                met = before ? lower : all;
        }
        special = ((int)met ? LBI_PLUS_INFINITY : 0) | (met >> 32 ? LBI_MINUS_INFINITY : 0);
        shorten();
    }

    /* Adds a stored sum, which other blocks may have written. */
    __device__ __forceinline__ void add_stored(const volatile lbi_i64 *from)
    {
        LBI_LOOP
        for (int i = 0; i < count; i++)
            words[i] += from[i];
        special |= (int)from[count];
    }

    __device__ __forceinline__ lbi_u64 round(lbi_u64 divisor, int type)
    {
        return lbi_sum_round(words, count, lowest, special, divisor, type);
    }
};

/* Takes the members' estimates to the bits of the team's sum over `divisor`, in `type`. Where they
 * do not settle it, or with `exactly`, each member calls `terms` to add its own to an exact sum. */
template <bool wide_terms, class Sum, class Terms>
LBI_INLINE lbi_u64 lbi_team_round(lbi_team team, Sum sum, lbi_u64 divisor, int type, bool exactly,
                                  Terms terms)
{
    team.total(sum);
    lbi_u64 bits;
    bool unsure = !sum.round(divisor, type, bits) || exactly;
    if (LBI_RARELY(team.any(unsure))) {
        /* An overflow within a two-sum depends on its order, so members may disagree. */
        lbi_i64 votes = unsure;
        team.total(votes);
        unsure = votes != 0;
        lbi_i64 words[lbi_exact_sum<wide_terms>::count];
        lbi_exact_sum<wide_terms> exact(words);
        if (unsure)
            terms(exact);
        exact.join(team);
        if (unsure)
            bits = exact.round(divisor, type);
    }
    return bits;
}

/* The whole job, where `terms` can add to an lbi_adder too. */
template <bool wide, bool slow_doubles, class Terms>
LBI_INLINE lbi_u64 lbi_team_sum(lbi_team team, lbi_u64 divisor, int type, bool exactly, Terms terms)
{
    lbi_adder<wide, slow_doubles> adder = {};
    terms(adder);
    return lbi_team_round<wide>(team, adder.end(), divisor, type, exactly, terms);
}

#endif
