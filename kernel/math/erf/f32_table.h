/* erf, erfc and gelu where one lane reads a table cheaply.
 *
 * Method   a = n + h, with n the nearest node. One load gives f(n) and f'(n), and
 *          f(a) = f(n) + h f'(n) J, where J is the mean of a Gaussian's fall from n to a. J depends
 *          on both n and h, but is one polynomial in z = h (3 a / 2 - h) + shift. The shift is so
 *          small that floats give it.
 * Error    f32_table.sollya. The fits are sampled; the sweep of all inputs is the proof.
 */
#ifndef LBI_ERF_F32_TABLE_H
#define LBI_ERF_F32_TABLE_H

#include <lastbit/kernel/number/wide.h>

#if LBI_HAS_FLOATS && LBI_CHEAP_TABLES
#include <lastbit/kernel/generated/constants/erf_f32_table.h>

/* f(a), for the bits `size` of an a within the rows, which `wide` repeats. Adding w[0] rounds to a
 * node. J's terms 1 and 2 are `middle`. The others, c, are short enough to be part of a GPU's
 * instructions, and the last is 1. */
LBI_INLINE lbi_wide lbi_from_node(lbi_bits size, lbi_wide wide, LBI_IN_TABLE double (*rows)[2],
                                  int row_count, LBI_IN_TABLE float *w, int w_count,
                                  LBI_IN_TABLE double *middle, LBI_IN_TABLE double *c, int count)
{
    float a = lbi_as_floats(size);
    float t = lbi_float_add(a, w[0]);
    LBI_IN_TABLE double *row = lbi_node_row(rows, row_count, t, w[0]);
    float n = lbi_float_sub(t, w[0]);
    float h = lbi_float_sub(a, n); /* exact */

    float u = lbi_float_mul(n, h);
    float v = lbi_float_mul(h, h);
    float rate = w[w_count - 1];
    LBI_UNROLL
    for (int i = w_count - 2; i > 1; i--)
        rate = lbi_float_fma(rate, u, w[i]);
    float shift = lbi_float_mul(lbi_float_mul(v, lbi_float_fma(v, w[1], u)), rate);

    lbi_wide step = lbi_widen(lbi_as_bits(h));
    lbi_wide z = lbi_wide_mad(step, lbi_wide_msub(wide, 1.5, step), lbi_widen(lbi_as_bits(shift)));
    lbi_wide sum = lbi_wide_add(z, c[count - 2]);
    LBI_UNROLL
    for (int i = count - 3; i > 0; i--)
        sum = lbi_wide_mad(sum, z, c[i]);
    sum = lbi_wide_mad(lbi_wide_mad(lbi_wide_mad(sum, z, middle[1]), z, middle[0]), z, c[0]);
    lbi_wide at_node = row[0], slope = row[1]; /* together, so that they are one load */
    return lbi_wide_mad(lbi_wide_mul(slope, step), sum, at_node);
}
#endif

#endif
