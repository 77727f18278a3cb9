/* The wide primitives of every SIMD target, from its operations on one register (lbi_half_*). */
#ifndef LBI_TARGET_VECTOR_H
#define LBI_TARGET_VECTOR_H

#include <lastbit/kernel/target/sign_bit.h>

#include <lastbit/kernel/target/vector_floats.h>

#define LBI_HAS_WIDE 1
#define LBI_USE_WIDE 1
#define LBI_HAS_FUSED 1
#define LBI_HAS_DIVISION 1
#define LBI_POLY_CHAINS 2
#define LBI_CHEAP_TABLES 0

#define LBI_ON_HALVES_1(name)                                                                      \
    LBI_INLINE lbi_wide lbi_wide_##name(lbi_wide a)                                                \
    {                                                                                              \
        return (lbi_wide){lbi_half_##name(a.first), lbi_half_##name(a.second)};                    \
    }
#define LBI_ON_HALVES_2(name)                                                                      \
    LBI_INLINE lbi_wide lbi_wide_##name(lbi_wide a, lbi_wide b)                                    \
    {                                                                                              \
        return (lbi_wide){lbi_half_##name(a.first, b.first), lbi_half_##name(a.second, b.second)}; \
    }
#define LBI_ON_HALVES_3(name)                                                                      \
    LBI_INLINE lbi_wide lbi_wide_##name(lbi_wide a, lbi_wide b, lbi_wide c)                        \
    {                                                                                              \
        return (lbi_wide){lbi_half_##name(a.first, b.first, c.first),                              \
                          lbi_half_##name(a.second, b.second, c.second)};                          \
    }

LBI_INLINE lbi_half lbi_half_scale(lbi_half a, lbi_half t)
{
    return (lbi_half)((lbi_half_bits)a + ((lbi_half_bits)t << 52));
}

LBI_INLINE lbi_half lbi_half_scale_twice(lbi_half a, lbi_half t)
{
    return (lbi_half)((lbi_half_bits)a + ((lbi_half_bits)t << 53));
}

LBI_INLINE lbi_half lbi_half_unscale(lbi_half a, lbi_half t)
{
    return (lbi_half)((lbi_half_bits)a - ((lbi_half_bits)t << 52));
}

LBI_INLINE lbi_half lbi_half_abs(lbi_half a)
{
    return (lbi_half)((lbi_half_bits)a & LBI_U64(0x7fffffffffffffff));
}

LBI_INLINE lbi_half lbi_half_times_sign(lbi_half a, lbi_half b)
{
    return (lbi_half)((lbi_half_bits)a ^ ((lbi_half_bits)b & LBI_U64(0x8000000000000000)));
}

LBI_INLINE lbi_half lbi_half_add_bits(lbi_half a, lbi_half b)
{
    return (lbi_half)((lbi_half_bits)a + (lbi_half_bits)b);
}

LBI_INLINE lbi_half lbi_half_binade(lbi_half a)
{
    return (lbi_half)((lbi_half_bits)a & LBI_U64(0x7ff0000000000000));
}

/* The exponent's field becomes the low bits of 2^52. */
LBI_INLINE lbi_half lbi_half_exponent(lbi_half a)
{
    lbi_half_bits raised = (lbi_half_bits)a >> 52 | (lbi_half_bits)lbi_half_of(0x1p52);
    return lbi_half_sub((lbi_half)raised, lbi_half_of(0x1p52 + 1023));
}

LBI_ON_HALVES_1(abs)
LBI_ON_HALVES_1(sqrt)
LBI_ON_HALVES_1(binade)
LBI_ON_HALVES_1(exponent)
LBI_ON_HALVES_2(add)
LBI_ON_HALVES_2(sub)
LBI_ON_HALVES_2(mul)
LBI_ON_HALVES_2(div)
LBI_ON_HALVES_2(min)
LBI_ON_HALVES_2(max)
LBI_ON_HALVES_2(scale)
LBI_ON_HALVES_2(scale_twice)
LBI_ON_HALVES_2(unscale)
LBI_ON_HALVES_2(times_sign)
LBI_ON_HALVES_2(add_bits)
LBI_ON_HALVES_3(mad)
LBI_ON_HALVES_3(msub)
LBI_ON_HALVES_3(nmad)
LBI_ON_HALVES_3(if_odd)

LBI_INLINE lbi_wide lbi_wide_residue(lbi_wide a, lbi_wide b, lbi_wide k)
{
    return lbi_wide_msub(a, b, k);
}

LBI_INLINE lbi_wide lbi_wide_of(double constant)
{
    return (lbi_wide){lbi_half_of(constant), lbi_half_of(constant)};
}

LBI_INLINE lbi_wide lbi_wide_lookup(const double *table, lbi_bits index)
{
    lbi_wide rows = lbi_wide_of(0);
    LBI_UNROLL
    for (int i = 0; i < LBI_LANES / 2; i++) {
        rows.first[i] = table[index[i]];
        rows.second[i] = table[index[LBI_LANES / 2 + i]];
    }
    return rows;
}

LBI_INLINE lbi_bits lbi_apart(lbi_bits a)
{
    return a;
}

LBI_INLINE lbi_dd lbi_wide_pair_lookup(const double (*table)[2], lbi_bits row)
{
    /* Reading the rows' numbers back from memory is quicker than extracting each. */
#if LBI_LANES == 16
    /* Intel's cores do not forward the upper half of a 512-bit store to a narrower load. */
    union {
        lbi_half_f32 halves[2];
        lbi_u32 each[LBI_LANES];
    } rows;
    __asm__("vmovups %t2, %0\n\tvextractf32x8 $1, %2, %1"
            : "=m"(rows.halves[0]), "=m"(rows.halves[1])
            : "v"(row));
#else
    union {
        lbi_bits all;
        lbi_u32 each[LBI_LANES];
    } rows = {row};
    __asm__("" : "+m"(rows.all));
#endif
    lbi_dd pair;
    lbi_half_rows(table, rows.each, &pair.hi.first, &pair.lo.first);
    lbi_half_rows(table, rows.each + LBI_LANES / 2, &pair.hi.second, &pair.lo.second);
    return pair;
}

LBI_INLINE lbi_wide lbi_wide_and(lbi_wide a, lbi_u64 mask)
{
    return (lbi_wide){(lbi_half)((lbi_half_bits)a.first & mask),
                      (lbi_half)((lbi_half_bits)a.second & mask)};
}

LBI_INLINE lbi_wide lbi_wide_negate(lbi_wide a)
{
    return (lbi_wide){(lbi_half)((lbi_half_bits)a.first ^ LBI_U64(0x8000000000000000)),
                      (lbi_half)((lbi_half_bits)a.second ^ LBI_U64(0x8000000000000000))};
}

LBI_INLINE lbi_wide lbi_wide_add_high(lbi_wide a, lbi_bits high)
{
    return lbi_wide_add_bits(a, lbi_wide_from_words(high, lbi_bits_of(0)));
}

LBI_INLINE lbi_wide lbi_wide_rsqrt(lbi_wide a)
{
    return lbi_wide_div(lbi_wide_of(1), lbi_wide_sqrt(a));
}

LBI_INLINE lbi_wide lbi_widen_sum(lbi_bits a, lbi_u32 base)
{
    return lbi_widen(a + base);
}

LBI_INLINE lbi_wide lbi_wide_clamp(lbi_wide a, double limit)
{
    return lbi_wide_max(lbi_wide_min(a, lbi_wide_of(limit)), lbi_wide_of(-limit));
}

/* Doubling leaves a significand as it is. */
LBI_INLINE lbi_wide lbi_wide_align_subnormal(lbi_wide a)
{
    return lbi_wide_add(a, lbi_wide_max(a, lbi_wide_of(0x1p-126)));
}

LBI_INLINE lbi_bits lbi_f32_rcp(lbi_bits a)
{
    return lbi_f32_div(lbi_bits_of(0x3f800000U), a);
}

LBI_INLINE lbi_bits lbi_f32_near_rsqrt(lbi_bits a)
{
    return lbi_f32_rcp(lbi_f32_sqrt(a));
}

LBI_INLINE lbi_mask lbi_f32_beyond(lbi_bits a, lbi_u32 limit)
{
    return (lbi_mask)(a & 0x7fffffffU) > (int32_t)(limit - 1);
}

LBI_INLINE lbi_bits lbi_nan_or(lbi_bits a, lbi_bits otherwise)
{
    return lbi_select(lbi_f32_equal(a, a), otherwise, lbi_bits_of(0x7fc00000U));
}

#define lbi_f64_div lbi_wide_div
#define lbi_f64_sqrt lbi_wide_sqrt

LBI_INLINE lbi_wide lbi_f64_rcp(lbi_wide a)
{
    return lbi_f64_div(lbi_wide_of(1), a);
}

LBI_INLINE lbi_wide lbi_f64_canonical(lbi_wide a)
{
    lbi_half nan = (lbi_half)((lbi_half_bits){0} + (LBI_U64(0x7ff8) << 48));
    return (lbi_wide){lbi_half_if_nan(a.first, nan), lbi_half_if_nan(a.second, nan)};
}

#endif
