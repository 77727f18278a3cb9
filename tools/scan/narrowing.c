#include "scan/narrowing.h"

#include "scan/walk.h"

#define DEEPEST 4

static unsigned traits_at(const lbi_graph *graph, lbi_id id)
{
    return id && id <= graph->statement_count ? graph->statements[id - 1].operation.traits : 0;
}

/* A widened operand has no bits to lose. One that other bits were ORed into is being rounded to
 * odd, after which a second rounding is right. */
static bool is_prepared(const lbi_graph *graph, lbi_id operand)
{
    const lbi_id *in = lbi_node_at(graph, operand)->in;
    if (lbi_step_at(graph, operand) == LBI_STEP_LOGIC)
        return !lbi_is_constant(graph, in[0]) && !lbi_is_constant(graph, in[1]);
    return lbi_step_at(graph, operand) == LBI_STEP_RESIZE &&
           !(traits_at(graph, operand) & LBI_NARROWS);
}

/* The upper half of an f16 is an e5m2, and that of an f32 is a bf16. To round to it, integer code
 * adds half of its unit, or one less. */
static bool adds_half_unit(const lbi_graph *graph, lbi_id id, unsigned width)
{
    const lbi_node *constant = NULL;
    if (lbi_step_at(graph, id) != LBI_STEP_INTEGER_ADD ||
        !lbi_beside_constant(graph, id, &constant))
        return false;
    int32_t half = width == 32 ? 0x8000 : 0x80;
    int32_t added = constant->whole & 0xffff;
    return added == half || added == half - 1;
}

/* Whether a node only packs or masks its operand. */
static bool carries(const lbi_graph *graph, lbi_id id)
{
    const lbi_node *mask = NULL;
    return lbi_is(graph, id, LBI_ANY(PACK) | LBI_ANY(EXTEND)) ||
           (lbi_step_at(graph, id) == LBI_STEP_LOGIC && lbi_beside_constant(graph, id, &mask) &&
            mask->whole != 1);
}

bool lbi_is_rounded_again(const lbi_graph *graph, lbi_id id)
{
    unsigned first = traits_at(graph, id);
    if (!(first & LBI_NARROWS) || first & LBI_TO_BYTE ||
        is_prepared(graph, lbi_node_at(graph, id)->in[0]))
        return false;
    bool again = false;
    lbi_walk carriers;
    lbi_walk_start(&carriers, id);
    for (size_t i = 0; i < carriers.count && carriers.depths[i] < DEEPEST; i++) {
        LBI_EACH_USE (use, graph, carriers.nodes[i]) {
            unsigned second = traits_at(graph, *use);
            if (second & LBI_NARROWS)
                again |= !(second & LBI_DIRECTED) && (first & LBI_DIRECTED || second & LBI_TO_BYTE);
            else if (adds_half_unit(graph, *use, lbi_node_at(graph, id)->width))
                again |= (first & LBI_DIRECTED) != 0;
            else if (carries(graph, *use))
                lbi_walk_add(&carriers, *use, carriers.depths[i] + 1U);
            else if (!(first & LBI_DIRECTED))
                return false; /* the program wants the value in between */
        }
    }
    return again;
}
