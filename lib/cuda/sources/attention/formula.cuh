/* The steps of attention's formula on single elements, and its sums where an estimate is unsure. */
#pragma once

#include "attention/tensors.cuh"
#include "interval.h"

/* As much of the language of row.h as chances.h needs. */
typedef lbi_word lbi_piece, lbi_number;
struct lbi_row {
    const lbi_row_options *options;
};
#define LBI_SUB lbi_word_sub
#define LBI_MUL lbi_word_mul
#define LBI_FMA lbi_word_fma
#define lbi_row_number(row, bits) ((lbi_word)(bits))
#define lbi_row_constant lbi_row_number

LBI_INLINE lbi_word lbi_row_if_equal(const lbi_row *, lbi_word a, lbi_word b, lbi_word then,
                                     lbi_word otherwise)
{
    return lbi_words_differ(a, b) ? otherwise : then;
}

#include <lastbit/kernel/reduce/layers/chances.h>

constexpr bool DROPS = FLAGS & LBI_DROPS;

/* The keys before this one are all that a query can see. */
LBI_INLINE int horizon(const lbi_at_launch &launch, int query)
{
    return query < launch.queries ? max(min(query + launch.diagonal + 1, launch.keys), 0) : 0;
}

LBI_INLINE lbi_word score_of(lbi_row *row, lbi_word product, lbi_word mask)
{
    return has(LBI_AT_MASK) ? lbi_masked_score(row, product, mask) : lbi_scaled(row, product);
}

LBI_INLINE lbi_dice dice_of(lbi_row *row, int head, int query)
{
    const lbi_row_options *options = row->options;
    return {DROPS ? lbi_dice_stream(options, head) : 0, (lbi_u64)(options->first_query + query), 0,
            options->threshold};
}

/* Replaces the scores of four keys, from a multiple of 4, by exp(x - m), and adds those to `sum`.
 * Each that is dropped then gets a minus sign, so the dice are thrown only once. */
LBI_INLINE void exponentiate(lbi_word *x, lbi_word m, lbi_dice dice, int key, lbi_interval &sum)
{
    LBI_UNROLLED(i, 4) x[i] = LBI_SUB(x[i], m);
    lbi_words_exp(x);
    LBI_UNROLLED(i, 4) sum.add(x[i], LB_F32);
    if (!DROPS)
        return;
    lbi_random thrown = lbi_dice_throw(dice, key);
    LBI_UNROLLED(i, 4)
    {
        x[i] = (x[i] & ~LBI_F32_SIGN) | (thrown.words[i] < dice.threshold ? LBI_F32_SIGN : 0);
    }
}

/* In these three, e is one of those results. */
LBI_INLINE lbi_word chance_of(lbi_row *row, lbi_word e, lbi_word r)
{
    return lbi_chance(row, DROPS ? e & ~LBI_F32_SIGN : e, r);
}

LBI_INLINE lbi_word drop(lbi_row *row, lbi_word e, lbi_word a)
{
    return !DROPS ? a : e & LBI_F32_SIGN ? 0 : lbi_survivor(row, a);
}

LBI_INLINE lbi_word weight_of(lbi_row *row, lbi_word e, lbi_word r)
{
    return drop(row, e, chance_of(row, e, r));
}

/* A product that counts unless its weight is zero. */
struct Term {
    lbi_word weight, value;

    MEMBER lbi_word counted() const
    {
        return lbi_words_differ(weight, 0) ? value : 0;
    }
    MEMBER void add_to(lbi_interval &sum) const
    {
        sum.add_product(weight, counted(), LB_F32);
    }
};

/* Of each so many neighbouring lanes. */
LBI_INLINE lbi_interval joined(lbi_interval sum, int lanes)
{
    return lbi_join_within_warp(sum, lanes,
                                [](lbi_interval a, lbi_interval b) { return a += b, a; });
}

LBI_INLINE lbi_word greatest(lbi_word m, int lanes)
{
    return lbi_join_within_warp(m, lanes,
                                [](lbi_word a, lbi_word b) { return lbi_word_max(a, b); });
}

LBI_INLINE bool is_sure(lbi_interval sum, lbi_word &rounded)
{
    lbi_u64 bits;
    bool sure = sum.round(1, LB_F32, bits);
    rounded = (lbi_word)bits;
    return sure;
}

/* The sum of term(i) for each i below `count`, rounded once, by a whole warp. */
template <class Terms> LBI_INLINE lbi_word sum_in_warp(int count, Terms term)
{
    constexpr int AHEAD = 8;
    lbi_interval sum = {};
    LBI_LOOP
    for (int at = lane(); at < count; at += 32 * AHEAD) {
        Term terms[AHEAD];
        LBI_UNROLLED(i, AHEAD) terms[i] = term(min(at + 32 * i, count - 1));
        LBI_UNROLLED(i, AHEAD) if (at + 32 * i < count) terms[i].add_to(sum);
    }
    lbi_word rounded;
    if (is_sure(joined(sum, 32), rounded))
        return rounded;
    lbi_i64 words[LBI_COUNT_WORD + 1];
    lbi_exact_clear(words);
    LBI_LOOP
    for (int at = lane(); at < count; at += 32) {
        Term one = term(at);
        lbi_exact_add(words, one.weight, one.counted());
    }
    return lbi_exact_finish({}, words, 1);
}

/* The whole warp calls act(owner, bit) for each bit that is set in the marks of a lane. */
template <class Act> LBI_INLINE void for_each_mark(lbi_u64 marks, Act act)
{
    LBI_LOOP
    for (unsigned owners; LBI_RARELY(owners = __ballot_sync(~0U, marks != 0));) {
        int owner = __ffs(owners) - 1;
        __syncwarp();
        act(owner, __shfl_sync(~0U, __ffsll(marks) - 1, owner));
        marks &= marks - (lane() == owner);
    }
}

/* The sum of the products of two lines, rounded once, by one thread. */
template <class A, class B> LBI_COLD lbi_word dot_alone(A a, int line_a, B b, int line_b)
{
    lbi_interval sum = {};
#pragma unroll 4
    for (int at = 0; at < A::WIDTH; at += 4) {
        auto x = a.four(line_a, at);
        auto y = b.four(line_b, at);
        LBI_UNROLLED(i, 4) sum.add_product(x[i], y[i], LB_F32);
    }
    lbi_word rounded;
    if (is_sure(sum, rounded))
        return rounded;
    lbi_i64 words[LBI_NARROW_WORDS] = {};
    int special = 0;
    LBI_LOOP
    for (int at = 0; at < A::WIDTH; at++)
        special |= lbi_sum_add_product(words, LBI_NARROW_LOWEST, a.one(line_a, at),
                                       b.one(line_b, at), LB_F32);
    return lbi_sum_round(words, LBI_NARROW_WORDS, LBI_NARROW_LOWEST, special, 1, LB_F32);
}
