/* Measuring an unrounded number against the oracle's. */
#ifndef LBI_TESTS_ERRORS_H
#define LBI_TESTS_ERRORS_H

#include <lastbit/kernel/target/target.h>
#include <math.h>

#include "oracle/oracle.h"

/* The relative error of (high + low / 2^64) * 2^(exponent - 64). */
static inline double error_of(lbi_u64 high, lbi_u64 low, int exponent, const mpfr_t exact)
{
    MPFR_DECL_INIT(got, 160);
    mpfr_set_ui_2exp(got, high, 64, MPFR_RNDN);
    mpfr_add_ui(got, got, low, MPFR_RNDN);
    mpfr_mul_2si(got, got, exponent - 128, MPFR_RNDN);
    mpfr_div(got, got, exact, MPFR_RNDN);
    mpfr_abs(got, got, MPFR_RNDN);
    mpfr_sub_ui(got, got, 1, MPFR_RNDN);
    return fabs(mpfr_get_d(got, MPFR_RNDN));
}

#endif
