#include "sampling/course.h"

#include <stdlib.h>

#include "base/error.h"
#include "oracle/filter.h"

#define FINGERPRINTED_INPUTS 1024

static lbi_span span_of(lbi_encoding type, const lb_check_range *range)
{
    if (!range)
        return (lbi_span){0, lbi_pattern_wrapped(type, UINT64_MAX)};
    uint64_t least = lbi_rank_of(type, range->low);
    return (lbi_span){least, lbi_rank_of(type, range->high) - least};
}

uint64_t lbi_ranges_size(lbi_question question, const lb_check_options *options)
{
    uint64_t size = 1;
    for (int i = 0; i < lbi_arity_of(question.function); i++) {
        uint64_t more = span_of(question.from, options->ranges[i]).more;
        if (more == UINT64_MAX || __builtin_mul_overflow(size, more + 1, &size))
            return UINT64_MAX;
    }
    return size;
}

void lbi_plan_blocks(lbi_plan *plan, const bool chosen[LBI_BLOCKS], uint64_t seed)
{
    *plan = (lbi_plan){.seed = seed, .kind = LBI_PLAN_BLOCKS};
    lbi_random random = lbi_random_stream(seed, 0);
    for (uint32_t block = 0; block < LBI_BLOCKS; block++) {
        if (!chosen[block])
            continue;
        int lane = lbi_random_int(&random, 0, (int)plan->width);
        plan->lanes[plan->width++] = plan->lanes[lane];
        plan->lanes[lane] = (block << LBI_BLOCK_BITS) | lbi_random_bits(&random) % LBI_BLOCK_SIZE;
    }
    plan->count = (uint64_t)plan->width * LBI_BLOCK_SIZE;
}

static void plan_blocks(lbi_plan *plan, const lb_check_options *options)
{
    bool chosen[LBI_BLOCKS];
    memset(chosen, options->block_count == 0, sizeof chosen);
    for (size_t i = 0; i < options->block_count; i++)
        chosen[options->blocks[i]] = true;
    lbi_plan_blocks(plan, chosen, options->seed);
}

static uint64_t default_samples(lbi_question question)
{
    if (!lbi_filter_suits(question))
        return LB_CHECK_DEFAULT_SAMPLES_64;
    return lbi_width_of(question.from) == 16 ? LB_CHECK_DEFAULT_SAMPLES_16
                                             : LB_CHECK_DEFAULT_SAMPLES;
}

static void plan_ranges(lbi_plan *plan, lbi_question question, const lb_check_options *options)
{
    for (int i = 0; i < lbi_arity_of(question.function); i++)
        plan->spans[i] = span_of(question.from, options->ranges[i]);
    uint64_t size = lbi_ranges_size(question, options);
    uint64_t feasible = lbi_filter_suits(question) ? UINT64_C(1) << 32 : plan->count;
    if (options->exhaustive || size <= (options->samples ? options->samples : feasible)) {
        plan->kind = LBI_PLAN_GRID;
        plan->count = plan->grid_size = size;
    } else {
        plan->kind = LBI_PLAN_CONFINED_SAMPLES;
    }
}

void lbi_plan_choose(lbi_plan *plan, lbi_question question, const lb_check_options *options)
{
    int bits = lbi_input_bits(question);
    bool unary = lbi_arity_of(question.function) == 1;
    *plan = (lbi_plan){.count = options->samples ? options->samples : default_samples(question),
                       .seed = options->seed,
                       .width = 1};
    if (options->input_count) {
        plan->count = 0;
    } else if (lbi_has_ranges(options)) {
        plan_ranges(plan, question, options);
    } else if (options->digests || options->block_count) {
        plan_blocks(plan, options);
    } else if (bits == 16 ||
               (bits == 32 && (options->exhaustive || (unary && !options->samples)))) {
        plan->kind = LBI_PLAN_EVERY_INPUT;
        plan->count = UINT64_C(1) << bits;
    }
}

static uint64_t span_end(lbi_encoding type, lbi_span span, int high)
{
    return lbi_pattern_at(type, span.least + (high ? span.more : 0));
}

/* Keeps the cases within the ranges, and adds the ranges' corners. */
static void confine_cases(lbi_cases *cases, const lbi_span spans[3], int arity)
{
    lbi_encoding type = cases->type;
    size_t kept = 0;
    for (size_t i = 0; i < cases->count; i++) {
        lbi_operands one = cases->at[i];
        if (lbi_span_holds(spans[0], type, one.x) &&
            (arity < 2 || lbi_span_holds(spans[1], type, one.y)) &&
            (arity < 3 || lbi_span_holds(spans[2], type, one.z)))
            cases->at[kept++] = one;
    }
    cases->count = kept;
    for (int corner = 0; corner < 1 << arity; corner++)
        lbi_cases_add(cases, (lbi_operands){span_end(type, spans[0], corner & 1),
                                            arity > 1 ? span_end(type, spans[1], corner & 2) : 0,
                                            arity > 2 ? span_end(type, spans[2], corner & 4) : 0});
}

lb_status lbi_course_make(lbi_course *course, lbi_question question,
                          const lb_check_options *options)
{
    *course = (lbi_course){.question = question, .cases.type = question.from};
    const lbi_plan *plan = &course->plan;
    lbi_plan_choose(&course->plan, question, options);
    course->exhaustive = plan->kind == LBI_PLAN_EVERY_INPUT || plan->kind == LBI_PLAN_GRID ||
                         plan->width == LBI_BLOCKS;
    if (options->input_count) {
        course->given = options;
        course->listed = options->input_count;
        return LB_OK;
    }
    if (lbi_plan_is_sampled(plan->kind))
        course->cases = lbi_cases_make(question, plan->seed);
    if (plan->kind == LBI_PLAN_CONFINED_SAMPLES)
        confine_cases(&course->cases, plan->spans, lbi_arity_of(question.function));
    course->listed = course->cases.count;
    return course->cases.out_of_memory ? lbi_out_of_memory() : LB_OK;
}

void lbi_course_free(lbi_course *course)
{
    free(course->cases.at);
}

lb_status lbi_course_list(const lbi_course *course, uint64_t first, size_t count, lbi_operands *to)
{
    const lb_check_options *given = course->given;
    if (!given) {
        memcpy(to, course->cases.at + first, count * sizeof *to);
        return LB_OK;
    }
    const void *const arrays[] = {given->x, given->y, given->z};
    uint64_t bits[3][LBI_MOST_FETCHED];
    lb_status status = LB_OK;
    for (int k = 0; k < 3 && status == LB_OK; k++) {
        if (given->inputs && k < given->inputs->arity)
            status = lbi_inputs_fetch(given->inputs, k, first, count, bits[k]);
        else
            for (size_t i = 0; i < count; i++)
                bits[k][i] =
                    arrays[k] ? lbi_element(course->question.from, arrays[k], first + i) : 0;
    }
    for (size_t i = 0; i < count && status == LB_OK; i++)
        to[i] = (lbi_operands){bits[0][i], bits[1][i], bits[2][i]};
    return status;
}

static uint64_t absorb(uint64_t sum, lbi_operands operands)
{
    return lbi_mix(lbi_mix(lbi_mix(sum + LBI_ROOT_5 + operands.x) + operands.y) + operands.z);
}

lb_status lbi_course_fingerprint(const lbi_course *course, uint64_t *fingerprint)
{
    uint64_t sum = 0;
    lbi_operands some[LBI_MOST_FETCHED];
    for (uint64_t first = 0; first < course->listed; first += LBI_MOST_FETCHED) {
        size_t count = lbi_fetch_size(course->listed - first);
        lb_status status = lbi_course_list(course, first, count, some);
        if (status != LB_OK)
            return status;
        for (size_t i = 0; i < count; i++)
            sum = absorb(sum, some[i]);
    }
    for (uint64_t i = 0; i < course->plan.count && i < FINGERPRINTED_INPUTS; i++)
        sum = absorb(sum, lbi_plan_input(&course->plan, course->question, i));
    *fingerprint = sum;
    return LB_OK;
}
