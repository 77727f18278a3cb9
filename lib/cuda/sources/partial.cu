/* Elements of a product as totals, a warp for each, and their rounding. The host defines TYPE. */
#include <lastbit/kernel/reduce/partial.h>

#include "elements.h"

constexpr int WARP = 32;
constexpr int WORDS = TYPE == LB_F64 ? LBI_WIDE_WORDS : LBI_NARROW_WORDS;
constexpr int LOWEST = TYPE == LB_F64 ? LBI_WIDE_LOWEST : LBI_NARROW_LOWEST;
constexpr int FIRST = (LOWEST - LBI_WIDE_LOWEST) / 32;

LBI_INLINE lbi_u64 element(const lbi_partial_view &view, lbi_i64 row, lbi_i64 column)
{
    return lbi_element_load(view.data, row * view.steps[0] + column * view.steps[1], TYPE);
}

/* The lane's share of the terms. It returns what is special among them. */
LBI_INLINE int add_terms(const lbi_partials_plan &plan, lbi_i64 place, int lane, lbi_i64 *words)
{
    if (place < 0 || !plan.n || place / plan.n >= plan.m)
        return LBI_NOT_A_NUMBER;
    lbi_i64 row = place / plan.n, column = place % plan.n;
    int special = 0;
    if (plan.bias.data && !lane)
        special = lbi_sum_add(words, LOWEST, element(plan.bias, row, column), TYPE);
    for (lbi_i64 k = lane; k < plan.k; k += WARP)
        special |= lbi_sum_add_product(words, LOWEST, element(plan.a, row, k),
                                       element(plan.b, k, column), TYPE);
    return special;
}

extern "C" __global__ void lbi_make_partials(const lbi_partials_plan plan)
{
    int lane = threadIdx.x % WARP;
    lbi_i64 warps = (lbi_i64)gridDim.x * blockDim.x / WARP;
    for (lbi_i64 at = (blockIdx.x * blockDim.x + threadIdx.x) / WARP; at < plan.count;
         at += warps) {
        lbi_i64 words[WORDS] = {};
        lbi_i64 place = ((const lbi_i64 *)plan.places.data)[at * plan.places.steps[1]];
        int special = add_terms(plan, place, lane, words);
        lbi_sum_balance(words, WORDS);
        lbi_i64 *total = plan.sums + at * LBI_TOTAL_WORDS;
        for (int i = lane; i < LBI_WIDE_WORDS; i += WARP)
            total[i] = 0;
        __syncwarp();
        LBI_LOOP
        for (int i = 0; i < WORDS; i++) {
            lbi_i64 word = words[i];
            if (!__any_sync(~0U, word != 0))
                continue;
            LBI_UNROLLED(step, 5) word += __shfl_xor_sync(~0U, word, 1 << step);
            if (!lane)
                total[FIRST + i] = word;
        }
        bool plus = __any_sync(~0U, special & LBI_PLUS_INFINITY);
        bool minus = __any_sync(~0U, special & LBI_MINUS_INFINITY);
        if (!lane) {
            total[LBI_TOTAL_PLUS] = plus;
            total[LBI_TOTAL_MINUS] = minus;
            total[LBI_TOTAL_LOAD] = WARP;
        }
    }
}

extern "C" __global__ void lbi_round_partials(const lbi_partials_plan plan)
{
    lbi_i64 threads = (lbi_i64)gridDim.x * blockDim.x;
    for (lbi_i64 at = blockIdx.x * blockDim.x + threadIdx.x; at < plan.count; at += threads)
        lbi_element_store(plan.out.data, at * plan.out.steps[1], TYPE,
                          lbi_total_round(plan.sums + at * LBI_TOTAL_WORDS, 1, TYPE));
}
