/* Joins an operation's 16-bit and fast functions on bits, for devices and emitted code:
 *
 *   lbi_OP_TYPE_MODE(x)      An operand is the low half of its word, and so is the result.
 *   lbi_OP_TYPE_MODE_2(x)    Each word is a packed pair, and both halves share one branch.
 *
 * `narrows` says that rounding the f32 result again is always right. liblastbit needs none of this:
 * lib/cpu/ has one loop for all operations.
 */
#ifndef LBI_STAGES_F16_H
#define LBI_STAGES_F16_H

#include <lastbit/kernel/number/f16.h>
#include <lastbit/kernel/stages/f32.h>

#if defined(LBI_SIMD) || defined(LBI_PATH)

#define LBI_JOIN_16(op, n, narrows)
#define LBI_JOIN_SINGLE(op, n, narrows)
#define LBI_JOIN_FAST(op, n)
#define LBI_FAST_IS_EXACT(op, n)

#else

/* An operand's halves, widened from the `format` in scope. */
#define LBI_LOW(x) lbi_widen_16(x, format)
#define LBI_HIGH(x) lbi_widen_16((x) >> 16, format)

LBI_INLINE int lbi_cannot_narrow(lbi_estimate out, lbi_format format, int narrows)
{
    return out.unsure | out.edge | (narrows ? 0 : lbi_is_midpoint(out.value, format));
}

#define LBI_IN_FORMAT(name, shared, n, format)                                                     \
    LBI_INLINE lbi_u32 name(LBI_PARAMS_##n(lbi_u32))                                               \
    {                                                                                              \
        return shared(LBI_ARGS_##n(), format);                                                     \
    }
#define LBI_IN_BOTH_FORMATS(op, mode, n)                                                           \
    LBI_IN_FORMAT(op##_f16##mode, op##_16##mode, n, LBI_TO_F16)                                    \
    LBI_IN_FORMAT(op##_bf16##mode, op##_16##mode, n, LBI_TO_BF16)                                  \
    LBI_IN_FORMAT(op##_f16##mode##_2, op##_16##mode##_2, n, LBI_TO_F16)                            \
    LBI_IN_FORMAT(op##_bf16##mode##_2, op##_16##mode##_2, n, LBI_TO_BF16)

/* op_finish takes the f32 estimate to a float that narrows to the result. */
#define LBI_FINISH_16(op, n, narrows)                                                              \
    LBI_ACCURATE(op##_f16_accurate, op, n, LBI_TO_F16)                                             \
    LBI_ACCURATE(op##_bf16_accurate, op, n, LBI_TO_BF16)                                           \
    enum {                                                                                         \
        op##_narrows = (narrows)                                                                   \
    };                                                                                             \
    LBI_INLINE lbi_u32 op##_finish(LBI_PARAMS_##n(lbi_u32), lbi_estimate out, lbi_format format)   \
    {                                                                                              \
        if (out.unsure | out.edge)                                                                 \
            out = op##_f32_edges(LBI_ARGS_##n(), out);                                             \
        else if (format == LBI_TO_F16 && lbi_is_midpoint(out.value, format))                       \
            out.value += out.lean;                                                                 \
        out.edge = 0;                                                                              \
        if (LBI_RARELY(lbi_cannot_narrow(out, format, narrows)))                                   \
            return format == LBI_TO_F16 ? op##_f16_accurate(LBI_ARGS_##n())                        \
                                        : op##_bf16_accurate(LBI_ARGS_##n());                      \
        return out.value;                                                                          \
    }

/* The f32 estimate, rounded again. */
#define LBI_JOIN_16(op, n, narrows)                                                                \
    LBI_FINISH_16(op, n, narrows)                                                                  \
    LBI_INLINE lbi_u32 op##_16_exact(LBI_PARAMS_##n(lbi_u32), lbi_format format)                   \
    {                                                                                              \
        lbi_estimate out = op##_f32_estimate(LBI_ARGS_##n(LBI_LOW));                               \
        if (LBI_RARELY(lbi_cannot_narrow(out, format, narrows)))                                   \
            out.value = op##_finish(LBI_ARGS_##n(LBI_LOW), out, format);                           \
        return lbi_to_16(out.value, format);                                                       \
    }                                                                                              \
    LBI_INLINE lbi_u32 op##_16_exact_2(LBI_PARAMS_##n(lbi_u32), lbi_format format)                 \
    {                                                                                              \
        lbi_estimate low = op##_f32_estimate(LBI_ARGS_##n(LBI_LOW));                               \
        lbi_estimate high = op##_f32_estimate(LBI_ARGS_##n(LBI_HIGH));                             \
        if (LBI_RARELY(lbi_cannot_narrow(low, format, narrows) |                                   \
                       lbi_cannot_narrow(high, format, narrows))) {                                \
            low.value = op##_finish(LBI_ARGS_##n(LBI_LOW), low, format);                           \
            high.value = op##_finish(LBI_ARGS_##n(LBI_HIGH), high, format);                        \
        }                                                                                          \
        return lbi_to_pair(low.value, high.value, format);                                         \
    }                                                                                              \
    LBI_IN_BOTH_FORMATS(op, _exact, n)

#define LBI_SHIFTED(x) ((x) >> 16)

/* The same behind a single-precision estimate. Out of line, or in a loop over the halves of a pair,
 * it would cost a kernel on Hopper up to 20 more registers. */
#define LBI_JOIN_SINGLE(op, n, narrows)                                                            \
    LBI_FINISH_16(op, n, narrows)                                                                  \
    LBI_INLINE lbi_u32 op##_fallback(LBI_PARAMS_##n(lbi_u32), lbi_format format)                   \
    {                                                                                              \
        lbi_estimate out = op##_f32_estimate(LBI_ARGS_##n(LBI_LOW));                               \
        return lbi_narrow_16(op##_finish(LBI_ARGS_##n(LBI_LOW), out, format), format);             \
    }                                                                                              \
    LBI_INLINE lbi_u32 op##_16_exact(LBI_PARAMS_##n(lbi_u32), lbi_format format)                   \
    {                                                                                              \
        lbi_bracket got = op##_single(LBI_ARGS_##n(LBI_LOW), format);                              \
        lbi_u32 out = lbi_narrow_16(got.low, format);                                              \
        if (LBI_RARELY(got.unsure | (out != lbi_narrow_16(got.high, format))))                     \
            out = op##_fallback(LBI_ARGS_##n(), format);                                           \
        return lbi_tidy_nan(out, LBI_NAN_16(format));                                              \
    }                                                                                              \
    LBI_INLINE lbi_u32 op##_16_exact_2(LBI_PARAMS_##n(lbi_u32), lbi_format format)                 \
    {                                                                                              \
        lbi_bracket first = op##_single(LBI_ARGS_##n(LBI_LOW), format);                            \
        lbi_bracket second = op##_single(LBI_ARGS_##n(LBI_HIGH), format);                          \
        lbi_u32 out = lbi_narrow_pair(first.low, second.low, format);                              \
        lbi_u32 other = lbi_narrow_pair(first.high, second.high, format);                          \
        if (LBI_RARELY(first.unsure | second.unsure | (out != other))) {                           \
            int redo_second = second.unsure | ((out ^ other) >> 16 != 0);                          \
            if (first.unsure | ((out ^ other) << 16 != 0))                                         \
                out = (out & 0xffff0000U) | op##_fallback(LBI_ARGS_##n(), format);                 \
            if (redo_second)                                                                       \
                out = (out & 0xffffU) | op##_fallback(LBI_ARGS_##n(LBI_SHIFTED), format) << 16;    \
        }                                                                                          \
        return lbi_tidy_nan_pair(out, LBI_NAN_16(format));                                         \
    }                                                                                              \
    LBI_IN_BOTH_FORMATS(op, _exact, n)

#define LBI_JOIN_FAST(op, n)                                                                       \
    LBI_INLINE lbi_u32 op##_16_fast(LBI_PARAMS_##n(lbi_u32), lbi_format format)                    \
    {                                                                                              \
        return lbi_to_16(op##_f32_fast(LBI_ARGS_##n(LBI_LOW)), format);                            \
    }                                                                                              \
    LBI_INLINE lbi_u32 op##_16_fast_2(LBI_PARAMS_##n(lbi_u32), lbi_format format)                  \
    {                                                                                              \
        return lbi_to_pair(op##_f32_fast(LBI_ARGS_##n(LBI_LOW)),                                   \
                           op##_f32_fast(LBI_ARGS_##n(LBI_HIGH)), format);                         \
    }                                                                                              \
    LBI_IN_BOTH_FORMATS(op, _fast, n)

#define LBI_FAST_IS_EXACT(op, n)                                                                   \
    LBI_INLINE lbi_u32 op##_f32_fast(LBI_PARAMS_##n(lbi_u32))                                      \
    {                                                                                              \
        return op##_f32_exact(LBI_ARGS_##n());                                                     \
    }                                                                                              \
    LBI_IN_FORMAT(op##_f16_fast, op##_16_exact, n, LBI_TO_F16)                                     \
    LBI_IN_FORMAT(op##_bf16_fast, op##_16_exact, n, LBI_TO_BF16)                                   \
    LBI_IN_FORMAT(op##_f16_fast_2, op##_16_exact_2, n, LBI_TO_F16)                                 \
    LBI_IN_FORMAT(op##_bf16_fast_2, op##_16_exact_2, n, LBI_TO_BF16)

/* Vendor mode in OpenCL. Volatile values keep the compiler from fusing the built-in with its
 * neighbours, and from rewriting it for a constant operand. */
#define LBI_SHIELDED(x) volatile float x##_held = lbi_f32_value(x)
#define LBI_HELD(x) x##_held
#define LBI_JOIN_BUILT_IN(op, n, expression)                                                       \
    LBI_INLINE float op##_built_in(LBI_PARAMS_##n(float))                                          \
    {                                                                                              \
        _Pragma("OPENCL FP_CONTRACT OFF") return expression;                                       \
    }                                                                                              \
    LBI_INLINE lbi_u32 op##_f32_vendor(LBI_PARAMS_##n(lbi_u32))                                    \
    {                                                                                              \
        LBI_FOR_##n(LBI_SHIELDED);                                                                 \
        volatile float out = op##_built_in(LBI_ARGS_##n(LBI_HELD));                                \
        return lbi_f32_bits(out);                                                                  \
    }

#endif

#endif
