/* The activations, with the contract of MPFR's own functions when they round to nearest. They need
 * MPFR's widest exponent range, and give a zero for anything under the square root of its least. */
#ifndef LBI_ORACLE_ACTIVATIONS_H
#define LBI_ORACLE_ACTIVATIONS_H

#include <stdint.h>

#include <mpfr.h>

#include "oracle/question.h"

/* Returns the ternary value. */
int lbi_mpfr_activation(lbi_fn function, mpfr_ptr result, mpfr_srcptr x);

#endif
