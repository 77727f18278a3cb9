/* Two bounds on an exact sum, and the rounding test that every estimate ends in.
 *
 * Method   The sum lies in centre + [down, up], because each step rounds `down` down and `up` up.
 *          Where no step rounds they stay equal, which settles ties and exact zeros. Rounding is
 *          monotonic, so a result is sure when both ends round alike.
 *          Up to f32 the centre is zero: a product is exact in a double and no sum overflows, so
 *          the ends also become infinite or NaN just when the result does.
 *          With f64 operands or results the centre is the plain sum, and the ends take each step's
 *          error, from TwoSum and a fused product. An overflow makes them NaN, which is unsure.
 *          Special terms are found apart, in a sum where every finite factor counts as 1, 0 or -1.
 */
#pragma once

#include "matmul/problem.cuh"

constexpr bool COMPENSATED = TYPE == LB_F64 || OUT_TYPE == LB_F64;

DEVICE float kind_of(double x)
{
    lbi_u64 size = lbi_f64_bits(x) & LBI_F64_ABS;
    lbi_u32 kind = !size ? 0 : size < LBI_F64_INF ? 0x3f800000 : LBI_F32_INF + (size > LBI_F64_INF);
    return lbi_f32_value(kind | (lbi_high_word(x) & LBI_F32_SIGN));
}

/* x in the result's type. A zero counts as +0, and a NaN as the canonical one. */
DEVICE lbi_u64 rounded(double x)
{
    lbi_u64 bits = lbi_f64_bits(x) == LBI_TOP_BIT ? 0 : lbi_f64_bits(x);
    if (OUT_TYPE == LB_F64)
        return (bits & LBI_F64_ABS) > LBI_F64_INF ? lbi_special_bits(LBI_NOT_A_NUMBER, LB_F64)
                                                  : bits;
    if (OUT_TYPE == LB_F32)
        return lbi_narrow_f64(bits);
    return lbi_to_16(lbi_narrow(lbi_f64_value(LBI_F64_TO_ODD(bits))), (lbi_format)OUT_TYPE);
}

struct Enclosure {
    double centre, down, up;
    float kinds;

    static DEVICE Enclosure around(double x)
    {
        return COMPENSATED ? Enclosure{x, 0, 0, 0} : Enclosure{0, x, x, 0};
    }
    DEVICE void add_ends(double low, double high)
    {
        down = __dadd_rd(down, low);
        up = __dadd_ru(up, high);
    }
    DEVICE void widen(double error)
    {
        add_ends(-error, error);
    }
    DEVICE void add_finite(double x)
    {
        if (COMPENSATED) {
            double sum = lbi_wide_add(centre, x);
            double taken = lbi_wide_sub(sum, centre);
            x = lbi_wide_add(lbi_wide_sub(centre, lbi_wide_sub(sum, taken)),
                             lbi_wide_sub(x, taken));
            centre = sum;
        }
        add_ends(x, x);
    }
    DEVICE void add_product(double a, double b)
    {
        if (!COMPENSATED) {
            down = __fma_rd(a, b, down);
            up = __fma_ru(a, b, up);
            return;
        }
        double product = lbi_wide_mul(a, b);
        add_finite(product);
        if (TYPE == LB_F64)
            add_ends(__fma_rd(a, b, -product), __fma_ru(a, b, -product));
        kinds = lbi_float_fma(kind_of(a), kind_of(b), kinds);
    }
    DEVICE void merge(const Enclosure &other)
    {
        add_ends(other.down, other.up);
        if (COMPENSATED) {
            add_finite(other.centre);
            kinds = lbi_float_add(kinds, other.kinds);
        }
    }
    /* Merges those of each LANES neighbouring lanes. */
    template <int LANES> DEVICE void gather()
    {
        for (int apart = 1; apart < LANES; apart *= 2) {
            auto other = [=](auto x) { return __shfl_xor_sync(ALL_LANES, x, apart); };
            merge({COMPENSATED ? other(centre) : 0, other(down), other(up),
                   COMPENSATED ? other(kinds) : 0});
        }
    }

    /* Adds the bias, and stores the result if it is sure. */
    DEVICE bool decide(const Problem &problem, lbi_i64 i, lbi_i64 j)
    {
        if (problem.product.bias.data) {
            double bias = value_of(problem.bias(i, j), problem.product.bias_type);
            add_finite(bias);
            kinds = lbi_float_add(kinds, kind_of(bias));
        }
        double low = down, high = up;
        if (COMPENSATED && !isfinite(kinds)) {
            low = high = kinds;
        } else if (COMPENSATED) {
            low = OUT_TYPE == LB_F64 ? lbi_wide_add(centre, down) : __dadd_rd(centre, down);
            high = OUT_TYPE == LB_F64 ? lbi_wide_add(centre, up) : __dadd_ru(centre, up);
            if (isnan(low))
                return false;
        }
        lbi_u64 bits = rounded(low);
        if (bits != rounded(high))
            return false;
        problem.store(i, j, bits);
        return true;
    }
};
