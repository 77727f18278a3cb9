#include "sweep/settle.h"

#include <pthread.h>

#include "base/workers.h"
#include "oracle/oracle.h"

#define CASES_PER_JOB 32

double lbi_exact_ulps(lbi_question question, lbi_operands operands, uint64_t result)
{
    return fabs(lbi_oracle_measure(question, operands, result).error);
}

void lbi_judge_by_mpfr(lbi_tally *tally, uint32_t *peaks, const lbi_rules *rules, lbi_case tried)
{
    lbi_measure exact = lbi_oracle_measure(rules->question, tried.operands, tried.result);
    lbi_verdict verdict = {exact.value, exact.bits, true};
    lbi_judge_measured(tally, peaks, rules, tried, verdict, fabs(exact.error));
    tally->settled_by_mpfr++;
}

typedef struct backlog {
    const lbi_rules *rules;
    const lbi_case *cases;
    size_t count;
    pthread_mutex_t lock; /* of `tally` */
    lbi_tally *tally;
    uint32_t *peaks;
} backlog;

static lb_status judge_some(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    backlog *all = context;
    lbi_tally tally = {0};
    for (size_t i = job * CASES_PER_JOB; i < (job + 1) * CASES_PER_JOB && i < all->count; i++)
        lbi_judge_by_mpfr(&tally, all->peaks, all->rules, all->cases[i]);
    pthread_mutex_lock(&all->lock);
    lbi_tally_merge(all->tally, &tally);
    pthread_mutex_unlock(&all->lock);
    return LB_OK;
}

lb_status lbi_judge_all_by_mpfr(lbi_tally *tally, uint32_t *peaks, const lbi_rules *rules,
                                const lbi_case *cases, size_t count)
{
    backlog all = {rules, cases, count, PTHREAD_MUTEX_INITIALIZER, tally, NULL};
    all.peaks = peaks;
    lbi_work work = {
        .jobs = (count + CASES_PER_JOB - 1) / CASES_PER_JOB, .run = judge_some, .context = &all};
    return lbi_work_run(&work);
}
