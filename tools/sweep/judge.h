/* Judging one result and keeping the score, on the host and on devices. A tally does not depend on
 * the order of its cases, or on how they were shared out. */
#ifndef LBI_SWEEP_JUDGE_H
#define LBI_SWEEP_JUDGE_H

#include "oracle/binade.h"
#include "oracle/filter.h"
#include "sweep/bound.h"
#include "sweep/peaks.h"
#include "sweep/steps.h"
#ifndef LBI_KERNEL
#include "oracle/answer.h"
#endif

/* The first three are numbered as lb_mode is. */
typedef enum lbi_promise {
    LBI_PROMISE_ROUNDED,
    LBI_PROMISE_PLATFORM,
    LBI_PROMISE_BOUNDED,
    LBI_PROMISE_ACCURATE /* the bits of lastbit's accurate pass; no error is measured */
} lbi_promise;

typedef struct lbi_rules {
    lbi_question question;
    lbi_promise promise;
    uint32_t any_nan;
    lbi_bound bound; /* of LBI_PROMISE_BOUNDED */
} lbi_rules;

typedef struct lbi_case {
    lbi_operands operands;
    uint64_t result;
    uint64_t expected; /* the reference's result, if there is one; else filled in by the judge */
} lbi_case;

typedef struct lbi_faults {
    uint64_t count;
    lbi_case first;
} lbi_faults;

typedef struct lbi_worst {
    double error;
    lbi_case at;
    uint64_t measured;
} lbi_worst;

/* All zero bytes is the empty tally. The fields mean what lb_check_result's do. */
typedef struct lbi_tally {
    uint64_t judged;
    uint64_t settled_by_mpfr;
    uint64_t outside_domain;
    double max_absolute;
    lbi_faults wrong;
    lbi_faults flushed;
    lbi_faults wrong_special;
    lbi_worst worst;        /* in ULP */
    lbi_worst tightest;     /* as a fraction of the bound */
    lbi_worst farthest;     /* in steps, if any result is a step away */
    lbi_worst normal_worst; /* these two leave out the cases that flushing could touch */
    lbi_worst normal_farthest;
    lbi_faults not_finite;
    lbi_worst not_finite_farthest;
    lbi_faults twice; /* wrong results of neither kind above that a second rounding explains */
    uint64_t steps[LBI_STEP_BINS];
} lbi_tally;

/* Whether the right bits are those of a second kernel. */
LBI_SHARED bool lbi_has_reference(const lbi_rules *rules)
{
    return rules->promise == LBI_PROMISE_PLATFORM || rules->promise == LBI_PROMISE_ACCURATE;
}

LBI_SHARED bool lbi_needs_mpfr_for_all(const lbi_rules *rules)
{
    return rules->promise != LBI_PROMISE_ACCURATE && !lbi_filter_suits(rules->question);
}

LBI_SHARED bool lbi_case_precedes(lbi_case first, lbi_case second)
{
    lbi_operands a = first.operands;
    lbi_operands b = second.operands;
    if (a.x != b.x)
        return a.x < b.x;
    if (a.y != b.y)
        return a.y < b.y;
    return a.z != b.z ? a.z < b.z : first.result < second.result;
}

LBI_SHARED void lbi_faults_merge(lbi_faults *into, lbi_faults more)
{
    if (more.count && (!into->count || lbi_case_precedes(more.first, into->first)))
        into->first = more.first;
    into->count += more.count;
}

LBI_SHARED void lbi_worst_merge(lbi_worst *into, lbi_worst other)
{
    if (other.error < into->error || !other.measured)
        return;
    if (other.error > into->error || !into->measured || lbi_case_precedes(other.at, into->at))
        *into = other;
}

LBI_SHARED void lbi_tally_merge(lbi_tally *into, const lbi_tally *more)
{
    into->judged += more->judged;
    into->settled_by_mpfr += more->settled_by_mpfr;
    into->outside_domain += more->outside_domain;
    into->max_absolute = fmax(into->max_absolute, more->max_absolute);
    lbi_faults_merge(&into->wrong, more->wrong);
    lbi_faults_merge(&into->flushed, more->flushed);
    lbi_faults_merge(&into->wrong_special, more->wrong_special);
    lbi_worst_merge(&into->worst, more->worst);
    lbi_worst_merge(&into->tightest, more->tightest);
    lbi_worst_merge(&into->farthest, more->farthest);
    lbi_worst_merge(&into->normal_worst, more->normal_worst);
    lbi_worst_merge(&into->normal_farthest, more->normal_farthest);
    lbi_faults_merge(&into->not_finite, more->not_finite);
    lbi_worst_merge(&into->not_finite_farthest, more->not_finite_farthest);
    lbi_faults_merge(&into->twice, more->twice);
    for (int bin = 0; bin < LBI_STEP_BINS; bin++)
        into->steps[bin] += more->steps[bin];
}

/* The bits to compare. */
LBI_SHARED uint64_t lbi_admitted(const lbi_rules *rules, uint64_t result)
{
    return rules->any_nan ? lbi_pattern_canonical(rules->question.to, result) : result;
}

LBI_SHARED uint64_t lbi_flush(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_is_subnormal(type, bits) ? bits & lbi_sign_of(type) : bits;
}

/* The least normal counts too: hardware flushes a value that would only round up to it. */
LBI_SHARED bool lbi_may_be_flushed(lbi_encoding type, uint64_t expected)
{
    return lbi_pattern_abs(type, expected) - 1 < lbi_least_normal_of(type);
}

LBI_SHARED bool lbi_was_flushed(const lbi_rules *rules, lbi_case wrong)
{
    lbi_question question = rules->question;
    if (lbi_pattern_abs(question.to, wrong.result) == 0 &&
        lbi_may_be_flushed(question.to, wrong.expected))
        return true;
    lbi_operands given = wrong.operands;
    lbi_operands read = {lbi_flush(question.from, given.x), lbi_flush(question.from, given.y),
                         lbi_flush(question.from, given.z)};
    if (read.x == given.x && read.y == given.y && read.z == given.z)
        return false;
#ifndef LBI_KERNEL
    if (!lbi_filter_suits(question))
        return lbi_answer(question, read) == lbi_admitted(rules, wrong.result);
#endif
    lbi_verdict flushed = lbi_filter(question, read);
    return flushed.settled && flushed.bits == lbi_admitted(rules, wrong.result);
}

LBI_SHARED bool lbi_is_special_operand(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_abs(type, bits) == 0 || !lbi_pattern_is_finite(type, bits);
}

LBI_SHARED bool lbi_has_distance(lbi_encoding type, uint64_t result, uint64_t rounded)
{
    return lbi_pattern_is_finite(type, result) && lbi_pattern_is_finite(type, rounded);
}

LBI_SHARED bool lbi_was_special(lbi_question question, lbi_case wrong)
{
    int arity = lbi_arity_of(question.function);
    return !lbi_has_distance(question.to, wrong.result, wrong.expected) ||
           lbi_pattern_abs(question.to, wrong.result | wrong.expected) == 0 ||
           lbi_is_special_operand(question.from, wrong.operands.x) ||
           (arity > 1 && lbi_is_special_operand(question.from, wrong.operands.y)) ||
           (arity > 2 && lbi_is_special_operand(question.from, wrong.operands.z));
}

/* The result is even, and the exact value lies across the tie by at most a ULP of the next wider
 * format: f32, f64, or x87's 64 digits. */
LBI_SHARED bool lbi_was_rounded_twice(lbi_encoding type, uint64_t result, double ulps)
{
    int wider = type == LBI_AS_F64 ? 63 : (type == LBI_AS_F32 ? 52 : 23);
    return !(result & 1) && ulps >= 0.5 && ulps <= 0.5 + lbi_two_to(lbi_fraction_of(type) - wider);
}

/* `ulps` is the result's error, or 0 if that is not known. */
LBI_SHARED void lbi_tally_fault(lbi_tally *tally, const lbi_rules *rules, lbi_case wrong,
                                double ulps)
{
    lbi_faults fault = {1, wrong};
    lbi_faults_merge(&tally->wrong, fault);
    if (lbi_was_flushed(rules, wrong))
        lbi_faults_merge(&tally->flushed, fault);
    else if (lbi_was_special(rules->question, wrong))
        lbi_faults_merge(&tally->wrong_special, fault);
    else if (lbi_was_rounded_twice(rules->question.to, wrong.result, ulps))
        lbi_faults_merge(&tally->twice, fault);
}

/* Steps between results that have no distance, with infinity as the step after the largest number.
 * A result that should have overflowed is also as far as the exact value is beyond it. */
LBI_SHARED double lbi_steps_past_the_end(lbi_encoding type, lbi_case tried, double ulps)
{
    const double unbounded = lbi_double_of_bits(lbi_infinity_of(LBI_AS_F64));
    if (lbi_pattern_is_nan(type, tried.result) || lbi_pattern_is_nan(type, tried.expected))
        return unbounded;
    double steps = (double)lbi_steps_between(type, tried.result, tried.expected);
    if (lbi_pattern_is_finite(type, tried.expected))
        return steps;
    return ulps < lbi_two_to(lbi_fraction_of(type) - 1) ? fmax(steps, floor(ulps + 0.5))
                                                        : unbounded;
}

/* Whatever the promise: how far a result is from the correctly rounded one, `tried.expected`. */
LBI_SHARED void lbi_tally_distance(lbi_tally *tally, LBI_GLOBAL uint32_t *peaks,
                                   lbi_question question, lbi_case tried, double ulps)
{
    if (lbi_has_distance(question.to, tried.result, tried.expected)) {
        uint64_t steps = lbi_steps_between(question.to, tried.result, tried.expected);
        lbi_worst far = {(double)steps, tried, steps > 0};
        lbi_worst_merge(&tally->farthest, far);
        if (!lbi_may_be_flushed(question.to, tried.expected) &&
            !lbi_pattern_is_subnormal(question.from, tried.operands.x) &&
            !lbi_pattern_is_subnormal(question.from, tried.operands.y) &&
            !lbi_pattern_is_subnormal(question.from, tried.operands.z)) {
            lbi_worst error = {ulps, tried, 1};
            lbi_worst_merge(&tally->normal_worst, error);
            lbi_worst_merge(&tally->normal_farthest, far);
        }
        tally->steps[lbi_step_bin(steps)]++;
        lbi_peaks_note(peaks, question, tried.operands, lbi_peak_of(ulps));
    } else if (lbi_pattern_canonical(question.to, tried.result) == tried.expected) {
        tally->steps[0]++;
    } else {
        lbi_faults fault = {1, tried};
        lbi_faults_merge(&tally->not_finite, fault);
        lbi_worst far = {lbi_steps_past_the_end(question.to, tried, ulps), tried, 1};
        lbi_worst_merge(&tally->not_finite_farthest, far);
        lbi_peaks_note(peaks, question, tried.operands, LBI_INFINITE_PEAK);
    }
}

/* The distance from a result to `value`, in the ULP of the binade that holds `value`. */
LBI_SHARED double lbi_ulps_from(lbi_encoding type, double value, uint64_t result)
{
    return fabs(lbi_value_of(type, result) - value) / lbi_ulp_at(type, value);
}

/* False, with nothing counted, if the promise is of correct rounding and the verdict is not
 * settled. `ulps` may be an infinity or a NaN unless lbi_has_distance(). */
LBI_SHARED bool lbi_judge_measured(lbi_tally *tally, LBI_GLOBAL uint32_t *peaks,
                                   const lbi_rules *rules, lbi_case tried, lbi_verdict verdict,
                                   double ulps)
{
    lbi_question question = rules->question;
    if (rules->promise == LBI_PROMISE_ROUNDED && !verdict.settled)
        return false;
    tally->judged++;
    if (rules->promise == LBI_PROMISE_BOUNDED &&
        !lbi_bound_covers(&rules->bound, question, tried.operands, verdict.value)) {
        tally->outside_domain++;
        return true;
    }
    lbi_case rounded = {tried.operands, tried.result, verdict.bits};
    lbi_tally_distance(tally, peaks, question, rounded, ulps);
    if (rules->promise != LBI_PROMISE_PLATFORM)
        tried.expected = verdict.bits;
    lbi_worst error = {ulps, tried, lbi_has_distance(question.to, tried.result, verdict.bits)};
    lbi_worst_merge(&tally->worst, error);
    bool kept = lbi_admitted(rules, tried.result) == lbi_admitted(rules, tried.expected);
    if (rules->promise == LBI_PROMISE_BOUNDED) {
        lbi_worst used = {
            lbi_bound_used(&rules->bound, question.to, verdict.value, tried.result, ulps), tried,
            1};
        lbi_worst_merge(&tally->tightest, used);
        double absolute = ulps * lbi_ulp_at(question.to, verdict.value);
        if (error.measured && absolute > tally->max_absolute)
            tally->max_absolute = absolute;
        kept = used.error <= 1;
    }
    if (!kept)
        lbi_tally_fault(tally, rules, tried, ulps);
    return true;
}

/* `verdict` is the filter's. False, with nothing counted, if the case needs MPFR. A right result
 * beside a power of two has next to no error, in the ULP of either side. */
LBI_SHARED bool lbi_judge_by_verdict(lbi_tally *tally, LBI_GLOBAL uint32_t *peaks,
                                     const lbi_rules *rules, lbi_case tried, lbi_verdict verdict)
{
    lbi_question question = rules->question;
    if (tried.result != verdict.bits && lbi_binade_in_doubt(question.to, verdict.value) &&
        lbi_has_distance(question.to, tried.result, verdict.bits)) {
        verdict.value =
            lbi_guess_in_binade(question.function, lbi_value_of(question.from, tried.operands.x),
                                lbi_value_of(question.from, tried.operands.y), verdict.value);
        if (verdict.value == 0)
            return false;
    }
    return lbi_judge_measured(tally, peaks, rules, tried, verdict,
                              lbi_ulps_from(question.to, verdict.value, tried.result));
}

/* For LBI_PROMISE_ACCURATE. */
LBI_SHARED bool lbi_judge_by_bits(lbi_tally *tally, const lbi_rules *rules, lbi_case tried)
{
    tally->judged++;
    if (lbi_admitted(rules, tried.result) != tried.expected)
        lbi_tally_fault(tally, rules, tried, 0);
    return true;
}

/* False, with nothing counted, if the case needs MPFR. */
LBI_SHARED bool lbi_judge_by_filter(lbi_tally *tally, LBI_GLOBAL uint32_t *peaks,
                                    const lbi_rules *rules, lbi_case tried)
{
    if (rules->promise == LBI_PROMISE_ACCURATE)
        return lbi_judge_by_bits(tally, rules, tried);
    if (!lbi_filter_suits(rules->question))
        return false;
    return lbi_judge_by_verdict(tally, peaks, rules, tried,
                                lbi_filter(rules->question, tried.operands));
}

#endif
