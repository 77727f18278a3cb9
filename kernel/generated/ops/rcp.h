/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_RCP_H
#define LBI_OP_RCP_H

#include <lastbit/kernel/generated/ops/rcp_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_rcp_if_single(yes, no) yes
#include <lastbit/kernel/math/division/f16_floats.h>
LBI_JOIN_SINGLE(lbi_rcp, 1, 1)
#else
#define lbi_rcp_if_single(yes, no) no
LBI_JOIN_16(lbi_rcp, 1, 1)
#endif

#if LBI_HAS_FAST
#define lbi_rcp_if_fast(yes, no) yes
#include <lastbit/kernel/math/division/f32_fast.h>
LBI_JOIN_FAST(lbi_rcp, 1)
#else
#define lbi_rcp_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_rcp, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_rcp, 1, 1.0f / x)
#endif

#endif
