/* Results that depend on the other lanes of a vector or warp.
 *
 * An input is run twice at the same place in arrays of the same length: once among other inputs,
 * and once among copies of itself. So a vector loop that differs from its scalar tail is not
 * blamed. Nor are results that vary from run to run, since both runs must repeat.
 */
#include <stdlib.h>

#include "base/error.h"
#include "check/patterns/probes.h"
#include "oracle/answer.h"

#define GROUP 32
#define RETRIED_GROUPS 256

/* One lane of each group is watched. */
static size_t watched(size_t group)
{
    return group * GROUP + group % GROUP;
}

/* Clears `repeats` unless a second run gives the same in the watched lanes. */
static lb_status run_twice(const lbi_probes *probes, lbi_case *cases, size_t groups,
                           uint64_t *results, bool *repeats)
{
    lb_status status = lbi_probes_run(probes, cases, groups * GROUP);
    for (size_t group = 0; group < groups; group++)
        results[group] = cases[watched(group)].result;
    if (status == LB_OK)
        status = lbi_probes_run(probes, cases, groups * GROUP);
    for (size_t group = 0; group < groups; group++)
        *repeats &= results[group] == cases[watched(group)].result;
    return status;
}

/* Watches `subject`, or if that is NULL the probes' own inputs. */
static lb_status compare(const lbi_probes *probes, const lbi_case *subject, size_t groups,
                         lbi_evidence *evidence)
{
    lbi_case *cases = calloc(groups * GROUP, sizeof *cases);
    uint64_t *results = calloc(2 * groups, sizeof *results);
    lb_status status = cases && results ? LB_OK : lbi_out_of_memory();
    bool repeats = true;
    for (size_t i = 0; status == LB_OK && i < groups * GROUP; i++)
        cases[i] = subject && i == watched(i / GROUP) ? *subject : probes->at[i % probes->count];
    if (status == LB_OK)
        status = run_twice(probes, cases, groups, results, &repeats);
    for (size_t i = 0; status == LB_OK && i < groups * GROUP; i++)
        cases[i] = cases[watched(i / GROUP)];
    if (status == LB_OK)
        status = run_twice(probes, cases, groups, results + groups, &repeats);
    *evidence = (lbi_evidence){0};
    for (size_t group = 0; status == LB_OK && repeats && group < groups; group++) {
        lbi_case mixed = cases[watched(group)];
        mixed.result = results[group];
        if (!evidence->count)
            evidence->detail = results[groups + group];
        lbi_evidence_add(evidence, mixed, mixed.result != results[groups + group]);
    }
    free(cases);
    free(results);
    return status;
}

lb_status lbi_seek_neighbours(const lbi_probes *probes, lbi_evidence *evidence)
{
    return compare(probes, NULL, (probes->count + GROUP - 1) / GROUP, evidence);
}

lb_status lbi_retry(const lbi_probes *probes, lbi_case failing, lbi_retrial *retrial)
{
    lbi_case alone = {failing.operands, 0, lbi_answer(probes->question, failing.operands)};
    /* The first call clears whatever the code may remember of other inputs. */
    lb_status status = lbi_probes_run(probes, &alone, 1);
    if (status == LB_OK)
        status = lbi_probes_run(probes, &alone, 1);
    retrial->same_alone =
        alone.result == lbi_pattern_canonical(probes->question.to, failing.result);
    return status == LB_OK ? compare(probes, &alone, RETRIED_GROUPS, &retrial->neighbours) : status;
}
