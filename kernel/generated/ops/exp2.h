/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_EXP2_H
#define LBI_OP_EXP2_H

#include <lastbit/kernel/generated/ops/exp2_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_exp2_if_single(yes, no) yes
#include <lastbit/kernel/math/exp/f16_floats.h>
LBI_JOIN_SINGLE(lbi_exp2, 1, 0)
#else
#define lbi_exp2_if_single(yes, no) no
LBI_JOIN_16(lbi_exp2, 1, 0)
#endif

#if LBI_HAS_FAST
#define lbi_exp2_if_fast(yes, no) yes
#include <lastbit/kernel/math/exp/f32_fast.h>
LBI_JOIN_FAST(lbi_exp2, 1)
#else
#define lbi_exp2_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_exp2, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_exp2, 1, exp2(x))
#endif

#endif
