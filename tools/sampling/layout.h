/* A plan's fields, and its inputs that need only integers. sampling/plan.h has the rest. */
#ifndef LBI_SAMPLING_LAYOUT_H
#define LBI_SAMPLING_LAYOUT_H

#include "oracle/digest.h"

typedef enum lbi_plan_kind {
    LBI_PLAN_SAMPLES,
    LBI_PLAN_EVERY_INPUT, /* of 16 or 32 bits */
    LBI_PLAN_BLOCKS,
    LBI_PLAN_GRID, /* every input within the spans */
    LBI_PLAN_CONFINED_SAMPLES
} lbi_plan_kind;

/* An operand's range, in ranks (sampling/range.h). */
typedef struct lbi_span {
    uint64_t least;
    uint64_t more; /* how many follow it */
} lbi_span;

/* Blocks are laid out in rows of `width` lanes, one lane to a block. Neighbours thus come from
 * unrelated blocks, and an input's block follows from its index. Other plans have a width of 1. */
typedef struct lbi_plan {
    uint64_t count;
    uint64_t seed;
    lbi_plan_kind kind;
    uint32_t width;
    uint32_t lanes[LBI_BLOCKS]; /* a block in the top bits, and random bits below */
    lbi_span spans[3];
    uint64_t grid_size;
} lbi_plan;

LBI_SHARED bool lbi_plan_is_sampled(lbi_plan_kind kind)
{
    return kind == LBI_PLAN_SAMPLES || kind == LBI_PLAN_CONFINED_SAMPLES;
}

/* A plan that is cut at multiples of this keeps its rows whole, and every vector's lanes together.
 */
LBI_SHARED uint32_t lbi_plan_unit(LBI_GLOBAL const lbi_plan *plan)
{
    return 64 * plan->width;
}

LBI_SHARED uint32_t lbi_plan_every_word(LBI_GLOBAL const lbi_plan *plan, uint32_t index, int bits)
{
    return lbi_shuffle(index + (uint32_t)plan->seed, (unsigned)bits);
}

LBI_SHARED uint32_t lbi_plan_block_word(LBI_GLOBAL const lbi_plan *plan, uint32_t row,
                                        uint32_t lane)
{
    return lbi_shuffle(row, LBI_BLOCK_BITS) ^ plan->lanes[lane];
}

#endif
