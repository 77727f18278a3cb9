/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_TAN_H
#define LBI_OP_TAN_H

#include <lastbit/kernel/op/tan_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/tan.h>
#if defined(LBI_SINGLE_TAN)
#define lbi_tan_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_tan, 1, 0)
#else
#define lbi_tan_if_single(yes, no) no
LBI_JOIN_16(lbi_tan, 1, 0)
#endif

#include <lastbit/kernel/fast/tan_f32.h>
#if defined(LBI_FAST_TAN)
#define lbi_tan_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_tan, 1)
#else
#define lbi_tan_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_tan, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_tan, 1, tan(x))
#endif

#endif
