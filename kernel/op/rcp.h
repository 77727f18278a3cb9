/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_RCP_H
#define LBI_OP_RCP_H

#include <lastbit/kernel/op/rcp_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/rcp.h>
#if defined(LBI_SINGLE_RCP)
#define lbi_rcp_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_rcp, 1, 1)
#else
#define lbi_rcp_if_single(yes, no) no
LBI_JOIN_16(lbi_rcp, 1, 1)
#endif

#include <lastbit/kernel/fast/rcp_f32.h>
#if defined(LBI_FAST_RCP)
#define lbi_rcp_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_rcp, 1)
#else
#define lbi_rcp_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_rcp, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_rcp, 1, 1.0f / x)
#endif

#endif
