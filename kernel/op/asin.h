/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ASIN_H
#define LBI_OP_ASIN_H

#include <lastbit/kernel/op/asin_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/asin.h>
#if defined(LBI_SINGLE_ASIN)
#define lbi_asin_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_asin, 1, 0)
#else
#define lbi_asin_if_single(yes, no) no
LBI_JOIN_16(lbi_asin, 1, 0)
#endif

#define lbi_asin_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_asin, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_asin, 1, asin(x))
#endif

#endif
