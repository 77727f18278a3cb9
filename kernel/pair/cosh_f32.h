/* cosh(x) in binary32, estimated in pairs of floats (expm1_family.h). */
#ifndef LBI_PAIR_COSH_F32_H
#define LBI_PAIR_COSH_F32_H

#include <lastbit/kernel/pair/expm1_family.h>

LBI_INLINE lbi_estimate lbi_cosh_f32_pair_estimate(lbi_u32 x)
{
    /* (e^|x| + 1 / e^|x|) / 2 */
    lbi_pair_growth e = lbi_pair_exp_of(x & LBI_F32_ABS);
    lbi_pair p = lbi_pair_significand(e);
    lbi_pair above = {lbi_float_halved(2 * e.k), 0};
    lbi_estimate out = lbi_round_pair(lbi_pair_add(p, lbi_pair_div(above, p)), LBI_COSH_PAIR_ERR);
    out.value += (lbi_u32)(e.k - 1) << 23;
    return lbi_with_edges(out, lbi_f32_beyond(x, LBI_SINH_LIMIT));
}

LBI_INLINE lbi_estimate lbi_cosh_f32_pair_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_level_off(x, out, LBI_SINH_LIMIT, LBI_F32_INF, LBI_F32_INF);
}

#endif
