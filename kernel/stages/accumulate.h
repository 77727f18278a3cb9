/* LBI_DEFINE_ACCUMULATOR(marks) defines the functions of <lastbit/accumulator.h> that every target
 * has. */
#ifndef LBI_STAGES_ACCUMULATE_H
#define LBI_STAGES_ACCUMULATE_H

#include <lastbit/kernel/reduce/total.h>
#include <lastbit/kernel/stages/convert.h>
#include <lastbit/kernel/target/public.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): `marks` and `word` are parts of declarations. */
#define LBI_ACCUMULATE_TYPE(marks, type, kind, word)                                               \
    marks void lb_accumulator_add_##type(lb_accumulator *sum, LBI_TYPE_##type x)                   \
    {                                                                                              \
        LBI_EITHER_SIDE(lbi_total_add(sum->words, lbi_##type##_bits(x), kind),                     \
                        lbi_host::lb_accumulator_add_##type(sum, x));                              \
    }                                                                                              \
    marks void lb_accumulator_add_product_##type(lb_accumulator *sum, LBI_TYPE_##type x,           \
                                                 LBI_TYPE_##type y)                                \
    {                                                                                              \
        LBI_EITHER_SIDE(                                                                           \
            lbi_total_add_product(sum->words, lbi_##type##_bits(x), lbi_##type##_bits(y), kind),   \
            lbi_host::lb_accumulator_add_product_##type(sum, x, y));                               \
    }                                                                                              \
    marks LBI_TYPE_##type lb_accumulator_quotient_##type(const lb_accumulator *sum,                \
                                                         lbi_u64 divisor)                          \
    {                                                                                              \
        return LBI_EITHER_SIDE(                                                                    \
            lbi_##type##_value((word)lbi_total_round(sum->words, divisor, kind)),                  \
            lbi_host::lb_accumulator_quotient_##type(sum, divisor));                               \
    }                                                                                              \
    marks LBI_TYPE_##type lb_accumulator_round_##type(const lb_accumulator *sum)                   \
    {                                                                                              \
        return lb_accumulator_quotient_##type(sum, 1);                                             \
    }

#if LBI_HAS_F64
#define LBI_ACCUMULATE_F64(marks) LBI_ACCUMULATE_TYPE(marks, f64, LB_F64, lbi_u64)
#else
#define LBI_ACCUMULATE_F64(marks)
#endif

#define LBI_DEFINE_ACCUMULATOR(marks)                                                              \
    LBI_ACCUMULATE_TYPE(marks, f32, LB_F32, lbi_u32)                                               \
    LBI_ACCUMULATE_TYPE(marks, f16, LB_F16, lbi_u32)                                               \
    LBI_ACCUMULATE_TYPE(marks, bf16, LB_BF16, lbi_u32)                                             \
    LBI_ACCUMULATE_F64(marks)                                                                      \
    marks void lb_accumulator_merge(lb_accumulator *sum, const lb_accumulator *other)              \
    {                                                                                              \
        LBI_EITHER_SIDE(lbi_total_merge(sum->words, other->words),                                 \
                        lbi_host::lb_accumulator_merge(sum, other));                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
