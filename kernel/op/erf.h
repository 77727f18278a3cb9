/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ERF_H
#define LBI_OP_ERF_H

#include <lastbit/kernel/op/erf_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/erf.h>
#if defined(LBI_SINGLE_ERF)
#define lbi_erf_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_erf, 1, 0)
#else
#define lbi_erf_if_single(yes, no) no
LBI_JOIN_16(lbi_erf, 1, 0)
#endif

#define lbi_erf_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_erf, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_erf, 1, erf(x))
#endif

#endif
