/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SILU_H
#define LBI_OP_SILU_H

#include <lastbit/kernel/op/silu_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/silu.h>
#if defined(LBI_SINGLE_SILU)
#define lbi_silu_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_silu, 1, 0)
#else
#define lbi_silu_if_single(yes, no) no
LBI_JOIN_16(lbi_silu, 1, 0)
#endif

#define lbi_silu_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_silu, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_silu, 1, x / (1.0f + exp(-x)))
#endif

#endif
