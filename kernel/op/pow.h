/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_POW_H
#define LBI_OP_POW_H

#include <lastbit/kernel/op/pow_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/pow.h>
#if defined(LBI_SINGLE_POW)
#define lbi_pow_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_pow, 2, 0)
#else
#define lbi_pow_if_single(yes, no) no
LBI_JOIN_16(lbi_pow, 2, 0)
#endif

#include <lastbit/kernel/fast/pow_f32.h>
#if defined(LBI_FAST_POW)
#define lbi_pow_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_pow, 2)
#else
#define lbi_pow_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_pow, 2)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_pow, 2, pow(x, y))
#endif

#endif
