/* A probe that searches for inputs of which an estimate is unsure. first, end -> x, y and the index
 * of the first such input in that range; the index is `end` if there is none.
 *
 * An index is the bits of x. It also picks a y with 1/16 <= |y| < 16.
 */
#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/generated/ops/all.h>

#include "lanes.h"

#define Y_FOR(x) (((x)*0x9e3779b1U & 0x83ffffffU) + 0x3d800000U)

#define OPERANDS_1 x
#define OPERANDS_2 x, Y_FOR(x)
#define OPERANDS_3 x, Y_FOR(x), x

/* Searches for one row at a time. A range is a whole number of vectors, but for its start. */
#define DEFINE(op, arity)                                                                          \
    static void search_##op(row *range)                                                            \
    {                                                                                              \
        row lanes[LBI_LANES];                                                                      \
        for (int i = 0; i < LBI_LANES; i++)                                                        \
            lanes[i].word[0] = (lbi_u64)i;                                                         \
        lbi_bits steps = get_bits(lanes, 0);                                                       \
        lbi_u64 first = range->word[0];                                                            \
        range->word[2] = range->word[1];                                                           \
        for (lbi_u64 at = first - first % LBI_LANES; at < range->word[1]; at += LBI_LANES) {       \
            lbi_bits x = steps + (lbi_u32)at;                                                      \
            lbi_estimate got = lbi_##op##_f32_estimate(OPERANDS_##arity);                          \
            if (lbi_any(got.unsure | got.edge))                                                    \
                got = lbi_##op##_f32_edges(OPERANDS_##arity, got);                                 \
            if (lbi_any(got.unsure) && found(range, at, got.unsure))                               \
                return;                                                                            \
        }                                                                                          \
    }                                                                                              \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        for (int i = 0; i < LBI_LANES; i++)                                                        \
            search_##op(&rows[i]);                                                                 \
    }

static int found(row *range, lbi_u64 at, lbi_mask unsure)
{
    row lanes[LBI_LANES];
    put_bits(lanes, 0, one_where(unsure));
    for (int i = 0; i < LBI_LANES; i++, at++) {
        if (lanes[i].word[0] && at >= range->word[0]) {
            *range = (row){{at, Y_FOR((lbi_u32)at), at}};
            return 1;
        }
    }
    return 0;
}

LBI_OPS(DEFINE)

SERVE_OPS
