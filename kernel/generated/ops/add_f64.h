/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ADD_F64_H
#define LBI_OP_ADD_F64_H

#include <lastbit/kernel/math/arithmetic/f64_accurate.h>
#include <lastbit/kernel/stages/f64.h>

#if LBI_HAS_FUSED
#include <lastbit/kernel/math/arithmetic/f64_doubles.h>
LBI_NO_EDGES(lbi_add_f64, 2, lbi_wide, lbi_estimate64)
#endif

#if LBI_CHOOSE_F64
#define lbi_add_f64_if_estimate(yes, no) yes
LBI_JOIN_F64(lbi_add, 2)
#else
#define lbi_add_f64_if_estimate(yes, no) no
LBI_F64_NO_ESTIMATE(lbi_add, 2)
#endif

#define lbi_add_f64_if_fast(yes, no) no
LBI_F64_FAST_IS_EXACT(lbi_add, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_F64_BUILT_IN(lbi_add, 2, x + y)
#endif

#endif
