/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_EXP10_H
#define LBI_OP_EXP10_H

#include <lastbit/kernel/generated/ops/exp10_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_exp10_if_single(yes, no) yes
#include <lastbit/kernel/math/exp/f16_floats.h>
LBI_JOIN_SINGLE(lbi_exp10, 1, 0)
#else
#define lbi_exp10_if_single(yes, no) no
LBI_JOIN_16(lbi_exp10, 1, 0)
#endif

#if LBI_HAS_FAST
#define lbi_exp10_if_fast(yes, no) yes
#include <lastbit/kernel/math/exp/f32_fast.h>
LBI_JOIN_FAST(lbi_exp10, 1)
#else
#define lbi_exp10_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_exp10, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_exp10, 1, exp10(x))
#endif

#endif
