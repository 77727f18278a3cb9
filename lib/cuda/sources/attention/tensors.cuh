/* Reading and writing attention's tensors, as the bits of floats.
 *
 * The host defines FLAGS, FEATURES, VALUES, the tensors' TYPES, and PACKED. That has a bit for each
 * tensor whose lines are made of aligned runs of four elements.
 */
#pragma once

#define WORKS_IN_F64 0
#define LONG_ROWS 0
#define CREW 32

#include "attention/launch.h"
#include "layers/exact.h"

#define MEMBER __device__ __forceinline__
#define LAUNCH const __grid_constant__ lbi_at_launch

constexpr lbi_word HIDDEN = LBI_F32_SIGN | LBI_F32_INF;

LBI_INLINE int lane()
{
    return threadIdx.x % 32;
}

LBI_INLINE int warp()
{
    return threadIdx.x / 32;
}

LBI_INLINE constexpr int type_of(int tensor)
{
    constexpr int types[] = {TYPES};
    return types[tensor];
}

LBI_INLINE constexpr bool has(int tensor)
{
    return type_of(tensor) != LBI_ABSENT;
}

/* One head of a tensor. A *line* is the elements of one query or key. */
template <int TENSOR> struct Matrix {
    static constexpr int TYPE = type_of(TENSOR);
    static constexpr int BYTES = TYPE == LBI_BOOLEANS ? 1 : TYPE == LB_F32 ? 4 : 2;
    static constexpr bool IS_PACKED = PACKED >> TENSOR & 1;
    static constexpr bool OF_KEYS =
        TENSOR == LBI_AT_K || TENSOR == LBI_AT_V || TENSOR == LBI_AT_DK || TENSOR == LBI_AT_DV;
    static constexpr int WIDTH =
        TENSOR == LBI_AT_Q || TENSOR == LBI_AT_K || TENSOR == LBI_AT_DQ || TENSOR == LBI_AT_DK
            ? FEATURES
            : VALUES;

    static MEMBER lbi_word widened(lbi_u32 bits)
    {
        return TYPE != LBI_BOOLEANS ? lbi_word_from(bits, TYPE) : bits ? 0 : HIDDEN;
    }

    /* Four elements as they were loaded, so that nothing waits for them before their use. */
    struct alignas(IS_PACKED ? 4 * BYTES : 4) Four {
        lbi_u32 words[IS_PACKED ? BYTES : 4];

        MEMBER lbi_word operator[](int i) const
        {
            if constexpr (IS_PACKED && BYTES < 4)
                return widened(words[i * BYTES / 4] >> i * BYTES % 4 * 8 & (1U << 8 * BYTES) - 1);
            else
                return widened(words[i]);
        }
    };

    const lbi_at_launch &launch;
    char *data;

    /* `head` is that of the queries, counted through the batch. */
    MEMBER Matrix(const lbi_at_launch &all, unsigned head) : launch(all)
    {
        const lbi_at_tensor &tensor = launch.tensors[TENSOR];
        data = tensor.data + head / launch.heads * tensor.batch_step +
               head % launch.heads / (OF_KEYS ? launch.group : 1) * tensor.head_step;
    }
    MEMBER int lines() const
    {
        return OF_KEYS ? launch.keys : launch.queries;
    }
    MEMBER int width() const
    {
        return TENSOR == LBI_AT_MASK ? launch.keys : WIDTH;
    }
    /* Lines beyond the last repeat it. */
    MEMBER char *address(int line, int at) const
    {
        const lbi_at_tensor &tensor = launch.tensors[TENSOR];
        char *start = data + (unsigned)min(line, lines() - 1) * tensor.place_step;
        __builtin_assume(__isGlobal(start));
        return start + at * (IS_PACKED ? BYTES : tensor.last_step);
    }
    MEMBER lbi_u32 bits(int line, int at) const
    {
        const char *element = address(line, at);
        return BYTES == 1 ? *(const unsigned char *)element : lbi_element_load(element, 0, TYPE);
    }
    MEMBER lbi_word one(int line, int at) const
    {
        return widened(bits(line, at));
    }
    /* From a multiple of 4. Elements beyond the line have the bits 0. */
    MEMBER Four four(int line, int at) const
    {
        Four got = {};
        if constexpr (!IS_PACKED) {
            LBI_UNROLLED(i, 4) got.words[i] = at + i < width() ? bits(line, at + i) : 0;
        } else if (at < width()) {
            got = *(const Four *)address(line, at);
        }
        return got;
    }

    static MEMBER lbi_u32 narrowed(lbi_word a)
    {
        return lbi_word_to(a, TYPE);
    }
    /* These two take narrowed elements. */
    MEMBER void store(int line, int at, lbi_u32 element) const
    {
        lbi_element_store(address(line, at), 0, TYPE, element);
    }
    MEMBER void store(int line, int at, const lbi_u32 (&elements)[4]) const
    {
        if constexpr (!IS_PACKED) {
            LBI_UNROLLED(i, 4) if (at + i < WIDTH) store(line, at + i, elements[i]);
        } else if (at < WIDTH) {
            Four all = {};
            LBI_UNROLLED(i, 4) all.words[i * BYTES / 4] |= elements[i] << i * BYTES % 4 * 8;
            *(Four *)address(line, at) = all;
        }
    }
};
