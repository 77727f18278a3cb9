/* Joins an operation's f64 stages into its functions on doubles, lbi_OP_f64_MODE, for devices and
 * emitted code. `op` and `n` are as in f32.h. The CPU library defines its own, which share
 * one accurate pass among the paths. */
#ifndef LBI_STAGES_F64_H
#define LBI_STAGES_F64_H

#include <lastbit/kernel/stages/join.h>
#include <lastbit/kernel/target/convert.h>

#include <lastbit/kernel/number/f64.h>

/* The body of a function of one lane. It calls op_f64_accurate with `bits`. */
#define LBI_F64_STAGES(op, n, bits)                                                                \
    LBI_ONE_LANE(lbi_estimate64, op##_f64, n, lbi_f64_value(op##_f64_accurate(bits(lbi_f64_bits))))

#if defined(LBI_SIMD) || defined(LBI_PATH) || !LBI_HAS_F64

#define LBI_JOIN_F64(op, n)
#define LBI_F64_NO_ESTIMATE(op, n)
#define LBI_F64_GUESS_FIRST(op, n)
#define LBI_F64_ROUGH_FIRST(op, n)
#define LBI_F64_FAST_IS_EXACT(op, n)
#define LBI_F64_BUILT_IN(op, n, expression)

#else

#define LBI_F64_ACCURATE(op, n)                                                                    \
    LBI_COLD lbi_u64 op##_f64_accurate(LBI_PARAMS_##n(lbi_u64))                                    \
    {                                                                                              \
        return op##_f64_rounded(LBI_ARGS_##n());                                                   \
    }

#define LBI_JOIN_F64(op, n)                                                                        \
    LBI_F64_ACCURATE(op, n)                                                                        \
    LBI_INLINE double op##_f64_exact(LBI_PARAMS_##n(double))                                       \
    {                                                                                              \
        LBI_F64_STAGES(op, n, LBI_ARGS_##n);                                                       \
    }

#define LBI_F64_NO_ESTIMATE(op, n)                                                                 \
    LBI_F64_ACCURATE(op, n)                                                                        \
    LBI_INLINE double op##_f64_exact(LBI_PARAMS_##n(double))                                       \
    {                                                                                              \
        return lbi_f64_value(op##_f64_accurate(LBI_ARGS_##n(lbi_f64_bits)));                       \
    }

/* Without doubles, but with a guess in integers (number/guess.h). */
#define LBI_F64_GUESS(qualifiers, name, op, n)                                                     \
    LBI_F64_ACCURATE(op, n)                                                                        \
    qualifiers double name(LBI_PARAMS_##n(double))                                                 \
    {                                                                                              \
        lbi_guess got = op##_f64_guess(LBI_ARGS_##n(lbi_f64_bits));                                \
        if (LBI_RARELY(!lbi_guess_is_sure(got)))                                                   \
            return lbi_f64_value(op##_f64_accurate(LBI_ARGS_##n(lbi_f64_bits)));                   \
        return lbi_f64_value(lbi_guess_round(got));                                                \
    }

#if defined(LBI_NO_GUESS) /* as a judge asks */
#define LBI_F64_GUESS_FIRST LBI_F64_NO_ESTIMATE
#else
#define LBI_F64_GUESS_FIRST(op, n) LBI_F64_GUESS(LBI_INLINE, op##_f64_exact, op, n)
#endif

#if !LBI_TRIES_DOUBLES || defined(LBI_NO_GUESS)
#define LBI_F64_ROUGH_FIRST LBI_F64_GUESS_FIRST
#else
/* Ahead of the guess, the estimate of the library's scalar call. */
#define LBI_F64_ROUGH_FIRST(op, n)                                                                 \
    LBI_F64_GUESS(LBI_COLD, op##_f64_guessed, op, n)                                               \
    LBI_COLD LBI_FUSING double op##_f64_tried(LBI_PARAMS_##n(double))                              \
    {                                                                                              \
        if (LBI_IS_USUAL(op##_f64_usual, LBI_ARGS_##n(lbi_double_high)))                           \
            LBI_TRY_ROUGH(op, n)                                                                   \
        return op##_f64_guessed(LBI_ARGS_##n());                                                   \
    }                                                                                              \
    LBI_INLINE double op##_f64_exact(LBI_PARAMS_##n(double))                                       \
    {                                                                                              \
        return LBI_CAN_FUSE ? op##_f64_tried(LBI_ARGS_##n()) : op##_f64_guessed(LBI_ARGS_##n());   \
    }
#endif

#define LBI_F64_FAST_IS_EXACT(op, n)                                                               \
    LBI_INLINE double op##_f64_fast(LBI_PARAMS_##n(double))                                        \
    {                                                                                              \
        return op##_f64_exact(LBI_ARGS_##n());                                                     \
    }

/* Vendor mode in OpenCL, shielded as in f16.h. */
#define LBI_F64_SHIELDED(x) volatile double x##_held = (x)
#define LBI_F64_HELD(x) x##_held
#define LBI_F64_BUILT_IN(op, n, expression)                                                        \
    LBI_INLINE double op##_f64_built_in(LBI_PARAMS_##n(double))                                    \
    {                                                                                              \
        _Pragma("OPENCL FP_CONTRACT OFF") return expression;                                       \
    }                                                                                              \
    LBI_INLINE double op##_f64_vendor(LBI_PARAMS_##n(double))                                      \
    {                                                                                              \
        LBI_FOR_##n(LBI_F64_SHIELDED);                                                             \
        volatile double out = op##_f64_built_in(LBI_ARGS_##n(LBI_F64_HELD));                       \
        return out;                                                                                \
    }

#endif

#endif
