/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_EXPM1_H
#define LBI_OP_EXPM1_H

#include <lastbit/kernel/op/expm1_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/expm1.h>
#if defined(LBI_SINGLE_EXPM1)
#define lbi_expm1_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_expm1, 1, 0)
#else
#define lbi_expm1_if_single(yes, no) no
LBI_JOIN_16(lbi_expm1, 1, 0)
#endif

#define lbi_expm1_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_expm1, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_expm1, 1, expm1(x))
#endif

#endif
