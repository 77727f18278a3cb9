#include "scan/walk.h"

#include <string.h>

#define LONGEST_STRIP 6

static size_t slot_of(const lbi_walk *walk, lbi_id id)
{
    size_t slot = id % sizeof walk->slots;
    while (walk->slots[slot] && walk->nodes[walk->slots[slot] - 1] != id)
        slot = (slot + 1) % sizeof walk->slots;
    return slot;
}

void lbi_walk_start(lbi_walk *walk, lbi_id start)
{
    memset(walk->slots, 0, sizeof walk->slots);
    walk->count = 0;
    lbi_walk_add(walk, start, 0);
}

void lbi_walk_add(lbi_walk *walk, lbi_id id, unsigned depth)
{
    size_t slot = slot_of(walk, id);
    if (!id || walk->slots[slot] || walk->count == LBI_LONGEST_WALK)
        return;
    walk->nodes[walk->count] = id;
    walk->depths[walk->count++] = (uint8_t)depth;
    walk->slots[slot] = (uint8_t)walk->count;
}

size_t lbi_walk_has(const lbi_walk *walk, lbi_id id)
{
    return walk->slots[slot_of(walk, id)];
}

static bool goes_on(const lbi_walk *walk, size_t at, unsigned depth)
{
    return at < walk->count && walk->count < LBI_LONGEST_WALK && walk->depths[at] < depth;
}

void lbi_walk_back(lbi_walk *walk, const lbi_graph *graph, lbi_id start, lbi_steps through,
                   unsigned depth)
{
    lbi_walk_start(walk, start);
    for (size_t i = 0; goes_on(walk, i, depth); i++) {
        if (i && !lbi_is(graph, walk->nodes[i], through))
            continue;
        const lbi_node *node = lbi_node_at(graph, walk->nodes[i]);
        for (size_t k = 0; k < lbi_data_inputs(node); k++)
            if (!lbi_is_constant(graph, node->in[k]))
                lbi_walk_add(walk, node->in[k], walk->depths[i] + 1U);
    }
}

void lbi_walk_on(lbi_walk *walk, const lbi_graph *graph, lbi_id start, lbi_steps through,
                 unsigned depth)
{
    lbi_walk_start(walk, start);
    for (size_t i = 0; goes_on(walk, i, depth); i++) {
        if (i && !lbi_is(graph, walk->nodes[i], through))
            continue;
        LBI_EACH_USE (use, graph, walk->nodes[i])
            lbi_walk_add(walk, *use, walk->depths[i] + 1U);
    }
}

bool lbi_walks_meet(const lbi_walk *a, const lbi_walk *b)
{
    for (size_t i = 0; i < a->count; i++)
        if (lbi_walk_has(b, a->nodes[i]))
            return true;
    return false;
}

lbi_id lbi_only_user(const lbi_graph *graph, lbi_id id)
{
    const lbi_id *first = graph->uses + lbi_node_at(graph, id)->first_use;
    return lbi_uses_end(graph, id) == first + 1 ? *first : 0;
}

lbi_id lbi_strip(const lbi_graph *graph, lbi_id id, lbi_steps steps)
{
    for (int i = 0; i < LONGEST_STRIP && lbi_is(graph, id, steps); i++)
        id = lbi_node_at(graph, id)->in[0];
    return id;
}

lbi_id lbi_beside_constant(const lbi_graph *graph, lbi_id id, const lbi_node **constant)
{
    const lbi_id *in = lbi_node_at(graph, id)->in;
    for (size_t k = 2; k-- > 0;) {
        if (lbi_is_constant(graph, in[k])) {
            *constant = lbi_node_at(graph, in[k]);
            return in[1 - k];
        }
    }
    return 0;
}
