/* x / (1 + e^-x) in binary32, estimated in integers (expm1_family.h). */
#ifndef LBI_FIXED_SILU_F32_H
#define LBI_FIXED_SILU_F32_H

#include <lastbit/kernel/fixed/expm1_family.h>

LBI_INLINE lbi_estimate lbi_silu_f32_fixed_estimate(lbi_u32 x)
{
    return lbi_fixed_gate(x, lbi_fixed_exp_decay(x, 0), LBI_SILU_LIMIT);
}

LBI_INLINE lbi_estimate lbi_silu_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_both_gate_edges(x, out, LBI_SILU_LIMIT);
}

#endif
