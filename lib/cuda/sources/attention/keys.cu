/* dk and dv, from the dx and w that queries.cu left. A block takes one of them for 64 keys. */
#include "attention/products.cuh"

/* The source of `weigh`. Its steps go through some strips of each head of the group in turn. */
template <int PLANE> struct Columns {
    typedef Matrix<PLANE ? LBI_AT_Q : LBI_AT_DY> Values;
    const lbi_at_launch &launch;
    int first_head;     /* within the launch */
    int key_step;       /* that has the warp's keys */
    lbi_at_span strips; /* all that see the block's keys, and any between those */

    struct Place {
        int head, query;
    };

    MEMBER Place find(unsigned step) const
    {
        unsigned each = 2 * (strips.end - strips.first);
        return {first_head + (int)(step / each), TILE * strips.first + STEP * (int)(step % each)};
    }
    MEMBER Stretch<Values> values(int step) const
    {
        Place place = find(step);
        return {Values(launch, launch.first_head + place.head), place.query};
    }
    /* The weight of a step's first query for one of the warp's keys, or NULL where all are zero. */
    MEMBER const lbi_word *column(int step, int line) const
    {
        Place place = find(step);
        int strip = place.query / TILE;
        lbi_at_span span = launch.spans[place.head * launch.strips + strip];
        const lbi_word *first = &Strip::of(launch, PLANE, place.head, strip)
                                     .at(key_step, place.query % TILE, line % STEP);
        return span.first <= key_step && key_step < span.end ? first : nullptr;
    }
    MEMBER Patch fetch(int step) const
    {
        const lbi_word *first = column(step, line_of(lane()));
        Patch patch;
        LBI_UNROLLED(i, 8)
        {
            uint2 two = first ? *(const uint2 *)(first + place_of(i) * STEP) : uint2{};
            patch.at[0][i] = two.x;
            patch.at[1][i] = two.y;
        }
        return patch;
    }
    MEMBER Patch weights(int, const Patch &fetched) const
    {
        return fetched;
    }
    MEMBER lbi_word weight(int step, int line, int place) const
    {
        const lbi_word *first = column(step, line);
        return first ? first[place * STEP] : 0;
    }
};

LBI_INLINE lbi_at_span strips_that_see(const lbi_at_launch &launch, int first_head, int tile)
{
    lbi_at_span &hull = shared().span;
    if (!threadIdx.x)
        hull = {launch.strips, 0};
    __syncthreads();
    LBI_LOOP
    for (int i = threadIdx.x; i < launch.group * launch.strips; i += THREADS) {
        lbi_at_span span = launch.spans[first_head * launch.strips + i];
        if (span.first <= 2 * tile && 2 * tile < span.end) {
            atomicMin(&hull.first, i % launch.strips);
            atomicMax(&hull.end, i % launch.strips + 1);
        }
    }
    __syncthreads();
    return {min(hull.first, hull.end), hull.end};
}

template <int PLANE, int OUT> LBI_INLINE void write(const lbi_at_launch &launch, int task)
{
    int key_heads = launch.head_count / launch.group;
    int first_head = task % key_heads * launch.group;
    int tile = task / key_heads;
    lbi_at_span strips = strips_that_see(launch, first_head, tile);
    lbi_row row = {&launch.options};
    weigh<OUT == LBI_AT_DK>(&row, Columns<PLANE>{launch, first_head, 2 * tile + warp() / 2, strips},
                            {0, launch.group * 2 * (strips.end - strips.first)},
                            Matrix<OUT>(launch, launch.first_head + first_head), TILE * tile);
}

extern "C" __global__ void __launch_bounds__(THREADS, BLOCKS) lbi_attend_keys(LAUNCH launch)
{
    if constexpr (has(LBI_AT_DK))
        if (blockIdx.x % 2)
            write<1, LBI_AT_DK>(launch, blockIdx.x / 2);
    if constexpr (has(LBI_AT_DV))
        if (blockIdx.x % 2 == 0)
            write<0, LBI_AT_DV>(launch, blockIdx.x / 2);
}
