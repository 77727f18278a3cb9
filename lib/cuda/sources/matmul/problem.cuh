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
    /* The same for columns j and j + 1, in a type up to f32. */
    DEVICE void store_pair(lbi_i64 i, lbi_i64 j, lbi_u32 first, lbi_u32 second) const
    {
        constexpr int SIZE = OUT_TYPE == LB_F32 ? 4 : 2;
        const lbi_mm_matrix &out = product.out;
        char *at = out.data + (offsets[3] + i * out.row_step + j) * SIZE;
        if (out.column_step != 1 || (lbi_u64)at % (2 * SIZE)) {
            store(i, j, first);
            store(i, j + 1, second);
        } else if (OUT_TYPE == LB_F32) {
            *(uint2 *)at = {first, second};
        } else {
            *(lbi_u32 *)at = first | second << 16;
        }
    }
};

/* Not through __ldg: ptxas 13.0 may repeat such a load to save a register, and then take the word's
 * upper half from the next register. Guarded by test_narrow_numbers_are_loaded_once. */
template <class T> DEVICE T load_packed(const T *from)
{
    return __ldca(from);
}

template <class T> DEVICE T load_factors(const T *from)
{
    return BYTES == 2 ? load_packed(from) : __ldg(from);
}

template <int SIZE> DEVICE void load_words(lbi_u32 *words, const char *from)
{
    if constexpr (SIZE == 4) {
        words[0] = load_factors((const lbi_u32 *)from);
    } else if constexpr (SIZE == 8) {
        uint2 two = load_factors((const uint2 *)from);
        words[0] = two.x, words[1] = two.y;
    } else {
        LBI_UNROLL
        for (int i = 0; i < SIZE / 16; i++) {
            uint4 four = load_factors((const uint4 *)from + i);
            words[4 * i] = four.x, words[4 * i + 1] = four.y;
            words[4 * i + 2] = four.z, words[4 * i + 3] = four.w;
        }
    }
}

/* COUNT factors from each of a few lines. Factors beyond the matrix are zero, and lines beyond it
 * repeat others. They stay as they were loaded, so nothing waits for them before their use. */
template <int LINES, int COUNT, int LAYOUT> struct Fragment {
    static constexpr bool PAIRED = LAYOUT == LBI_MM_ACROSS && LINES == 2;
    static constexpr int WORDS = LINES * COUNT * BYTES / 4;
    lbi_u32 words[WORDS];

    static DEVICE int place(int line, int i)
    {
        return PAIRED ? 2 * i + line : COUNT * line + i;
    }

    /* A place in those lines. `first` is a multiple of LINES, and `at` of COUNT. */
    struct Cursor {
        const char *lines[LINES];
        lbi_i64 step, left; /* in bytes, and in factors */

        DEVICE Cursor(const Lines &from, lbi_i64 first, lbi_i64 at)
            : step(LAYOUT == LBI_MM_ALONG ? BYTES : from.step * BYTES), left(from.length - at)
        {
            for (int i = 0; i < LINES; i++) {
                lines[i] = PAIRED && i ? lines[0] + BYTES
                                       : from.address(min(first + i, from.count - 1 - PAIRED), at);
                /* Or else NVRTC 13 computes the address anew at each load. */
                if (!PAIRED || !i)
                    asm("" : "+l"(lines[i]));
            }
        }
        DEVICE Cursor operator+(lbi_i64 factors) const
        {
            Cursor moved = *this;
            for (const char *&line : moved.lines)
                line += factors * step;
            moved.left -= factors;
            return moved;
        }
    };

    /* For factors that are all inside the matrix. */
    DEVICE void load_whole(const Cursor &from)
    {
        if constexpr (LAYOUT == LBI_MM_ALONG) {
            LBI_UNROLL
            for (int line = 0; line < LINES; line++)
                load_words<COUNT * BYTES>(words + line * WORDS / LINES, from.lines[line]);
        } else if constexpr (PAIRED) {
            LBI_UNROLL
            for (int i = 0; i < COUNT; i++)
                load_words<2 * BYTES>(words + i * BYTES / 2, (from + i).lines[0]);
        } else {
            load_some(from, COUNT);
        }
    }
    DEVICE void load_some(const Cursor &from, int count)
    {
        for (lbi_u32 &word : words)
            word = 0;
        LBI_UNROLL
        for (int i = 0; i < COUNT; i++)
            for (int line = 0; line < LINES; line++)
                if (i < count)
                    set(place(line, i), bits_at((from + i).lines[line], 0, TYPE));
    }
    DEVICE void load(const Cursor &from)
    {
        if (from.left >= COUNT)
            load_whole(from);
        else
            load_some(from, (int)max(from.left, 0LL));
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
