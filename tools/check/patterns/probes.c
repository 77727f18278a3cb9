#include "check/patterns/probes.h"

#include <fenv.h>
#include <stdlib.h>

#include "base/error.h"
#include "oracle/answer.h"

/* Of all f32 inputs, enough for about ten that give erfc or a gelu a subnormal result. */
#define MOST_PROBES (1U << 17)
#define MOST_MPFR_PROBES (1U << 14)

uint64_t lbi_steps_apart(lbi_encoding type, uint64_t a, uint64_t b)
{
    if (lbi_pattern_is_nan(type, a) || lbi_pattern_is_nan(type, b))
        return lbi_pattern_is_nan(type, a) && lbi_pattern_is_nan(type, b) ? 0 : UINT64_MAX;
    return lbi_steps_between(type, a, b);
}

lb_status lbi_probes_run(const lbi_probes *probes, lbi_case *cases, size_t count)
{
    lbi_question question = probes->question;
    uint64_t *memory = calloc(4 * count, sizeof *memory);
    if (!memory)
        return lbi_out_of_memory();
    const void *operands[] = {memory, memory + count, memory + 2 * count};
    void *results = memory + 3 * count;
    for (size_t i = 0; i < count; i++)
        for (int which = 0; which < 3; which++)
            lbi_set_element(question.from, memory + (size_t)which * count, i,
                            *lbi_operand_at(&cases[i].operands, which));
    lb_status status = lb_kernel_run_operands(probes->kernel, count, operands, results);
    fesetenv(FE_DFL_ENV);
    for (size_t i = 0; i < count; i++)
        cases[i].result = lbi_pattern_canonical(question.to, lbi_element(question.to, results, i));
    free(memory);
    return status;
}

lb_status lbi_probes_make(lbi_probes *probes, lb_kernel *kernel, const lbi_course *course)
{
    lbi_question question = course->question;
    uint64_t choice = course->plan.count ? course->plan.count : course->listed;
    uint64_t most = lbi_filter_suits(question) ? MOST_PROBES : MOST_MPFR_PROBES;
    size_t count = choice < most ? choice : most;
    *probes = (lbi_probes){kernel, question, calloc(count, sizeof(lbi_case)), count};
    if (!probes->at)
        return lbi_out_of_memory();
    for (size_t i = 0; i < count; i++) {
        lbi_operands operands = {0};
        lb_status status = LB_OK;
        if (course->plan.count)
            operands = lbi_plan_input(&course->plan, question, i);
        else
            status = lbi_course_list(course, lbi_shuffle_below(i, choice, 0), 1, &operands);
        if (status != LB_OK)
            return status;
        probes->at[i] = (lbi_case){operands, 0, lbi_answer(question, operands)};
    }
    return lbi_probes_run(probes, probes->at, count);
}

lb_status lbi_diagnose(lb_kernel *kernel, const lbi_course *course, bool gated,
                       lbi_findings *findings)
{
    lbi_evidence *probed = findings->probed;
    lbi_probes probes;
    lb_status status = lbi_probes_make(&probes, kernel, course);
    if (status == LB_OK) {
        probed[LB_PATTERN_FLUSHED] = lbi_seek_flushing(&probes);
        probed[LB_PATTERN_TRUNCATED] = lbi_seek_truncation(&probes);
        status = lbi_seek_neighbours(&probes, &probed[LB_PATTERN_NEIGHBOURS]);
    }
    /* Truncation has a threshold of its own, which would only mislead. */
    if (status == LB_OK && !probed[LB_PATTERN_TRUNCATED].count)
        status = lbi_seek_threshold(&probes, probed[LB_PATTERN_FLUSHED].count > 0,
                                    &probed[LB_PATTERN_BEYOND]);
    if (status == LB_OK)
        status = lbi_retry(&probes, lbi_failing_case(&findings->tally, gated), &findings->retrial);
    free(probes.at);
    return status;
}
