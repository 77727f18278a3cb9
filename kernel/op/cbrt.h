/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_CBRT_H
#define LBI_OP_CBRT_H

#include <lastbit/kernel/op/cbrt_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/cbrt.h>
#if defined(LBI_SINGLE_CBRT)
#define lbi_cbrt_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_cbrt, 1, 0)
#else
#define lbi_cbrt_if_single(yes, no) no
LBI_JOIN_16(lbi_cbrt, 1, 0)
#endif

#define lbi_cbrt_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_cbrt, 1)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_cbrt, 1, cbrt(x))
#endif

#endif
