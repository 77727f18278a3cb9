/* An array's last, short vector. It runs from a padded copy, through the same code as the others.
 * The copies move whole registers, since a processor stalls on loading what it stored in pieces. */
#ifndef LBI_CPU_TAIL_H
#define LBI_CPU_TAIL_H

#include "lanes.h"

typedef union lbi_padded {
    lbi_bits registers[2];
    uint16_t shorts[2 * LBI_LANES];
    float floats[LBI_LANES];
    double doubles[LBI_LANES];
} lbi_padded;

/* Spare lanes hold 0.75, which is neither an edge nor hard for nearly any operation. As pairs of
 * words, these fill a tail of each type. */
#define LBI_SPARE_F16 0x3a003a003a003a00U
#define LBI_SPARE_BF16 0x3f403f403f403f40U
#define LBI_SPARE_float 0x3f4000003f400000U
#define LBI_SPARE_double 0x3fe8000000000000U

#if defined(__AVX2__) && LBI_LANES > 1

#include <immintrin.h>

/* The lanes of register k that lie within the first `words`. */
LBI_INLINE lbi_mask lbi_first_words(size_t words, size_t k)
{
    static const int32_t places[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lbi_mask)lbi_load(places) < (int32_t)words - (int32_t)(k * LBI_LANES);
}

#if LBI_LANES == 16
#define LBI_FIRST_WORDS(words, k) ((__mmask16)(((1U << (words)) - 1) >> 16 * (k)))
#define LBI_LOAD_FIRST(from, words, k, spare)                                                      \
    (lbi_bits) _mm512_mask_loadu_epi32((__m512i)(spare), LBI_FIRST_WORDS(words, k), from)
#define LBI_STORE_FIRST(to, words, k, lanes)                                                       \
    _mm512_mask_storeu_epi32(to, LBI_FIRST_WORDS(words, k), (__m512i)(lanes))
#else
#define LBI_LOAD_FIRST(from, words, k, spare)                                                      \
    ((lbi_bits)_mm256_maskload_epi32((const void *)(from), (__m256i)lbi_first_words(words, k)) |   \
     ((spare) & ~(lbi_bits)lbi_first_words(words, k)))
#define LBI_STORE_FIRST(to, words, k, lanes)                                                       \
    _mm256_maskstore_epi32((void *)(to), (__m256i)lbi_first_words(words, k), (__m256i)(lanes))
#endif

/* For at least one element, and fewer than fill the tail's member of that size. */
LBI_INLINE void lbi_fill_tail(lbi_padded *tail, const void *from, size_t count, size_t size,
                              lbi_u64 spare)
{
    const char *bytes = from;
    size_t words = count * size / 4;
    lbi_bits others = (lbi_bits)((lbi_half_bits){0} + spare);
    if (size == 2 && count % 2) {
        uint16_t last;
        memcpy(&last, bytes + 4 * words, sizeof last);
        others = lbi_select(lbi_first_words(words + 1, 0), (others & 0xffff0000U) | last, others);
    }
    tail->registers[0] = LBI_LOAD_FIRST(bytes, words, 0, others);
    if (size == 8)
        tail->registers[1] =
            words > LBI_LANES ? LBI_LOAD_FIRST(bytes + sizeof others, words, 1, others) : others;
}

LBI_INLINE void lbi_store_tail(void *to, const lbi_padded *tail, size_t count, size_t size)
{
    char *bytes = to;
    size_t words = count * size / 4;
    LBI_STORE_FIRST(bytes, words, 0, tail->registers[0]);
    if (size == 8 && words > LBI_LANES)
        LBI_STORE_FIRST(bytes + sizeof(lbi_bits), words, 1, tail->registers[1]);
    if (size == 2)
        memcpy(bytes + 2 * (count - 1), &tail->shorts[count - 1], 2);
}

#else

LBI_INLINE void lbi_fill_tail(lbi_padded *tail, const void *from, size_t count, size_t size,
                              lbi_u64 spare)
{
    for (size_t i = 0; i < LBI_LANES; i++)
        memcpy(&tail->doubles[i], &spare, sizeof spare);
    memcpy(tail, from, count * size);
}

LBI_INLINE void lbi_store_tail(void *to, const lbi_padded *tail, size_t count, size_t size)
{
    memcpy(to, tail, count * size);
}

#endif

/* The body of an array function of n, x, y, z and out, whose statement `step` does the vector at
 * index i. The loop runs once more for the tail. NOLINTBEGIN(bugprone-macro-parentheses) */
#define LBI_EACH_VECTOR(type, arity, step)                                                         \
    size_t rest = n % LBI_LANES;                                                                   \
    lbi_padded tails[arity];                                                                       \
    type *home = NULL;                                                                             \
    n -= rest;                                                                                     \
    if (rest) {                                                                                    \
        const type *operands[] = {x, y, z};                                                        \
        LBI_UNROLL                                                                                 \
        for (int k = 0; k < (arity); k++)                                                          \
            lbi_fill_tail(&tails[k], operands[k] + n, rest, sizeof *x, LBI_SPARE_##type);          \
    }                                                                                              \
    for (;;) {                                                                                     \
        for (size_t i = 0; i < n; i += LBI_LANES) {                                                \
            step;                                                                                  \
        }                                                                                          \
        if (!rest || home)                                                                         \
            break;                                                                                 \
        home = out + n;                                                                            \
        n = LBI_LANES;                                                                             \
        x = out = tails[0].type##s;                                                                \
        y = tails[(arity) > 1].type##s;                                                            \
        z = tails[(arity)-1].type##s;                                                              \
    }                                                                                              \
    if (home)                                                                                      \
        lbi_store_tail(home, &tails[0], rest, sizeof *x);

#define LBI_ARRAY(name, type, arity, step)                                                         \
    static void name(size_t n, LBI_PARAMS_3(const type *), type *out)                              \
    {                                                                                              \
        LBI_EACH_VECTOR(type, arity, step)                                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
