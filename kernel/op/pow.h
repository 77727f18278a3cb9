/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_POW_H
#define LBI_OP_POW_H

#include <lastbit/kernel/op/pow_f32.h>
#include <lastbit/kernel/op/join_16.h>

#define lbi_pow_if_single(yes, no) no
LBI_JOIN_16(lbi_pow, 2, 0)

#define lbi_pow_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_pow, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_pow, 2, pow(x, y))
#endif

#endif
