#include "scan/marks.h"

#include <math.h>

#include "scan/walk.h"

/* A constant, or a choice between two. */
static bool is_coefficient(const lbi_graph *graph, lbi_id id)
{
    const lbi_node *node = lbi_node_at(graph, id);
    return lbi_is_constant(graph, id) ||
           (lbi_is(graph, id, LBI_CHOICES) && lbi_is_constant(graph, node->in[0]) &&
            lbi_is_constant(graph, node->in[1]));
}

/* The node whose first two inputs are multiplied in one step of Horner's rule, or 0. */
static lbi_id horner_product(const lbi_graph *graph, lbi_id id)
{
    const lbi_id *in = lbi_node_at(graph, id)->in;
    if (lbi_step_at(graph, id) == LBI_STEP_FMA)
        return is_coefficient(graph, in[2]) ? id : 0;
    for (size_t k = 0; k < 2 && lbi_is(graph, id, LBI_SUMS); k++)
        if (lbi_step_at(graph, in[k]) == LBI_STEP_MULTIPLY && is_coefficient(graph, in[1 - k]))
            return in[k];
    return 0;
}

static void mark_polynomial(lbi_graph *graph, lbi_id id)
{
    lbi_id product = horner_product(graph, id);
    if (!product)
        return;
    lbi_node *node = &graph->nodes[id];
    const lbi_id *factors = graph->nodes[product].in;
    node->degree = 1;
    node->variable =
        factors[is_coefficient(graph, factors[0]) ||
                (graph->nodes[factors[0]].degree && !is_coefficient(graph, factors[1]))];
    for (size_t k = 0; k < 2; k++) {
        const lbi_node *inner = &graph->nodes[factors[k]];
        bool monic = lbi_step_at(graph, factors[k]) == LBI_STEP_ADD && !inner->degree &&
                     inner->in[0] == factors[1 - k];
        const lbi_node *power = &graph->nodes[inner->degree ? inner->variable : 0];
        bool odd = power->step == LBI_STEP_MULTIPLY && power->in[0] == factors[1 - k] &&
                   power->in[1] == factors[1 - k];
        if (monic || odd ||
            (factors[k] != id && inner->degree && inner->variable == factors[1 - k])) {
            node->degree = (uint8_t)(monic ? 2 : inner->degree + (inner->degree < UINT8_MAX));
            node->variable = factors[1 - k];
        }
    }
    if (lbi_is_polynomial(graph, id) && node->variable)
        graph->nodes[node->variable].marks |= LBI_MARK_VARIABLE;
}

/* An integer that is compared with a float's bits reads as that float. */
static void mark_tested(lbi_graph *graph, lbi_id id)
{
    const lbi_node *limit = NULL;
    lbi_id tested = lbi_beside_constant(graph, id, &limit);
    double size = tested ? fabs(limit->value) : 0;
    if (!(size >= 0x1p-9 && size < 0x1p127))
        return;
    uint8_t marks = size > 0x1p20 ? LBI_MARK_TESTED | LBI_MARK_TESTED_FAR : LBI_MARK_TESTED;
    for (int i = 0; i < 3 && tested; i++) {
        graph->nodes[tested].marks |= marks;
        graph->nodes[tested].limits += graph->nodes[tested].limits < UINT8_MAX;
        if (!lbi_is(graph, tested, LBI_SIGNS | LBI_ANY(ABS) | LBI_ANY(PACK)))
            break;
        tested = graph->nodes[tested].in[0];
    }
}

static bool is_narrowing(const lbi_graph *graph, lbi_id id)
{
    return lbi_step_at(graph, id) == LBI_STEP_RESIZE && graph->nodes[id].width == 16;
}

static void mark_checked(lbi_graph *graph, lbi_id id, size_t *queued)
{
    if (id && !lbi_is_marked(graph, id, LBI_MARK_CHECKED)) {
        graph->nodes[id].marks |= LBI_MARK_CHECKED;
        graph->queue[(*queued)++] = id;
    }
}

/* Both ends of an error bound are narrowed, and compared. */
static void find_bracket(lbi_graph *graph, lbi_id id, size_t *queued)
{
    lbi_steps wrappers = LBI_ANY(EXTEND) | LBI_ANY(PACK);
    lbi_id ends[2];
    lbi_walk sources[2];
    for (size_t k = 0; k < 2; k++) {
        ends[k] = lbi_strip(graph, graph->nodes[id].in[k], wrappers);
        if (!is_narrowing(graph, ends[k]))
            return;
        lbi_walk_back(&sources[k], graph, ends[k], LBI_RING | LBI_BITWISE, 2);
    }
    if (ends[0] == ends[1] || !lbi_walks_meet(&sources[0], &sources[1]))
        return;
    for (size_t k = 0; k < 2; k++)
        for (size_t lane = 0; lane < 2; lane++)
            mark_checked(graph, graph->nodes[ends[k]].in[lane], queued);
}

/* The bits that narrowing to bf16 would drop are set beside a midpoint. */
static void find_midpoint_test(lbi_graph *graph, lbi_id id, size_t *queued)
{
    const lbi_node *amount = NULL;
    lbi_id value = lbi_beside_constant(graph, id, &amount);
    if (!value || amount->whole != (lbi_step_at(graph, id) == LBI_STEP_SHIFT_LEFT ? 16 : 65536))
        return;
    lbi_walk users;
    lbi_walk_on(&users, graph, id, LBI_ANY(INTEGER_ADD), 2);
    for (size_t i = 1; i < users.count; i++)
        if (lbi_is(graph, users.nodes[i], LBI_ANY(COMPARE) | LBI_ANY(CLAMP)) &&
            (users.depths[i] == 2 || lbi_step_at(graph, id) == LBI_STEP_INTEGER_MULTIPLY))
            mark_checked(graph, value, queued);
}

/* CUDA's functions of __half add a correction for each operand that would come out wrong. */
static void find_correction(lbi_graph *graph, lbi_id id, size_t *queued)
{
    const lbi_id *in = graph->nodes[id].in;
    if (graph->nodes[id].width != 16 || lbi_step_at(graph, in[0]) != LBI_STEP_COMPARE)
        return;
    lbi_walk results;
    lbi_walk_back(&results, graph, in[2], 0, lbi_is(graph, in[2], LBI_ANY(PACK)));
    for (size_t i = 0; i < results.count; i++)
        if (is_narrowing(graph, results.nodes[i]))
            mark_checked(graph, graph->nodes[results.nodes[i]].in[0], queued);
}

/* A test covers all that leads to it from the 16-bit operands. */
static void spread_checked(lbi_graph *graph, size_t queued)
{
    lbi_steps through = (LBI_ARITHMETIC | LBI_BITWISE | LBI_CHOICES) & ~LBI_ANY(RESIZE);
    for (size_t i = 0; i < queued; i++) {
        const lbi_node *node = &graph->nodes[graph->queue[i]];
        for (size_t k = 0; k < lbi_data_inputs(node) && lbi_is(graph, graph->queue[i], through);
             k++)
            mark_checked(graph, node->in[k], &queued);
    }
}

static void mark_fixed(lbi_graph *graph, lbi_id id)
{
    const lbi_id *in = graph->nodes[id].in;
    for (size_t k = 0; k < LBI_INPUTS; k++) {
        bool absent = !graph->statements[id - 1].in[k] && !in[k] && k > 0;
        if (!absent && !lbi_is_constant(graph, in[k]) &&
            !lbi_is_marked(graph, in[k], LBI_MARK_FIXED))
            return;
    }
    graph->nodes[id].marks |= LBI_MARK_FIXED;
}

void lbi_mark(lbi_graph *graph)
{
    size_t queued = 0;
    for (lbi_id id = 1; id <= graph->statement_count; id++) {
        if (lbi_step_at(graph, id) >= LBI_STEP_NEGATE)
            mark_fixed(graph, id);
        if (lbi_is(graph, id, LBI_SUMS))
            mark_polynomial(graph, id);
        if (lbi_is(graph, id, LBI_ANY(FMA)))
            find_correction(graph, id, &queued);
        if (lbi_is(graph, id, LBI_ANY(COMPARE)))
            mark_tested(graph, id);
        if (lbi_is(graph, id, LBI_ANY(COMPARE) | LBI_ANY(LOGIC)))
            find_bracket(graph, id, &queued);
        if (lbi_is(graph, id, LBI_ANY(SHIFT_LEFT) | LBI_ANY(INTEGER_MULTIPLY)))
            find_midpoint_test(graph, id, &queued);
    }
    spread_checked(graph, queued);
}
