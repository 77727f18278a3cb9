/* The rounding test for guesses.
 *
 * Method   A guess that has lost nothing is rounded as it is, ties included. Otherwise the two ends
 *          of an interval around it are rounded, and settle the result if they agree. The interval
 *          is twice as wide as the error, and 2^-50 of the estimate wider, which covers the at most
 *          three roundings that make each end (proved).
 * Means    Below f64, take an exact sum s, a divisor d under 2^28, and a midpoint m of the result's
 *          type. m d is a double, so s / d is either m or over half a double's ULP from it: the
 *          rounded quotient narrows as the exact one does. In f64 the quotient is a pair, whose
 *          exact remainder joins `lost`. Remainders are multiples of 2^-1074, as d is an integer.
 */
#include "guess.h"
#include "own.h"

#define SMALL_DIVISOR (UINT64_C(1) << 28)

typedef struct {
    lbi_wide value;
    lbi_mask unsure;
} verdict;

LBI_INLINE lbi_wide margin(lbi_wide lost, lbi_wide estimate)
{
    return lbi_wide_mad(lost, lbi_wide_of(4),
                        lbi_wide_mul(lbi_wide_abs(estimate), lbi_wide_of(0x1p-50)));
}

/* The rounded quotient, and the exact remainder. */
LBI_INLINE lbi_dd divided(lbi_wide a, lbi_wide divisor)
{
    lbi_wide quotient = lbi_wide_div(a, divisor);
    lbi_dd product = exact_product(quotient, divisor);
    return lbi_dd_of(quotient, lbi_wide_sub(lbi_wide_sub(a, product.hi), product.lo));
}

LBI_INLINE verdict judge_f64(lbi_dd sum, lbi_wide lost, uint64_t divisor)
{
    lbi_wide error = lost;
    if (divisor != 1) {
        lbi_wide d = lbi_wide_of((double)(int64_t)divisor);
        lbi_dd first = divided(sum.hi, d);
        lbi_dd rest = lbi_dd_sum(first.lo, sum.lo);
        lbi_dd second = divided(rest.hi, d);
        sum = lbi_dd_of(first.hi, second.hi);
        lost = plus_size(plus_size(lost, rest.lo), second.lo);
        error = lbi_wide_add(lbi_wide_div(lost, d), lbi_wide_of(LEAST_NORMAL));
    }
    verdict out = {lbi_wide_add(sum.hi, sum.lo), is_not_zero(lost)};
    if (lbi_any(out.unsure)) {
        lbi_wide reach = margin(error, sum.lo);
        out.unsure &= lbi_wide_differ(lbi_wide_add(sum.hi, lbi_wide_sub(sum.lo, reach)),
                                      lbi_wide_add(sum.hi, lbi_wide_add(sum.lo, reach)));
    }
    return out;
}

/* For the 16-bit types, a float that narrows as `a` would: it is rounded to odd at 13 bits. */
LBI_INLINE lbi_bits as_float(lbi_wide a, lb_type type)
{
    if (type == LB_F32)
        return lbi_narrow(a);
    lbi_bits high = lbi_high_word(a);
    lbi_bits sticky = unsigned_min((high & 0xffU) | lbi_low_word(a), lbi_bits_of(1));
    return lbi_narrow(lbi_wide_from_words((high & ~0xffU) | sticky << 8, lbi_bits_of(0)));
}

LBI_INLINE lbi_bits rounded(lbi_wide a, lb_type type)
{
    lbi_bits value = as_float(a, type);
    lbi_format format = (lbi_format)type;
    return type == LB_F32 ? value : lbi_widen_16(lbi_narrow_16(value, format), format);
}

LBI_INLINE verdict judge_narrow(lbi_dd sum, lbi_wide lost, uint64_t divisor, lb_type type)
{
    lbi_wide d = lbi_wide_of((double)(int64_t)divisor);
    lbi_wide error = plus_size(lost, sum.lo);
    if (divisor >= SMALL_DIVISOR)
        error = lbi_wide_add(margin(lbi_wide_of(0), sum.hi), error);
    verdict out = {divisor == 1 ? sum.hi : lbi_wide_div(sum.hi, d), is_not_zero(error)};
    if (lbi_any(out.unsure)) {
        lbi_wide reach = margin(error, sum.hi);
        lbi_wide low = lbi_wide_sub(sum.hi, reach);
        lbi_wide high = lbi_wide_add(sum.hi, reach);
        if (divisor != 1) {
            low = lbi_wide_div(low, d);
            high = lbi_wide_div(high, d);
        }
        out.unsure &= (rounded(low, type) != rounded(high, type)) | reaches(reach, NOT_FINITE);
    }
    return out;
}

LBI_INLINE verdict judge(guess sum, uint64_t divisor, lb_type type)
{
    /* Short sums are mostly exact in one double. */
    verdict out = {sum.hi, is_not_zero(plus_size(sum.lost, sum.lo))};
    if (divisor != 1 || lbi_any(out.unsure)) {
        lbi_dd pair = lbi_dd_sum(sum.hi, sum.lo);
        out = type == LB_F64 ? judge_f64(pair, sum.lost, divisor)
                             : judge_narrow(pair, sum.lost, divisor, type);
    }
    lbi_mask special = reaches(sum.hi, NOT_FINITE);
    if (LBI_RARELY(lbi_any(special))) {
        lbi_wide nan = lbi_wide_from_words(lbi_bits_of(0x7ff80000U), lbi_bits_of(0));
        lbi_wide result = lbi_wide_select(lbi_wide_differ(sum.hi, sum.hi), nan, sum.hi);
        out.value = lbi_wide_select(special, result, out.value);
        out.unsure &= special == 0;
    }
    return out;
}

LBI_INLINE void store_lanes(void *to, lbi_wide value, lb_type type)
{
    if (type == LB_F64)
        lbi_store_f64(to, value);
    else if (type == LB_F32)
        lbi_store(to, lbi_narrow(value));
    else
        lbi_store_16(to, lbi_narrow_16(as_float(value, type), (lbi_format)type));
}

LBI_INLINE int round_tile(lbi_tile tile, int width, lbi_results out, lb_type type, uint16_t *unsure)
{
    int left = 0;
    for (int i = 0; i < width; i += LBI_LANES) {
        int count = lanes_within(width - i);
        verdict got = judge(load_guess(&tile, i, count), out.divisor, type);
        if (count == LBI_LANES && out.step == 1 && !lbi_any(got.unsure)) {
            store_lanes(lbi_element(out.first, type, i), got.value, type);
            continue;
        }
        double values[LBI_LANES];
        lbi_u32 open[LBI_LANES];
        store_lanes(values, got.value, type);
        memcpy(open, &got.unsure, sizeof open);
        for (int lane = 0; lane < count; lane++)
            if (LBI_RARELY(open[lane]))
                unsure[left++] = (uint16_t)(i + lane);
            else
                memcpy(lbi_element(out.first, type, (i + lane) * out.step),
                       lbi_element(values, type, lane), (size_t)lbi_type_bytes(type));
    }
    return left;
}

int LBI_OWN(_round_tile)(const lbi_tile *tile, int width, const lbi_results *out, uint16_t *unsure)
{
    switch (out->type) {
    case LB_F32:
        return round_tile(*tile, width, *out, LB_F32, unsure);
    case LB_F16:
        return round_tile(*tile, width, *out, LB_F16, unsure);
    case LB_BF16:
        return round_tile(*tile, width, *out, LB_BF16, unsure);
    default:
        return round_tile(*tile, width, *out, LB_F64, unsure);
    }
}
