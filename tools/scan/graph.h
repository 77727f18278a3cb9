/* The data flow of a run of statements. Node i + 1 is statement i; constants and merges follow.
 * Node 0 is what is absent or out of view. No input is a move. */
#ifndef LBI_SCAN_GRAPH_H
#define LBI_SCAN_GRAPH_H

#include "scan/blocks.h"

typedef uint32_t lbi_id;

typedef struct lbi_node {
    lbi_id in[LBI_INPUTS];
    uint32_t first_use; /* in `uses`; the next node's ends the list */
    union {
        double value; /* of a constant, read as a float */
        struct {
            lbi_id earlier;  /* while linking: the previous statement that sets the same name */
            lbi_id variable; /* of the polynomial that it is */
        };
    };
    int32_t whole; /* of a constant, read as an integer, if it fits */
    uint8_t step, function, width;
    uint8_t degree; /* as a polynomial in `variable`, with constant coefficients */
    uint8_t limits; /* how many ends of ranges it is compared with */
    uint8_t marks;  /* see marks.h */
} lbi_node;

typedef struct lbi_graph {
    const lbi_statement *statements;
    lbi_node *nodes;
    size_t node_room, node_count, statement_count;
    lbi_id *uses, *queue;
    size_t use_room, queue_room;
    lbi_map last, last_in_block, arriving;
    lbi_blocks blocks;
    size_t patience; /* how many more blocks may be searched for definitions */
} lbi_graph;

/* `partial` says that the function has more statements. False if memory ran out. */
bool lbi_graph_link(lbi_graph *graph, const lbi_statement *statements, size_t count, bool partial);
void lbi_graph_free(lbi_graph *graph);

static inline const lbi_node *lbi_node_at(const lbi_graph *graph, lbi_id id)
{
    return &graph->nodes[id];
}

static inline lbi_step lbi_step_at(const lbi_graph *graph, lbi_id id)
{
    return (lbi_step)graph->nodes[id].step;
}

/* A value may have any number of users. The rules look at the first few. */
#define LBI_MOST_USES 24

static inline const lbi_id *lbi_uses_end(const lbi_graph *graph, lbi_id id)
{
    uint32_t first = graph->nodes[id].first_use;
    uint32_t count = graph->nodes[id + 1].first_use - first;
    return graph->uses + first + (count < LBI_MOST_USES ? count : LBI_MOST_USES);
}

#define LBI_EACH_USE(use, graph, id)                                                               \
    for (const lbi_id *(use) = (graph)->uses + (graph)->nodes[id].first_use,                       \
                      *use##_end = lbi_uses_end(graph, id);                                        \
         (use) < use##_end; (use)++)

#endif
