#include "check/settle.h"

#include <pthread.h>

#include "base/workers.h"
#include "oracle/oracle.h"

#define PRECISION 120
#define CASES_PER_JOB 32

/* `ternary` tells a value that is a power of two from one that only rounded up to it. */
static long ulp_exponent(lbi_encoding type, mpfr_t exact, int ternary)
{
    long least = lbi_least_ulp_of(type);
    if (mpfr_zero_p(exact))
        return least;
    bool rounded_outward = mpfr_signbit(exact) ? ternary < 0 : ternary > 0;
    bool from_below = rounded_outward && mpfr_min_prec(exact) == 1;
    long ulp = mpfr_get_exp(exact) - 1 - lbi_fraction_of(type) - from_below;
    return ulp > least ? ulp : least;
}

double lbi_exact_ulps(lbi_question question, lbi_operands operands, uint64_t result)
{
    MPFR_DECL_INIT(exact, PRECISION);
    MPFR_DECL_INIT(distance, PRECISION);
    int ternary = lbi_oracle_exact(question, operands, exact);
    lbi_oracle_set(distance, question.to, result);
    mpfr_sub(distance, distance, exact, MPFR_RNDN);
    mpfr_mul_2si(distance, distance, -ulp_exponent(question.to, exact, ternary), MPFR_RNDN);
    return fabs(mpfr_get_d(distance, MPFR_RNDN));
}

void lbi_judge_by_mpfr(lbi_tally *tally, const lbi_rules *rules, lbi_case tried)
{
    lbi_question question = rules->question;
    lbi_verdict verdict = {.bits = lbi_oracle(question, tried.operands), .settled = true};
    double ulps = lbi_has_distance(question.to, tried.result, verdict.bits)
                      ? lbi_exact_ulps(question, tried.operands, tried.result)
                      : 0;
    lbi_judge_measured(tally, rules, tried, verdict, ulps);
    tally->settled_by_mpfr++;
}

typedef struct backlog {
    const lbi_rules *rules;
    const lbi_case *cases;
    size_t count;
    pthread_mutex_t lock; /* of `tally` */
    lbi_tally *tally;
} backlog;

static lb_status judge_some(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    backlog *all = context;
    lbi_tally tally = {0};
    for (size_t i = job * CASES_PER_JOB; i < (job + 1) * CASES_PER_JOB && i < all->count; i++)
        lbi_judge_by_mpfr(&tally, all->rules, all->cases[i]);
    pthread_mutex_lock(&all->lock);
    lbi_tally_merge(all->tally, &tally);
    pthread_mutex_unlock(&all->lock);
    return LB_OK;
}

lb_status lbi_judge_all_by_mpfr(lbi_tally *tally, const lbi_rules *rules, const lbi_case *cases,
                                size_t count)
{
    backlog all = {rules, cases, count, PTHREAD_MUTEX_INITIALIZER, tally};
    lbi_work work = {
        .jobs = (count + CASES_PER_JOB - 1) / CASES_PER_JOB, .run = judge_some, .context = &all};
    return lbi_work_run(&work);
}
