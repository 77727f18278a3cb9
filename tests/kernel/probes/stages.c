/* A probe of each operation's stages. x, y -> the estimate, the same after the edges, and the
 * accurate pass. Bit 32 marks a result that its stage does not vouch for. */
#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/generated/ops/all.h>

#include "lanes.h"

LBI_INLINE void put_marked(row *rows, int column, lbi_bits value, lbi_mask doubted)
{
    row marks[LBI_LANES];
    put_bits(marks, 0, one_where(doubted));
    put_bits(rows, column, value);
    for (int i = 0; i < LBI_LANES; i++)
        rows[i].word[column] |= marks[i].word[0] << 32;
}

#define LANE(name) (lbi_u32) rows[i].word[COLUMN_##name]
#define DEFINE(op, arity)                                                                          \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        lbi_estimate first = lbi_##op##_f32_estimate(LBI_ARGS_##arity(OPERAND));                   \
        lbi_estimate second = first;                                                               \
        if (lbi_any(first.unsure | first.edge))                                                    \
            second = lbi_##op##_f32_edges(LBI_ARGS_##arity(OPERAND), first);                       \
        for (int i = 0; i < LBI_LANES; i++)                                                        \
            rows[i].word[2] = lbi_##op##_f32_accurate(LBI_ARGS_##arity(LANE));                     \
        put_marked(rows, 0, first.value, first.unsure | first.edge);                               \
        put_marked(rows, 1, second.value, second.unsure);                                          \
    }
LBI_OPS(DEFINE)

SERVE_OPS
