/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FMOD_F64_H
#define LBI_OP_FMOD_F64_H

#include <lastbit/kernel/math/remainder/f64_accurate.h>
#include <lastbit/kernel/stages/f64.h>

#if LBI_HAS_FUSED
#include <lastbit/kernel/math/remainder/f64_doubles.h>
#endif

#if LBI_CHOOSE_F64
#define lbi_fmod_f64_if_estimate(yes, no) yes
LBI_JOIN_F64(lbi_fmod, 2)
#else
#define lbi_fmod_f64_if_estimate(yes, no) no
LBI_F64_NO_ESTIMATE(lbi_fmod, 2)
#endif

#define lbi_fmod_f64_if_fast(yes, no) no
LBI_F64_FAST_IS_EXACT(lbi_fmod, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_F64_BUILT_IN(lbi_fmod, 2, fmod(x, y))
#endif

#endif
