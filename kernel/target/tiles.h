/* Primitives for tiles of a matrix in a CPU's registers. Needs LBI_HAS_WIDE.
 *
 *   lbi_wide_larger, _smaller          Of a NaN and a number, they give either
 *   lbi_wide_store_turned(to, pitch, columns)
 *                                      to[lane * pitch + i] is that lane of columns[i], for each
 *                                      i below LBI_TURNED
 *   lbi_store_words(to, x, count)      Stores the first lanes, and touches no other memory
 */
#ifndef LBI_TARGET_TILES_H
#define LBI_TARGET_TILES_H

#include <lastbit/kernel/target/target.h>

/* The values of lbi_wide that the registers hold. */
#if LBI_LANES == 8
#define LBI_WIDE_REGISTERS 8
#else
#define LBI_WIDE_REGISTERS 16
#endif

#if LBI_LANES == 1

#define LBI_TURNED 1

LBI_INLINE lbi_wide lbi_wide_larger(lbi_wide a, lbi_wide b)
{
    return lbi_wide_less(a, b) ? b : a;
}

LBI_INLINE lbi_wide lbi_wide_smaller(lbi_wide a, lbi_wide b)
{
    return lbi_wide_less(b, a) ? b : a;
}

LBI_INLINE void lbi_wide_store_turned(double *to, lbi_i64 pitch, lbi_wide *columns)
{
    (void)pitch;
    memcpy(to, columns, sizeof *to);
}

#else

#define LBI_TURNED (LBI_LANES / 2)
#define lbi_wide_larger lbi_wide_max
#define lbi_wide_smaller lbi_wide_min

/* lbi_half_trade: lane i + distance of a trades places with lane i of b, for each i that lacks the
 * bit `distance`. */
#if defined(__x86_64__)

LBI_INLINE void lbi_half_trade(lbi_half *a, lbi_half *b, int distance)
{
    lbi_half x = *a;
    lbi_half y = *b;
    if (distance == 1) {
        *a = LBI_X86_UNPACK(lo)(x, y);
        *b = LBI_X86_UNPACK(hi)(x, y);
        return;
    }
#if LBI_LANES == 16
    lbi_half_bits pairs = {0, 1, 8, 9, 4, 5, 12, 13};
    *a = distance == 2 ? _mm512_permutex2var_pd(x, (__m512i)pairs, y)
                       : _mm512_shuffle_f64x2(x, y, _MM_SHUFFLE(1, 0, 1, 0));
    *b = distance == 2 ? _mm512_permutex2var_pd(x, (__m512i)(pairs + 2), y)
                       : _mm512_shuffle_f64x2(x, y, _MM_SHUFFLE(3, 2, 3, 2));
#else
    *a = _mm256_permute2f128_pd(x, y, 0x20);
    *b = _mm256_permute2f128_pd(x, y, 0x31);
#endif
}

#else

LBI_INLINE void lbi_half_trade(lbi_half *a, lbi_half *b, int distance)
{
    (void)distance;
    float64x2_t x = (float64x2_t)*a;
    *a = (lbi_half)vzip1q_f64(x, (float64x2_t)*b);
    *b = (lbi_half)vzip2q_f64(x, (float64x2_t)*b);
}

#endif

LBI_INLINE void lbi_wide_store_turned(double *to, lbi_i64 pitch, lbi_wide *columns)
{
    LBI_UNROLL
    for (int level = 0; level < __builtin_ctz(LBI_TURNED); level++) {
        LBI_UNROLL
        for (int i = 0; i < LBI_TURNED; i++)
            if (!(i >> level & 1)) {
                lbi_wide *other = &columns[i + (1 << level)];
                lbi_half_trade(&columns[i].first, &other->first, 1 << level);
                lbi_half_trade(&columns[i].second, &other->second, 1 << level);
            }
    }
    LBI_UNROLL
    for (int i = 0; i < LBI_TURNED; i++) {
        lbi_half first = columns[i].first;
        lbi_half second = columns[i].second;
        memcpy(to + i * pitch, &first, sizeof first);
        memcpy(to + (i + LBI_TURNED) * pitch, &second, sizeof second);
    }
}

#endif

LBI_INLINE void lbi_store_words(void *to, lbi_bits x, int count)
{
#if LBI_LANES == 16
    _mm512_mask_storeu_epi32(to, (__mmask16)((1U << count) - 1), (__m512i)x);
#else
    lbi_u32 words[LBI_LANES];
    memcpy(words, &x, sizeof words);
    LBI_UNROLL
    for (int i = 0; i < LBI_LANES; i++)
        if (i < count)
            memcpy((lbi_u32 *)to + i, &words[i], sizeof *words);
#endif
}

#endif
