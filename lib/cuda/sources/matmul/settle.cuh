/* Settles the results that an estimate left undecided, a patch at a time.
 *
 * Method   Each is summed again into an enclosure, and if that is unsure too, in the exact
 *          accumulator. A few results are taken in turn by the whole block. A crowd is taken at
 *          once, so that it shares its loads. The marks are one bit for each result, so no list can
 *          overflow. Every thread of the block calls these functions.
 */
#pragma once

#include "matmul/enclosure.cuh"

constexpr int WARPS = THREADS / 32;
constexpr int WORDS = COMPENSATED ? LBI_WIDE_WORDS : LBI_NARROW_WORDS;
constexpr int LOWEST = COMPENSATED ? LBI_WIDE_LOWEST : LBI_NARROW_LOWEST;

/* In shared memory. */
union Scratch {
    double factors[2][32][LBI_MM_PATCH + 1];
    Enclosure of_warps[WARPS];
    struct {
        lbi_i64 words[WORDS];
        int special;
    } exact;
};

struct ExactSum {
    lbi_i64 words[WORDS];
    int special;

    /* Of every `step`th product from `first`. The part that starts at 0 has the bias. */
    DEVICE ExactSum(const Problem &problem, lbi_i64 i, lbi_i64 j, int first, int step) : special(0)
    {
        Lines a = problem.a(), b = problem.b();
        LBI_LOOP
        for (lbi_i64 &word : words)
            word = 0;
        if (!first && problem.product.bias.data)
            special = lbi_sum_add(words, LOWEST, problem.bias(i, j), problem.product.bias_type);
        for (lbi_i64 at = first; at < a.length;) {
            lbi_i64 end = min(a.length, at + ((lbi_i64)step << 29));
            LBI_LOOP
            for (; at < end; at += step)
                special |= lbi_sum_add_product(words, LOWEST, a.bits(i, at), b.bits(j, at), TYPE);
            lbi_sum_carry(words, WORDS, 1);
        }
    }
};

/* By the whole block, or by one thread if there is no scratch. */
static __device__ __noinline__ void settle_exactly(Problem problem, lbi_i64 i, lbi_i64 j,
                                                   Scratch *scratch)
{
    ExactSum sum(problem, i, j, scratch ? threadIdx.x : 0, scratch ? THREADS : 1);
    lbi_i64 *words = sum.words;
    if (scratch) {
        words = scratch->exact.words;
        for (int w = threadIdx.x; w < WORDS; w += THREADS)
            words[w] = 0;
        if (!threadIdx.x)
            scratch->exact.special = 0;
        __syncthreads();
        LBI_LOOP
        for (int w = 0; w < WORDS; w++) {
            lbi_i64 word = sum.words[w];
            for (int apart = 1; apart < 32; apart *= 2)
                word += __shfl_xor_sync(ALL_LANES, word, apart);
            if (word && !lane())
                atomicAdd((lbi_u64 *)&words[w], word);
        }
        if (sum.special)
            atomicOr(&scratch->exact.special, sum.special);
        __syncthreads();
        if (threadIdx.x)
            return;
        sum.special = scratch->exact.special;
    }
    problem.store(i, j, lbi_sum_round(words, WORDS, LOWEST, sum.special, 1, OUT_TYPE));
}

DEVICE bool enclose_one(const Problem &problem, lbi_i64 i, lbi_i64 j, Scratch &scratch)
{
    constexpr int AHEAD = 8;
    Lines a = problem.a(), b = problem.b();
    Enclosure sum = {};
    LBI_LOOP
    for (lbi_i64 at = threadIdx.x; at < a.length; at += AHEAD * THREADS) {
        lbi_u64 x[AHEAD], y[AHEAD];
        LBI_UNROLL
        for (int s = 0; s < AHEAD; s++) {
            x[s] = at + s * THREADS < a.length ? a.bits(i, at + s * THREADS) : 0;
            y[s] = at + s * THREADS < a.length ? b.bits(j, at + s * THREADS) : 0;
        }
        LBI_UNROLL
        for (int s = 0; s < AHEAD; s++)
            sum.add_product(value_of(x[s], TYPE), value_of(y[s], TYPE));
    }
    sum.gather<32>();
    if (!lane())
        scratch.of_warps[warp()] = sum;
    __syncthreads();
    if (!warp()) {
        sum = scratch.of_warps[lane() % WARPS];
        sum.gather<WARPS>();
    }
    return __syncthreads_or(!threadIdx.x && sum.decide(problem, i, j));
}

/* Thread (warp, lane) has column `lane` of the rows `warp`, `warp` + WARPS and so on. */
DEVICE void enclose_all(const Problem &problem, lbi_i64 top, lbi_i64 left, unsigned *marks,
                        Scratch &scratch)
{
    constexpr int EACH = LBI_MM_PATCH / WARPS;
    Enclosure sums[EACH] = {};
    LBI_LOOP
    for (lbi_i64 start = 0; start < problem.product.k; start += 32) {
        LBI_UNROLL
        for (int s = 0; s < 2 * EACH; s++) {
            Lines from = s < EACH ? problem.a() : problem.b();
            int slow = warp() + s % EACH * WARPS;
            int line = from.step == 1 ? slow : lane(), at = from.step == 1 ? lane() : slow;
            lbi_i64 whole = (s < EACH ? top : left) + line;
            bool inside = whole < from.count && start + at < from.length;
            scratch.factors[s / EACH][at][line] = inside ? from.value(whole, start + at) : 0;
        }
        __syncthreads();
#pragma unroll 2
        for (int at = 0; at < 32; at++) {
            LBI_UNROLL
            for (int s = 0; s < EACH; s++)
                sums[s].add_product(scratch.factors[0][at][warp() + s * WARPS],
                                    scratch.factors[1][at][lane()]);
        }
        __syncthreads();
    }
    LBI_UNROLL
    for (int s = 0; s < EACH; s++) {
        int row = warp() + s * WARPS;
        bool open = marks[row] >> lane() & 1 && !sums[s].decide(problem, top + row, left + lane());
        unsigned still = __ballot_sync(ALL_LANES, open);
        __syncwarp();
        if (!lane())
            marks[row] = still;
    }
    __syncthreads();
}

DEVICE int count_of(const unsigned *marks)
{
    int count = __popc(marks[lane()]);
    for (int apart = 1; apart < 32; apart *= 2)
        count += __shfl_xor_sync(ALL_LANES, count, apart);
    return count;
}

/* The marks are in shared memory, and a barrier has followed their writing. Without `enclose`, all
 * go straight to the exact accumulator. */
DEVICE void settle(const Problem &problem, lbi_i64 top, lbi_i64 left, unsigned *marks,
                   Scratch &scratch, bool enclose = true)
{
    int count = count_of(marks);
    if (!count)
        return;
    if (enclose && count > problem.product.crowd) {
        __syncthreads();
        enclose_all(problem, top, left, marks, scratch);
        count = count_of(marks);
        enclose = false;
    }
    if (!enclose && count >= THREADS) {
        LBI_LOOP
        for (int row = warp(); row < LBI_MM_PATCH; row += WARPS)
            if (marks[row] >> lane() & 1)
                settle_exactly(problem, top + row, left + lane(), nullptr);
        return;
    }
    for (unsigned rows = __ballot_sync(ALL_LANES, marks[lane()]); rows; rows &= rows - 1)
        for (unsigned columns = marks[__ffs(rows) - 1]; columns; columns &= columns - 1) {
            lbi_i64 i = top + __ffs(rows) - 1, j = left + __ffs(columns) - 1;
            if (enclose && enclose_one(problem, i, j, scratch))
                continue;
            settle_exactly(problem, i, j, &scratch);
            __syncthreads();
        }
}
