/* The tail of a Gaussian, which erfc and gelu share in the 16-bit formats.
 *
 * Method   With a = |x|, the tail is e^(-rate a^2) t P(t), where t = 1 / (1 + step a). The square
 * is exact.
 */
#ifndef LBI_SINGLE_TAIL_FAMILY_H
#define LBI_SINGLE_TAIL_FAMILY_H

#include <lastbit/kernel/data/special_single.h>
#include <lastbit/kernel/single/exp_family.h>

/* a, given a tail's constants. */
LBI_INLINE lbi_floats lbi_tail_operand(lbi_bits x, float step, float limit)
{
    (void)step;
    return lbi_float_min(lbi_magnitude(x), lbi_float_of(limit));
}

LBI_INLINE lbi_floats lbi_single_tail(lbi_bits x, float rate, float step, float limit,
                                      LBI_IN_TABLE float *c, int count, lbi_format format)
{
    lbi_floats a = lbi_tail_operand(x, step, limit);
    lbi_floats t = lbi_float_inverse(lbi_float_fma(a, lbi_float_of(step), lbi_float_of(1)));
    lbi_floats part = lbi_part_of_exp(lbi_float_mul(a, a), -rate, format);
    return lbi_times_whole(lbi_float_mul(t, lbi_float_polynomial(t, c, count)), part, format);
}

#endif
