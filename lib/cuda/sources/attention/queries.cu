/* Attention for strips of 64 queries: y in the forward pass, and dq in the backward pass.
 *
 * The formula rounds m, then s, and then each weight, so a block makes several passes over its
 * scores. They wait in the workspace meanwhile, which is cheaper than computing them again. The
 * backward pass leaves w and dx there for keys.cu.
 */
#include "attention/products.cuh"

constexpr bool BACKWARD = has(LBI_AT_DY);

struct Queries {
    const lbi_at_launch &launch;
    lbi_row row;
    int head, top;
    Strip strips[2];
    lbi_at_span steps;
    lbi_word rcps[2], dots[2]; /* of the thread's two queries */

    struct Masks {
        Matrix<LBI_AT_MASK>::Four runs[2][2];

        MEMBER lbi_word at(int h, int i) const
        {
            return runs[h][i / 4][i % 4];
        }
    };

    MEMBER int query(int h) const
    {
        return top + line_of(lane()) + h;
    }
    MEMBER Masks masks(const Matrix<LBI_AT_MASK> &mask, int step) const
    {
        Masks got = {};
        LBI_UNROLLED(i, has(LBI_AT_MASK) ? 4 : 0)
        got.runs[i / 2][i % 2] = mask.four(query(i / 2), STEP * step + place_of(i % 2 * 4));
        return got;
    }

    /* Leaves out the tiles at either end that `causal` or the mask hides. */
    MEMBER void choose_steps()
    {
        Matrix<LBI_AT_MASK> mask(launch, head);
        auto is_hidden = [&](int tile) {
            Masks both[] = {masks(mask, 2 * tile), masks(mask, 2 * tile + 1)};
            bool seen = false;
            LBI_UNROLLED(i, 32) seen |= both[i / 16].at(i / 8 % 2, i % 8) != HIDDEN;
            return !__syncthreads_or(seen);
        };
        int keys = horizon(launch, min(top + TILE, launch.queries) - 1);
        int first = 0, end = (keys + TILE - 1) / TILE;
        while (has(LBI_AT_MASK) && first < end && is_hidden(first))
            first++;
        while (has(LBI_AT_MASK) && first < end - 1 && is_hidden(end - 1))
            end--;
        steps = {2 * first, max(min(2 * end, (keys + STEP - 1) / STEP), 2 * first)};
    }

    /* Stores x, and finds m. */
    MEMBER void find_scores(lbi_word (&maxima)[2])
    {
        Matrix<LBI_AT_MASK> mask(launch, head);
        int ends[2];
        LBI_UNROLLED(h, 2)
        {
            ends[h] = horizon(launch, query(h)) - place_of(0);
            maxima[h] = HIDDEN;
        }
        score(
            Matrix<LBI_AT_Q>(launch, head), top, Matrix<LBI_AT_K>(launch, head), steps,
            [&](int step) { return masks(mask, step); },
            [&](int step, Patch &x, const Masks &added) {
                LBI_UNROLLED(h, 2)
                LBI_UNROLLED(i, 8)
                {
                    lbi_word seen = score_of(&row, x.at[h][i], added.at(h, i));
                    x.at[h][i] = place_of(i, 0) < ends[h] - STEP * step ? seen : HIDDEN;
                    maxima[h] = lbi_word_max(maxima[h], x.at[h][i]);
                }
                strips[0].store(step, x);
            });
        LBI_UNROLLED(h, 2) maxima[h] = lbi_finite_max(&row, greatest(maxima[h], 4));
    }

    /* Rounds a sum for each query, whose terms are term(step, line, place). */
    template <class Terms>
    MEMBER void round_sums(const lbi_interval (&parts)[2], lbi_word (&sums)[2], Terms term)
    {
        lbi_u32 unsure = 0;
        LBI_UNROLLED(h, 2) unsure |= !is_sure(joined(parts[h], 4), sums[h]) << h;
        for_each_mark(lane() % 4 ? 0 : unsure, [&](int owner, int bit) {
            lbi_word sum = sum_in_warp(STEP * (steps.end - steps.first), [&](int at) {
                return term(steps.first + at / STEP, line_of(owner) + bit, at % STEP);
            });
            LBI_UNROLLED(h, 2) sums[h] = lane() / 4 == owner / 4 && h == bit ? sum : sums[h];
        });
    }

    /* Replaces x by its exponential, and finds 1 / s. The last steps are likeliest to be cached. */
    MEMBER void normalise(const lbi_word (&maxima)[2])
    {
        lbi_dice dice[] = {dice_of(&row, head, query(0)), dice_of(&row, head, query(1))};
        lbi_interval parts[2] = {};
        Patch next = {};
        if (steps.first < steps.end)
            next = strips[0].load(steps.end - 1);
        LBI_LOOP
        for (int step = steps.end - 1; step >= steps.first; step--) {
            Patch x = next;
            next = strips[0].load(max(step - 1, steps.first));
            LBI_UNROLLED(h, 2)
            LBI_UNROLLED(i, 2)
            exponentiate(x.at[h] + 4 * i, maxima[h], dice[h], STEP * step + place_of(4 * i),
                         parts[h]);
            strips[0].store(step, x);
        }
        round_sums(parts, rcps, [&](int step, int line, int place) {
            return Term{strips[0].at(step, line, place) & ~LBI_F32_SIGN, LBI_F32_ONE};
        });
        LBI_UNROLLED(h, 2)
        {
            rcps[h] = lbi_word_rcp(rcps[h]);
            if (lane() % 4 == 0)
                shared().rcps[line_of(lane()) + h] = rcps[h];
        }
    }

    /* Stores dp, and finds sum(dp, p). */
    MEMBER void find_dots()
    {
        lbi_interval parts[2] = {};
        score(
            Matrix<LBI_AT_DY>(launch, head), top, Matrix<LBI_AT_V>(launch, head), steps,
            [&](int step) { return strips[0].load(step); },
            [&](int step, Patch &dp, const Patch &e) {
                LBI_UNROLLED(h, 2)
                LBI_UNROLLED(i, 8)
                {
                    dp.at[h][i] = drop(&row, e.at[h][i], dp.at[h][i]);
                    Term{chance_of(&row, e.at[h][i], rcps[h]), dp.at[h][i]}.add_to(parts[h]);
                }
                strips[1].store(step, dp);
            });
        round_sums(parts, dots, [&](int step, int line, int place) {
            return Term{chance_of(&row, strips[0].at(step, line, place), shared().rcps[line]),
                        strips[1].at(step, line, place)};
        });
    }
};

/* The source of `weigh`: w and v in the forward pass, and dx and k in the backward pass. */
struct Weights {
    typedef Matrix<BACKWARD ? LBI_AT_K : LBI_AT_V> Values;
    Queries &of;
    Values matrix;

    struct Fetched {
        Patch e, dp;
    };

    MEMBER Stretch<Values> values(int step) const
    {
        return {matrix, STEP * step};
    }
    MEMBER Fetched fetch(int step) const
    {
        return {of.strips[0].load(step), BACKWARD ? of.strips[1].load(step) : Patch{}};
    }
    MEMBER Patch weights(int step, const Fetched &got) const
    {
        Patch w, dx;
        LBI_UNROLLED(h, 2)
        LBI_UNROLLED(i, 8)
        {
            lbi_word p = chance_of(&of.row, got.e.at[h][i], of.rcps[h]);
            w.at[h][i] = drop(&of.row, got.e.at[h][i], p);
            if (BACKWARD)
                dx.at[h][i] = lbi_softmax_gradient(&of.row, p, got.dp.at[h][i], of.dots[h]);
        }
        if (!BACKWARD)
            return w;
        of.strips[0].store(step, w);
        of.strips[1].store(step, dx);
        return dx;
    }
    MEMBER lbi_word weight(int step, int line, int place) const
    {
        lbi_word stored = of.strips[BACKWARD].at(step, line, place);
        return BACKWARD ? stored : weight_of(&of.row, stored, shared().rcps[line]);
    }
};

/* The last strips are the longest, so they come first. */
LBI_INLINE void attend(const lbi_at_launch &launch, int task)
{
    int head = task % launch.head_count;
    int strip = launch.strips - 1 - task / launch.head_count;
    Queries queries = {launch, {&launch.options}, launch.first_head + head, TILE * strip};
    queries.choose_steps();
    if (BACKWARD) {
        LBI_UNROLLED(plane, 2) queries.strips[plane] = Strip::of(launch, plane, head, strip);
        if (!threadIdx.x)
            launch.spans[head * launch.strips + strip] = queries.steps;
    } else {
        queries.strips[0] = {launch.planes[0] +
                             (lbi_i64)blockIdx.x * launch.key_tiles * TILE * TILE};
    }
    lbi_word maxima[2];
    queries.find_scores(maxima);
    queries.normalise(maxima);
    if constexpr (BACKWARD)
        queries.find_dots();
    Weights weights = {queries, {launch, (unsigned)queries.head}};
    constexpr int OUT = BACKWARD ? LBI_AT_DQ : LBI_AT_Y;
    if constexpr (has(OUT))
        weigh<BACKWARD>(&queries.row, weights, queries.steps, Matrix<OUT>(launch, queries.head),
                        queries.top);
    else
        for (int step = queries.steps.first; step < queries.steps.end; step++)
            weights.weights(step, weights.fetch(step));
}

/* Blocks take the tasks to and fro, which evens out their work. */
extern "C" __global__ void __launch_bounds__(THREADS, BLOCKS) lbi_attend_queries(LAUNCH launch)
{
    int tasks = launch.head_count * launch.strips;
    LBI_LOOP
    for (int turn = 0;; turn++) {
        int task = turn * gridDim.x + (turn % 2 ? gridDim.x - 1 - blockIdx.x : blockIdx.x);
        if (task >= tasks)
            return;
        attend(launch, task);
    }
}
