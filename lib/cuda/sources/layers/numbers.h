/* Correctly rounded operations on the bits of the WORKING type. A NaN may have any bits. */
#ifndef LBI_GPU_LAYERS_NUMBERS_H
#define LBI_GPU_LAYERS_NUMBERS_H

#define LBI_ONLY_CHOSEN

#if WORKS_IN_F64

#include <lastbit/kernel/generated/ops/exp_f64.h>
#include <lastbit/kernel/generated/ops/log_f64.h>
#include <lastbit/kernel/generated/ops/rsqrt_f64.h>

#define WORKING LB_F64
typedef lbi_u64 lbi_word;

#define LBI_WORD_OP(name, n, narrow, wide)                                                         \
    LBI_INLINE lbi_word lbi_word_##name(LBI_PARAMS_##n(lbi_word))                                  \
    {                                                                                              \
        return lbi_f64_bits(wide(LBI_ARGS_##n(lbi_f64_value)));                                    \
    }

LBI_INLINE lbi_word lbi_word_max(lbi_word a, lbi_word b)
{
    asm("max.f64 %0, %0, %1;" : "+l"(a) : "l"(b));
    return a;
}

LBI_INLINE bool lbi_words_differ(lbi_word a, lbi_word b)
{
    return lbi_wide_differ(lbi_f64_value(a), lbi_f64_value(b));
}

#define LBI_EXP_LANES 1

LBI_INLINE void lbi_words_exp(lbi_word *x)
{
    *x = lbi_f64_bits(lbi_exp_f64_exact(lbi_f64_value(*x)));
}

LBI_INLINE lbi_word lbi_word_of_f32(lbi_u32 bits)
{
    return lbi_widen_to_f64(bits);
}

LBI_INLINE lbi_word lbi_word_from(lbi_u64 bits, int)
{
    return bits;
}

LBI_INLINE lbi_u64 lbi_word_to(lbi_word a, int)
{
    return lbi_f64_bits(lbi_f64_canonical(lbi_f64_value(a)));
}

#else

#include <lastbit/kernel/generated/ops/exp_f32.h>
#include <lastbit/kernel/generated/ops/log_f32.h>
#include <lastbit/kernel/generated/ops/rsqrt_f32.h>

#define WORKING LB_F32
typedef lbi_u32 lbi_word;

#define LBI_WORD_OP(name, n, narrow, wide)                                                         \
    LBI_INLINE lbi_word lbi_word_##name(LBI_PARAMS_##n(lbi_word))                                  \
    {                                                                                              \
        return narrow(LBI_ARGS_##n());                                                             \
    }

#define lbi_word_max lbi_f32_max
#define lbi_words_differ lbi_f32_differ

LBI_COLD lbi_word lbi_exp_again(lbi_word x)
{
    return lbi_exp_f32_exact(x);
}

/* Four lanes share one branch. Within it, masked scores still make no call. */
#define LBI_EXP_LANES 4

LBI_INLINE void lbi_words_exp(lbi_word *x)
{
    lbi_estimate got[LBI_EXP_LANES];
    bool any = false;
    LBI_UNROLLED(i, LBI_EXP_LANES)
    {
        got[i] = lbi_exp_f32_estimate(x[i]);
        any |= got[i].unsure | got[i].edge;
    }
    if (LBI_RARELY(any)) {
        LBI_UNROLLED(i, LBI_EXP_LANES)
        {
            bool vanishes = lbi_f32_less(x[i], LBI_F32_SIGN | LBI_EXP_LIMIT);
            got[i].value = vanishes ? 0 : got[i].value;
            if (LBI_RARELY(!vanishes & (got[i].unsure | got[i].edge)))
                got[i].value = lbi_exp_again(x[i]);
        }
    }
    LBI_UNROLLED(i, LBI_EXP_LANES) x[i] = got[i].value;
}

LBI_INLINE lbi_word lbi_word_of_f32(lbi_u32 bits)
{
    return bits;
}

LBI_INLINE lbi_word lbi_word_from(lbi_u64 bits, int type)
{
    return type == LB_F32 ? (lbi_u32)bits : lbi_widen_16((lbi_u32)bits, (lbi_format)type);
}

LBI_INLINE lbi_u64 lbi_word_to(lbi_word a, int type)
{
    return type == LB_F32 ? lbi_canonical(a) : lbi_to_16(a, (lbi_format)type);
}

#endif

LBI_WORD_OP(add, 2, lbi_f32_add, lbi_wide_add)
LBI_WORD_OP(sub, 2, lbi_f32_sub, lbi_wide_sub)
LBI_WORD_OP(mul, 2, lbi_f32_mul, lbi_wide_mul)
LBI_WORD_OP(div, 2, lbi_f32_div, lbi_f64_div)
LBI_WORD_OP(fma, 3, lbi_f32_fma, lbi_wide_mad)
LBI_WORD_OP(rcp, 1, lbi_f32_rcp, lbi_f64_rcp)
LBI_WORD_OP(rsqrt, 1, lbi_rsqrt_f32_exact, lbi_rsqrt_f64_exact)
LBI_WORD_OP(log, 1, lbi_log_f32_exact, lbi_log_f64_exact)

#endif
