#include "check/publish.h"

#include "check/patterns/patterns.h"
#include "oracle/oracle.h"
#include "sweep/settle.h"

/* Under a bound, the judge did not wait for MPFR. */
static lb_check_case publish_case(const lbi_rules *rules, lbi_case tried, uint64_t *z)
{
    if (rules->promise == LBI_PROMISE_BOUNDED)
        tried.expected = lbi_oracle(rules->question, tried.operands);
    *z = tried.operands.z;
    return (lb_check_case){tried.operands.x, tried.operands.y, tried.result, tried.expected};
}

static lb_check_faults publish_faults(const lbi_rules *rules, lbi_faults faults, uint64_t *z)
{
    return faults.count ? (lb_check_faults){faults.count, publish_case(rules, faults.first, z)}
                        : (lb_check_faults){0};
}

static lb_check_example correctly_rounded(lbi_question question, lbi_case tried)
{
    tried.expected = lbi_oracle(question, tried.operands);
    return lbi_example_of(tried);
}

static void publish_steps(lbi_question question, const lbi_tally *tally, lb_check_result *result)
{
    _Static_assert(LBI_STEP_BINS == LB_STEP_BINS && LBI_BINADES == LB_MAX_BINADES, "they differ");
    result->measured = 1;
    memcpy(result->steps, tally->steps, sizeof result->steps);
    if (tally->farthest.measured) {
        result->max_steps_case = correctly_rounded(question, tally->farthest.at);
        result->max_steps = lbi_steps_between(question.to, tally->farthest.at.result,
                                              result->max_steps_case.at.expected);
    }
    lbi_case worst = tally->normal_worst.at;
    if (tally->normal_worst.measured) {
        result->normal.max_ulp = lbi_exact_ulps(question, worst.operands, worst.result);
        result->normal.max_ulp_case = correctly_rounded(question, worst);
    }
    if (tally->normal_farthest.measured) {
        lb_check_case far = correctly_rounded(question, tally->normal_farthest.at).at;
        result->normal.max_steps = lbi_steps_between(question.to, far.result, far.expected);
    }
    result->not_finite = tally->not_finite.count;
    if (!result->not_finite)
        return;
    result->not_finite_case = correctly_rounded(question, tally->not_finite.first);
    result->not_finite_steps =
        tally->not_finite_farthest.measured ? tally->not_finite_farthest.error : (double)INFINITY;
}

static void publish_verdict(const lbi_record *record, lb_check_result *result)
{
    const lbi_rules *rules = &record->request.rules;
    const lbi_findings *findings = &record->findings;
    double limit = record->request.options.max_ulp;
    if (limit > 0)
        result->passed = !result->not_finite && result->max_ulp <= limit;
    result->passed &= lbi_has_judged(findings);
    if (!result->passed && lbi_has_failing_case(&findings->tally, limit > 0)) {
        result->failure.at =
            publish_case(rules, lbi_failing_case(&findings->tally, limit > 0), &result->failure.z);
        result->fails_alone = findings->retrial.same_alone;
    }
    if (!result->passed || result->wrong.count)
        lbi_name_patterns(rules->question, findings, result);
}

static lb_check_result publish_crash(const lbi_record *record)
{
    return (lb_check_result){.max_ulp = -1,
                             .bound_used = -1,
                             .max_absolute = -1,
                             .normal.max_ulp = -1,
                             .judged_as = record->request.kernel.mode,
                             .origin = record->origin,
                             .crash = record->crash};
}

lb_check_result lbi_publish(const lbi_record *record)
{
    if (record->crash.kind)
        return publish_crash(record);
    const lbi_rules *rules = &record->request.rules;
    const lbi_findings *findings = &record->findings;
    const lbi_tally *tally = &findings->tally;
    lb_check_result result = {
        .passed = !tally->wrong.count && !findings->digests_differing,
        .exhaustive = findings->exhaustive,
        .any_nan = (int)rules->any_nan,
        .inputs = findings->inputs,
        .settled_by_mpfr = tally->settled_by_mpfr,
        .max_ulp = -1,
        .digests_compared = findings->digests_compared,
        .digests_differing = findings->digests_differing,
        .judged_as = rules->promise == LBI_PROMISE_ACCURATE ? LB_EXACT : (lb_mode)rules->promise,
        .outside_domain = tally->outside_domain,
        .normal.max_ulp = -1,
        .bound_used = -1,
        .max_absolute = -1,
        .seconds = (double)record->milliseconds / 1000,
        .origin = record->origin};
    result.wrong = publish_faults(rules, tally->wrong, &result.z.wrong);
    result.flushed = publish_faults(rules, tally->flushed, &result.z.flushed);
    result.wrong_special = publish_faults(rules, tally->wrong_special, &result.z.wrong_special);

    /* Blocks that only matched their digests were not measured, but are within half a ULP. */
    lbi_worst worst = tally->worst;
    if (worst.measured && (tally->judged == findings->inputs || worst.error >= 0.5)) {
        result.max_ulp = lbi_exact_ulps(rules->question, worst.at.operands, worst.at.result);
        result.max_ulp_case = publish_case(rules, worst.at, &result.z.max_ulp);
    }
    if (tally->tightest.measured) {
        result.bound_used = tally->tightest.error;
        result.bound_case = publish_case(rules, tally->tightest.at, &result.z.bound);
        result.max_absolute = tally->max_absolute;
    }
    if (lbi_measures_all(&record->request))
        publish_steps(rules->question, tally, &result);
    publish_verdict(record, &result);
    return result;
}
