/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SIN_H
#define LBI_OP_SIN_H

#include <lastbit/kernel/op/sin_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/sin.h>
#if defined(LBI_SINGLE_SIN)
#define lbi_sin_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_sin, 1, 0)
#else
#define lbi_sin_if_single(yes, no) no
LBI_JOIN_16(lbi_sin, 1, 0)
#endif

#include <lastbit/kernel/fast/sin_f32.h>
#if defined(LBI_FAST_SIN)
#define lbi_sin_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_sin, 1)
#else
#define lbi_sin_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_sin, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_sin, 1, sin(x))
#endif

#endif
