/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_POW_H
#define LBI_OP_POW_H

#include <lastbit/kernel/generated/ops/pow_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_pow_if_single(yes, no) yes
#include <lastbit/kernel/math/pow/f16_floats.h>
LBI_JOIN_SINGLE(lbi_pow, 2, 0)
#else
#define lbi_pow_if_single(yes, no) no
LBI_JOIN_16(lbi_pow, 2, 0)
#endif

#if LBI_HAS_FAST
#define lbi_pow_if_fast(yes, no) yes
#include <lastbit/kernel/math/pow/f32_fast.h>
LBI_JOIN_FAST(lbi_pow, 2)
#else
#define lbi_pow_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_pow, 2)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_pow, 2, pow(x, y))
#endif

#endif
