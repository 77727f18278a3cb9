/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SQRT_H
#define LBI_OP_SQRT_H

#include <lastbit/kernel/generated/ops/sqrt_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_sqrt_if_single(yes, no) yes
#include <lastbit/kernel/math/root/f16_floats.h>
LBI_JOIN_SINGLE(lbi_sqrt, 1, 1)
#else
#define lbi_sqrt_if_single(yes, no) no
LBI_JOIN_16(lbi_sqrt, 1, 1)
#endif

#if LBI_HAS_FAST
#define lbi_sqrt_if_fast(yes, no) yes
#include <lastbit/kernel/math/root/f32_fast.h>
LBI_JOIN_FAST(lbi_sqrt, 1)
#else
#define lbi_sqrt_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_sqrt, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_sqrt, 1, sqrt(x))
#endif

#endif
