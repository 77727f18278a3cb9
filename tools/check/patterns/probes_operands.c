/* Patterns in which a function is given other operands than it was called with. */
#include "check/patterns/probes.h"
#include "oracle/answer.h"

#define LEAST_FLUSHES 4
#define LEAST_TRUNCATIONS 16
/* So many probes that contradict truncation, and outnumber those that fit, end the search. */
#define HOPELESS 64
/* Beyond this, a cast to some integer type does more than truncate. */
#define LEAST_OVERFLOW 32768.0

static bool is_normal(lbi_encoding type, uint64_t bits)
{
    return lbi_pattern_is_finite(type, bits) && lbi_pattern_field(type, bits) > 0;
}

static bool is_barely_normal(lbi_encoding type, uint64_t bits)
{
    return is_normal(type, bits) && lbi_pattern_field(type, bits) <= 4;
}

static bool is_flushing(lbi_evidence evidence)
{
    return evidence.count >= LEAST_FLUSHES && evidence.count >= evidence.of - evidence.of / 100;
}

/* Nearly every subnormal must be lost, and the least normal numbers must not be: log(1 + x) loses
 * them all, and flushes nothing. */
lbi_evidence lbi_seek_flushing(const lbi_probes *probes)
{
    lbi_encoding from = probes->question.from;
    lbi_encoding to = probes->question.to;
    lbi_evidence results = {.detail = LBI_FLUSHES_RESULTS};
    lbi_evidence operands = {.detail = LBI_FLUSHES_OPERANDS};
    lbi_evidence normals = {0};
    for (const lbi_case *probe = probes->at; probe < probes->at + probes->count; probe++) {
        lbi_operands given = probe->operands;
        lbi_operands read = {lbi_flush(from, given.x), lbi_flush(from, given.y),
                             lbi_flush(from, given.z)};
        if (lbi_pattern_is_subnormal(to, probe->expected)) {
            /* A NaN is another fault, which hides whether there is this one. */
            if (!lbi_is_close(to, probe->expected, 0) && !lbi_pattern_is_nan(to, probe->result))
                lbi_evidence_add(&results, *probe, lbi_pattern_abs(to, probe->result) == 0);
        } else if (memcmp(&read, &given, sizeof read) != 0) {
            uint64_t flushed = lbi_answer(probes->question, read);
            if (lbi_is_gross(to, flushed, probe->expected))
                lbi_evidence_add(&operands, *probe,
                                 lbi_is_close(to, flushed, probe->result) ||
                                     lbi_flush(to, flushed) == probe->result);
        } else if (is_normal(to, probe->expected) &&
                   (is_barely_normal(to, probe->expected) || is_barely_normal(from, given.x) ||
                    is_barely_normal(from, given.y) || is_barely_normal(from, given.z))) {
            lbi_evidence_add(&normals, *probe, lbi_is_gross(to, probe->result, probe->expected));
        }
    }
    if (2 * normals.count > normals.of || !(is_flushing(results) || is_flushing(operands)))
        return (lbi_evidence){0};
    if (!is_flushing(results) || !is_flushing(operands))
        return is_flushing(results) ? results : operands;
    results.count += operands.count;
    results.of += operands.of;
    results.detail |= operands.detail;
    return results;
}

/* False if one of the chosen operands is too large. */
static bool truncate_some(lbi_encoding type, unsigned chosen, lbi_operands *operands)
{
    for (int i = 0; chosen >> i; i++) {
        uint64_t *operand = lbi_operand_at(operands, i);
        double value = lbi_value_of(type, *operand);
        if (!(chosen >> i & 1))
            continue;
        if (!(fabs(value) < LEAST_OVERFLOW))
            return false;
        *operand = lbi_pattern_of(type, (int)value);
    }
    return true;
}

/* The result may have passed through an integer too. */
static bool fits_truncated(lbi_encoding type, uint64_t result, uint64_t answer)
{
    double value = lbi_value_of(type, answer);
    double got = lbi_value_of(type, result);
    return lbi_is_close(type, result, answer) || got == trunc(value) || got == rint(value);
}

/* A constant, or a function that only saturates, fits on too few different answers. */
static lbi_evidence try_truncating(const lbi_probes *probes, unsigned chosen)
{
    lbi_encoding to = probes->question.to;
    lbi_evidence evidence = {.operands = chosen};
    uint64_t seen[2] = {0};
    int different = 0;
    for (const lbi_case *probe = probes->at; probe < probes->at + probes->count; probe++) {
        lbi_operands whole = probe->operands;
        if (!truncate_some(probes->question.from, chosen, &whole))
            continue;
        uint64_t answer = lbi_answer(probes->question, whole);
        if (!(fabs(lbi_value_of(to, answer)) < LEAST_OVERFLOW) ||
            !lbi_pattern_is_finite(to, probe->expected) ||
            !lbi_is_gross(to, answer, probe->expected))
            continue;
        bool fits = lbi_is_gross(to, probe->result, probe->expected) &&
                    fits_truncated(to, probe->result, answer);
        if (fits || !fits_truncated(to, probe->result, answer))
            lbi_evidence_add(&evidence, *probe, fits);
        uint64_t size = lbi_pattern_abs(to, probe->result);
        if (fits && different < 3 && size && size != seen[0] && size != seen[1])
            seen[different++ % 2] = size;
        if (evidence.of > 2 * evidence.count + HOPELESS)
            break;
    }
    bool named = evidence.count >= LEAST_TRUNCATIONS && different == 3 &&
                 evidence.count >= evidence.of - evidence.of / 20;
    return named ? evidence : (lbi_evidence){0};
}

lbi_evidence lbi_seek_truncation(const lbi_probes *probes)
{
    lbi_evidence best = {0};
    for (unsigned chosen = 1; chosen < 1U << lbi_arity_of(probes->question.function); chosen++) {
        lbi_evidence evidence = try_truncating(probes, chosen);
        best = evidence.count > best.count ? evidence : best;
    }
    return best;
}
