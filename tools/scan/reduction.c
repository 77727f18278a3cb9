#include "scan/reduction.h"

#include <math.h>

#include "scan/walk.h"

#define WHOLE_DEPTH 4

bool lbi_is_shifted_to_whole(const lbi_graph *graph, lbi_id id)
{
    const lbi_node *node = lbi_node_at(graph, id);
    lbi_id shift = node->in[node->step == LBI_STEP_FMA ? 2 : 1];
    if (!lbi_is(graph, id, LBI_SUMS) || !lbi_is_constant(graph, shift))
        return false;
    double least = node->width == 64 ? 0x1p52 : 0x1p23;
    double size = fabs(lbi_node_at(graph, shift)->value);
    return size >= least && size < 2 * least;
}

static bool is_rounding(const lbi_graph *graph, lbi_id id)
{
    return lbi_is(graph, id, LBI_ANY(ROUND) | LBI_ANY(FROM_INTEGER)) ||
           lbi_is_shifted_to_whole(graph, id);
}

static bool is_whole(const lbi_graph *graph, lbi_id id, unsigned depth)
{
    const lbi_node *node = lbi_node_at(graph, id);
    if (lbi_is_constant(graph, id))
        return node->value == floor(node->value);
    if (is_rounding(graph, id))
        return true;
    lbi_steps keeping = LBI_SIGNS | LBI_CHOICES | LBI_ANY(ADD) | LBI_ANY(SUBTRACT) | LBI_ANY(ABS) |
                        LBI_ANY(COPY_SIGN) | LBI_ANY(CLAMP);
    if (!depth || !lbi_is(graph, id, keeping) || !node->in[0])
        return false;
    for (size_t k = 0; k < lbi_data_inputs(node); k++)
        if (node->in[k] && !is_whole(graph, node->in[k], depth - 1))
            return false;
    return true;
}

bool lbi_is_whole(const lbi_graph *graph, lbi_id id)
{
    return !lbi_is_constant(graph, id) && is_whole(graph, id, WHOLE_DEPTH);
}

/* The rounding that `term` is a constant multiple of, or 0. */
static lbi_id rounding_of(const lbi_graph *graph, lbi_id term)
{
    const lbi_node *factor = NULL;
    term = lbi_strip(graph, term, LBI_SIGNS);
    if (lbi_step_at(graph, term) == LBI_STEP_MULTIPLY)
        term = lbi_strip(graph, lbi_beside_constant(graph, term, &factor), LBI_SIGNS);
    if (lbi_is(graph, term, LBI_CHOICES)) {
        /* It is kept within a range. */
        const lbi_id *in = lbi_node_at(graph, term)->in;
        term = in[is_rounding(graph, in[0]) ? 0 : 1];
    }
    term = lbi_strip(graph, term, LBI_ANY(CLAMP));
    return is_rounding(graph, term) ? term : 0;
}

bool lbi_is_reduction(const lbi_graph *graph, lbi_id id)
{
    const lbi_id *in = lbi_node_at(graph, id)->in;
    for (size_t k = 0; k < LBI_INPUTS && lbi_is(graph, id, LBI_SUMS); k++) {
        lbi_id rounding = rounding_of(graph, in[k]);
        if (!rounding)
            continue;
        lbi_walk rounded;
        lbi_walk terms;
        lbi_walk_back(&rounded, graph, rounding,
                      LBI_RING | LBI_ANY(CLAMP) | LBI_ANY(TO_INTEGER) | LBI_ANY(EXTEND) |
                          LBI_ANY(DIVIDE) | LBI_ANY(ROUND),
                      5);
        for (size_t other = 0; other < LBI_INPUTS; other++) {
            if (other == k || lbi_is_constant(graph, in[other]) ||
                rounding_of(graph, in[other]) == rounding)
                continue;
            lbi_walk_back(&terms, graph, in[other], 0, lbi_is(graph, in[other], LBI_RING));
            for (size_t i = 0; i < terms.count; i++)
                if (lbi_walk_has(&rounded, terms.nodes[i]) > 1)
                    return true;
        }
    }
    return false;
}

/* It is made from the bits of its exponent, or as exp2 of a whole number. */
static bool is_power_of_two(const lbi_graph *graph, lbi_id id)
{
    const lbi_node *node = lbi_node_at(graph, id);
    return lbi_is(graph, id, LBI_BITWISE | LBI_ANY(SHIFT_LEFT) | LBI_ANY(INTEGER_MULTIPLY)) ||
           (node->function == LBI_FUNCTION_EXP2 && lbi_is_whole(graph, node->in[0]));
}

static bool is_scaled_back(const lbi_graph *graph, lbi_id power)
{
    LBI_EACH_USE (use, graph, power) {
        const lbi_id *in = lbi_node_at(graph, *use)->in;
        lbi_id other = in[in[0] == power ? 1 : 0];
        if (lbi_is(graph, *use, LBI_ANY(SCALE) | LBI_ANY(INTEGER_ADD)) ||
            (lbi_is(graph, *use, LBI_PRODUCTS) && is_power_of_two(graph, other)))
            return true;
    }
    return false;
}

bool lbi_is_reduced_power(const lbi_graph *graph, lbi_id power)
{
    if (!is_scaled_back(graph, power))
        return false;
    lbi_walk argument;
    lbi_walk_back(&argument, graph, power, LBI_RING, 4);
    for (size_t i = 1; i < argument.count && i < 12; i++)
        if (lbi_is_reduction(graph, argument.nodes[i]))
            return true;
    return false;
}
