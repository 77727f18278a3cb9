/* Elements in a GPU's memory, alone and in runs. They travel as their bits. */
#ifndef LBI_GPU_ELEMENTS_H
#define LBI_GPU_ELEMENTS_H

#include <lastbit/kernel/reduce/term.h>

#define LBI_UNROLLED(i, count) LBI_UNROLL for (int i = 0; i < (count); i++)

/* How an element of a type is stored, and the register that holds it. */
template <int type> struct lbi_storage {
    typedef unsigned short element;
    typedef lbi_u32 word;
};
template <> struct lbi_storage<LB_F32> {
    typedef lbi_u32 element, word;
};
template <> struct lbi_storage<LB_F64> {
    typedef lbi_u64 element, word;
};

LBI_INLINE lbi_u64 lbi_element_load(const void *first, lbi_i64 offset, int type)
{
    if (type == LB_F64)
        return ((const lbi_u64 *)first)[offset];
    return type == LB_F32 ? ((const lbi_u32 *)first)[offset]
                          : ((const unsigned short *)first)[offset];
}

LBI_INLINE void lbi_element_store(void *first, lbi_i64 offset, int type, lbi_u64 bits)
{
    if (type == LB_F64)
        ((lbi_u64 *)first)[offset] = bits;
    else if (type == LB_F32)
        ((lbi_u32 *)first)[offset] = (lbi_u32)bits;
    else
        ((unsigned short *)first)[offset] = (unsigned short)bits;
}

/* Neighbours along an axis, packed as in memory so that they move 16 bytes at a time. */
template <int type, int lanes> struct lbi_packed {
    typedef typename lbi_storage<type>::element element;
    typedef typename lbi_storage<type>::word word;
    static constexpr int bytes = lanes * sizeof(element);
    static constexpr int alignment = bytes < 4 ? 4 : bytes < 16 ? bytes : 16;
    static constexpr bool paired = sizeof(element) < sizeof(word);
    struct alignas(alignment) whole {
        word words[paired ? (lanes + 1) / 2 : lanes];
    } all;

    __device__ __forceinline__ word operator[](int i) const
    {
        return !paired ? all.words[i] : i % 2 ? all.words[i / 2] >> 16 : all.words[i / 2] & 0xffffU;
    }

    /* Lanes are set in their order. */
    __device__ __forceinline__ void set(int i, word bits)
    {
        if (paired && i % 2)
            all.words[i / 2] = (all.words[i / 2] & 0xffffU) | bits << 16;
        else
            all.words[paired ? i / 2 : i] = paired && lanes == 1 ? bits & 0xffffU : bits;
    }

    static __device__ __forceinline__ bool is_whole(const element *at, lbi_i64 step, int count)
    {
        return step == 1 && count == lanes && (lbi_u64)at % alignment == 0;
    }

    __device__ __forceinline__ void load_whole(const element *at)
    {
        if (lanes == 1)
            set(0, *at);
        else
            all = *(const whole *)at;
    }

    __device__ __forceinline__ void store_whole(element *at) const
    {
        *(whole *)at = all;
    }

    /* The lanes from `count` on repeat the first. */
    __device__ __forceinline__ void load(const element *at, lbi_i64 step, int count)
    {
        if (is_whole(at, step, count))
            return load_whole(at);
        LBI_UNROLLED(i, lanes) set(i, at[i < count ? i * step : 0]);
    }

    __device__ __forceinline__ void store(element *at, lbi_i64 step, int count) const
    {
        if (is_whole(at, step, count))
            return store_whole(at);
        LBI_UNROLLED(i, lanes) if (i < count) at[i * step] = (element)(*this)[i];
    }
};

#endif
