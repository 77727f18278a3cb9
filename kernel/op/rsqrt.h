/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_RSQRT_H
#define LBI_OP_RSQRT_H

#include <lastbit/kernel/op/rsqrt_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/rsqrt.h>
#if defined(LBI_SINGLE_RSQRT)
#define lbi_rsqrt_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_rsqrt, 1, 0)
#else
#define lbi_rsqrt_if_single(yes, no) no
LBI_JOIN_16(lbi_rsqrt, 1, 0)
#endif

#include <lastbit/kernel/fast/rsqrt_f32.h>
#if defined(LBI_FAST_RSQRT)
#define lbi_rsqrt_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_rsqrt, 1)
#else
#define lbi_rsqrt_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_rsqrt, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_rsqrt, 1, rsqrt(x))
#endif

#endif
