/* Judging one result and keeping the score, on the host and on devices. A tally does not depend on
 * the order of its cases, or on how they were shared out. */
#ifndef LBI_CHECK_JUDGE_H
#define LBI_CHECK_JUDGE_H

#include "oracle/filter32.h"

typedef struct lbi_rules {
    lbi_filter filter;
    uint32_t arity;
    uint32_t any_nan;
} lbi_rules;

typedef struct lbi_case {
    uint32_t x;
    uint32_t y; /* 0 for one operand */
    uint32_t result;
} lbi_case;

typedef struct lbi_faults {
    uint64_t count;
    lbi_case first;
} lbi_faults;

typedef struct lbi_worst {
    double ulps;
    lbi_case at;
    uint32_t measured;
} lbi_worst;

/* All zero bytes is the empty tally. The fields mean what lb_check_result's do. */
typedef struct lbi_tally {
    uint64_t judged;
    uint64_t settled_by_mpfr;
    lbi_faults wrong;
    lbi_faults flushed;
    lbi_faults wrong_special;
    lbi_worst worst;
} lbi_tally;

LBI_SHARED bool lbi_case_precedes(lbi_case a, lbi_case b)
{
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

LBI_SHARED void lbi_faults_merge(lbi_faults *into, lbi_faults more)
{
    if (more.count && (!into->count || lbi_case_precedes(more.first, into->first)))
        into->first = more.first;
    into->count += more.count;
}

LBI_SHARED void lbi_worst_merge(lbi_worst *into, lbi_worst other)
{
    if (other.ulps < into->ulps || !other.measured)
        return;
    if (other.ulps > into->ulps || !into->measured || lbi_case_precedes(other.at, into->at))
        *into = other;
}

LBI_SHARED void lbi_tally_merge(lbi_tally *into, const lbi_tally *more)
{
    into->judged += more->judged;
    into->settled_by_mpfr += more->settled_by_mpfr;
    lbi_faults_merge(&into->wrong, more->wrong);
    lbi_faults_merge(&into->flushed, more->flushed);
    lbi_faults_merge(&into->wrong_special, more->wrong_special);
    lbi_worst_merge(&into->worst, more->worst);
}

/* The bits to compare with the oracle's. */
LBI_SHARED uint32_t lbi_admitted(lbi_rules rules, uint32_t result)
{
    return rules.any_nan ? lbi_b32_canonical(result) : result;
}

LBI_SHARED uint32_t lbi_flush(uint32_t bits)
{
    return lbi_b32_is_subnormal(bits) ? bits & LBI_B32_SIGN : bits;
}

LBI_SHARED bool lbi_was_flushed(lbi_rules rules, lbi_case wrong, uint32_t expected)
{
    /* The least normal counts too: hardware flushes a value that would only round up to it. */
    if (lbi_b32_abs(wrong.result) == 0 && lbi_b32_abs(expected) - 1 < LBI_B32_LEAST_NORMAL)
        return true;
    if (!lbi_b32_is_subnormal(wrong.x) && !lbi_b32_is_subnormal(wrong.y))
        return false;
    lbi_estimate flushed = lbi_filter_f32(rules.filter, lbi_flush(wrong.x), lbi_flush(wrong.y));
    return flushed.settled && flushed.bits == lbi_admitted(rules, wrong.result);
}

LBI_SHARED bool lbi_is_special_operand(uint32_t bits)
{
    return lbi_b32_abs(bits) == 0 || !lbi_b32_is_finite(bits);
}

LBI_SHARED bool lbi_has_distance(uint32_t result, uint32_t expected)
{
    return lbi_b32_is_finite(result) && lbi_b32_is_finite(expected);
}

LBI_SHARED bool lbi_was_special(lbi_rules rules, lbi_case wrong, uint32_t expected)
{
    return !lbi_has_distance(wrong.result, expected) || lbi_b32_abs(wrong.result | expected) == 0 ||
           lbi_is_special_operand(wrong.x) || (rules.arity == 2 && lbi_is_special_operand(wrong.y));
}

/* `ulps` is ignored unless lbi_has_distance(). */
LBI_SHARED void lbi_tally_add(lbi_tally *tally, lbi_rules rules, lbi_case tried, uint32_t expected,
                              double ulps)
{
    tally->judged++;
    lbi_worst error = {ulps, tried, lbi_has_distance(tried.result, expected)};
    lbi_worst_merge(&tally->worst, error);
    if (lbi_admitted(rules, tried.result) == expected)
        return;
    lbi_faults fault = {1, tried};
    lbi_faults_merge(&tally->wrong, fault);
    if (lbi_was_flushed(rules, tried, expected))
        lbi_faults_merge(&tally->flushed, fault);
    else if (lbi_was_special(rules, tried, expected))
        lbi_faults_merge(&tally->wrong_special, fault);
}

/* The distance from a result to `value`, in the ULP of the binade that holds `value`. */
LBI_SHARED double lbi_ulps_from(double value, uint32_t result)
{
    int exponent = (int)((lbi_bits_of_double(value) >> 52) & 0x7ff) - 1023;
    int ulp = exponent - 23 > LBI_B32_LEAST_ULP ? exponent - 23 : LBI_B32_LEAST_ULP;
    double per_ulp = lbi_double_of_bits((uint64_t)(1023 - ulp) << 52);
    return fabs(lbi_float_of_bits(result) - value) * per_ulp;
}

/* `estimate` is the filter's. False, with nothing counted, if the case needs MPFR. */
LBI_SHARED bool lbi_judge_by_estimate(lbi_tally *tally, lbi_rules rules, lbi_case tried,
                                      lbi_estimate estimate)
{
    if (estimate.settled)
        lbi_tally_add(tally, rules, tried, estimate.bits,
                      lbi_ulps_from(estimate.value, tried.result));
    return estimate.settled;
}

LBI_SHARED bool lbi_judge_by_filter(lbi_tally *tally, lbi_rules rules, lbi_case tried)
{
    return lbi_judge_by_estimate(tally, rules, tried,
                                 lbi_filter_f32(rules.filter, tried.x, tried.y));
}

#endif
