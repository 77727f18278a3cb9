/* Counting differences, on the host and on devices. A tally does not depend on the order of its
 * cases, or on how they were shared out. */
#ifndef LBI_DIFF_TALLY_H
#define LBI_DIFF_TALLY_H

#include "base/mix.h"
#include "sweep/judge.h"
#include "sweep/peaks.h"
#include "sweep/steps.h"

typedef struct lbi_difference {
    lbi_operands operands;
    uint64_t a, b;
    uint64_t index; /* in a tensor; otherwise 0 */
} lbi_difference;

/* A difference that only MPFR can judge. Those with the least lots are judged. */
typedef struct lbi_doubt {
    uint64_t lot;
    lbi_difference difference;
} lbi_doubt;

/* All zero bytes is the empty tally. The fields mean what lb_diff_result's do, but `steps` has only
 * the results that differ. */
typedef struct lbi_diff_tally {
    uint64_t compared, differing, not_finite, both_nan, nan_bits;
    uint64_t judged, a_right, b_right;
    uint64_t max_steps;
    double max_absolute;
    lbi_difference first, first_not_finite, worst;
    uint64_t steps[LBI_STEP_BINS];
} lbi_diff_tally;

/* `place` counts the inputs of the whole comparison. No two places have one lot. */
LBI_SHARED uint64_t lbi_lot_of(uint64_t place)
{
    return lbi_mix(place + LBI_ROOT_5);
}

LBI_SHARED bool lbi_difference_precedes(lbi_difference one, lbi_difference other)
{
    lbi_case first = {one.operands, 0, 0}, second = {other.operands, 0, 0};
    return one.index != other.index ? one.index < other.index : lbi_case_precedes(first, second);
}

LBI_SHARED void lbi_count_first(uint64_t *count, lbi_difference *first, uint64_t more,
                                lbi_difference found)
{
    if (more && (!*count || lbi_difference_precedes(found, *first)))
        *first = found;
    *count += more;
}

LBI_SHARED void lbi_keep_worst(lbi_diff_tally *tally, uint64_t steps, lbi_difference found,
                               double absolute)
{
    if (absolute > tally->max_absolute)
        tally->max_absolute = absolute;
    if (steps < tally->max_steps ||
        (steps == tally->max_steps && !lbi_difference_precedes(found, tally->worst)))
        return;
    tally->max_steps = steps;
    tally->worst = found;
}

/* For results whose bits differ. False if both are NaNs, which is no difference. */
LBI_SHARED bool lbi_diff_note(lbi_diff_tally *tally, LBI_GLOBAL uint32_t *peaks,
                              lbi_question question, lbi_difference found)
{
    lbi_encoding type = question.to;
    if (lbi_pattern_is_nan(type, found.a) && lbi_pattern_is_nan(type, found.b)) {
        tally->both_nan++;
        tally->nan_bits++;
        return false;
    }
    lbi_count_first(&tally->differing, &tally->first, 1, found);
    if (!lbi_has_distance(type, found.a, found.b)) {
        lbi_count_first(&tally->not_finite, &tally->first_not_finite, 1, found);
        lbi_peaks_note(peaks, question, found.operands, LBI_INFINITE_PEAK);
        return true;
    }
    uint64_t steps = lbi_steps_between(type, found.a, found.b);
    tally->steps[lbi_step_bin(steps)]++;
    lbi_keep_worst(tally, steps, found,
                   fabs(lbi_value_of(type, found.a) - lbi_value_of(type, found.b)));
    lbi_peaks_note(peaks, question, found.operands, lbi_peak_of((double)steps));
    return true;
}

LBI_SHARED void lbi_diff_judge(lbi_diff_tally *tally, lbi_encoding type, lbi_difference found,
                               uint64_t expected)
{
    tally->judged++;
    tally->a_right += lbi_pattern_canonical(type, found.a) == expected;
    tally->b_right += lbi_pattern_canonical(type, found.b) == expected;
}

LBI_SHARED void lbi_diff_merge(lbi_diff_tally *into, const lbi_diff_tally *more)
{
    into->compared += more->compared;
    into->both_nan += more->both_nan;
    into->nan_bits += more->nan_bits;
    into->judged += more->judged;
    into->a_right += more->a_right;
    into->b_right += more->b_right;
    lbi_count_first(&into->differing, &into->first, more->differing, more->first);
    lbi_count_first(&into->not_finite, &into->first_not_finite, more->not_finite,
                    more->first_not_finite);
    lbi_keep_worst(into, more->max_steps, more->worst, more->max_absolute);
    for (int bin = 0; bin < LBI_STEP_BINS; bin++)
        into->steps[bin] += more->steps[bin];
}

#endif
