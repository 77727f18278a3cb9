/* Threads of one block that work on one result.
 *
 * A block has one dimension and at most LBI_TEAM_THREADS threads, a power of two from 32 on. It is
 * divided into teams of equal `size`, whose members lie `stride` threads apart; both are powers of
 * two. A warp is {32, 1}, and the whole block {blockDim.x, 1}. All threads of a warp call these
 * functions together, and where a team reaches past a warp, all threads of the block.
 */
#ifndef LBI_GPU_TEAM_H
#define LBI_GPU_TEAM_H

#include "elements.h"

#ifndef LBI_TEAM_THREADS
#define LBI_TEAM_THREADS 256
#endif

#define LBI_WHOLE_WARP 0xffffffffU

struct lbi_team {
    int size, stride;

    /* This thread's place in its team, and its team's in the block. */
    __device__ __forceinline__ int rank() const
    {
        return threadIdx.x >> (__ffs(stride) - 1) & (size - 1);
    }

    __device__ __forceinline__ int number() const
    {
        return (threadIdx.x >> (__ffs(size * stride) - 1)) * stride + (threadIdx.x & (stride - 1));
    }

    __device__ __forceinline__ bool in_warp() const
    {
        return size == 1 || size * stride <= 32;
    }

    /* Whether it holds for any of the threads that call together. Each then sees the others'
     * writes. */
    __device__ __forceinline__ bool any(bool condition) const
    {
        if (!in_warp())
            return __syncthreads_or(condition);
        __syncwarp();
        return __any_sync(LBI_WHOLE_WARP, condition);
    }

    /* The value of the member whose rank differs from ours in `bit`. T is made of 8-byte words. */
    template <class T> __device__ __forceinline__ T swap(const T &value, int bit) const
    {
        constexpr int count = sizeof(T) / 8;
        __shared__ lbi_u64 passed[count][LBI_TEAM_THREADS];
        lbi_u64 words[count];
        memcpy(words, &value, sizeof words);
        int apart = bit * stride;
        if (apart < 32) {
            LBI_UNROLLED(i, count) words[i] = __shfl_xor_sync(LBI_WHOLE_WARP, words[i], apart);
        } else {
            __syncthreads();
            LBI_UNROLLED(i, count) passed[i][threadIdx.x] = words[i];
            __syncthreads();
            LBI_UNROLLED(i, count) words[i] = passed[i][threadIdx.x ^ apart];
        }
        T theirs;
        memcpy(&theirs, words, sizeof words);
        return theirs;
    }

    /* Gives every member the sum of all, where T has a commutative +=. */
    template <class T> __device__ __forceinline__ void total(T &value) const
    {
        LBI_LOOP
        for (int bit = 1; bit < size; bit *= 2)
            value += swap(value, bit);
    }

    /* The same, and adds the values of the members of lower rank to `before`. */
    template <class T> __device__ __forceinline__ void scan(T &value, T &before) const
    {
        LBI_LOOP
        for (int bit = 1; bit < size; bit *= 2) {
            T theirs = swap(value, bit);
            if (rank() & bit)
                before += theirs;
            value += theirs;
        }
    }
};

#endif
