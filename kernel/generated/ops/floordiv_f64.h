/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FLOORDIV_F64_H
#define LBI_OP_FLOORDIV_F64_H

#include <lastbit/kernel/math/remainder/f64_accurate.h>
#include <lastbit/kernel/stages/f64.h>

#if LBI_HAS_FUSED
#include <lastbit/kernel/math/remainder/f64_doubles.h>
#endif

#if LBI_CHOOSE_F64
#define lbi_floordiv_f64_if_estimate(yes, no) yes
LBI_JOIN_F64(lbi_floordiv, 2)
#else
#define lbi_floordiv_f64_if_estimate(yes, no) no
LBI_F64_NO_ESTIMATE(lbi_floordiv, 2)
#endif

#define lbi_floordiv_f64_if_fast(yes, no) no
LBI_F64_FAST_IS_EXACT(lbi_floordiv, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_F64_BUILT_IN(lbi_floordiv, 2, y == (double)0.0 ? x / y : ((x - (fmod(x, y))) / y - ((fmod(x, y)) != (double)0.0 && (y < (double)0.0) != ((fmod(x, y)) < (double)0.0) ? (double)1.0 : (double)0.0)) == (double)0.0 ? copysign((double)0.0, x / y) : ((x - (fmod(x, y))) / y - ((fmod(x, y)) != (double)0.0 && (y < (double)0.0) != ((fmod(x, y)) < (double)0.0) ? (double)1.0 : (double)0.0)) - (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != (double)0.0 && (y < (double)0.0) != ((fmod(x, y)) < (double)0.0) ? (double)1.0 : (double)0.0)))) > (double)0.5 ? (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != (double)0.0 && (y < (double)0.0) != ((fmod(x, y)) < (double)0.0) ? (double)1.0 : (double)0.0)))) + (double)1.0 : (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != (double)0.0 && (y < (double)0.0) != ((fmod(x, y)) < (double)0.0) ? (double)1.0 : (double)0.0)))))
#endif

#endif
