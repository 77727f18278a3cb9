/* Pieces in the working type f32. A NaN may have any bits until it is stored. */
#ifndef LBI_CPU_LAYERS_LANES_F32_H
#define LBI_CPU_LAYERS_LANES_F32_H

#include <lastbit/kernel/generated/ops/exp_f32.h>
#include <lastbit/kernel/target/tiles.h>

#include "../../reduce/loops/memory.h"

#define WORKING LB_F32
#define RUNNER LBI_OWN(_rows_f32)

typedef lbi_bits lbi_piece, lbi_number;

extern const lbi_arrays LBI_OWN(_exp_arrays), LBI_OWN(_log_arrays), LBI_OWN(_rsqrt_arrays);

LBI_COLD lbi_piece through(const lbi_arrays *op, lbi_piece a)
{
    float x[LBI_LANES];
    lbi_store(x, a);
    op->exact(LBI_LANES, x, x, x, x);
    return lbi_load(x);
}

LBI_INLINE lbi_piece exponential(lbi_piece x)
{
    LBI_ESTIMATE(lbi_estimate, lbi_exp_f32, 1, ,
                 LBI_FINISH(lbi_exp_f32, 1, , got.value = through(&LBI_OWN(_exp_arrays), x)))
    return got.value;
}

#define LBI_ADD lbi_f32_add
#define LBI_SUB lbi_f32_sub
#define LBI_MUL lbi_f32_mul
#define LBI_DIV lbi_f32_div
#define LBI_FMA lbi_f32_fma
#define LBI_RCP lbi_f32_rcp
#define LBI_RSQRT(a) through(&LBI_OWN(_rsqrt_arrays), a)
#define LBI_EXP exponential
#define LBI_LOG(a) through(&LBI_OWN(_log_arrays), a)

#define chosen lbi_select
#define differ lbi_f32_differ
#define from_floats(a) (a)

LBI_INLINE lbi_number from_bits(uint64_t bits)
{
    return lbi_bits_of((lbi_u32)bits);
}

/* The first `count` lanes, and then zeros. */
LBI_INLINE lbi_piece read_lanes(const void *from, lb_type type, int count)
{
    return load_narrow(from, type, count);
}

LBI_INLINE void write_lanes(void *to, lb_type type, lbi_piece a)
{
    if (type == LB_F32)
        lbi_store(to, lbi_canonical(a));
    else
        lbi_store_16(to, lbi_narrow_16(lbi_canonical(a), (lbi_format)type));
}

LBI_INLINE lbi_piece partner_piece(lbi_piece a, int distance)
{
    (void)distance;
    return partner_bits(a, distance);
}

/* As signed integers, these are in the order of the numbers. The map is its own inverse. */
LBI_INLINE lbi_bits ordered(lbi_bits a)
{
    return a ^ (lbi_bits)lbi_shift_signed(a, 31) >> 1;
}

/* The max is found among ranks. They count down from +inf to -inf, and NaN comes after that. */
LBI_INLINE lbi_piece rank_of(lbi_piece a)
{
    return LBI_F32_INF - ordered(a);
}

LBI_INLINE lbi_piece of_rank(lbi_piece rank)
{
    return ordered(LBI_F32_INF - rank);
}

#define higher_rank unsigned_min

#endif
