#include "sweep/batch.h"

#include "oracle/chunk.h"
#include "sampling/course.h"
#include "sweep/settle.h"

/* What lbi_plan_input() gives for 32 bits of input, without a division for each. */
LBI_SHARED void make_words(bool pair, const lbi_plan *plan, uint64_t first, size_t count,
                           void *restrict x, void *restrict y)
{
    if (plan->kind == LBI_PLAN_EVERY_INPUT) {
        for (size_t i = 0; i < count; i++)
            lbi_set_word(pair, x, y, i, lbi_plan_every_word(plan, (uint32_t)(first + i), 32));
        return;
    }
    const uint32_t width = plan->width;
    uint32_t row = (uint32_t)(first / width);
    for (size_t at = 0; at < count; at += width, row++)
        for (uint32_t lane = 0; lane < width; lane++)
            lbi_set_word(pair, x, y, at + lane, lbi_plan_block_word(plan, row, lane));
}

LBI_VECTORISED static void make_all_words(const lbi_sweep *sweep, const lbi_batch *batch)
{
    void *const *arrays = batch->operands;
    if (sweep->trial->rules.question.from == LBI_AS_F32)
        make_words(false, sweep->plan, batch->first, batch->count, arrays[0], arrays[1]);
    else
        make_words(true, sweep->plan, batch->first, batch->count, arrays[0], arrays[1]);
}

static void set_input(lbi_encoding type, const lbi_batch *batch, uint32_t i, lbi_operands operands)
{
    lbi_set_element(type, batch->operands[0], i, operands.x);
    lbi_set_element(type, batch->operands[1], i, operands.y);
    lbi_set_element(type, batch->operands[2], i, operands.z);
}

static lb_status copy_listed(const lbi_course *course, const lbi_batch *batch)
{
    lbi_operands some[LBI_MOST_FETCHED];
    lb_status status = LB_OK;
    for (uint32_t done = 0; done < batch->count && status == LB_OK; done += LBI_MOST_FETCHED) {
        size_t count = lbi_fetch_size(batch->count - done);
        status = lbi_course_list(course, batch->first + done, count, some);
        for (uint32_t i = 0; i < count && status == LB_OK; i++)
            set_input(course->question.from, batch, done + i, some[i]);
    }
    return status;
}

lb_status lbi_batch_make(const lbi_sweep *sweep, const lbi_batch *batch)
{
    const lbi_question question = sweep->trial->rules.question;
    const lbi_plan_kind kind = sweep->plan->kind;
    if (sweep->listed)
        return copy_listed(sweep->listed, batch);
    if ((kind == LBI_PLAN_EVERY_INPUT || kind == LBI_PLAN_BLOCKS) && lbi_input_bits(question) == 32)
        make_all_words(sweep, batch);
    else
        for (uint32_t i = 0; i < batch->count; i++)
            set_input(question.from, batch, i,
                      lbi_plan_input(sweep->plan, question, batch->first + i));
    return LB_OK;
}

LBI_SHARED void copy_elements(lbi_encoding type, const void *restrict array, size_t first,
                              size_t count, uint64_t *restrict bits)
{
    for (size_t i = 0; i < count; i++)
        bits[i] = lbi_element(type, array, first + i);
}

LBI_VECTORISED static void load(lbi_encoding type, const void *array, size_t first, size_t count,
                                uint64_t *bits)
{
    LBI_WITH_CONSTANT(type, copy_elements, array, first, count, bits)
}

/* Above this error in ULP, no second rounding explains a result in any type. */
#define NO_TIE 0.501

typedef struct outcomes {
    uint64_t results[LBI_CHUNK];
    uint64_t expected[LBI_CHUNK];
    uint64_t marked[LBI_CHUNK]; /* zero if the result need only be counted */
    uint64_t peaks[LBI_CHUNK];  /* of those that are not marked; zero if there is no error */
    uint64_t steps[LBI_CHUNK];  /* of wrong results that are not marked; otherwise zero */
} outcomes;

LBI_SHARED void mark_each(lbi_encoding type, const lbi_chunk *restrict chunk, bool any_nan,
                          double worst, outcomes *restrict out)
{
    for (size_t i = 0, count = chunk->count; i < count; i++) {
        uint64_t result = out->results[i];
        uint64_t both_nan =
            lbi_pattern_is_nan(type, result) & lbi_pattern_is_nan(type, out->expected[i]);
        uint64_t differs = (result != out->expected[i]) & ~(both_nan & any_nan);
        uint64_t misrounded = lbi_pattern_canonical(type, result) != chunk->bits[i];
        uint64_t finite = lbi_pattern_is_finite(type, result);
        double ulps = lbi_ulps_from(type, chunk->values[i], result);
        out->marked[i] = differs | misrounded | chunk->unsettled[i] | ((ulps >= worst) & finite);
        out->peaks[i] = lbi_peak_of(ulps) & -finite;
    }
}

LBI_VECTORISED static void mark(const lbi_rules *rules, const lbi_chunk *chunk, double worst,
                                outcomes *out){
    LBI_WITH_CONSTANT(rules->question.to, mark_each, chunk, rules->any_nan, worst, out)}

LBI_SHARED void find_normal_each(lbi_encoding type, size_t count, const uint64_t *restrict operands,
                                 uint64_t *restrict normal)
{
    uint64_t least = lbi_least_normal_of(type);
    for (size_t i = 0; i < count; i++)
        normal[i] &= lbi_pattern_abs(type, operands[i]) - least < lbi_infinity_of(type) - least;
}

LBI_SHARED void unmark_each(lbi_encoding type, const lbi_chunk *restrict chunk,
                            const lbi_tally *restrict tally, outcomes *restrict out)
{
    const double worst = tally->normal_worst.error;
    const uint64_t first_x = tally->wrong.first.operands.x;
    const lbi_case farthest = tally->normal_farthest.at;
    const uint64_t most = lbi_steps_between(type, farthest.result, farthest.expected);
    for (size_t i = 0, count = chunk->count; i < count; i++) {
        uint64_t x = chunk->operands[0][i];
        uint64_t result = out->results[i];
        uint64_t steps = lbi_steps_between(type, result, chunk->bits[i]);
        double ulps = lbi_ulps_from(type, chunk->values[i], result);
        uint64_t of_no_kind = (uint64_t)(lbi_pattern_abs(type, result) != 0) &
                              lbi_pattern_is_finite(type, result) &
                              lbi_pattern_is_finite(type, chunk->bits[i]) & (ulps > NO_TIE);
        uint64_t no_record =
            (uint64_t)(x > first_x) & (ulps < worst) & (steps < most + (x > farthest.operands.x));
        uint64_t unsure = chunk->unsettled[i] | lbi_binade_in_doubt(type, chunk->values[i]);
        uint64_t plain = out->steps[i] & (unsure ^ 1) & of_no_kind & no_record;
        out->marked[i] &= plain ^ 1;
        out->steps[i] = steps & -plain;
    }
}

/* Most results of a sloppy function are wrong in no special way, and are neither the first nor the
 * worst. This counts those, as the judge of correct rounding would, in a third of its time. */
LBI_VECTORISED static void count_plain_faults(lbi_question question, const lbi_chunk *chunk,
                                              outcomes *out, lbi_tally *tally)
{
    for (size_t i = 0, count = chunk->count; i < count; i++)
        out->steps[i] = 1;
    for (int i = 0; i < lbi_arity_of(question.function); i++)
        LBI_WITH_CONSTANT(question.from, find_normal_each, chunk->count, chunk->operands[i],
                          out->steps)
    LBI_WITH_CONSTANT(question.to, unmark_each, chunk, tally, out)
    uint64_t wrong = 0;
    for (size_t i = 0, count = chunk->count; i < count; i++) {
        out->steps[wrong] = out->steps[i];
        wrong += out->steps[i] != 0;
    }
    for (size_t i = 0; i < wrong; i++)
        tally->steps[lbi_step_bin(out->steps[i])]++;
    tally->wrong.count += wrong;
    /* They are about to be passed over with the right results. */
    tally->steps[0] -= wrong;
}

static void note_unmarked(lbi_question question, const lbi_chunk *chunk, const outcomes *out,
                          uint32_t *peaks)
{
    const int fraction = lbi_fraction_of(question.from);
    for (int operand = 0; operand < lbi_arity_of(question.function); operand++)
        for (uint32_t i = 0, count = chunk->count; i < count; i++)
            lbi_peak_raise(peaks, operand, chunk->operands[operand][i] >> fraction,
                           (uint32_t)(out->peaks[i] & (out->marked[i] - 1)));
}

static void judge_chunk(const lbi_rules *rules, const lbi_batch *batch, uint32_t first,
                        lbi_tally *tally, uint32_t *peaks)
{
    const lbi_question question = rules->question;
    const int arity = lbi_arity_of(question.function);
    lbi_chunk chunk;
    outcomes out;
    chunk.count = batch->count - first < LBI_CHUNK ? batch->count - first : LBI_CHUNK;
    for (int i = 0; i < arity; i++)
        load(question.from, batch->operands[i], first, chunk.count, chunk.operands[i]);
    lbi_filter_chunk(question, &chunk);
    load(question.to, batch->results, first, chunk.count, out.results);
    if (rules->promise == LBI_PROMISE_PLATFORM)
        load(question.to, batch->references, first, chunk.count, out.expected);
    else
        memcpy(out.expected, chunk.bits, chunk.count * sizeof *chunk.bits);
    /* The records among normal numbers are the lower ones. */
    mark(rules, &chunk, tally->normal_worst.error, &out);

    if (rules->promise == LBI_PROMISE_ROUNDED && tally->wrong.count > LBI_CHUNK)
        count_plain_faults(question, &chunk, &out, tally);

    /* A bound counts the inputs outside its domain, however right their results. */
    const bool look_at_all = rules->promise == LBI_PROMISE_BOUNDED;
    if (!look_at_all)
        note_unmarked(question, &chunk, &out, peaks);
    uint32_t passed_over = chunk.count;
    for (uint32_t i = 0; i < chunk.count; i++) {
        if (!out.marked[i] && !look_at_all)
            continue;
        lbi_case tried = {lbi_chunk_operands(&chunk, arity, i), out.results[i], out.expected[i]};
        lbi_verdict verdict = {chunk.values[i], chunk.bits[i], !chunk.unsettled[i]};
        if (!lbi_judge_by_verdict(tally, peaks, rules, tried, verdict))
            lbi_judge_by_mpfr(tally, peaks, rules, tried);
        passed_over--;
    }
    tally->judged += passed_over;
    tally->steps[0] += passed_over;
}

/* For checks that have no use for the filter. */
static void judge_each(const lbi_rules *rules, const lbi_batch *batch, lbi_tally *tally,
                       uint32_t *peaks)
{
    const lbi_question question = rules->question;
    for (uint32_t i = 0; i < batch->count; i++) {
        lbi_case tried = {{lbi_element(question.from, batch->operands[0], i),
                           lbi_element(question.from, batch->operands[1], i),
                           lbi_element(question.from, batch->operands[2], i)},
                          lbi_element(question.to, batch->results, i),
                          lbi_element(question.to, batch->references, i)};
        if (rules->promise == LBI_PROMISE_ACCURATE)
            lbi_judge_by_bits(tally, rules, tried);
        else
            lbi_judge_by_mpfr(tally, peaks, rules, tried);
    }
}

void lbi_batch_judge(const lbi_rules *rules, const lbi_batch *batch, lbi_tally *tally,
                     uint32_t *peaks)
{
    if (rules->promise == LBI_PROMISE_ACCURATE || !lbi_filter_suits(rules->question)) {
        judge_each(rules, batch, tally, peaks);
        return;
    }
    for (uint32_t first = 0; first < batch->count; first += LBI_CHUNK)
        judge_chunk(rules, batch, first, tally, peaks);
}

LBI_SHARED void make_nans_canonical(lbi_encoding type, void *results, size_t count)
{
    for (size_t i = 0; i < count; i++)
        lbi_set_element(type, results, i,
                        lbi_pattern_canonical(type, lbi_element(type, results, i)));
}

LBI_SHARED void sum_rows(lbi_encoding type, bool pair, lbi_batch batch, size_t width,
                         uint64_t *restrict digests)
{
    for (size_t row = 0; row < batch.count; row += width)
        for (size_t lane = 0; lane < width; lane++)
            digests[lane] +=
                lbi_digest_term(lbi_word(pair, batch.operands[0], batch.operands[1], row + lane),
                                lbi_element(type, batch.results, row + lane));
}

LBI_VECTORISED static void digest(const lbi_rules *rules, const lbi_batch *batch, size_t width,
                                  uint64_t *digests)
{
    if (rules->any_nan)
        LBI_WITH_CONSTANT(rules->question.to, make_nans_canonical, batch->results, batch->count)
    if (rules->question.from == LBI_AS_F32)
        LBI_WITH_CONSTANT(rules->question.to, sum_rows, false, *batch, width, digests)
    else
        sum_rows(LBI_AS_F16, true, *batch, width, digests);
}

void lbi_batch_digest(const lbi_sweep *sweep, const lbi_batch *batch, uint64_t *digests)
{
    digest(&sweep->trial->rules, batch, sweep->plan->width, digests);
}
