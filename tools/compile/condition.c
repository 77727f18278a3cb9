#include "compile/condition.h"

#include <string.h>

/* Each macro is undefined on every target but its own. */
static const struct {
    const char *name;
    lb_target target;
    lbi_truth defined;
} macros[] = {
    {"__CUDACC__", LB_TARGET_CUDA, LBI_ALWAYS},
    {"__CUDACC_RTC__", LB_TARGET_CUDA, LBI_MAYBE},
    {"__CUDA_ARCH__", LB_TARGET_CUDA, LBI_MAYBE},
    {"__OPENCL_VERSION__", LB_TARGET_OPENCL, LBI_ALWAYS},
    {"__OPENCL_C_VERSION__", LB_TARGET_OPENCL, LBI_ALWAYS},
    {"LBI_ROWS_IN_PTX", LB_TARGET_OPENCL, LBI_MAYBE},
    {"LBI_ONLY_CHOSEN", LB_TARGET_C, LBI_NEVER},
    {"LBI_PATH", LB_TARGET_C, LBI_NEVER},
    {"LBI_SIMD", LB_TARGET_C, LBI_NEVER},
    {"LBI_DEFAULT_FP_MODES", LB_TARGET_C, LBI_NEVER},
};

/* Whole conditions that kernel/target/ settles, outside liblastbit's own build. */
static const struct {
    const char *text;
    lbi_truth on_target[LB_TARGET_OPENCL + 1];
} settled[] = {
    {"LBI_LANES == 1", {LBI_ALWAYS, LBI_ALWAYS, LBI_ALWAYS}},
    {"LBI_HAS_WIDE", {LBI_NEVER, LBI_ALWAYS, LBI_MAYBE}},
    {"LBI_HAS_FUSED", {LBI_NEVER, LBI_ALWAYS, LBI_MAYBE}},
    {"LBI_CHOOSE_F64", {LBI_NEVER, LBI_MAYBE, LBI_MAYBE}},
    {"LBI_HAS_DIVISION", {LBI_NEVER, LBI_ALWAYS, LBI_MAYBE}},
    {"LBI_HAS_PAIRS", {LBI_NEVER, LBI_ALWAYS, LBI_MAYBE}},
    {"LBI_HAS_FLOATS", {LBI_MAYBE, LBI_ALWAYS, LBI_NEVER}},
    {"LBI_HAS_FLOATS && LBI_CHEAP_TABLES", {LBI_NEVER, LBI_ALWAYS, LBI_NEVER}},
    {"LBI_HAS_APPROX", {LBI_NEVER, LBI_ALWAYS, LBI_NEVER}},
    {"LBI_HAS_WIDE_SEEDS", {LBI_NEVER, LBI_ALWAYS, LBI_NEVER}},
    {"LBI_HAS_NATIVE", {LBI_NEVER, LBI_NEVER, LBI_ALWAYS}},
    {"LBI_HAS_SINGLE", {LBI_NEVER, LBI_MAYBE, LBI_NEVER}},
};

static lbi_truth negated(lbi_truth truth)
{
    return (lbi_truth)(LBI_ALWAYS - truth);
}

static lbi_truth is_defined(lbi_span name, lb_target target)
{
    for (size_t i = 0; i < sizeof macros / sizeof *macros; i++)
        if (lbi_span_is(name, macros[i].name))
            return macros[i].target == target ? macros[i].defined : LBI_NEVER;
    return LBI_MAYBE;
}

static bool at_operator(lbi_span rest)
{
    return lbi_take(&rest, "&&") || lbi_take(&rest, "||");
}

/* Moves to the next && or || outside parentheses. Returns whether anything lay before it. */
static bool skip_operand(lbi_span *rest)
{
    const char *start = rest->start;
    for (int depth = 0; !lbi_at_end(*rest) && (depth || !at_operator(*rest)); rest->start++)
        depth += (*rest->start == '(') - (*rest->start == ')');
    return rest->start != start;
}

static lbi_truth take_operand(lbi_span *rest, lb_target target)
{
    bool negate = lbi_take(rest, "!");
    lbi_truth truth = LBI_MAYBE;
    lbi_span ahead = *rest;
    if (lbi_span_is(lbi_take_name(&ahead), "defined")) {
        bool open = lbi_take(&ahead, "(");
        truth = is_defined(lbi_take_name(&ahead), target);
        if (open)
            (void)lbi_take(&ahead, ")");
        *rest = ahead;
    }
    if (skip_operand(rest))
        return LBI_MAYBE;
    return negate ? negated(truth) : truth;
}

static lbi_truth evaluate(lbi_span rest, lb_target target)
{
    for (size_t i = 0; i < sizeof settled / sizeof *settled; i++) {
        lbi_span after = rest;
        if (lbi_take(&after, settled[i].text) && lbi_at_end(after))
            return settled[i].on_target[target];
    }
    /* The one operator that binds more loosely than ||. */
    if (memchr(rest.start, '?', lbi_span_length(rest)))
        return LBI_MAYBE;
    lbi_truth any = LBI_NEVER;
    do {
        lbi_truth all = LBI_ALWAYS;
        do {
            lbi_truth operand = take_operand(&rest, target);
            all = operand < all ? operand : all;
        } while (lbi_take(&rest, "&&"));
        any = all > any ? all : any;
    } while (lbi_take(&rest, "||"));
    /* The condition may go on after a comment. */
    const char *close = memmem(rest.start, lbi_span_length(rest), "*/", 2);
    return close && !lbi_at_end((lbi_span){close + 2, rest.end}) ? LBI_MAYBE : any;
}

lbi_truth lbi_condition(const lbi_line *line, lb_target target)
{
    lbi_span rest = line->operand;
    if (lbi_span_is(line->directive, "else"))
        return LBI_ALWAYS;
    if (lbi_span_is(line->directive, "ifdef"))
        return is_defined(lbi_take_name(&rest), target);
    if (lbi_span_is(line->directive, "ifndef"))
        return negated(is_defined(lbi_take_name(&rest), target));
    return evaluate(rest, target);
}

bool lbi_is_wide_condition(const lbi_line *line)
{
    lbi_span rest = line->operand;
    /* The two differ only inside liblastbit. */
    return lbi_span_is(line->directive, "if") &&
           (lbi_take(&rest, "LBI_HAS_WIDE") || lbi_take(&rest, "LBI_HAS_FUSED")) &&
           lbi_at_end(rest);
}
