#include "check/patterns/patterns.h"

#include <inttypes.h>
#include <stdio.h>

#include <lastbit/tools/eval.h>

#include "check/patterns/probes.h"

static const char *const operand_names[] = {"",  "x",       "y",       "x and y",
                                            "z", "x and z", "y and z", "x, y and z"};

const char *lb_pattern_name(lb_pattern kind)
{
    static const char *const names[LBI_PATTERN_KINDS] = {[LB_PATTERN_FLUSHED] = "flushed",
                                                         [LB_PATTERN_BEYOND] = "beyond",
                                                         [LB_PATTERN_TWICE] = "rounded_twice",
                                                         [LB_PATTERN_TRUNCATED] = "truncated",
                                                         [LB_PATTERN_NEIGHBOURS] = "neighbours"};
    return (size_t)kind < LBI_PATTERN_KINDS ? names[kind] : NULL;
}

/* Double rounding errs so seldom that only the whole sweep can show it. */
static lbi_evidence twice_rounded(const lbi_tally *tally)
{
    uint64_t ordinary = tally->wrong.count - tally->flushed.count - tally->wrong_special.count;
    if (4 * tally->twice.count < 3 * ordinary)
        return (lbi_evidence){0};
    return (lbi_evidence){
        .count = tally->twice.count, .of = ordinary, .example = tally->twice.first};
}

static lbi_evidence evidence_for(lb_pattern kind, const lbi_findings *findings)
{
    if (kind == LB_PATTERN_TWICE)
        return twice_rounded(&findings->tally);
    if (kind == LB_PATTERN_NEIGHBOURS && !findings->probed[kind].count)
        return findings->retrial.neighbours;
    return findings->probed[kind];
}

/* An evidence's sentence is the pattern, a colon, "N of M" and what was counted. */
#define SAY(pattern, before, after, ...)                                                           \
    (void)snprintf((pattern)->evidence, sizeof(pattern)->evidence,                                 \
                   before ": %" PRIu64 " of %" PRIu64 " " after, __VA_ARGS__)

static void describe_threshold(lbi_encoding type, lbi_evidence evidence, lb_check_pattern *pattern)
{
    int operand = evidence.operands & 1 ? 0 : 1 + !(evidence.operands & 2);
    bool both = evidence.detail & LBI_BEYOND_POSITIVE && evidence.detail & LBI_BEYOND_NEGATIVE;
    uint64_t bits = *lbi_operand_at(&evidence.example.operands, operand);
    pattern->threshold = both ? lbi_pattern_abs(type, bits) : bits;
    char number[LB_NUMBER_TEXT_SIZE] = "";
    (void)lb_number_format((lb_type)type, pattern->threshold, LB_NOTATION_DECIMAL, number);
    const char *bar = both ? "|" : "";
    SAY(pattern, "wrong for %s%c%s %s %s%.32s", "probes there lose half their digits or more", bar,
        'x' + operand, bar, pattern->threshold & lbi_sign_of(type) ? "<=" : ">=",
        evidence.detail & LBI_BEYOND_SHARPLY ? "" : "about ", number, evidence.count, evidence.of);
}

static void describe(lbi_question question, lbi_evidence evidence, lb_check_pattern *pattern)
{
    static const char *const flushed[] = {"", "results", "operands", "results and operands"};
    static const char *const wider[] = {
        [LBI_AS_F32] = "f64", [LBI_AS_F16] = "f32", [LBI_AS_BF16] = "f32", [LBI_AS_F64] = "x87"};
    char among_copies[LB_NUMBER_TEXT_SIZE] = "";
    switch (pattern->kind) {
    case LB_PATTERN_FLUSHED:
        SAY(pattern, "subnormal %s are flushed to zero", "probes where that would show",
            flushed[evidence.detail & 3], evidence.count, evidence.of);
        break;
    case LB_PATTERN_BEYOND:
        describe_threshold(question.from, evidence, pattern);
        break;
    case LB_PATTERN_TWICE:
        SAY(pattern, "rounded twice, through %s",
            "ordinary wrong results are the even side of what is a tie in that precision",
            wider[question.to], evidence.count, evidence.of);
        break;
    case LB_PATTERN_TRUNCATED:
        SAY(pattern, "%s truncated to %s", "probes where that would show",
            operand_names[evidence.operands & 7],
            evidence.operands & (evidence.operands - 1) ? "integers" : "an integer", evidence.count,
            evidence.of);
        break;
    default:
        (void)lb_number_format((lb_type)question.to, evidence.detail, LB_NOTATION_BITS,
                               among_copies);
        SAY(pattern, "results depend on neighbouring lanes",
            "probes change among copies of themselves, this one to %.18s", evidence.count,
            evidence.of, among_copies);
    }
}

void lbi_name_patterns(lbi_question question, const lbi_findings *findings, lb_check_result *result)
{
    for (lb_pattern kind = 0; kind < LBI_PATTERN_KINDS; kind++) {
        lbi_evidence evidence = evidence_for(kind, findings);
        if (!evidence.count)
            continue;
        lb_check_pattern *pattern = &result->patterns[result->pattern_count++];
        *pattern = (lb_check_pattern){.kind = kind,
                                      .operands = (unsigned)evidence.operands,
                                      .count = evidence.count,
                                      .of = evidence.of,
                                      .example = lbi_example_of(evidence.example)};
        describe(question, evidence, pattern);
    }
}
