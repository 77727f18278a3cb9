#include "scan/truncation.h"

#include "scan/marks.h"
#include "scan/reduction.h"
#include "scan/walk.h"

#define DEEPEST 12

/* A division by a whole number is everyday arithmetic. */
static bool is_call(const lbi_graph *graph, lbi_id id)
{
    return lbi_is(graph, id, LBI_ANY(FUNCTION) | LBI_ANY(APPROXIMATE)) &&
           lbi_node_at(graph, id)->function > LBI_FUNCTION_RCP;
}

/* Whether all that `id` computes from is in the walk, or nearly so, or is constant. */
static bool depends_only_on(const lbi_graph *graph, const lbi_walk *walk, lbi_id id, unsigned depth)
{
    const lbi_node *node = lbi_node_at(graph, id);
    for (size_t k = 0; k < lbi_data_inputs(node); k++) {
        lbi_id input = node->in[k];
        if (input && !lbi_is_constant(graph, input) && !lbi_walk_has(walk, input) &&
            !(depth &&
              lbi_is(graph, input,
                     LBI_ARITHMETIC | LBI_BITWISE | LBI_CHOICES | LBI_ANY(ROUND) |
                         LBI_ANY(TO_INTEGER) | LBI_ANY(FROM_INTEGER)) &&
              depends_only_on(graph, walk, input, depth - 1)))
            return false;
    }
    return true;
}

/* In x^y, y multiplies a logarithm, and the product is an exponential's argument. */
static bool is_power(const lbi_graph *graph, lbi_id product, lbi_id exponent)
{
    const lbi_id *factors = lbi_node_at(graph, product)->in;
    lbi_walk walk;
    lbi_walk_back(&walk, graph, factors[factors[0] == exponent], LBI_RING, 6);
    bool logarithm = false;
    for (size_t i = 0; i < walk.count; i++)
        logarithm |= lbi_node_at(graph, walk.nodes[i])->function == LBI_FUNCTION_LOG2 ||
                     lbi_is_polynomial(graph, walk.nodes[i]);
    lbi_walk_on(&walk, graph, product, LBI_RING | LBI_ANY(SELECT), logarithm ? 3 : 0);
    for (size_t i = 1; i < walk.count; i++)
        if (lbi_node_at(graph, walk.nodes[i])->function == LBI_FUNCTION_EXP2 ||
            lbi_is_reduction(graph, walk.nodes[i]))
            return true;
    return false;
}

static bool serves_reduction(const lbi_graph *graph, lbi_id whole)
{
    lbi_walk users;
    lbi_walk_on(&users, graph, whole, LBI_SIGNS | LBI_ANY(MULTIPLY), 2);
    for (size_t i = 1; i < users.count; i++) {
        if (!lbi_is(graph, users.nodes[i], LBI_SUMS) || !lbi_is_reduction(graph, users.nodes[i]))
            continue;
        /* In an inlined function's own reduction, all the terms come from `whole`. */
        const lbi_id *in = lbi_node_at(graph, users.nodes[i])->in;
        for (size_t k = 0; k < LBI_INPUTS; k++) {
            lbi_walk term;
            lbi_walk_back(&term, graph, in[k],
                          LBI_ARITHMETIC | LBI_CHOICES | LBI_ANY(ROUND) | LBI_ANY(TO_INTEGER) |
                              LBI_ANY(FROM_INTEGER),
                          7);
            if (in[k] && !lbi_is_constant(graph, in[k]) && !lbi_walk_has(&term, whole))
                return true;
        }
    }
    return false;
}

/* An inlined function works on its argument alone until it reaches a polynomial, a reduction or a
 * hardware function. */
static lbi_id function_of(const lbi_graph *graph, lbi_id argument)
{
    lbi_steps through = LBI_ARITHMETIC | LBI_BITWISE | LBI_CHOICES | LBI_ANY(PACK);
    lbi_walk walk;
    lbi_walk_start(&walk, argument);
    for (size_t i = 0; i < walk.count && walk.depths[i] < DEEPEST; i++) {
        if (lbi_is_marked(graph, walk.nodes[i], LBI_MARK_VARIABLE))
            return walk.nodes[i];
        LBI_EACH_USE (use, graph, walk.nodes[i]) {
            if (is_call(graph, *use))
                return *use;
            if (!lbi_is(graph, *use, through) || lbi_walk_has(&walk, *use))
                continue;
            bool alone = depends_only_on(graph, &walk, *use, 3);
            if (alone ? lbi_is_reduction(graph, *use)
                      : walk.depths[i] < 3 && lbi_is(graph, *use, LBI_ANY(MULTIPLY)) &&
                            is_power(graph, *use, walk.nodes[i]))
                return *use;
            if (alone || lbi_is(graph, *use, LBI_ANY(MERGE)))
                lbi_walk_add(&walk, *use, walk.depths[i] + 1U);
        }
    }
    return 0;
}

lbi_id lbi_truncated_argument(const lbi_graph *graph, lbi_id conversion)
{
    /* A whole number loses nothing. */
    if (lbi_is_whole(graph, lbi_node_at(graph, conversion)->in[0]))
        return 0;
    lbi_walk integers;
    lbi_walk_on(&integers, graph, conversion, LBI_ANY(EXTEND) | LBI_ANY(INTEGER_SIGN), 4);
    lbi_id found = 0;
    for (size_t i = 1; i < integers.count && i < 12; i++) {
        lbi_id user = integers.nodes[i];
        bool is_float = lbi_step_at(graph, user) == LBI_STEP_FROM_INTEGER;
        if (is_float && serves_reduction(graph, user))
            return 0;
        if (!found && is_float)
            found = function_of(graph, user);
        else if (!found && is_call(graph, user))
            found = user;
    }
    return found;
}
