/* Joining each use of a name to the statements that may have set it. A name of PTX may be set many
 * times. Where that happens in several blocks, a short search runs back along the control flow. */
#include "scan/graph.h"

#include <stdlib.h>
#include <string.h>

#include "scan/marks.h"

#define MOST_ARRIVING 9
#define MOST_SEARCHED 96
#define LONGEST_MOVE 16

/* There is room for a constant or a merge at each input. */
static bool is_full(const lbi_graph *graph)
{
    return graph->node_count + 1 > (LBI_INPUTS + 1) * graph->statement_count + 1;
}

static lbi_id add_node(lbi_graph *graph, lbi_node node)
{
    if (is_full(graph))
        return 0;
    graph->nodes[graph->node_count] = node;
    return (lbi_id)graph->node_count++;
}

static lbi_id add_constant(lbi_graph *graph, uint64_t bits, uint8_t width)
{
    lbi_node node = {.step = LBI_STEP_CONSTANT, .width = width};
    uint32_t word = (uint32_t)bits;
    float single = 0;
    memcpy(&single, &word, sizeof single);
    node.value = single;
    if (width == 64)
        memcpy(&node.value, &bits, sizeof bits);
    if (width == 32 || bits + 0x80000000U <= UINT32_MAX)
        memcpy(&node.whole, &word, sizeof word);
    return add_node(graph, node);
}

static uint32_t block_of(const lbi_graph *graph, lbi_id id)
{
    return graph->blocks.of_statement[id - 1];
}

static bool takes_values(const lbi_statement *statement)
{
    return statement->operation.step != LBI_STEP_LABEL &&
           statement->operation.step != LBI_STEP_BRANCH;
}

/* Links what statement `id` reads to the latest statements before it, and records what it sets. */
static bool enter(lbi_graph *graph, lbi_id id)
{
    const lbi_statement *s = &graph->statements[id - 1];
    lbi_node *node = &graph->nodes[id];
    *node = (lbi_node){0};
    if (!graph->blocks.items[block_of(graph, id)].reached || !takes_values(s))
        return true;
    node->step = s->operation.step;
    node->function = s->operation.function;
    node->width = s->operation.width;
    for (size_t k = 0; k < LBI_INPUTS; k++) {
        if (s->widths[k])
            node->in[k] = add_constant(graph, s->in[k], s->widths[k]);
        else if (s->in[k])
            node->in[k] = lbi_map_get(&graph->last, s->in[k]);
    }
    if (!s->out)
        return true;
    lbi_id earlier = lbi_map_get(&graph->last, s->out);
    bool crosses = earlier && block_of(graph, earlier) != block_of(graph, id);
    if (crosses && !lbi_map_put(&graph->last_in_block,
                                lbi_key_with(s->out, block_of(graph, earlier)), earlier))
        return false;
    /* Only the last of each block can be seen from another. */
    node->earlier = crosses || !earlier ? earlier : graph->nodes[earlier].earlier;
    return lbi_map_put(&graph->last, s->out, id);
}

/* The definitions of `name` that reach the start of `block`. `last` is its last one of all. */
static size_t search(lbi_graph *graph, lbi_key name, lbi_id last, uint32_t block, lbi_id *found)
{
    lbi_block *items = graph->blocks.items;
    uint32_t visit = ++graph->blocks.visits;
    uint32_t queue[MOST_SEARCHED] = {block};
    size_t queued = 1;
    size_t count = 0;
    for (size_t i = 0; i < queued; i++) {
        for (uint32_t edge = items[queue[i]].arrival;
             edge && graph->patience && count < MOST_ARRIVING;
             edge = items[edge / 2].sibling[edge % 2]) {
            uint32_t from = edge / 2;
            graph->patience--;
            if (items[from].visit == visit || !items[from].reached)
                continue;
            items[from].visit = visit;
            lbi_id set = from == block_of(graph, last)
                             ? last
                             : lbi_map_get(&graph->last_in_block, lbi_key_with(name, from));
            if (set)
                found[count++] = set;
            else if (queued < MOST_SEARCHED)
                queue[queued++] = from;
        }
    }
    return count;
}

static lbi_id merge(lbi_graph *graph, const lbi_id *found, size_t count)
{
    lbi_id merged = found[0];
    for (size_t i = 1; i < count && !is_full(graph); i += 2)
        merged =
            add_node(graph, (lbi_node){.step = LBI_STEP_MERGE,
                                       .in = {merged, found[i], i + 1 < count ? found[i + 1] : 0}});
    return merged;
}

/* Mends the inputs of statement `id` that its own block does not set. */
static bool link_across(lbi_graph *graph, lbi_id id)
{
    const lbi_statement *s = &graph->statements[id - 1];
    uint32_t block = block_of(graph, id);
    for (size_t k = 0; k < LBI_INPUTS && graph->nodes[id].step; k++) {
        lbi_id *input = &graph->nodes[id].in[k];
        if (s->widths[k] || !s->in[k] || (*input && block_of(graph, *input) == block))
            continue;
        lbi_id last = lbi_map_get(&graph->last, s->in[k]);
        if (!last || !graph->nodes[last].earlier) {
            /* In the first block, a later statement is no source. */
            *input = last >= id && last && block_of(graph, last) == 1 ? 0 : last;
            continue;
        }
        lbi_key key = lbi_key_with(s->in[k], block);
        lbi_id arriving = lbi_map_get(&graph->arriving, key);
        if (!arriving) {
            lbi_id found[MOST_ARRIVING];
            size_t count = search(graph, s->in[k], last, block, found);
            arriving = count ? merge(graph, found, count) : *input;
            if (!lbi_map_put(&graph->arriving, key, arriving))
                return false;
        }
        *input = arriving;
    }
    return true;
}

/* What a node merely passes on, or 0. A merge may have lost all but one of its paths. */
static lbi_id passed_on(const lbi_node *node)
{
    if (node->step == LBI_STEP_MOVE)
        return node->in[0];
    if (node->step == LBI_STEP_MERGE && !!node->in[0] + !!node->in[1] + !!node->in[2] == 1)
        return node->in[0] | node->in[1] | node->in[2];
    return 0;
}

static void bypass_moves(lbi_graph *graph)
{
    for (lbi_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        for (size_t k = 0; k < LBI_INPUTS; k++)
            for (int i = 0; i < LONGEST_MOVE && passed_on(&graph->nodes[node->in[k]]); i++)
                node->in[k] = passed_on(&graph->nodes[node->in[k]]);
}

static bool is_use(const lbi_node *node, size_t k)
{
    return node->in[k] && node->step != LBI_STEP_DISCARD && !passed_on(node) &&
           (k < 1 || node->in[k] != node->in[0]) && (k < 2 || node->in[k] != node->in[1]);
}

static void list_uses(lbi_graph *graph)
{
    lbi_node *nodes = graph->nodes;
    nodes[graph->node_count] = (lbi_node){0};
    for (size_t id = 0; id < graph->node_count; id++)
        for (size_t k = 0; k < LBI_INPUTS; k++)
            if (is_use(&nodes[id], k))
                nodes[nodes[id].in[k]].first_use++;
    for (size_t id = 1; id <= graph->node_count; id++)
        nodes[id].first_use += nodes[id - 1].first_use;
    for (size_t id = graph->node_count; id-- > 0;)
        for (size_t k = 0; k < LBI_INPUTS; k++)
            if (is_use(&nodes[id], k))
                graph->uses[--nodes[nodes[id].in[k]].first_use] = (lbi_id)id;
}

/* The side of a settled choice that was not taken is no part of the code. */
static void drop_discarded(lbi_graph *graph)
{
    for (size_t id = 1; id <= graph->statement_count; id++) {
        if (graph->nodes[id].step != LBI_STEP_DISCARD)
            continue;
        lbi_id dropped = graph->nodes[id].in[0];
        lbi_node *node = &graph->nodes[dropped];
        if (node->first_use == node[1].first_use && node->step != LBI_STEP_CONSTANT)
            node->step = LBI_STEP_NOTHING;
    }
}

bool lbi_graph_link(lbi_graph *graph, const lbi_statement *statements, size_t count, bool partial)
{
    size_t most = (LBI_INPUTS + 1) * count + 2;
    if (!LBI_RESERVE(graph->nodes, graph->node_room, most) ||
        !LBI_RESERVE(graph->uses, graph->use_room, LBI_INPUTS * most) ||
        !LBI_RESERVE(graph->queue, graph->queue_room, most) ||
        !lbi_blocks_find(&graph->blocks, statements, count, partial))
        return false;
    graph->statements = statements;
    graph->statement_count = count;
    graph->node_count = count + 1;
    graph->patience = 8 * count + 1024;
    graph->nodes[0] = (lbi_node){0};
    lbi_map_clear(&graph->last);
    lbi_map_clear(&graph->last_in_block);
    lbi_map_clear(&graph->arriving);
    for (lbi_id id = 1; id <= count; id++)
        if (!enter(graph, id))
            return false;
    for (lbi_id id = 1; id <= count; id++)
        if (!link_across(graph, id))
            return false;
    bypass_moves(graph);
    list_uses(graph);
    drop_discarded(graph);
    lbi_mark(graph);
    return true;
}

void lbi_graph_free(lbi_graph *graph)
{
    free(graph->nodes);
    free(graph->uses);
    free(graph->queue);
    lbi_map_free(&graph->last);
    lbi_map_free(&graph->last_in_block);
    lbi_map_free(&graph->arriving);
    lbi_blocks_free(&graph->blocks);
}
