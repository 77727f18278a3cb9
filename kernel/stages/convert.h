/* The public types and their bits, and lbi_FROM_to_TO on bits, on targets with one lane. */
#ifndef LBI_STAGES_CONVERT_H
#define LBI_STAGES_CONVERT_H

#include <lastbit/kernel/number/f16.h>
#include <lastbit/kernel/stages/operands.h>
#include <lastbit/types.h>

/* `operand` widens a value to binary32 bits, and `result` rounds such bits to a value. */
#define lbi_f32_operand lbi_f32_bits
#define lbi_f32_result lbi_f32_value
#define lbi_f32_to_f64 lbi_widen_to_f64
#define lbi_f64_to_f32 lbi_narrow_f64

#define LBI_SHORT_TYPE(type, format)                                                               \
    LBI_INLINE lbi_u32 lbi_##type##_bits(lb_##type x)                                              \
    {                                                                                              \
        return x.bits;                                                                             \
    }                                                                                              \
    LBI_INLINE lb_##type lbi_##type##_value(lbi_u32 bits)                                          \
    {                                                                                              \
        lb_##type x = {(unsigned short)bits};                                                      \
        return x;                                                                                  \
    }                                                                                              \
    LBI_INLINE lbi_u32 lbi_##type##_operand(lb_##type x)                                           \
    {                                                                                              \
        return lbi_widen_16(x.bits, format);                                                       \
    }                                                                                              \
    LBI_INLINE lb_##type lbi_##type##_result(lbi_u32 bits)                                         \
    {                                                                                              \
        return lbi_##type##_value(lbi_to_16(bits, format));                                        \
    }                                                                                              \
    LBI_INLINE lbi_u32 lbi_f32_to_##type(lbi_u32 x)                                                \
    {                                                                                              \
        return lbi_to_16(x, format);                                                               \
    }                                                                                              \
    LBI_INLINE lbi_u32 lbi_f64_to_##type(lbi_u64 x)                                                \
    {                                                                                              \
        return lbi_to_16(lbi_narrow_f64(LBI_F64_TO_ODD(x)), format);                               \
    }                                                                                              \
    LBI_INLINE lbi_u32 lbi_##type##_to_f32(lbi_u32 x)                                              \
    {                                                                                              \
        return lbi_canonical(lbi_widen_16(x, format));                                             \
    }                                                                                              \
    LBI_INLINE lbi_u64 lbi_##type##_to_f64(lbi_u32 x)                                              \
    {                                                                                              \
        return lbi_widen_to_f64(lbi_widen_16(x, format));                                          \
    }

LBI_SHORT_TYPE(f16, LBI_TO_F16)
LBI_SHORT_TYPE(bf16, LBI_TO_BF16)

LBI_INLINE lbi_u32 lbi_f16_to_bf16(lbi_u32 x)
{
    return lbi_f32_to_bf16(lbi_widen_f16(x));
}

LBI_INLINE lbi_u32 lbi_bf16_to_f16(lbi_u32 x)
{
    return lbi_f32_to_f16(lbi_widen_bf16(x));
}

#endif
