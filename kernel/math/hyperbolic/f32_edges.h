/* The edges of expm1, the hyperbolic functions and the activations, for the estimates in pairs of
 * floats and in integers. Those cannot take tiny inputs. */
#ifndef LBI_HYPERBOLIC_F32_EDGES_H
#define LBI_HYPERBOLIC_F32_EDGES_H

#include <lastbit/kernel/generated/constants/hyperbolic_f32_edges.h>
#include <lastbit/kernel/math/exp/f32_edges.h>
#include <lastbit/kernel/number/tiny_edges.h>

/* Marks the tiny inputs, and those from the bits `limit` up. */
LBI_INLINE lbi_estimate lbi_with_both_edges(lbi_bits x, lbi_estimate out, lbi_u32 limit)
{
    return lbi_with_edges(out, lbi_size_outside(x, LBI_EXPM1_TINY, limit));
}

/* For a function that starts as x, and levels off at minus `below` and at `above`. */
LBI_INLINE lbi_estimate lbi_both_edges(lbi_bits x, lbi_estimate out, lbi_u32 limit, lbi_u32 below,
                                       lbi_u32 above)
{
    return lbi_level_off(x, lbi_tiny_edges(x, out, LBI_EXPM1_TINY), limit, LBI_F32_SIGN | below,
                         lbi_bits_of(above));
}

/* For silu and gelu_tanh. A tiny x gives just over x / 2, so a subnormal tie goes up. */
LBI_INLINE lbi_estimate lbi_both_gate_edges(lbi_bits x, lbi_estimate out, lbi_u32 limit)
{
    lbi_bits size = x & LBI_F32_ABS;
    lbi_bits halved = lbi_select(size < 0x01000000U, (size + (~x >> 31)) >> 1, size - 0x00800000U);
    out = lbi_override(out, size < LBI_EXPM1_TINY, (x & LBI_F32_SIGN) | halved);
    return lbi_level_off(x, out, limit, LBI_F32_SIGN, x);
}

LBI_INLINE lbi_estimate lbi_expm1_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_EXPM1_LIMIT, LBI_F32_ONE, LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_sinh_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_SINH_LIMIT, LBI_F32_INF, LBI_F32_INF);
}

LBI_INLINE lbi_estimate lbi_cosh_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_INF, lbi_bits_of(LBI_F32_INF));
}

LBI_INLINE lbi_estimate lbi_tanh_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_both_edges(x, out, LBI_TANH_REACH, LBI_F32_ONE, LBI_F32_ONE);
}

LBI_INLINE lbi_estimate lbi_sigmoid_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, lbi_bits_of(LBI_F32_ONE));
}

LBI_INLINE lbi_estimate lbi_silu_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_both_gate_edges(x, out, LBI_SILU_LIMIT);
}

LBI_INLINE lbi_estimate lbi_gelu_tanh_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_both_gate_edges(x, out, LBI_GELU_TANH_LIMIT);
}

LBI_INLINE lbi_estimate lbi_softplus_edges(lbi_bits x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_EXP_LIMIT, 0, x);
}

#endif
