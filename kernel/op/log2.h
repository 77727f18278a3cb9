/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_LOG2_H
#define LBI_OP_LOG2_H

#include <lastbit/kernel/op/log2_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/log2.h>
#if defined(LBI_SINGLE_LOG2)
#define lbi_log2_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_log2, 1, 0)
#else
#define lbi_log2_if_single(yes, no) no
LBI_JOIN_16(lbi_log2, 1, 0)
#endif

#include <lastbit/kernel/fast/log2_f32.h>
#if defined(LBI_FAST_LOG2)
#define lbi_log2_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_log2, 1)
#else
#define lbi_log2_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_log2, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_log2, 1, log2(x))
#endif

#endif
