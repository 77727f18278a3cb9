/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ATAN2_H
#define LBI_OP_ATAN2_H

#include <lastbit/kernel/generated/ops/atan2_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_atan2_if_single(yes, no) yes
#include <lastbit/kernel/math/inverse/atan_f16_floats.h>
LBI_JOIN_SINGLE(lbi_atan2, 2, 0)
#else
#define lbi_atan2_if_single(yes, no) no
LBI_JOIN_16(lbi_atan2, 2, 0)
#endif

#define lbi_atan2_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_atan2, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_atan2, 2, atan2(x, y))
#endif

#endif
