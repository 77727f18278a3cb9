#include "diff/scorer.h"

#include <stdlib.h>

#include "base/element.h"
#include "base/error.h"
#include "base/workers.h"
#include "oracle/arrays.h"
#include "oracle/chunk.h"
#include "oracle/oracle.h"

#define DOUBT_ROOM ((size_t)2 * LBI_MOST_DOUBTS)
#define DOUBTS_PER_JOB 256

lb_status lbi_scorer_create(lbi_question question, bool has_oracle, lbi_scorer **scorer)
{
    lbi_scorer *self = *scorer = calloc(1, sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    self->question = question;
    self->has_oracle = has_oracle;
    self->greatest_lot = UINT64_MAX;
    pthread_mutex_init(&self->lock, NULL);
    self->doubts = has_oracle ? malloc(DOUBT_ROOM * sizeof(lbi_doubt)) : NULL;
    return has_oracle && !self->doubts ? lbi_out_of_memory() : LB_OK;
}

void lbi_scorer_destroy(lbi_scorer *scorer)
{
    if (!scorer)
        return;
    pthread_mutex_destroy(&scorer->lock);
    free(scorer->doubts);
    free(scorer);
}

static int by_lot(const void *first, const void *second)
{
    const lbi_doubt *a = first, *b = second;
    return (a->lot > b->lot) - (a->lot < b->lot);
}

static void keep_least_lots(lbi_scorer *self)
{
    if (self->doubt_count <= LBI_MOST_DOUBTS)
        return;
    qsort(self->doubts, self->doubt_count, sizeof(lbi_doubt), by_lot);
    self->doubt_count = LBI_MOST_DOUBTS;
    self->greatest_lot = self->doubts[LBI_MOST_DOUBTS - 1].lot;
}

void lbi_scorer_add_doubts(lbi_scorer *scorer, const lbi_doubt *doubts, size_t count)
{
    pthread_mutex_lock(&scorer->lock);
    for (size_t i = 0; i < count; i++) {
        if (doubts[i].lot <= scorer->greatest_lot)
            scorer->doubts[scorer->doubt_count++] = doubts[i];
        if (scorer->doubt_count == DOUBT_ROOM)
            keep_least_lots(scorer);
    }
    pthread_mutex_unlock(&scorer->lock);
}

/* Differences wait here until the filter has enough of them. */
typedef struct pending {
    lbi_diff_tally tally;
    lbi_chunk chunk;
    lbi_doubt doubts[LBI_CHUNK];
} pending;

static void judge_pending(lbi_scorer *self, pending *waiting)
{
    lbi_chunk *chunk = &waiting->chunk;
    bool filtered = lbi_filter_suits(self->question);
    uint64_t greatest_lot = self->greatest_lot;
    if (filtered)
        lbi_filter_chunk(self->question, chunk);
    size_t left = 0;
    for (uint32_t i = 0; i < chunk->count; i++) {
        const lbi_doubt *one = &waiting->doubts[i];
        if (filtered && !chunk->unsettled[i])
            lbi_diff_judge(&waiting->tally, self->question.to, one->difference, chunk->bits[i]);
        else if (one->lot <= greatest_lot)
            waiting->doubts[left++] = *one;
    }
    if (left)
        lbi_scorer_add_doubts(self, waiting->doubts, left);
    chunk->count = 0;
}

static void compare_one(lbi_scorer *self, const lbi_results *results, size_t i, int arity,
                        pending *waiting)
{
    const lbi_question question = self->question;
    lbi_difference found = {.a = lbi_element(question.to, results->a, i),
                            .b = lbi_element(question.to, results->b, i)};
    if (found.a == found.b) {
        waiting->tally.both_nan += lbi_pattern_is_nan(question.to, found.a);
        return;
    }
    found.operands.x = lbi_element(question.from, results->operands[0], i);
    found.operands.y = arity > 1 ? lbi_element(question.from, results->operands[1], i) : 0;
    found.operands.z = arity > 2 ? lbi_element(question.from, results->operands[2], i) : 0;
    found.index = results->index_of ? results->index_of(results->context, i) : 0;
    if (!lbi_diff_note(&waiting->tally, self->peaks, question, found) || !self->has_oracle)
        return;
    uint32_t slot = waiting->chunk.count++;
    waiting->chunk.operands[0][slot] = found.operands.x;
    waiting->chunk.operands[1][slot] = found.operands.y;
    waiting->chunk.operands[2][slot] = found.operands.z;
    uint64_t place = results->index_of ? found.index : results->first + i;
    waiting->doubts[slot] = (lbi_doubt){lbi_lot_of(place), found};
    if (waiting->chunk.count == LBI_CHUNK)
        judge_pending(self, waiting);
}

/* Adding the fraction's mask to a magnitude carries into the sign bit only if it is a NaN's. Unlike
 * a comparison, that vectorises in every width. */
static inline uint64_t count_nans(size_t size, lbi_encoding type, const void *values, size_t count)
{
    uint64_t sign = UINT64_C(1) << (8 * size - 1), fraction = sign - 1 - lbi_infinity_of(type);
    uint64_t nans = 0;
    for (size_t i = 0; i < count; i++)
        nans += ((lbi_element_get(values, size, i) & (sign - 1)) + fraction) >> (8 * size - 1);
    return nans;
}

void lbi_scorer_add_tally(lbi_scorer *scorer, const lbi_diff_tally *tally)
{
    pthread_mutex_lock(&scorer->lock);
    lbi_diff_merge(&scorer->tally, tally);
    pthread_mutex_unlock(&scorer->lock);
}

void lbi_scorer_compare(lbi_scorer *scorer, const lbi_results *results)
{
    const int arity = lbi_arity_of(scorer->question.function);
    const size_t size = (size_t)lbi_width_of(scorer->question.to) / 8;
    pending waiting;
    waiting.tally = (lbi_diff_tally){.compared = results->count};
    waiting.chunk.count = 0;
    for (size_t first = 0; first < results->count; first += LBI_CHUNK) {
        size_t count = results->count - first < LBI_CHUNK ? results->count - first : LBI_CHUNK;
        const char *a = (const char *)results->a + first * size;
        if (memcmp(a, (const char *)results->b + first * size, count * size) == 0) {
            waiting.tally.both_nan += LBI_BY_SIZE(count_nans, size, scorer->question.to, a, count);
            continue;
        }
        for (size_t i = first; i < first + count; i++)
            compare_one(scorer, results, i, arity, &waiting);
    }
    if (waiting.chunk.count)
        judge_pending(scorer, &waiting);
    lbi_scorer_add_tally(scorer, &waiting.tally);
}

static lb_status judge_doubts(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    lbi_scorer *self = context;
    lbi_diff_tally tally = {0};
    for (size_t i = job * DOUBTS_PER_JOB; i < (job + 1) * DOUBTS_PER_JOB && i < self->doubt_count;
         i++) {
        lbi_difference found = self->doubts[i].difference;
        lbi_diff_judge(&tally, self->question.to, found,
                       lbi_oracle(self->question, found.operands));
    }
    lbi_scorer_add_tally(self, &tally);
    return LB_OK;
}

static lb_diff_case publish(const lbi_scorer *self, uint64_t exists, lbi_difference found)
{
    lbi_operands operands = found.operands;
    if (!exists)
        return (lb_diff_case){0};
    if (!self->has_oracle)
        return (lb_diff_case){.a = found.a, .b = found.b, .index = found.index};
    return (lb_diff_case){operands.x, operands.y, operands.z,
                          found.a,    found.b,    lbi_oracle(self->question, operands),
                          found.index};
}

static void publish_errors(const lbi_scorer *self, lb_diff_errors *errors)
{
    errors->count = (size_t)lbi_binades_of(self->question.from);
    for (size_t operand = 0; operand < 3; operand++)
        for (size_t i = 0; i < errors->count; i++)
            errors->of[operand][i] = lbi_peak_error(self->peaks[operand * LBI_BINADES + i]);
}

lb_status lbi_scorer_finish(lbi_scorer *scorer, lb_diff_result *result, lb_diff_errors *errors)
{
    keep_least_lots(scorer);
    lbi_work work = {.jobs = (scorer->doubt_count + DOUBTS_PER_JOB - 1) / DOUBTS_PER_JOB,
                     .run = judge_doubts,
                     .context = scorer};
    lb_status status = work.jobs ? lbi_work_run(&work) : LB_OK;
    const lbi_diff_tally *tally = &scorer->tally;
    *result = (lb_diff_result){.compared = tally->compared,
                               .differing = tally->differing,
                               .first = publish(scorer, tally->differing, tally->first),
                               .not_finite = tally->not_finite,
                               .first_not_finite =
                                   publish(scorer, tally->not_finite, tally->first_not_finite),
                               .max_steps = tally->max_steps,
                               .max_steps_case = publish(scorer, tally->max_steps, tally->worst),
                               .max_absolute = tally->max_absolute,
                               .zero_signs = tally->steps[0],
                               .both_nan = tally->both_nan,
                               .nan_bits = tally->nan_bits,
                               .judged = tally->judged,
                               .a_right = tally->a_right,
                               .b_right = tally->b_right};
    memcpy(result->steps, tally->steps, sizeof result->steps);
    result->steps[0] += tally->compared - tally->differing;
    if (errors)
        publish_errors(scorer, errors);
    return status;
}
