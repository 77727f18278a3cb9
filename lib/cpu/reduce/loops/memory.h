/* Reading terms of any type into lanes, and moving lanes about. */
#ifndef LBI_CPU_REDUCE_LOOPS_MEMORY_H
#define LBI_CPU_REDUCE_LOOPS_MEMORY_H

#include "../../f64/lanes.h"
#include "../../lanes.h"
#include "../loops.h"

/* Each target has those of these that it needs:
 *   load_floats(from)       LBI_LANES floats, as doubles
 *   load_once(from)         LBI_LANES words
 *   plus_product(sum, a, b) as lbi_wide_mad(a, b, sum)
 *   load_words(from, count) `count` words and then zeros, for any count; it touches no others
 *   unsigned_min(a, b)
 *   exchange(a, distance)   word i becomes word i ^ distance */
#if LBI_LANES == 1

LBI_INLINE lbi_bits unsigned_min(lbi_bits a, lbi_bits b)
{
    return a < b ? a : b;
}

#else

LBI_INLINE lbi_mask lane_numbers(void)
{
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lbi_mask)lbi_load(numbers);
}

#endif

#if LBI_LANES == 16

LBI_INLINE lbi_bits load_words(const void *from, int count)
{
    __mmask16 wanted = _mm512_cmplt_epi32_mask((__m512i)lane_numbers(), _mm512_set1_epi32(count));
    return (lbi_bits)_mm512_maskz_loadu_epi32(wanted, from);
}

LBI_INLINE lbi_bits unsigned_min(lbi_bits a, lbi_bits b)
{
    return (lbi_bits)_mm512_min_epu32((__m512i)a, (__m512i)b);
}

LBI_INLINE lbi_bits exchange(lbi_bits a, int distance)
{
    return (lbi_bits)_mm512_permutexvar_epi32((__m512i)(lane_numbers() ^ distance), (__m512i)a);
}

#elif LBI_LANES == 8

LBI_INLINE lbi_bits load_words(const void *from, int count)
{
    return (lbi_bits)_mm256_maskload_epi32(from, (__m256i)(lane_numbers() < count));
}

LBI_INLINE lbi_bits unsigned_min(lbi_bits a, lbi_bits b)
{
    return (lbi_bits)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

LBI_INLINE lbi_bits exchange(lbi_bits a, int distance)
{
    return (lbi_bits)_mm256_permutevar8x32_epi32((__m256i)a, (__m256i)(lane_numbers() ^ distance));
}

#elif LBI_LANES == 4

LBI_INLINE lbi_bits load_words(const void *from, int count)
{
    lbi_u32 words[LBI_LANES] = {0};
    LBI_UNROLL
    for (int i = 0; i < LBI_LANES; i++)
        if (i < count)
            memcpy(&words[i], (const char *)from + sizeof *words * (size_t)i, sizeof *words);
    return (lbi_bits){words[0], words[1], words[2], words[3]};
}

LBI_INLINE lbi_bits unsigned_min(lbi_bits a, lbi_bits b)
{
    return (lbi_bits)vminq_u32((uint32x4_t)a, (uint32x4_t)b);
}

LBI_INLINE lbi_bits exchange(lbi_bits a, int distance)
{
    uint32x4_t words = (uint32x4_t)a;
    return (lbi_bits)(distance == 1 ? vrev64q_u32(words) : vextq_u32(words, words, 2));
}

#endif

#if LBI_LANES >= 8

/* Hidden, or GCC 12 loads its first half once more, and AVX2 runs short of loads. */
LBI_INLINE lbi_bits load_once(const void *from)
{
    lbi_bits lanes = lbi_load(from);
    if (LBI_LANES == 8)
        __asm__("" : "+v"(lanes));
    return lanes;
}

/* The loops load the whole vector anyway. Taking its second half from memory spares a shuffle. */
LBI_INLINE lbi_wide load_floats(const void *from)
{
    typedef lbi_half_f32 __attribute__((aligned(1), may_alias)) stored;
    lbi_wide out;
    out.first = lbi_widen(load_once(from)).first;
    __asm__("vcvtps2pd %1, %0" : "=v"(out.second) : "m"(((const stored *)from)[1]));
    return out;
}

/* sum + a b, in the register of the sum. Otherwise GCC 12 keeps a loop's sum in memory. */
LBI_INLINE lbi_wide plus_product(lbi_wide sum, lbi_wide a, lbi_wide b)
{
    __asm__("vfmadd231pd %2, %1, %0" : "+v"(sum.first) : "v"(a.first), "v"(b.first));
    __asm__("vfmadd231pd %2, %1, %0" : "+v"(sum.second) : "v"(a.second), "v"(b.second));
    return sum;
}

#else

#define load_once lbi_load

LBI_INLINE lbi_wide plus_product(lbi_wide sum, lbi_wide a, lbi_wide b)
{
    return lbi_wide_mad(a, b, sum);
}

LBI_INLINE lbi_wide load_floats(const void *from)
{
    return lbi_widen(lbi_load(from));
}

#endif

/* The next two read up to LBI_LANES elements, and give zeros in the other lanes. This one gives
 * floats, from any type but f64. */
LBI_INLINE lbi_bits load_narrow(const void *from, lb_type type, int count)
{
#if LBI_LANES > 1
    if (count < LBI_LANES && type == LB_F32)
        return load_words(from, count);
    if (count < LBI_LANES) {
        uint16_t last;
        memcpy(&last, lbi_element(from, type, count - 1), sizeof last);
        lbi_bits odd = (lbi_bits)(2 * lane_numbers() == count - 1) & last;
        lbi_bits words = load_words(from, count / 2) | odd;
        return lbi_load_16(&words, (lbi_format)type);
    }
#endif
    (void)count;
    return type == LB_F32 ? load_once(from) : lbi_load_16(from, (lbi_format)type);
}

LBI_INLINE lbi_wide load_wide(const void *from, lb_type type, int count)
{
    if (type != LB_F64)
        return type == LB_F32 && count == LBI_LANES ? load_floats(from)
                                                    : lbi_widen(load_narrow(from, type, count));
#if LBI_LANES > 1
    if (count < LBI_LANES)
        return (lbi_wide){
            (lbi_half)load_words(from, 2 * count),
            (lbi_half)load_words((const char *)from + sizeof(lbi_half), 2 * count - LBI_LANES)};
#endif
    return lbi_load_f64(from);
}

/* Lane i becomes lane i ^ distance. Combining lanes with their partners, for each distance from
 * LBI_LANES / 2 down by halves, gathers all of them in each. */
#if LBI_LANES == 1

#define partner_bits(a, distance) (a)
#define partner(a, distance) (a)

#else

#define partner_bits exchange

LBI_INLINE lbi_wide partner(lbi_wide a, int distance)
{
    if (distance == LBI_LANES / 2)
        return (lbi_wide){a.second, a.first};
    return (lbi_wide){(lbi_half)exchange((lbi_bits)a.first, 2 * distance),
                      (lbi_half)exchange((lbi_bits)a.second, 2 * distance)};
}

#endif

#define FOR_EACH_PARTNER(distance)                                                                 \
    LBI_UNROLL for (int distance = LBI_LANES / 2; (distance) > 0; (distance) /= 2)

LBI_INLINE double first_lane(lbi_wide a)
{
#if LBI_LANES == 1
    return a;
#else
    return a.first[0];
#endif
}

LBI_INLINE int lanes_within(int64_t rest)
{
    return rest < LBI_LANES ? (int)rest : LBI_LANES;
}

#endif
