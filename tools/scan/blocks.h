/* The control flow of a run of statements. */
#ifndef LBI_SCAN_BLOCKS_H
#define LBI_SCAN_BLOCKS_H

#include "scan/statement.h"

/* Blocks count from 1. Edge 2 b + k leaves block b for next[k]. */
typedef struct lbi_block {
    uint32_t next[2];    /* by falling through, and by a branch */
    uint32_t sibling[2]; /* another edge into the same block */
    uint32_t arrival;    /* the first edge into this one */
    uint32_t queued;     /* the next block in a search */
    uint32_t visit;      /* the last search that came here */
    bool reached;
} lbi_block;

typedef struct lbi_blocks {
    lbi_block *items;
    uint32_t *of_statement;
    size_t room, statement_room;
    uint32_t count, visits;
    lbi_map labels;
} lbi_blocks;

/* With `partial`, every block counts as reached. False if memory ran out. */
bool lbi_blocks_find(lbi_blocks *blocks, const lbi_statement *statements, size_t count,
                     bool partial);
void lbi_blocks_free(lbi_blocks *blocks);

#endif
