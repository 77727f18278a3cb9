/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_RSQRT_H
#define LBI_OP_RSQRT_H

#include <lastbit/kernel/generated/ops/rsqrt_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_rsqrt_if_single(yes, no) yes
#include <lastbit/kernel/math/root/f16_floats.h>
LBI_JOIN_SINGLE(lbi_rsqrt, 1, 0)
#else
#define lbi_rsqrt_if_single(yes, no) no
LBI_JOIN_16(lbi_rsqrt, 1, 0)
#endif

#if LBI_HAS_FAST
#define lbi_rsqrt_if_fast(yes, no) yes
#include <lastbit/kernel/math/root/f32_fast.h>
LBI_JOIN_FAST(lbi_rsqrt, 1)
#else
#define lbi_rsqrt_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_rsqrt, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_rsqrt, 1, rsqrt(x))
#endif

#endif
