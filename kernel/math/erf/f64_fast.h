/* The error function in fast mode. catalog/fast.tsv has its bounds. */
#ifndef LBI_ERF_F64_FAST_H
#define LBI_ERF_F64_FAST_H

#include <lastbit/kernel/math/erf/f64_doubles.h>

#define LBI_FAST_ERF_F64

LBI_INLINE lbi_wide lbi_erf_f64_fast(lbi_wide x)
{
    lbi_erf_f64_row row = lbi_erf_f64_reduce(x);
    lbi_wide w = lbi_wide_mul(row.a, row.z);
    lbi_wide s = lbi_wide_mul(row.z, row.z);
    lbi_wide bend = lbi_wide_mad(s, lbi_wide_of(lbi_erf_f64_third), w);
    lbi_wide run = lbi_wide_mad(lbi_wide_sub(lbi_erf_f64_rest(w, s, 7), bend), row.z, row.z);
    lbi_wide y = lbi_wide_add(lbi_wide_mad(row.slope.hi, run, row.value.lo), row.value.hi);
    return lbi_fast_level_off(x, y, LBI_ERF_F64_LIMIT);
}

#endif
