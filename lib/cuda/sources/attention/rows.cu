/* The forward pass for few queries, as in decoding. A cluster takes one query of one head, and each
 * of its blocks keeps the scores of some keys in shared memory. Every sum is an interval. */
#include "attention/formula.cuh"

#include "attention/cluster.cuh"

constexpr int THREADS = LBI_AT_ROW_THREADS;
constexpr int WARPS = THREADS / 32;

LBI_INLINE constexpr int power_from(int least, int count)
{
    return least < count ? power_from(2 * least, count) : least;
}

struct Shared {
    lbi_interval parts[4 * THREADS], totals[THREADS], sums[WARPS];
    lbi_word maxima[WARPS];
};
static_assert(sizeof(Shared) <= LBI_AT_ROW_SHARED, "the host must give a block enough");

struct Query {
    const lbi_at_launch &launch;
    lbi_row row;
    Shared &shared;
    lbi_word *scores;
    int head, place;
    int seen, share; /* the keys of the cluster, and at most of one block */
    int first, count;

    /* The value of each warp of the cluster, for each lane in turn. */
    template <class T, class Join> MEMBER T gather(T (&board)[WARPS], T ours, T all, Join join)
    {
        if (!lane())
            board[warp()] = ours;
        sync_cluster();
        LBI_UNROLL
        for (int at = 0; at < SPLIT * WARPS; at += 32)
            if (at + lane() < SPLIT * WARPS)
                all = join(all, *in_block((at + lane()) / WARPS, &board[lane() % WARPS]));
        return lbi_join_within_warp(all, 32, join);
    }

    /* Stores x, up to a multiple of 4, and gives m. A few lanes share each key. */
    MEMBER lbi_word score()
    {
        constexpr int LANES = power_from(4, (FEATURES + 15) / 16);
        constexpr int RUNS = (FEATURES + 4 * LANES - 1) / (4 * LANES);
        constexpr int TEAMS = THREADS / LANES, AHEAD = 2;
        Matrix<LBI_AT_Q> q(launch, head);
        Matrix<LBI_AT_K> k(launch, head);
        Matrix<LBI_AT_MASK> mask(launch, head);
        int member = threadIdx.x % LANES;
        decltype(q)::Four ours[RUNS];
        LBI_UNROLLED(r, RUNS) ours[r] = q.four(place, 4 * (r * LANES + member));
        lbi_word m = HIDDEN;
        LBI_LOOP
        for (int start = 0; start < count; start += AHEAD * TEAMS) {
            decltype(k)::Four theirs[AHEAD][RUNS];
            lbi_word added[AHEAD];
            LBI_UNROLLED(a, AHEAD)
            {
                int key = first + min(start + a * TEAMS + (int)threadIdx.x / LANES, count - 1);
                LBI_UNROLLED(r, RUNS) theirs[a][r] = k.four(key, 4 * (r * LANES + member));
                added[a] = has(LBI_AT_MASK) ? mask.one(place, key) : 0;
            }
            LBI_UNROLLED(a, AHEAD)
            {
                int at = start + a * TEAMS + threadIdx.x / LANES;
                if (a && start + a * TEAMS >= count)
                    break;
                lbi_interval sum = {};
                LBI_UNROLLED(r, RUNS)
                LBI_UNROLLED(i, 4) sum.add_product(ours[r][i], theirs[a][r][i], LB_F32);
                lbi_word product;
                bool sure = is_sure(joined(sum, LANES), product);
                if (member || at >= (count + 3 & ~3))
                    continue;
                if (LBI_RARELY(!sure))
                    product = dot_alone(q, place, k, first + at);
                scores[at] = at < count ? score_of(&row, product, added[a]) : HIDDEN;
                m = lbi_word_max(m, scores[at]);
            }
        }
        auto greater = [](lbi_word a, lbi_word b) { return lbi_word_max(a, b); };
        return lbi_finite_max(&row, gather(shared.maxima, greatest(m, 32), HIDDEN, greater));
    }

    /* Of any key of the cluster. */
    MEMBER lbi_word exponential(int key) const
    {
        return *in_block(key / share, scores + key % share);
    }

    /* Replaces x by its exponential, and gives 1 / s. */
    MEMBER lbi_word normalise(lbi_word m)
    {
        lbi_dice dice = dice_of(&row, head, place);
        lbi_interval sum = {};
        LBI_LOOP
        for (int at = 4 * threadIdx.x; at < count; at += 4 * THREADS) {
            lbi_word x[4];
            LBI_UNROLLED(i, 4) x[i] = scores[at + i];
            exponentiate(x, m, dice, first + at, sum);
            LBI_UNROLLED(i, 4) scores[at + i] = x[i];
        }
        auto add = [](lbi_interval a, lbi_interval b) { return a += b, a; };
        lbi_word s;
        if (LBI_RARELY(!is_sure(gather(shared.sums, joined(sum, 32), {}, add), s)))
            s = sum_in_warp(seen, [&](int key) {
                return Term{exponential(key) & ~LBI_F32_SIGN, LBI_F32_ONE};
            });
        return lbi_word_rcp(s);
    }

    /* Leaves the block's part of each sum in `totals`. A thread takes four values of some keys. */
    MEMBER void weigh(lbi_word r)
    {
        constexpr int LANES = power_from(16, (VALUES + 3) / 4);
        constexpr int TEAMS = THREADS / LANES, AHEAD = 8;
        Matrix<LBI_AT_V> v(launch, head);
        lbi_interval sums[4] = {};
        LBI_LOOP
        for (int at = threadIdx.x / LANES; at < count; at += AHEAD * TEAMS) {
            decltype(v)::Four values[AHEAD];
            LBI_UNROLLED(a, AHEAD)
            {
                values[a] = v.four(first + min(at + a * TEAMS, count - 1), threadIdx.x % LANES * 4);
            }
            LBI_UNROLLED(a, AHEAD)
            {
                lbi_word w =
                    at + a * TEAMS < count ? weight_of(&row, scores[at + a * TEAMS], r) : 0;
                if (lbi_words_differ(w, 0))
                    LBI_UNROLLED(i, 4) sums[i].add_product(w, values[a][i], LB_F32);
            }
        }
        LBI_UNROLLED(i, 4) shared.parts[4 * threadIdx.x + i] = sums[i];
        __syncthreads();
        if (threadIdx.x >= VALUES)
            return;
        lbi_interval total = {};
        LBI_UNROLLED(team, TEAMS) total += shared.parts[4 * LANES * team + threadIdx.x];
        shared.totals[threadIdx.x] = total;
    }

    MEMBER void write(lbi_word r)
    {
        Matrix<LBI_AT_V> v(launch, head);
        Matrix<LBI_AT_Y> y(launch, head);
        lbi_interval total = {};
        if (threadIdx.x < VALUES)
            LBI_UNROLLED(rank, SPLIT) total += *in_block(rank, &shared.totals[threadIdx.x]);
        lbi_word sum;
        for_each_mark(!is_sure(total, sum), [&](int owner, int) {
            lbi_word again = sum_in_warp(seen, [&](int key) {
                return Term{weight_of(&row, exponential(key), r), v.one(key, 32 * warp() + owner)};
            });
            sum = lane() == owner ? again : sum;
        });
        if (threadIdx.x < VALUES)
            y.store(place, threadIdx.x, y.narrowed(sum));
    }
};

extern "C" __global__ void CLUSTERED __launch_bounds__(THREADS, 2) lbi_attend_rows(LAUNCH launch)
{
    extern __shared__ uint4 memory[];
    int rank = blockIdx.x % SPLIT;
    Query query = {launch,
                   {&launch.options},
                   *(Shared *)memory,
                   (lbi_word *)memory + LBI_AT_ROW_SHARED / 4,
                   (int)(blockIdx.x / SPLIT / launch.queries),
                   (int)(blockIdx.x / SPLIT % launch.queries)};
    query.seen = horizon(launch, query.place);
    query.share = (query.seen + 4 * SPLIT - 1) / (4 * SPLIT) * 4;
    query.first = rank * query.share;
    query.count = min(query.share, query.seen - query.first);
    lbi_word r = query.normalise(query.score());
    query.weigh(r);
    if (SPLIT > 1)
        sync_cluster();
    if (!rank)
        query.write(r);
    /* A block's shared memory must outlast its readers. */
    if (SPLIT > 1)
        sync_cluster();
}
