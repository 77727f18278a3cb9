/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ASIN_H
#define LBI_OP_ASIN_H

#include <lastbit/kernel/generated/ops/asin_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_asin_if_single(yes, no) yes
#include <lastbit/kernel/math/inverse/atan_f16_floats.h>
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
