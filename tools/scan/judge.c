#include "scan/judge.h"

#include <math.h>

#include "scan/marks.h"
#include "scan/narrowing.h"
#include "scan/reduction.h"
#include "scan/refined.h"
#include "scan/schemes.h"
#include "scan/truncation.h"
#include "scan/walk.h"

static bool is_site(const lbi_graph *graph, lbi_id id, lbi_function function)
{
    return lbi_step_at(graph, id) == LBI_STEP_APPROXIMATE &&
           lbi_node_at(graph, id)->function == function;
}

static bool multiplies_by(const lbi_graph *graph, lbi_id product, double factor)
{
    const lbi_node *constant = NULL;
    return lbi_is(graph, product, LBI_PRODUCTS) && lbi_beside_constant(graph, product, &constant) &&
           fabs(fabs(constant->value) - factor) < 0x1p-20 * factor;
}

/* Of log2 x in 2^(y log2 x): the power. Else 0. */
static lbi_id power_after(const lbi_graph *graph, lbi_id logarithm)
{
    lbi_id product = lbi_only_user(graph, logarithm);
    lbi_id power = lbi_only_user(graph, product);
    bool fits = is_site(graph, logarithm, LBI_FUNCTION_LOG2) &&
                lbi_step_at(graph, product) == LBI_STEP_MULTIPLY &&
                is_site(graph, power, LBI_FUNCTION_EXP2);
    return fits ? power : 0;
}

/* Whether a node is the quotient in sin x / cos x, or the reciprocal in sin x (1 / cos x). */
static bool is_tangent(const lbi_graph *graph, lbi_id id)
{
    const lbi_id *in = lbi_node_at(graph, id)->in;
    lbi_id sine = in[0];
    lbi_id cosine = in[1];
    if (is_site(graph, id, LBI_FUNCTION_RCP)) {
        const lbi_id *factors = lbi_node_at(graph, lbi_only_user(graph, id))->in;
        sine = factors[factors[0] == id];
        cosine = in[0];
    } else if (!is_site(graph, id, LBI_FUNCTION_DIV)) {
        return false;
    }
    return is_site(graph, sine, LBI_FUNCTION_SIN) && is_site(graph, cosine, LBI_FUNCTION_COS) &&
           lbi_node_at(graph, sine)->in[0] == lbi_node_at(graph, cosine)->in[0];
}

static bool is_part_of_tangent(const lbi_graph *graph, lbi_id id)
{
    lbi_id user = lbi_only_user(graph, id);
    const lbi_id *in = lbi_node_at(graph, user)->in;
    if (!is_site(graph, id, LBI_FUNCTION_SIN) && !is_site(graph, id, LBI_FUNCTION_COS))
        return false;
    return is_tangent(graph, lbi_is(graph, user, LBI_PRODUCTS) ? in[in[0] == id] : user);
}

static lbi_function spell_exponential(const lbi_graph *graph, lbi_id site)
{
    lbi_id product = lbi_node_at(graph, site)->in[0];
    const lbi_id *factors = lbi_node_at(graph, product)->in;
    if (power_after(graph, factors[0]) == site || power_after(graph, factors[1]) == site)
        return LBI_FUNCTION_POW;
    /* A compiler moves the product into the sides of a choice, and a user may subtract from it. */
    lbi_walk terms;
    lbi_steps around = LBI_SIGNS | LBI_CHOICES | LBI_ANY(ADD) | LBI_ANY(SUBTRACT);
    lbi_walk_back(&terms, graph, site, around, lbi_is(graph, product, LBI_CHOICES) ? 3 : 2);
    for (size_t i = 1; i < terms.count; i++) {
        /* In a precise log2, log2(e) multiplies a term of a sum. */
        if (i > 1 && lbi_step_at(graph, terms.nodes[i]) != LBI_STEP_MULTIPLY)
            continue;
        if (multiplies_by(graph, terms.nodes[i], M_LOG2E))
            return LBI_FUNCTION_EXP;
        if (multiplies_by(graph, terms.nodes[i], M_LN10 / M_LN2))
            return LBI_FUNCTION_EXP10;
    }
    return LBI_FUNCTION_EXP2;
}

/* The function that the source asked for, as far as the neighbours tell. */
static lbi_function spell(const lbi_graph *graph, lbi_id site)
{
    const lbi_node *node = lbi_node_at(graph, site);
    lbi_id user = lbi_only_user(graph, site);
    if (node->function == LBI_FUNCTION_EXP2)
        return spell_exponential(graph, site);
    if (node->function == LBI_FUNCTION_LOG2 && multiplies_by(graph, user, M_LN2))
        return LBI_FUNCTION_LOG;
    if (node->function == LBI_FUNCTION_LOG2 && multiplies_by(graph, user, M_LN2 / M_LN10))
        return LBI_FUNCTION_LOG10;
    if (is_tangent(graph, site))
        return LBI_FUNCTION_TAN;
    if (node->function == LBI_FUNCTION_RCP && lbi_step_at(graph, user) == LBI_STEP_MULTIPLY)
        return LBI_FUNCTION_DIV;
    return (lbi_function)node->function;
}

static bool is_hardware(const lbi_operation *operation)
{
    return operation->cause == LBI_CAUSE_NVIDIA || operation->cause == LBI_CAUSE_AMD;
}

/* ptxas makes a product of a division by a power of two, which is exact. */
static bool is_scaling(const lbi_graph *graph, lbi_id site, const lbi_operation *asked)
{
    lbi_id divisor = lbi_node_at(graph, site)->in[1];
    int exponent = 0;
    return (asked->cause == LBI_CAUSE_NVIDIA || asked->cause == LBI_CAUSE_FULL_RANGE) &&
           !(asked->traits & LBI_FLUSHES) && is_site(graph, site, LBI_FUNCTION_DIV) &&
           lbi_is_constant(graph, divisor) &&
           fabs(frexp(lbi_node_at(graph, divisor)->value, &exponent)) == 0.5 && exponent > -125 &&
           exponent < 127;
}

static bool is_harmless(const lbi_graph *graph, lbi_id site, const lbi_operation *asked)
{
    const lbi_node *node = lbi_node_at(graph, site);
    if (graph->statements[site - 1].operation.traits & LBI_OWN_SEED ||
        lbi_is_marked(graph, site, LBI_MARK_CHECKED) || lbi_is_integer_seed(graph, site) ||
        is_scaling(graph, site, asked))
        return true;
    /* A compiler works out all of a precise function of a constant but these instructions. */
    if (asked->traits & LBI_FLUSHES && node->function <= LBI_FUNCTION_LOG2 &&
        lbi_is_marked(graph, site, LBI_MARK_FIXED))
        return true;
    if (node->function == LBI_FUNCTION_EXP2 &&
        (lbi_is_whole(graph, node->in[0]) || lbi_is_reduced_power(graph, site)))
        return true;
    if (node->function <= LBI_FUNCTION_RSQRT || asked->function == LBI_FUNCTION_POW)
        if (lbi_is_refined(graph, site))
            return true;
    /* An exponential of an argument that was not reduced is the fast one, wherever it stands. */
    return (is_hardware(asked) || asked->cause == LBI_CAUSE_FPMATH) &&
           (node->function != LBI_FUNCTION_EXP2 || asked->function == LBI_FUNCTION_EXP2) &&
           lbi_is_in_scheme(graph, site);
}

/* The vendors' own exp2 and rsqrt are these instructions, but with subnormals. CUDA's rsqrt of a
 * double is one too; with .ftz that is a seed. */
static bool is_vendors_function(const lbi_operation *asked)
{
    if (!is_hardware(asked))
        return false;
    if (asked->width == 64)
        return !(asked->traits & LBI_FLUSHES);
    return asked->width == 32 &&
           (asked->function == LBI_FUNCTION_EXP2 || asked->function == LBI_FUNCTION_RSQRT);
}

static bool is_large_constant(const lbi_graph *graph, lbi_id id)
{
    return lbi_is_constant(graph, id) && lbi_node_at(graph, id)->value >= 0x1p23;
}

/* Whether a subnormal operand is first scaled up: tiny ? x 2^24 : x, or x (tiny ? 2^24 : 1). */
static bool is_scaled_up(const lbi_graph *graph, lbi_id site)
{
    lbi_id operand = lbi_node_at(graph, site)->in[0];
    const lbi_id *outer = lbi_node_at(graph, operand)->in;
    lbi_steps both = LBI_ANY(SELECT) | LBI_ANY(MULTIPLY);
    for (size_t k = 0; k < 2 && lbi_is(graph, operand, both); k++) {
        const lbi_node *inner = lbi_node_at(graph, outer[k]);
        if (lbi_is(graph, outer[k], both) && inner->step != lbi_step_at(graph, operand) &&
            (is_large_constant(graph, inner->in[0]) || is_large_constant(graph, inner->in[1])))
            return true;
    }
    return false;
}

/* The cause of the finding that an approximation is, if any. */
static lbi_cause judge_approximation(const lbi_graph *graph, lbi_id site, lbi_operation *asked)
{
    if (is_hardware(asked)) {
        if (power_after(graph, site) || is_part_of_tangent(graph, site))
            return LBI_CAUSE_NONE;
        asked->function = (uint8_t)spell(graph, site);
    }
    bool vendors = is_vendors_function(asked);
    bool flushes = asked->traits & LBI_FLUSHES &&
                   !(asked->function == LBI_FUNCTION_RSQRT && is_scaled_up(graph, site));
    if ((vendors && !flushes) || is_harmless(graph, site, asked))
        return LBI_CAUSE_NONE;
    return vendors ? LBI_CAUSE_FLUSH : (lbi_cause)asked->cause;
}

static lbi_cause judge_conversion(const lbi_graph *graph, lbi_id conversion, lbi_operation *asked)
{
    lbi_id argument = lbi_truncated_argument(graph, conversion);
    if (!argument)
        return LBI_CAUSE_NONE;
    const lbi_node *node = lbi_node_at(graph, argument);
    bool named = node->step == LBI_STEP_FUNCTION || node->step == LBI_STEP_APPROXIMATE;
    asked->function = named ? (uint8_t)spell(graph, argument) : LBI_FUNCTION_NONE;
    asked->width = node->width;
    if (named)
        asked->brain = graph->statements[argument - 1].operation.brain;
    return LBI_CAUSE_INTEGER;
}

/* A flushing division or root is one that the source asked for. */
static lbi_cause judge_flush(const lbi_statement *statement, lbi_flushes *flushes)
{
    const lbi_operation *operation = &statement->operation;
    flushes->traits |= operation->traits;
    if (!(operation->traits & LBI_FLUSHES))
        return LBI_CAUSE_NONE;
    if (operation->function)
        return LBI_CAUSE_FLUSH;
    if (flushes->count++ == 0)
        flushes->first = *statement;
    return LBI_CAUSE_NONE;
}

void lbi_judge(lbi_report *report, const lbi_kernel *kernel, const lbi_graph *graph, size_t first,
               size_t end, lbi_flushes *flushes)
{
    for (lbi_id id = (lbi_id)first + 1; id <= end; id++) {
        lbi_step step = lbi_step_at(graph, id);
        if (step == LBI_STEP_NOTHING)
            continue;
        const lbi_statement *statement = &graph->statements[id - 1];
        lbi_operation asked = statement->operation;
        lbi_cause cause = step == LBI_STEP_APPROXIMATE ? judge_approximation(graph, id, &asked)
                                                       : judge_flush(statement, flushes);
        if (step == LBI_STEP_TO_INTEGER)
            cause = judge_conversion(graph, id, &asked);
        if (lbi_is_rounded_again(graph, id)) {
            cause = LBI_CAUSE_TWO_ROUNDINGS;
            /* The type is the operand's. */
            asked.width = asked.width == 32 && step == LBI_STEP_RESIZE ? 64 : 32;
        }
        if (cause != LBI_CAUSE_NONE) {
            lbi_statement found = *statement;
            found.operation = asked;
            found.operation.cause = (uint8_t)cause;
            lbi_report_add(report, kernel, &found);
        }
    }
}

/* A flag makes all arithmetic flush, but for inline assembly. If only intrinsics do, beside plain
 * arithmetic that does not, they are the math library's. */
void lbi_judge_flushes(lbi_report *report, const lbi_kernel *kernel, const lbi_flushes *flushes)
{
    lbi_statement found = flushes->first;
    bool own = flushes->traits & LBI_FLAG_FLUSHES || !(flushes->traits & LBI_KEEPS_SUBNORMALS);
    found.operation.cause = own ? LBI_CAUSE_FLUSH : LBI_CAUSE_LIBRARY_FLUSH;
    for (uint64_t i = 0; i < flushes->count; i++)
        lbi_report_add(report, kernel, &found);
}
