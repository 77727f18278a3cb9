#include "check/shards/coherent.h"

static bool promise_suits(const lbi_request *request)
{
    lbi_promise promise = request->rules.promise;
    if (request->options.against_accurate)
        return promise == LBI_PROMISE_ACCURATE;
    return promise == (lbi_promise)request->kernel.mode ||
           (promise == LBI_PROMISE_ROUNDED && request->kernel.mode == LB_FAST);
}

static bool has_finite_peak(const lbi_findings *findings)
{
    for (size_t i = 0; i < LBI_PEAKS; i++)
        if (findings->peaks[i] && findings->peaks[i] != LBI_INFINITE_PEAK)
            return true;
    return false;
}

static bool distances_add_up(const lbi_findings *findings)
{
    const lbi_tally *tally = &findings->tally;
    uint64_t apart = 0;
    for (int bin = 1; bin < LBI_STEP_BINS; bin++)
        apart += tally->steps[bin];
    bool has_error = apart || tally->normal_worst.measured || has_finite_peak(findings);
    return tally->outside_domain + tally->not_finite.count + tally->steps[0] + apart ==
               tally->judged &&
           !apart == !tally->farthest.measured && (tally->worst.measured || !has_error);
}

/* Where the distances decide which results are wrong, they must tell the same story. */
static bool verdict_follows(lbi_promise promise, const lbi_tally *tally)
{
    if (promise == LBI_PROMISE_BOUNDED)
        return !tally->tightest.measured == (tally->judged == tally->outside_domain) &&
               !tally->wrong.count == (tally->tightest.error <= 1);
    if (tally->outside_domain || tally->tightest.measured)
        return false;
    /* Only a zero or a NaN can be wrong at no step. */
    uint64_t misrounded = tally->judged - tally->steps[0];
    return promise != LBI_PROMISE_ROUNDED ||
           (misrounded <= tally->wrong.count &&
            tally->wrong.count <= misrounded + tally->flushed.count + tally->wrong_special.count);
}

/* Only a failing case is looked into. */
static bool was_diagnosed(const lbi_findings *findings)
{
    bool diagnosed = findings->retrial.same_alone || findings->retrial.neighbours.count;
    for (int kind = 0; kind < LBI_PATTERN_KINDS; kind++)
        diagnosed |= findings->probed[kind].count > 0;
    return diagnosed;
}

bool lbi_record_is_coherent(const lbi_record *record)
{
    const lbi_request *request = &record->request;
    const lbi_findings *findings = &record->findings;
    const lbi_tally *tally = &findings->tally;
    if (tally->judged > record->share || (record->finished && tally->judged != record->share) ||
        record->share > record->all_inputs || !record->all_inputs)
        return false;
    if (tally->wrong.count > tally->judged ||
        tally->flushed.count + tally->wrong_special.count + tally->twice.count > tally->wrong.count)
        return false;
    if (was_diagnosed(findings) && !lbi_has_failing_case(tally, request->options.max_ulp > 0))
        return false;
    return promise_suits(request) && verdict_follows(request->rules.promise, tally) &&
           (request->rules.promise == LBI_PROMISE_ACCURATE || distances_add_up(findings));
}
