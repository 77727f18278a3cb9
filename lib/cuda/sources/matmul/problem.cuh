/* One product of a batch, and the loading of its lines.
 *
 * The host defines TYPE and OUT_TYPE as lb_types, A_LAYOUT and B_LAYOUT, and THREADS.
 */
#pragma once

#include <lastbit/kernel/reduce/accumulator.h>

#include "matmul/arguments.h"

#define PRODUCT const __grid_constant__ lbi_mm_product
#define DEVICE __device__ __forceinline__

constexpr int BYTES = TYPE == LB_F64 ? 8 : TYPE == LB_F32 ? 4 : 2;
constexpr unsigned ALL_LANES = 0xffffffff;

DEVICE int lane()
{
    return threadIdx.x % 32;
}
DEVICE int warp()
{
    return threadIdx.x / 32;
}
DEVICE lbi_i64 parts(lbi_i64 count, int size)
{
    return (count + size - 1) / size;
}

DEVICE lbi_u64 bits_at(const char *data, lbi_i64 index, int type)
{
    return type == LB_F64   ? ((const lbi_u64 *)data)[index]
           : type == LB_F32 ? ((const lbi_u32 *)data)[index]
                            : ((const unsigned short *)data)[index];
}

DEVICE double value_of(lbi_u64 bits, int type)
{
    return type == LB_F64   ? lbi_f64_value(bits)
           : type == LB_F32 ? lbi_widen((lbi_u32)bits)
                            : lbi_widen(lbi_widen_16((lbi_u32)bits, (lbi_format)type));
}

/* 2^exponent, for a normal number. */
DEVICE double power_of_two(int exponent)
{
    return lbi_wide_from_words((exponent + 1023) << 20, 0);
}

struct Lines {
    const char *data;
    lbi_i64 count, length, line_step, step;

    DEVICE const char *address(lbi_i64 line, lbi_i64 at) const
    {
        return data + (line * line_step + at * step) * BYTES;
    }
    DEVICE lbi_u64 bits(lbi_i64 line, lbi_i64 at) const
    {
        return bits_at(address(line, at), 0, TYPE);
    }
    DEVICE double value(lbi_i64 line, lbi_i64 at) const
    {
        return value_of(bits(line, at), TYPE);
    }
};

struct Problem {
    const lbi_mm_product &product;
    lbi_i64 offsets[4] = {};

    DEVICE Problem(const lbi_mm_product &whole) : product(whole)
    {
        lbi_walk_to(product.batch, product.first + blockIdx.y, offsets);
    }
    DEVICE Lines lines(const lbi_mm_matrix &matrix, int view, lbi_i64 count) const
    {
        return {matrix.data + offsets[view] * BYTES, count, product.k, matrix.row_step,
                matrix.column_step};
    }
    DEVICE Lines a() const
    {
        return lines(product.a, 0, product.m);
    }
    DEVICE Lines b() const
    {
        return lines(product.b, 1, product.n);
    }
    DEVICE bool has(lbi_i64 i, lbi_i64 j) const
    {
        return i < product.m && j < product.n;
    }
    DEVICE lbi_u64 bias(lbi_i64 i, lbi_i64 j) const
    {
        const lbi_mm_matrix &bias = product.bias;
        return bits_at(bias.data, offsets[2] + i * bias.row_step + j * bias.column_step,
                       product.bias_type);
    }
    /* Each result is stored once, when it is sure, since it may replace its own bias. */
    DEVICE void store(lbi_i64 i, lbi_i64 j, lbi_u64 bits) const
    {
        const lbi_mm_matrix &out = product.out;
        lbi_i64 index = offsets[3] + i * out.row_step + j * out.column_step;
        if (OUT_TYPE == LB_F64)
            ((lbi_u64 *)out.data)[index] = bits;
        else if (OUT_TYPE == LB_F32)
            ((lbi_u32 *)out.data)[index] = (lbi_u32)bits;
        else
            ((unsigned short *)out.data)[index] = (unsigned short)bits;
    }
};

template <int SIZE> DEVICE void load_words(lbi_u32 *words, const char *from)
{
    if constexpr (SIZE == 4) {
        words[0] = __ldg((const lbi_u32 *)from);
    } else if constexpr (SIZE == 8) {
        uint2 two = __ldg((const uint2 *)from);
        words[0] = two.x, words[1] = two.y;
    } else {
        LBI_UNROLL
        for (int i = 0; i < SIZE / 16; i++) {
            uint4 four = __ldg((const uint4 *)from + i);
            words[4 * i] = four.x, words[4 * i + 1] = four.y;
            words[4 * i + 2] = four.z, words[4 * i + 3] = four.w;
        }
    }
}

/* COUNT factors from each of one or two lines, with zeros beyond the matrix. They stay as they were
 * loaded, so that nothing waits for them until they are used. */
template <int LINES, int COUNT, int LAYOUT> struct Fragment {
    static constexpr bool PAIRED = LAYOUT == LBI_MM_ACROSS && LINES == 2;
    static constexpr int WORDS = LINES * COUNT * BYTES / 4;
    lbi_u32 words[WORDS];

    static DEVICE int place(int line, int i)
    {
        return PAIRED ? 2 * i + line : COUNT * line + i;
    }

    /* `first` is a multiple of LINES, and `at` of COUNT. */
    DEVICE void load(const Lines &from, lbi_i64 first, lbi_i64 at)
    {
        for (lbi_u32 &word : words)
            word = 0;
        const char *start = from.address(first, at);
        if (LAYOUT == LBI_MM_ALONG && at + COUNT <= from.length) {
            LBI_UNROLL
            for (int line = 0; line < LINES; line++)
                if (first + line < from.count)
                    load_words<COUNT * BYTES>(words + line * WORDS / LINES,
                                              start + line * from.line_step * BYTES);
        } else if (PAIRED && at + COUNT <= from.length && first + 2 <= from.count) {
            LBI_UNROLL
            for (int i = 0; i < COUNT; i++)
                load_words<2 * BYTES>(words + i * BYTES / 2, start + i * from.step * BYTES);
        } else if (at < from.length && first < from.count) {
            int left = (int)min(from.length - at, (lbi_i64)COUNT);
            LBI_UNROLL
            for (int i = 0; i < LINES * COUNT; i++)
                if (i % COUNT < left && first + i / COUNT < from.count)
                    set(place(i / COUNT, i % COUNT),
                        bits_at(start, i / COUNT * from.line_step + i % COUNT * from.step, TYPE));
        }
    }
    DEVICE void set(int at, lbi_u64 bits)
    {
        words[at * BYTES / 4] |= (lbi_u32)bits << at * BYTES % 4 * 8;
        if constexpr (BYTES == 8)
            words[2 * at + 1] = lbi_top(bits);
    }
    DEVICE lbi_u64 bits(int line, int i) const
    {
        int at = place(line, i);
        if constexpr (BYTES == 8)
            return (lbi_u64)words[2 * at + 1] << 32 | words[2 * at];
        return BYTES == 4 ? words[at] : words[at / 2] >> at % 2 * 16 & 0xffff;
    }
    DEVICE double value(int line, int i) const
    {
        return value_of(bits(line, i), TYPE);
    }
};
