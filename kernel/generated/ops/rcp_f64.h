/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_RCP_F64_H
#define LBI_OP_RCP_F64_H

#include <lastbit/kernel/math/division/f64_accurate.h>
#include <lastbit/kernel/stages/f64.h>

#if LBI_HAS_FUSED
#include <lastbit/kernel/math/division/f64_doubles.h>
#include <lastbit/kernel/math/division/f64_fast.h>
LBI_NO_EDGES(lbi_rcp_f64, 1, lbi_wide, lbi_estimate64)
#endif

#if LBI_CHOOSE_F64
#define lbi_rcp_f64_if_estimate(yes, no) yes
LBI_JOIN_F64(lbi_rcp, 1)
#else
#define lbi_rcp_f64_if_estimate(yes, no) no
LBI_F64_NO_ESTIMATE(lbi_rcp, 1)
#endif

#if defined(LBI_FAST_RCP_F64)
#define lbi_rcp_f64_if_fast(yes, no) yes
#else
#define lbi_rcp_f64_if_fast(yes, no) no
LBI_F64_FAST_IS_EXACT(lbi_rcp, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_F64_BUILT_IN(lbi_rcp, 1, (double)1.0 / x)
#endif

#endif
