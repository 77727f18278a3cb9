/* The steps of a formula, as statements. Each declares the value `v` with `n` lanes of that many
 * `bytes`, from expressions for the bits of lane i. */
#ifndef LBI_GPU_FORMULA_STEPS_H
#define LBI_GPU_FORMULA_STEPS_H

#include <lastbit/kernel/stages/cuda_lanes.h>

#include "elements.h"
#include "natives.inc"

/* One lane serves as any. */
template <int bytes, int lanes> struct value {
    typedef typename lbi_storage<bytes == 8 ? LB_F64 : LB_F32>::word word;
    word words[lanes];

    word operator[](int i) const
    {
        return words[lanes == 1 ? 0 : i];
    }
};

#define PLAIN(v, n, bytes, ...)                                                                    \
    value<bytes, n> v;                                                                             \
    LBI_EACH(i, n) v.words[i] = __VA_ARGS__;

/* A function of the catalogue. HOW is one of the macros below. */
#define CALL(v, n, bytes, type, HOW, op, arity, ...)                                               \
    value<bytes, n> v;                                                                             \
    {                                                                                              \
        constexpr lbi_format format = type == LB_F16 ? LBI_TO_F16 : LBI_TO_BF16;                   \
        constexpr int lanes = n;                                                                   \
        (void)format;                                                                              \
        value<bytes, n>::word in[lanes][arity];                                                    \
        LBI_EACH(i, lanes)                                                                         \
        {                                                                                          \
            const value<bytes, n>::word a[] = {__VA_ARGS__};                                       \
            LBI_EACH(k, arity) in[i][k] = a[k];                                                    \
        }                                                                                          \
        auto &out = v.words;                                                                       \
        HOW(op, arity);                                                                            \
    }

#define EACH(...)                                                                                  \
    LBI_EACH(i, lanes)                                                                             \
    {                                                                                              \
        auto a = in[i];                                                                            \
        out[i] = __VA_ARGS__;                                                                      \
    }
#define NARROW(pair)                                                                               \
    lbi_in_pairs(out, [](lbi_u32 low, lbi_u32 high) { return pair(low, high, format); })

#define EXACT_4(op, n) LBI_LANES_F32(lbi_##op, n)
#define EXACT_8(op, n) LBI_LANES_F64(lbi_##op, n)
#define EXACT_2(op, n) lbi_##op##_if_single(LBI_LANES_SINGLE, LBI_LANES_WIDENED)(lbi_##op, n)
#define NARROWED(op, n) EACH(a[0]) NARROW(lbi_to_pair)

#define APPROXIMATE_4(op, n) EACH(lbi_##op##_f32_fast(LBI_ARGS_##n(LBI_ITEM)))
#define APPROXIMATE_8(op, n) EACH(lbi_f64_bits(lbi_##op##_f64_fast(LBI_ARGS_##n(LBI_ITEM_64))))
#define APPROXIMATE_2(op, n)                                                                       \
    EACH(lbi_##op##_f32_fast(LBI_ARGS_##n(LBI_ITEM_16))) NARROW(lbi_to_pair)
#define FAST_4(op, n) lbi_##op##_if_fast(APPROXIMATE_4, EXACT_4)(op, n)
#define FAST_8(op, n) lbi_##op##_f64_if_fast(APPROXIMATE_8, EXACT_8)(op, n)
#define FAST_2(op, n) lbi_##op##_if_fast(APPROXIMATE_2, EXACT_2)(op, n)

#define NATIVE(type, expression, n, f)                                                             \
    EACH(bits_of([](LBI_PARAMS_##n(type)) -> type { return expression; }(LBI_ARGS_##n(f))))
#define FLOAT(name) real(LBI_ITEM(name))
#define FLOAT_16(name) real(LBI_ITEM_16(name))
#define VENDOR_4(op, n) NATIVE(float, LBI_NATIVE_##op, n, FLOAT)
#define VENDOR_8(op, n) NATIVE(double, LBI_NATIVE_F64_##op, n, FLOAT)
/* A 16-bit NaN stays as the hardware narrows it, as it does in PyTorch. */
#define VENDOR_2(op, n) NATIVE(float, LBI_NATIVE_##op, n, FLOAT_16) NARROW(lbi_narrow_pair)

LBI_INLINE float real(lbi_u32 bits)
{
    return __uint_as_float(bits);
}

LBI_INLINE double real(lbi_u64 bits)
{
    return lbi_f64_value(bits);
}

LBI_INLINE lbi_u32 bits_of(float x)
{
    return __float_as_uint(x);
}

LBI_INLINE lbi_u64 bits_of(double x)
{
    return lbi_f64_bits(x);
}

#define STEP_1(op, result)                                                                         \
    template <class Word> LBI_INLINE Word step_##op(Word a)                                        \
    {                                                                                              \
        auto x = real(a);                                                                          \
        return x != x ? quiet_nan(a) : bits_of(result);                                            \
    }
#define STEP_2(op, result)                                                                         \
    template <class Word> LBI_INLINE Word step_##op(Word a, Word b)                                \
    {                                                                                              \
        auto x = real(a);                                                                          \
        auto y = real(b);                                                                          \
        return result;                                                                             \
    }

template <class Word> LBI_INLINE Word quiet_nan(Word)
{
    return (Word)(sizeof(Word) == 4 ? 0x7fc00000U : LBI_U64(0x7ff8) << 48);
}

STEP_1(abs, fabs(x))
STEP_1(trunc, trunc(x))
STEP_1(round, rint(x))
/* PTX's min and max take -0 to be less than +0. */
STEP_2(min, x != x || y != y ? quiet_nan(a) : bits_of(fmin(x, y)))
STEP_2(max, x != x || y != y ? quiet_nan(a) : bits_of(fmax(x, y)))
STEP_2(lt, x < y)
STEP_2(le, x <= y)
STEP_2(eq, x == y)
STEP_2(ne, x != y)

#define step_and(a, b) ((a) && (b))
#define step_or(a, b) ((a) || (b))
#define step_not(a) !(a)
#define step_select(condition, a, b) ((condition) ? (a) : (b))

/* bits_of((float)INTEGER_i8(x)) converts. */
#define INTEGER_bool(a) ((a) != 0)
#define INTEGER_i64 (long long)
#define INTEGER_i32 (int)
#define INTEGER_i16 (short)
#define INTEGER_i8 (signed char)
#define INTEGER_u64
#define INTEGER_u32
#define INTEGER_u16
#define INTEGER_u8

#endif
