/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FMA_H
#define LBI_OP_FMA_H

#include <lastbit/kernel/op/fma_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/fma.h>
#if defined(LBI_SINGLE_FMA)
#define lbi_fma_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_fma, 3, 0)
#else
#define lbi_fma_if_single(yes, no) no
LBI_JOIN_16(lbi_fma, 3, 0)
#endif

#define lbi_fma_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_fma, 3)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_fma, 3, fma(x, y, z))
#endif

#endif
