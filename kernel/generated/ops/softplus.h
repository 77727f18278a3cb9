/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SOFTPLUS_H
#define LBI_OP_SOFTPLUS_H

#include <lastbit/kernel/generated/ops/softplus_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_softplus_if_single(yes, no) yes
#include <lastbit/kernel/math/hyperbolic/sigmoid_f16_floats.h>
LBI_JOIN_SINGLE(lbi_softplus, 1, 0)
#else
#define lbi_softplus_if_single(yes, no) no
LBI_JOIN_16(lbi_softplus, 1, 0)
#endif

#define lbi_softplus_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_softplus, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_softplus, 1, x > 20.0f ? x : log1p(exp(x)))
#endif

#endif
