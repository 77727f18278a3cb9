/* The SPLIT blocks of a cluster, which can read each other's shared memory. More than one need
 * sm_90. */
#pragma once

#if SPLIT > 1

#define CLUSTERED __cluster_dims__(SPLIT, 1, 1)

LBI_INLINE void sync_cluster()
{
    asm volatile("barrier.cluster.arrive;\n\tbarrier.cluster.wait;" : : : "memory");
}

template <class T> LBI_INLINE const T *in_block(int rank, const T *ours)
{
    asm("mapa.u64 %0, %0, %1;" : "+l"(ours) : "r"(rank));
    return ours;
}

#else

#define CLUSTERED

LBI_INLINE void sync_cluster()
{
    __syncthreads();
}

template <class T> LBI_INLINE const T *in_block(int, const T *ours)
{
    return ours;
}

#endif
