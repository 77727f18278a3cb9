/* The magnitude of an operand beyond which results are grossly wrong. */
#include <stdlib.h>

#include "base/error.h"
#include "check/patterns/probes.h"
#include "oracle/answer.h"

#define LEAST_ON_EACH_SIDE 16
/* What fails below this is wrong nearly everywhere, and not beyond some magnitude. The search stops
 * soon after it, because a function with an absolute error fails again near zero. */
#define LEAST_THRESHOLD 0.5
/* The probes within this factor below the threshold must be mostly right. */
#define WINDOW 256
#define COPIES 32
#define BOTH_SIGNS (LBI_BEYOND_POSITIVE | LBI_BEYOND_NEGATIVE)

typedef struct point {
    uint64_t magnitude;
    const lbi_case *probe;
    unsigned sign; /* an lbi_detail */
    bool gross;
} point;

typedef struct split {
    lbi_evidence evidence;
    uint64_t below; /* the magnitude of the next probe down */
} split;

static int by_falling_magnitude(const void *first, const void *second)
{
    const point *a = first;
    const point *b = second;
    if (a->magnitude != b->magnitude)
        return a->magnitude < b->magnitude ? 1 : -1;
    return (a->probe > b->probe) - (a->probe < b->probe);
}

/* A result that rightly underflows to zero is right in a function that has given up, too. */
static bool tells_anything(lbi_question question, lbi_case probe, bool flushes)
{
    for (int i = 0; i < 3; i++) {
        uint64_t operand = *lbi_operand_at(&probe.operands, i);
        if (!lbi_pattern_is_finite(question.from, operand) ||
            (flushes && lbi_pattern_is_subnormal(question.from, operand)))
            return false;
    }
    return !(flushes && lbi_pattern_is_subnormal(question.to, probe.expected)) &&
           (lbi_pattern_abs(question.to, probe.result) != 0 ||
            lbi_is_gross(question.to, 0, probe.expected));
}

/* The split that puts most gross probes above it and most others below, if it is convincing. */
static split best_split(lbi_encoding type, const point *points, size_t count, unsigned signs)
{
    lbi_evidence above = {0};
    lbi_evidence best = {0};
    size_t end = 0;
    for (size_t i = 0; i < count && lbi_value_of(type, points[i].magnitude) >= LEAST_THRESHOLD / 2;
         i++) {
        if (!(points[i].sign & signs))
            continue;
        above.of++;
        above.count += points[i].gross;
        above.detail |= points[i].gross ? points[i].sign : 0;
        above.example = *points[i].probe;
        if (2 * above.count + best.of > 2 * best.count + above.of) {
            best = above;
            end = i + 1;
        }
    }
    split found = {best, 0};
    double threshold = end ? lbi_value_of(type, points[end - 1].magnitude) : 0;
    lbi_evidence window = {0};
    for (size_t i = end; i < count && lbi_value_of(type, points[i].magnitude) >= threshold / WINDOW;
         i++) {
        if (!(points[i].sign & signs))
            continue;
        found.below = window.of ? found.below : points[i].magnitude;
        lbi_evidence_add(&window, *points[i].probe, points[i].gross);
    }
    found.evidence.detail |= window.count ? 0 : LBI_BEYOND_SHARPLY;
    bool convincing = best.count >= LEAST_ON_EACH_SIDE && 8 * best.count >= 7 * best.of &&
                      threshold >= LEAST_THRESHOLD && window.of >= LEAST_ON_EACH_SIDE &&
                      3 * window.count <= window.of;
    return convincing ? found : (split){0};
}

static split split_operand(const lbi_probes *probes, int operand, bool flushes, point *points)
{
    lbi_question question = probes->question;
    size_t count = 0;
    size_t gross = 0;
    for (lbi_case *probe = probes->at; probe < probes->at + probes->count; probe++) {
        uint64_t bits = *lbi_operand_at(&probe->operands, operand);
        if (!tells_anything(question, *probe, flushes))
            continue;
        points[count] =
            (point){lbi_pattern_abs(question.from, bits), probe,
                    bits & lbi_sign_of(question.from) ? LBI_BEYOND_NEGATIVE : LBI_BEYOND_POSITIVE,
                    lbi_is_gross(question.to, probe->result, probe->expected)};
        gross += points[count++].gross;
    }
    split best = {0};
    if (gross < LEAST_ON_EACH_SIDE)
        return best;
    qsort(points, count, sizeof *points, by_falling_magnitude);
    for (unsigned signs = 1; signs <= BOTH_SIGNS; signs++) {
        split found = best_split(question.from, points, count, signs);
        best = found.evidence.count > best.evidence.count ? found : best;
    }
    best.evidence.operands = 1U << operand;
    return best;
}

/* Gives the operand another magnitude, and runs the case in a whole vector. */
static lb_status try_magnitude(const lbi_probes *probes, int operand, uint64_t magnitude,
                               lbi_case *tried, bool *gross)
{
    uint64_t *bits = lbi_operand_at(&tried->operands, operand);
    *bits = (*bits & lbi_sign_of(probes->question.from)) | magnitude;
    tried->expected = lbi_answer(probes->question, tried->operands);
    lbi_case copies[COPIES];
    for (int i = 0; i < COPIES; i++)
        copies[i] = *tried;
    lb_status status = lbi_probes_run(probes, copies, COPIES);
    *tried = copies[0];
    *gross = lbi_is_gross(probes->question.to, tried->result, tried->expected);
    return status;
}

/* Bisects down to a wrong example whose neighbour towards zero is right. */
static lb_status sharpen(const lbi_probes *probes, int operand, split *found)
{
    lbi_case *example = &found->evidence.example;
    uint64_t low = found->below;
    uint64_t high =
        lbi_pattern_abs(probes->question.from, *lbi_operand_at(&example->operands, operand));
    lbi_case tried = *example;
    bool gross = false;
    lb_status status = try_magnitude(probes, operand, low, &tried, &gross);
    if (gross || low == high) {
        found->evidence.detail &= BOTH_SIGNS;
        return status;
    }
    while (status == LB_OK && high - low > 1) {
        uint64_t middle = low + (high - low) / 2;
        status = try_magnitude(probes, operand, middle, &tried, &gross);
        *(gross ? &high : &low) = middle;
        *example = gross ? tried : *example;
    }
    return status;
}

lb_status lbi_seek_threshold(const lbi_probes *probes, bool flushes, lbi_evidence *evidence)
{
    point *points = calloc(probes->count, sizeof *points);
    if (!points)
        return lbi_out_of_memory();
    split best = {0};
    int blamed = 0;
    for (int operand = 0; operand < lbi_arity_of(probes->question.function); operand++) {
        split found = split_operand(probes, operand, flushes, points);
        if (found.evidence.count > best.evidence.count) {
            best = found;
            blamed = operand;
        }
    }
    free(points);
    lb_status status =
        best.evidence.detail & LBI_BEYOND_SHARPLY ? sharpen(probes, blamed, &best) : LB_OK;
    *evidence = best.evidence;
    return status;
}
