/* <lastbit/accumulator.h> on the host. */
#include <lastbit/accumulator.h>
#include <lastbit/kernel/stages/accumulate.h>

#include "line.h"

_Static_assert(LB_ACCUMULATOR_WORDS == LBI_TOTAL_WORDS, "the words must hold a total");
_Static_assert(LB_ACCUMULATOR_RANKS <= (1 << 30) / LBI_MOST_LOAD, "so many words must add up");

LBI_DEFINE_ACCUMULATOR()

/* y may be NULL. */
static void add_array(lb_accumulator *sum, size_t n, const void *x, const void *y, lb_type type)
{
    lbi_exact part;
    lbi_exact_start(&part, type == LB_F64);
    lbi_line_add(&part, (int64_t)n, (lbi_line){x, type, 1}, y ? &(lbi_line){y, type, 1} : NULL);
    lbi_sum_carry(part.words, part.count, 1);
    for (int i = 0; i < part.count; i++)
        sum->words[(part.lowest - LBI_WIDE_LOWEST) / 32 + i] += part.words[i];
    lbi_total_count(sum->words, 1, part.special);
}

#define ARRAYS(type, kind)                                                                         \
    void lb_accumulator_add_##type##_array(lb_accumulator *sum, size_t n,                          \
                                           const LBI_TYPE_##type *x)                               \
    {                                                                                              \
        add_array(sum, n, x, NULL, kind);                                                          \
    }                                                                                              \
    void lb_accumulator_add_product_##type##_array(                                                \
        lb_accumulator *sum, size_t n, const LBI_TYPE_##type *x, const LBI_TYPE_##type *y)         \
    {                                                                                              \
        add_array(sum, n, x, y, kind);                                                             \
    }
ARRAYS(f32, LB_F32)
ARRAYS(f16, LB_F16)
ARRAYS(bf16, LB_BF16)
ARRAYS(f64, LB_F64)
