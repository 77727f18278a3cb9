/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_LOG1P_H
#define LBI_OP_LOG1P_H

#include <lastbit/kernel/generated/ops/log1p_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_log1p_if_single(yes, no) yes
#include <lastbit/kernel/math/log/f16_floats.h>
LBI_JOIN_SINGLE(lbi_log1p, 1, 0)
#else
#define lbi_log1p_if_single(yes, no) no
LBI_JOIN_16(lbi_log1p, 1, 0)
#endif

#define lbi_log1p_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_log1p, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_log1p, 1, log1p(x))
#endif

#endif
