/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_COS_H
#define LBI_OP_COS_H

#include <lastbit/kernel/op/cos_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/cos.h>
#if defined(LBI_SINGLE_COS)
#define lbi_cos_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_cos, 1, 0)
#else
#define lbi_cos_if_single(yes, no) no
LBI_JOIN_16(lbi_cos, 1, 0)
#endif

#include <lastbit/kernel/fast/cos_f32.h>
#if defined(LBI_FAST_COS)
#define lbi_cos_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_cos, 1)
#else
#define lbi_cos_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_cos, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_cos, 1, cos(x))
#endif

#endif
