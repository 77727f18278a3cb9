#include "scan/blocks.h"

#include <stdlib.h>

static bool ends_block(const lbi_statement *statement)
{
    return statement->operation.step == LBI_STEP_BRANCH ||
           statement->operation.step == LBI_STEP_STOP;
}

static bool divide(lbi_blocks *blocks, const lbi_statement *statements, size_t count)
{
    blocks->count = blocks->visits = 0;
    lbi_map_clear(&blocks->labels);
    for (size_t i = 0; i < count; i++) {
        bool labelled = statements[i].operation.step == LBI_STEP_LABEL;
        if (i == 0 || labelled || ends_block(&statements[i - 1])) {
            if (!LBI_RESERVE(blocks->items, blocks->room, (size_t)blocks->count + 2))
                return false;
            blocks->items[++blocks->count] = (lbi_block){0};
        }
        blocks->of_statement[i] = blocks->count;
        if (labelled && !lbi_map_put(&blocks->labels, statements[i].in[0], blocks->count))
            return false;
    }
    return true;
}

static void connect_blocks(lbi_blocks *blocks, uint32_t from, uint32_t way, uint32_t to)
{
    blocks->items[from].next[way] = to;
    blocks->items[from].sibling[way] = blocks->items[to].arrival;
    blocks->items[to].arrival = 2 * from + way;
}

/* Returns false for a branch that may lead anywhere. */
static bool leave(lbi_blocks *blocks, uint32_t block, const lbi_statement *last)
{
    if (block < blocks->count && (!ends_block(last) || last->operation.traits & LBI_CONDITIONAL))
        connect_blocks(blocks, block, 0, block + 1);
    if (last->operation.step != LBI_STEP_BRANCH)
        return true;
    for (size_t k = 0; k < LBI_INPUTS; k++) {
        uint32_t target = last->in[k] ? lbi_map_get(&blocks->labels, last->in[k]) : 0;
        if (target) {
            connect_blocks(blocks, block, 1, target);
            return true;
        }
    }
    return false;
}

static void reach(lbi_block *items)
{
    items[1].reached = true;
    for (uint32_t at = 1, tail = 1; at; at = items[at].queued) {
        for (size_t way = 0; way < 2; way++) {
            uint32_t next = items[at].next[way];
            if (next && !items[next].reached) {
                items[next].reached = true;
                tail = items[tail].queued = next;
            }
        }
    }
}

bool lbi_blocks_find(lbi_blocks *blocks, const lbi_statement *statements, size_t count,
                     bool partial)
{
    if (!LBI_RESERVE(blocks->of_statement, blocks->statement_room, count) ||
        !divide(blocks, statements, count))
        return false;
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || blocks->of_statement[i + 1] != blocks->of_statement[i])
            partial |= !leave(blocks, blocks->of_statement[i], &statements[i]);
    if (count && !partial)
        reach(blocks->items);
    for (uint32_t block = 1; partial && block <= blocks->count; block++)
        blocks->items[block].reached = true;
    return true;
}

void lbi_blocks_free(lbi_blocks *blocks)
{
    free(blocks->items);
    free(blocks->of_statement);
    lbi_map_free(&blocks->labels);
}
