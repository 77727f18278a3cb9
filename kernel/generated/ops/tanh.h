/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_TANH_H
#define LBI_OP_TANH_H

#include <lastbit/kernel/generated/ops/tanh_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_tanh_if_single(yes, no) yes
#include <lastbit/kernel/math/hyperbolic/f16_floats.h>
LBI_JOIN_SINGLE(lbi_tanh, 1, 0)
#else
#define lbi_tanh_if_single(yes, no) no
LBI_JOIN_16(lbi_tanh, 1, 0)
#endif

#define lbi_tanh_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_tanh, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_tanh, 1, tanh(x))
#endif

#endif
