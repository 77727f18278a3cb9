/* Attention's two kinds of matrix product, on the tensor cores. Every thread of a block calls them.
 *
 * A block has 64 lines, and goes through the other operand in steps of 32, which it stages in
 * shared memory as doubles. Lane 4 g + t of a warp has lines 2 g and 2 g + 1 of the warp's 16, and
 * of each step the places 4 t to 4 t + 3, and the four from 16 further on.
 *
 * Method   Products of floats are exact in doubles. The sizes of a sum's terms add up to at most
 *          `size`. In `score` that is the 1-norm of our line times the largest factor of the other.
 *          In `weigh` it is the sum of each weight times the largest value of the line that it
 *          weighs. So lines of zeros, such as the gradients of padding, add no error. Runs of four
 *          columns of zeros have none either.
 * Error    In `score`, that of kernel/reduce/bound.h. It is zero where the grains allow, which for
 *          16-bit operands is nearly always, and settles their many ties.
 *          In `weigh`, each of a step's 32 roundings is at most 2^-53 (|c| + the sizes of the
 *          step's terms), to first order, where c is the sum before the step. `peak` bounds every
 *          |c|, so the error is at most 32 2^-53 (steps peak + size).
 *          The slack of LBI_UNIT covers the higher orders and the truncated bounds. Proved.
 */
#pragma once

#include <lastbit/kernel/reduce/bound.h>

#include "attention/formula.cuh"
#include "mma.h"

constexpr int TILE = LBI_AT_TILE, STEP = LBI_AT_STEP;
constexpr int THREADS = LBI_AT_TILE_THREADS, WARPS = THREADS / 32;
constexpr int WIDEST = ((FEATURES > VALUES ? FEATURES : VALUES) + 31) / 32 * 32;

/* Of a line. `largest` is the high word of a double, and the line's size is less than 2^digits
 * times its grain. */
struct Extent {
    lbi_u32 largest;
    int digits;
};

struct Shared {
    double2 staged[2][WARPS][WIDEST / 8][32];
    alignas(16) Extent extents[2][STEP];
    alignas(16) float tops[2][STEP];  /* the largest value of each line that is weighed */
    float largest[WARPS][WIDEST / 4]; /* in each run of four columns */
    lbi_word rcps[TILE];
    lbi_at_span span;
};
static_assert(sizeof(Shared) <= LBI_AT_TILE_SHARED(WIDEST), "the host must give a block enough");

LBI_INLINE Shared &shared()
{
    extern __shared__ uint4 memory[];
    return *(Shared *)memory;
}

/* A thread's elements of one step. */
struct Patch {
    alignas(16) lbi_word at[2][8];
};

/* The first of a lane's two lines, among the block's. */
LBI_INLINE int line_of(int lane)
{
    return 16 * warp() + lane / 4 * 2;
}

/* Where element i of a line of a Patch lies in its step. */
LBI_INLINE int place_of(int i, int t = lane() % 4)
{
    return 16 * (i / 4) + 4 * t + i % 4;
}

LBI_INLINE float size_of(lbi_word a)
{
    return fabsf(lbi_f32_value(a));
}

/* The least size but zero among the elements of a line that four lanes share. */
struct Least {
    lbi_u32 below = ~0U; /* one under its bits, shifted up */

    MEMBER void add(lbi_word a)
    {
        below = min(below, 2 * a - 1);
    }
    MEMBER int digits(double size, int type) const
    {
        lbi_u32 all =
            lbi_join_within_warp(below, 4, [](lbi_u32 a, lbi_u32 b) { return min(a, b); });
        return (int)(lbi_high_word(size) >> 20) -
               (int)(lbi_high_word(lbi_widen((all + 1) / 2)) >> 20) + lbi_fraction_width(type) + 1;
    }
};

/* The sums of products of the block's lines of `ours`, from `top`, with some steps' lines of
 * `theirs`. For each step it calls fetch(step) early, and then take(step, sums, fetched). */
template <class A, class B, class Fetch, class Take>
LBI_INLINE void score(A ours, int top, B theirs, lbi_at_span steps, Fetch fetch, Take take)
{
    constexpr int RUNS = (A::WIDTH + 15) / 16;
    constexpr bool SHORT = A::TYPE != LB_F32 && B::TYPE != LB_F32;
    int line = top + line_of(lane()), t = lane() % 4;
    /* Warp w stages the keys of elements 2 w and 2 w + 1 of each Patch. */
    int staged_key = place_of(2 * warp() + lane() / 4 % 2, lane() / 8);
    typename B::Four next[RUNS];
    auto load = [&](int step) {
        LBI_UNROLLED(r, RUNS) next[r] = theirs.four(STEP * step + staged_key, 16 * r + 4 * t);
    };
    load(steps.first);

    double a[2 * RUNS][4], reaches[2];
    int spare[2];
    LBI_UNROLLED(h, 2)
    {
        double norm = 0;
        Least least;
        LBI_UNROLLED(r, RUNS)
        {
            typename A::Four four = ours.four(line + h, 16 * r + 4 * t);
            LBI_UNROLLED(i, 4)
            {
                norm = lbi_add_rp(norm, fabs(a[2 * r + i / 2][i % 2 * 2 + h] = lbi_widen(four[i])));
                least.add(four[i]);
            }
        }
        norm = sum_of_four(norm);
        reaches[h] = lbi_sum_error(norm, A::WIDTH);
        int digits = SHORT ? least.digits(norm, A::TYPE) : 0;
        spare[h] = lbi_is_finite(norm) ? 53 - digits : 0; /* lest an infinite reach meet a 0 */
    }

    LBI_LOOP
    for (int step = steps.first; step < steps.end; step++) {
        auto &staged = shared().staged[step & 1];
        Extent *extents = shared().extents[step & 1];
        float largest = 0;
        Least least;
        LBI_UNROLLED(i, 2 * RUNS)
        {
            lbi_word x = next[i / 2][i % 2 * 2], y = next[i / 2][i % 2 * 2 + 1];
            staged[warp()][i][lane()] = {lbi_widen(x), lbi_widen(y)};
            largest = fmaxf(largest, fmaxf(size_of(x), size_of(y)));
            least.add(x);
            least.add(y);
        }
        double size = lbi_widen(greatest(lbi_f32_bits(largest), 4));
        Extent extent = {lbi_high_word(size), SHORT ? least.digits(size, B::TYPE) : 0};
        if (!t)
            extents[staged_key] = extent;
        load(min(step + 1, steps.end - 1));
        auto fetched = fetch(step);
        __syncthreads();

        double sums[4][4] = {};
        LBI_UNROLLED(i, 2 * RUNS)
        LBI_UNROLLED(n, 4) multiply_add(sums[n], a[i], staged[n][i][lane()]);
        Patch patch;
        lbi_u32 unsure = 0;
        LBI_UNROLLED(i, 8)
        {
            Extent of_key = extents[place_of(i)];
            LBI_UNROLLED(h, 2)
            {
                bool exact = SHORT && of_key.digits <= spare[h];
                double most = lbi_wide_from_words(exact ? 0 : of_key.largest, 0);
                double sum = sums[i / 2][2 * h + i % 2];
                patch.at[h][i] = lbi_narrow(lbi_wide_mad(reaches[h], most, sum));
                if (patch.at[h][i] != lbi_narrow(lbi_wide_mad(-reaches[h], most, sum)))
                    unsure |= 1U << (8 * h + i);
            }
        }
        LBI_LOOP
        for (; LBI_RARELY(unsure); unsure &= unsure - 1) {
            int bit = __ffs(unsure) - 1;
            lbi_word sum = dot_alone(ours, line + bit / 8, theirs, STEP * step + place_of(bit % 8));
            LBI_UNROLLED(i, 16) patch.at[i / 8][i % 8] = i == bit ? sum : patch.at[i / 8][i % 8];
        }
        take(step, patch, fetched);
    }
    __syncthreads();
}

/* The lines of a step: those of `matrix` from `first`. */
template <class B> struct Stretch {
    B matrix;
    int first;
};

/* Writes the block's lines of `out`, from `top`: the sums of the lines of some steps, by weights.
 * The source has these members:
 *   values(step)                A Stretch.
 *   fetch(step), weights(step, fetched)
 *                               The thread's Patch of weights, in two stages.
 *   weight(step, line, place)   One of those again, for any line of the warp.
 */
template <bool SCALES, class Out, class Source>
LBI_INLINE void weigh(lbi_row *row, Source source, lbi_at_span steps, Out out, int top)
{
    constexpr int RUNS = (Out::WIDTH + 31) / 32;
    int g = lane() / 4, t = lane() % 4;
    typename decltype(source.values(0).matrix)::Four next[RUNS][2] = {};
    decltype(source.fetch(0)) fetched = {};
    /* Warp w stages the lines that elements 2 w and 2 w + 1 of each Patch weigh. */
    auto load = [&](int step) {
        auto stretch = source.values(step);
        LBI_UNROLLED(r, RUNS)
        LBI_UNROLLED(i, 2)
        next[r][i] = stretch.matrix.four(stretch.first + place_of(2 * warp() + i), 32 * r + 4 * g);
        fetched = source.fetch(step);
    };
    if (steps.first < steps.end)
        load(steps.first);

    /* sums[4 r + i][2 h + b] has line h and column 32 r + 8 t + 4 b + i. */
    double sums[4 * RUNS][4] = {};
    float largest[RUNS] = {}, sizes[2] = {};
    float peaks[2] = {}; /* high words, which order as floats do */
    LBI_LOOP
    for (int step = steps.first; step < steps.end; step++) {
        auto &staged = shared().staged[step & 1];
        float *tops = shared().tops[step & 1];
        LBI_UNROLLED(n, 4 * RUNS)
        {
            staged[warp()][n][lane()] = {lbi_widen(next[n / 4][0][n % 4]),
                                         lbi_widen(next[n / 4][1][n % 4])};
        }
        float two[2] = {};
        LBI_UNROLLED(r, RUNS)
        LBI_UNROLLED(i, 2)
        {
            float most = size_of(next[r][i][0]);
            LBI_UNROLLED(j, 3) most = fmaxf(most, size_of(next[r][i][j + 1]));
            largest[r] = fmaxf(largest[r], most);
            two[i] = fmaxf(two[i], most);
        }
        /* Lanes of odd g go on with the second line, and the others with the first. */
        float most =
            fmaxf(g % 2 ? two[1] : two[0], __shfl_xor_sync(~0U, g % 2 ? two[0] : two[1], 4));
        LBI_UNROLLED(i, 2) most = fmaxf(most, __shfl_xor_sync(~0U, most, 8 << i));
        if (g < 2)
            tops[place_of(2 * warp()) + g] = fminf(most, lbi_f32_value(LBI_F32_INF - 1));
        Patch weights = source.weights(step, fetched);
        load(min(step + 1, steps.end - 1));
        __syncthreads();
        LBI_UNROLLED(i, 4)
        {
            double a[4];
            LBI_UNROLLED(j, 4)
            {
                lbi_word weight = weights.at[j % 2][2 * i + j / 2];
                a[j] = lbi_widen(weight);
                sizes[j % 2] =
                    lbi_fma_rp(size_of(weight), tops[place_of(2 * i + j / 2)], sizes[j % 2]);
            }
            LBI_UNROLLED(n, 4 * RUNS) multiply_add(sums[n], a, staged[i][n][lane()]);
        }
        LBI_UNROLLED(n, 4 * RUNS)
        LBI_UNROLLED(j, 4) peaks[j / 2] = fmaxf(peaks[j / 2], size_of(lbi_high_word(sums[n][j])));
    }
    LBI_UNROLLED(r, RUNS)
    {
        shared().largest[warp()][8 * r + g] = lbi_f32_value(greatest(lbi_f32_bits(largest[r]), 4));
    }
    __syncthreads();

    /* Rounding, the scale and the result's type are all monotonic, so the test comes after them. */
    auto finish = [&](lbi_word sum) { return out.narrowed(SCALES ? lbi_scaled(row, sum) : sum); };
    double count = steps.end - steps.first;
    lbi_u64 unsure = 0;
    LBI_UNROLLED(h, 2)
    {
        double size = sum_of_four(lbi_widen(lbi_f32_bits(sizes[h])));
        double peak = lbi_wide_from_words(lbi_f32_bits(peaks[h]), 0);
        int line = top + line_of(lane()) + h;
        LBI_UNROLLED(run, 2 * RUNS)
        {
            int column = 32 * (run / 2) + 8 * t + 4 * (run % 2);
            float most = 0;
            LBI_UNROLLED(w, WARPS) most = fmaxf(most, shared().largest[w][column / 4]);
            double error = most ? lbi_sum_error(lbi_wide_mad(count, peak, size), STEP) : 0;
            lbi_u32 results[4];
            LBI_UNROLLED(i, 4)
            {
                /* A NaN may come from a weight of zero, unless the weights make one too. */
                double sum = sums[run / 2 * 4 + i][2 * h + run % 2];
                double reach = lbi_is_finite(sum) ? error : 0;
                results[i] = finish(lbi_narrow(lbi_wide_add(sum, reach)));
                bool sure = isnan(sum)
                                ? isnan(size)
                                : lbi_is_finite(reach) &&
                                      results[i] == finish(lbi_narrow(lbi_wide_sub(sum, reach)));
                if (!sure && line < out.lines() && column + i < Out::WIDTH)
                    unsure |= 1ULL << (32 * h + 4 * run + i);
            }
            if (line < out.lines())
                out.store(line, column, results);
        }
    }
    for_each_mark(unsure, [&](int owner, int bit) {
        int line = line_of(owner) + bit / 32;
        int column = bit % 32 / 8 * 32 + owner % 4 * 8 + bit % 8;
        lbi_word sum = sum_in_warp(STEP * (steps.end - steps.first), [&](int at) {
            int step = steps.first + at / STEP;
            auto stretch = source.values(step);
            return Term{source.weight(step, line, at % STEP),
                        stretch.matrix.one(stretch.first + at % STEP, column)};
        });
        if (lane() == owner)
            out.store(top + line, column, finish(sum));
    });
    __syncthreads();
}

/* The stored elements of a block's queries, by their step, line and place. */
struct Strip {
    lbi_word *words;

    /* Of a head of the launch, in the backward pass. */
    static MEMBER Strip of(const lbi_at_launch &launch, int plane, int head, int strip)
    {
        lbi_i64 tiles = head * lbi_at_tiles_before(&launch, launch.strips) +
                        lbi_at_tiles_before(&launch, strip);
        return {launch.planes[plane] + tiles * (TILE * TILE)};
    }
    MEMBER lbi_word &at(int step, int line, int place) const
    {
        __builtin_assume(__isGlobal(words));
        return words[(unsigned)((step * TILE + line) * STEP + place)];
    }
    MEMBER uint4 *run(int step, int i) const
    {
        return (uint4 *)(&at(step, line_of(lane()), place_of(0)) + i / 2 * STEP + i % 2 * 16);
    }
    MEMBER Patch load(int step) const
    {
        Patch patch;
        LBI_UNROLLED(i, 4)
        {
            uint4 four = *run(step, i);
            memcpy(&patch.at[i / 2][i % 2 * 4], &four, sizeof four);
        }
        return patch;
    }
    MEMBER void store(int step, const Patch &patch) const
    {
        LBI_UNROLLED(i, 4)
        {
            const lbi_word *four = &patch.at[i / 2][i % 2 * 4];
            *run(step, i) = {four[0], four[1], four[2], four[3]};
        }
    }
};
