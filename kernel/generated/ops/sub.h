/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SUB_H
#define LBI_OP_SUB_H

#include <lastbit/kernel/generated/ops/sub_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_sub_if_single(yes, no) yes
#include <lastbit/kernel/math/arithmetic/f16_floats.h>
LBI_JOIN_SINGLE(lbi_sub, 2, 1)
#else
#define lbi_sub_if_single(yes, no) no
LBI_JOIN_16(lbi_sub, 2, 1)
#endif

#define lbi_sub_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_sub, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_sub, 2, x - y)
#endif

#endif
