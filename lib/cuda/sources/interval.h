/* The estimates of a GPU's sums: intervals that hold the exact value.
 *
 * Method   A sum is kept twice, rounded down and rounded up, so the exact one lies between the two
 *          in any order of terms. Rounding is monotonic: if both ends round to the same bits, so
 *          does the exact sum. Where no addition rounds the ends meet, which settles ties and
 *          zeros.
 *
 *          lbi_interval does that in doubles, for terms up to f32 and their products. Those neither
 *          overflow nor underflow, so infinities and NaN come out as they should.
 *
 *          lbi_long_interval has twice the digits. A head, rounded to nearest, takes each term, and
 *          Knuth's two-sum gives exactly what it lost. The interval holds the sum of those losses,
 *          and of what each product lost, which a fused operation bounds even where it underflows.
 *          An overflow leaves a part that is not finite, and such a sum is never settled. In
 *          doubles this serves f64. In floats it takes a few dozen terms at a time on GPUs with
 *          slow doubles.
 * Error    Proved: the bound is the interval itself.
 */
#ifndef LBI_GPU_INTERVAL_H
#define LBI_GPU_INTERVAL_H

#include <lastbit/kernel/stages/convert.h>

#include "elements.h"

#define LBI_DIRECTED(T, kind, place, way)                                                          \
    LBI_INLINE T lbi_add_##way(T a, T b)                                                           \
    {                                                                                              \
        asm("add." #way "." kind " %0, %0, %1;" : "+" place(a) : place(b));                        \
        return a;                                                                                  \
    }                                                                                              \
    LBI_INLINE T lbi_mul_##way(T a, T b)                                                           \
    {                                                                                              \
        asm("mul." #way "." kind " %0, %0, %1;" : "+" place(a) : place(b));                        \
        return a;                                                                                  \
    }                                                                                              \
    LBI_INLINE T lbi_fma_##way(T a, T b, T c)                                                      \
    {                                                                                              \
        asm("fma." #way "." kind " %0, %1, %2, %0;" : "+" place(c) : place(a), place(b));          \
        return c;                                                                                  \
    }

/* To nearest, towards minus infinity and towards plus infinity. */
LBI_DIRECTED(float, "f32", "f", rn)
LBI_DIRECTED(float, "f32", "f", rm)
LBI_DIRECTED(float, "f32", "f", rp)
LBI_DIRECTED(double, "f64", "d", rn)
LBI_DIRECTED(double, "f64", "d", rm)
LBI_DIRECTED(double, "f64", "d", rp)

/* A double holds every divisor up to this. */
#define LBI_MOST_DIVISOR (LBI_U64(1) << 53)

/* An element's value, exactly. A float cannot take f64. */
LBI_INLINE float lbi_value_of(lbi_u64 bits, int type, float)
{
    return lbi_f32_value(type == LB_F32 ? (lbi_u32)bits
                                        : lbi_widen_16((lbi_u32)bits, (lbi_format)type));
}

LBI_INLINE double lbi_value_of(lbi_u64 bits, int type, double)
{
    return type == LB_F64 ? lbi_f64_value(bits)
                          : lbi_widen(lbi_f32_bits(lbi_value_of(bits, type, 0.0f)));
}

LBI_INLINE bool lbi_is_finite(double x)
{
    return (lbi_high_word(x) & 0x7ff00000U) != 0x7ff00000U;
}

/* The bits of a type up to f32 that are nearest to x. */
LBI_INLINE lbi_u32 lbi_nearest(double x, int type)
{
    lbi_u64 bits = lbi_f64_bits(x);
    return type == LB_F32   ? lbi_f64_to_f32(bits)
           : type == LB_F16 ? lbi_f64_to_f16(bits)
                            : lbi_f64_to_bf16(bits);
}

/* Each of these sums starts as {}. Terms are bits of a type, as in kernel/reduce/term.h. `round`
 * gives the bits of the sum over `divisor`, and returns whether they are sure. */

/* Its results may not be f64. */
struct lbi_interval {
    double low, high;

    __device__ __forceinline__ void operator+=(const lbi_interval &other)
    {
        low = lbi_add_rm(low, other.low);
        high = lbi_add_rp(high, other.high);
    }

    __device__ __forceinline__ void add(lbi_u64 x, int type)
    {
        double a = lbi_value_of(x, type, 0.0);
        *this += {a, a};
    }

    __device__ __forceinline__ void add_product(lbi_u64 x, lbi_u64 y, int type)
    {
        double a = lbi_value_of(x, type, 0.0);
        double b = lbi_value_of(y, type, 0.0);
        low = lbi_fma_rm(a, b, low);
        high = lbi_fma_rp(a, b, high);
    }

    __device__ __forceinline__ bool round(lbi_u64 divisor, int type, lbi_u64 &bits) const
    {
        /* Rounding down makes -0 of terms that cancel. */
        double least = lbi_add_rn(low, 0.0);
        double most = lbi_add_rn(high, 0.0);
        if (divisor != 1) {
            least = __ddiv_rd(least, (double)divisor);
            most = __ddiv_ru(most, (double)divisor);
        }
        bits = lbi_nearest(least, type);
        return bits == lbi_nearest(most, type) && divisor <= LBI_MOST_DIVISOR;
    }
};

template <class T> struct lbi_long_interval {
    T head, low, high;

    __device__ __forceinline__ void take(T x)
    {
        T sum = lbi_add_rn(head, x);
        T taken = lbi_add_rn(sum, -head);
        T lost = lbi_add_rn(lbi_add_rn(head, -lbi_add_rn(sum, -taken)), lbi_add_rn(x, -taken));
        head = sum;
        low = lbi_add_rm(low, lost);
        high = lbi_add_rp(high, lost);
    }

    __device__ __forceinline__ void operator+=(const lbi_long_interval &other)
    {
        low = lbi_add_rm(low, other.low);
        high = lbi_add_rp(high, other.high);
        take(other.head);
    }

    __device__ __forceinline__ void add(lbi_u64 x, int type)
    {
        take(lbi_value_of(x, type, T()));
    }

    __device__ __forceinline__ void add_product(lbi_u64 x, lbi_u64 y, int type)
    {
        T a = lbi_value_of(x, type, T());
        T b = lbi_value_of(y, type, T());
        T product = lbi_mul_rn(a, b);
        /* Floats hold the products of f16, and doubles those of floats. */
        if (type == LB_F16 || (type != LB_F64 && sizeof(T) == 8))
            take(product);
        else
            *this += {product, lbi_fma_rm(a, b, -product), lbi_fma_rp(a, b, -product)};
    }

    __device__ __forceinline__ bool round(lbi_u64 divisor, int type, lbi_u64 &bits) const
    {
        bool finite = lbi_is_finite(head) && lbi_is_finite(low) && lbi_is_finite(high);
        if (type != LB_F64) {
            lbi_interval ends = {lbi_add_rm(head, low), lbi_add_rp(head, high)};
            return ends.round(divisor, type, bits) && finite;
        }
        lbi_long_interval<double> at = {head, low, high};
        if (divisor != 1) {
            /* Any quotient will do, with the interval of its remainder over n. */
            double n = (double)divisor;
            at.head = __ddiv_rn(lbi_add_rn(head, low), n);
            at.low = __ddiv_rd(lbi_add_rm(lbi_fma_rm(-at.head, n, head), low), n);
            at.high = __ddiv_ru(lbi_add_rp(lbi_fma_rp(-at.head, n, head), high), n);
        }
        double least = lbi_add_rn(at.head, at.low);
        bits = lbi_f64_bits(least);
        return bits == lbi_f64_bits(lbi_add_rn(at.head, at.high)) && finite &&
               lbi_is_finite(least) && divisor <= LBI_MOST_DIVISOR;
    }
};

/* What a thread adds its terms to, and how it then gives them up as a `sum`. It calls `added` after
 * every few terms, with their number. `wide` is needed if the terms or the result are f64. */
template <bool wide, bool slow_doubles> struct lbi_adder : lbi_long_interval<double> {
    typedef lbi_long_interval<double> sum;
    __device__ __forceinline__ void added(int)
    {
    }
    __device__ __forceinline__ sum end()
    {
        return *this;
    }
};

template <> struct lbi_adder<false, false> : lbi_interval {
    typedef lbi_interval sum;
    __device__ __forceinline__ void added(int)
    {
    }
    __device__ __forceinline__ sum end()
    {
        return *this;
    }
};

template <> struct lbi_adder<false, true> : lbi_long_interval<float> {
    typedef lbi_interval sum;
    sum earlier;
    int terms;

    __device__ __forceinline__ void added(int count)
    {
        terms += count;
        if (terms >= 32)
            end();
    }

    /* Floats that overflowed tell nothing, so they give the whole line. Its ends stay apart unless
     * doubles add an infinity or a NaN, which these never give. */
    __device__ __forceinline__ sum end()
    {
        lbi_u32 parts[] = {lbi_f32_bits(head), lbi_f32_bits(low), lbi_f32_bits(high)};
        bool finite = true;
        LBI_UNROLLED(i, 3) finite &= (parts[i] & LBI_F32_INF) != LBI_F32_INF;
        double first = lbi_widen(parts[0]);
        double infinity = lbi_f64_value(LBI_F64_INF);
        earlier += finite ? sum{lbi_add_rm(first, lbi_widen(parts[1])),
                                lbi_add_rp(first, lbi_widen(parts[2]))}
                          : sum{-infinity, infinity};
        head = low = high = 0;
        terms = 0;
        return earlier;
    }
};

#endif
