/* Pieces in the working type f64, with the names of f32.h. */
#ifndef LBI_CPU_LAYERS_LANES_F64_H
#define LBI_CPU_LAYERS_LANES_F64_H

#include <lastbit/kernel/stages/operands.h>
#include <lastbit/kernel/target/tiles.h>

#include "../../reduce/loops/memory.h"

#define WORKING LB_F64
#define RUNNER LBI_OWN(_rows_f64)

typedef lbi_wide lbi_piece, lbi_number;

LBI_COLD lbi_piece through(const lbi_f64_arrays *op, lbi_piece a, lbi_piece b, lbi_piece c)
{
    double x[3][LBI_LANES];
    lbi_store_f64(x[0], a);
    lbi_store_f64(x[1], b);
    lbi_store_f64(x[2], c);
    op->exact(LBI_LANES, x[0], x[1], x[2], x[0]);
    return lbi_load_f64(x[0]);
}

#define THROUGH(op, arity)                                                                         \
    extern const lbi_f64_arrays LBI_OWN(_##op##_f64_arrays);                                       \
    LBI_INLINE lbi_piece op##_piece(LBI_PARAMS_##arity(lbi_piece))                                 \
    {                                                                                              \
        return through(&LBI_OWN(_##op##_f64_arrays), LBI_THREE_##arity());                         \
    }

THROUGH(div, 2)
THROUGH(rcp, 1)
THROUGH(rsqrt, 1)
THROUGH(exp, 1)
THROUGH(log, 1)

#define LBI_ADD lbi_wide_add
#define LBI_SUB lbi_wide_sub
#define LBI_MUL lbi_wide_mul
#define LBI_DIV div_piece
#define LBI_RCP rcp_piece
#define LBI_RSQRT rsqrt_piece
#define LBI_EXP exp_piece
#define LBI_LOG log_piece

#if LBI_HAS_FUSED
#define LBI_FMA lbi_wide_mad
#else
THROUGH(fma, 3)
#define LBI_FMA fma_piece
#endif

#define chosen lbi_wide_select
#define differ lbi_wide_differ
#define from_floats lbi_widen

LBI_INLINE lbi_number from_bits(uint64_t bits)
{
    return lbi_wide_from_words(lbi_bits_of((lbi_u32)(bits >> 32)), lbi_bits_of((lbi_u32)bits));
}

LBI_INLINE lbi_piece read_lanes(const void *from, lb_type type, int count)
{
    (void)type;
    return load_wide(from, LB_F64, count);
}

LBI_INLINE void write_lanes(void *to, lb_type type, lbi_piece a)
{
    (void)type;
    lbi_store_f64(to, chosen(differ(a, a), from_bits(UINT64_C(0x7ff8) << 48), a));
}

LBI_INLINE lbi_piece partner_piece(lbi_piece a, int distance)
{
    (void)distance;
    return partner(a, distance);
}

#define rank_of(a) (a)
#define of_rank(rank) (rank)

/* `most` is never NaN. Of two equal numbers, +0 wins. */
LBI_INLINE lbi_piece higher_rank(lbi_piece most, lbi_piece a)
{
    lbi_mask equal = differ(most, a) == 0;
    return chosen(lbi_wide_less(most, a) | (equal & (lbi_high_word(a) == 0)), a, most);
}

#endif
