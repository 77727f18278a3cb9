/* Arithmetic and choices on pieces. */
#ifndef LBI_GPU_LAYERS_STEPS_H
#define LBI_GPU_LAYERS_STEPS_H

#include "layers/pieces.h"

#define LBI_NUMBER_BITS(x) (x).bits
#define LBI_LANE_BITS(x) (x).lanes[i]
#define LBI_STEP(name, n)                                                                          \
    LBI_INLINE lbi_number lbi_step_##name(LBI_PARAMS_##n(lbi_number))                              \
    {                                                                                              \
        return {lbi_word_##name(LBI_ARGS_##n(LBI_NUMBER_BITS))};                                   \
    }                                                                                              \
    LBI_INLINE lbi_piece lbi_step_##name(LBI_PARAMS_##n(lbi_piece))                                \
    {                                                                                              \
        LBI_UNROLLED(i, LANES) x.lanes[i] = lbi_word_##name(LBI_ARGS_##n(LBI_LANE_BITS));          \
        return x;                                                                                  \
    }
LBI_STEP(add, 2)
LBI_STEP(sub, 2)
LBI_STEP(mul, 2)
LBI_STEP(div, 2)
LBI_STEP(fma, 3)
LBI_STEP(rcp, 1)
LBI_STEP(rsqrt, 1)
LBI_STEP(log, 1)

LBI_INLINE lbi_piece lbi_step_exp(lbi_piece x)
{
    LBI_UNROLLED(i, LANES / LBI_EXP_LANES) lbi_words_exp(x.lanes + i * LBI_EXP_LANES);
    return x;
}

#define LBI_ADD lbi_step_add
#define LBI_SUB lbi_step_sub
#define LBI_MUL lbi_step_mul
#define LBI_DIV lbi_step_div
#define LBI_FMA lbi_step_fma
#define LBI_RCP lbi_step_rcp
#define LBI_RSQRT lbi_step_rsqrt
#define LBI_EXP lbi_step_exp
#define LBI_LOG lbi_step_log

LBI_INLINE lbi_number lbi_row_if_equal(const lbi_row *, lbi_number a, lbi_number b, lbi_number then,
                                       lbi_number otherwise)
{
    return lbi_words_differ(a.bits, b.bits) ? otherwise : then;
}

LBI_INLINE lbi_piece lbi_row_if_equal(const lbi_row *, lbi_piece a, lbi_number b, lbi_piece then,
                                      lbi_piece otherwise)
{
    LBI_UNROLLED(i, LANES)
    {
        a.lanes[i] = lbi_words_differ(a.lanes[i], b.bits) ? otherwise.lanes[i] : then.lanes[i];
    }
    return a;
}

/* `first` is a place of the row, or 0. */
LBI_INLINE lbi_piece lbi_row_if_within(const lbi_row *row, lbi_i64 first, lbi_i64 last,
                                       lbi_piece then, lbi_piece otherwise)
{
    lbi_place low = (lbi_place)first - row->place;
    lbi_place high = (lbi_place)max(min(last, row->length), -1LL) - row->place;
    LBI_UNROLLED(i, LANES)
    {
        if (i * LBI_LANE_STEP < low || i * LBI_LANE_STEP > high)
            then.lanes[i] = otherwise.lanes[i];
    }
    return then;
}

LBI_INLINE lbi_piece lbi_row_unless_dropped(const lbi_row *row, lbi_dice dice, lbi_piece value)
{
    lbi_random thrown;
    LBI_UNROLLED(i, LANES)
    {
        lbi_place place = row->place + i * LBI_LANE_STEP;
        if (!ADJACENT || i % 4 == 0)
            thrown = lbi_dice_throw(dice, place);
        int which = ADJACENT && LANES >= 4 ? i % 4 : (int)place & 3;
        lbi_u32 word = which & 2 ? (which & 1 ? thrown.words[3] : thrown.words[2])
                                 : (which & 1 ? thrown.words[1] : thrown.words[0]);
        value.lanes[i] = word < dice.threshold ? 0 : value.lanes[i];
    }
    return value;
}

LBI_INLINE lbi_number lbi_row_greater(const lbi_row *row, lbi_number m, lbi_piece a)
{
    LBI_UNROLLED(i, LANES)
    {
        m.bits = lbi_lane_exists(row, i) ? lbi_word_max(m.bits, a.lanes[i]) : m.bits;
    }
    return m;
}

LBI_INLINE lbi_number lbi_row_greatest(lbi_row *row, lbi_number m)
{
    auto greater = [](lbi_word a, lbi_word b) { return lbi_word_max(a, b); };
    return {lbi_crew_join(row->crew, m.bits, greater)};
}

#endif
