/* The CREW threads that share a row: some lanes of a warp, or a whole block. Unlike the teams of
 * team.h, the crews of one warp may take different paths. */
#ifndef LBI_GPU_LAYERS_CREW_H
#define LBI_GPU_LAYERS_CREW_H

#define LBI_WARP 32

struct lbi_crew {
    unsigned member;
    int turn; /* which of two boards the warps write on next, so that one barrier will do */
};

template <class Value, class Join>
LBI_INLINE Value lbi_join_within_warp(Value value, int lanes, Join join)
{
    constexpr int width = CREW < LBI_WARP ? CREW : LBI_WARP;
    unsigned mask = ~0U >> (LBI_WARP - width) << (threadIdx.x & (LBI_WARP - width));
    LBI_UNROLL
    for (int distance = 1; distance < lanes; distance *= 2) {
        lbi_u32 words[sizeof value / 4];
        memcpy(words, &value, sizeof value);
        LBI_UNROLLED(i, (int)sizeof value / 4) words[i] = __shfl_xor_sync(mask, words[i], distance);
        Value other;
        memcpy(&other, words, sizeof value);
        value = join(value, other);
    }
    return value;
}

LBI_INLINE void *lbi_crew_board(lbi_crew &crew)
{
    __shared__ __align__(16) lbi_u64 boards[2][(CREW / LBI_WARP + 1) * 4];
    return boards[crew.turn ^= 1];
}

/* Gives every member the same join of all their values, of up to 32 bytes. `join` must commute. */
template <class Value, class Join>
LBI_INLINE Value lbi_crew_join(lbi_crew &crew, Value value, Join join)
{
    constexpr int warps = (CREW + LBI_WARP - 1) / LBI_WARP;
    value = lbi_join_within_warp(value, CREW / warps, join);
    if (warps == 1)
        return value;
    Value *board = (Value *)lbi_crew_board(crew);
    if (crew.member % LBI_WARP == 0)
        board[crew.member / LBI_WARP] = value;
    __syncthreads();
    return lbi_join_within_warp(board[crew.member % warps], warps, join);
}

#endif
