/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SIN_F64_H
#define LBI_OP_SIN_F64_H

#include <lastbit/kernel/math/trig/f64_accurate.h>
#include <lastbit/kernel/stages/f64.h>

#if LBI_HAS_FUSED
#include <lastbit/kernel/math/trig/f64_doubles.h>
#include <lastbit/kernel/math/trig/f64_fast.h>
#endif

#if LBI_CHOOSE_F64
#define lbi_sin_f64_if_estimate(yes, no) yes
LBI_JOIN_F64(lbi_sin, 1)
#else
#define lbi_sin_f64_if_estimate(yes, no) no
#include <lastbit/kernel/math/trig/f64_integers.h>
LBI_F64_GUESS_FIRST(lbi_sin, 1)
#endif

#if defined(LBI_FAST_SIN_F64)
#define lbi_sin_f64_if_fast(yes, no) yes
#else
#define lbi_sin_f64_if_fast(yes, no) no
LBI_F64_FAST_IS_EXACT(lbi_sin, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_F64_BUILT_IN(lbi_sin, 1, sin(x))
#endif

#endif
