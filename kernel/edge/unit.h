/* The edges of functions on [-1, 1]. */
#ifndef LBI_EDGE_UNIT_H
#define LBI_EDGE_UNIT_H

#include <lastbit/kernel/arith/f32.h>

/* +-1 gives `at_end`, and any other edge gives NaN. */
LBI_INLINE lbi_estimate lbi_unit_edges(lbi_bits x, lbi_estimate out, lbi_bits at_end)
{
    lbi_mask outside = lbi_f32_beyond(x, LBI_F32_ONE + 1);
    return lbi_override(out, out.edge, lbi_select(outside, lbi_bits_of(LBI_F32_NAN), at_end));
}

#endif
