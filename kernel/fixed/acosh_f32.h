/* acosh(x) in binary32, estimated in integers (inverse_family.h). */
#ifndef LBI_FIXED_ACOSH_F32_H
#define LBI_FIXED_ACOSH_F32_H

#include <lastbit/kernel/fixed/inverse_family.h>

LBI_INLINE lbi_estimate lbi_acosh_f32_fixed_estimate(lbi_u32 x)
{
    int k = lbi_excess_exponent(x);
    lbi_u64 a = lbi_q60_of(x, k);
    lbi_refined c = lbi_q60_sqrt(lbi_q60_square(a) - lbi_q60_power(2 * k));
    lbi_estimate out = lbi_fixed_log_ratio(a + c.digits, LBI_Q60_ONE, k, 1);
    out.unsure |= c.unsure;
    return lbi_with_edges(out, lbi_acosh_is_edge(x));
}

LBI_INLINE lbi_estimate lbi_acosh_f32_fixed_edges(lbi_u32 x, lbi_estimate out)
{
    return lbi_acosh_edges(x, out);
}

#endif
