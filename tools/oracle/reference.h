/* Each function in MPFR's terms. */
#ifndef LBI_ORACLE_REFERENCE_H
#define LBI_ORACLE_REFERENCE_H

#include <stdint.h>

#include <mpfr.h>

#include "oracle/question.h"

/* The precision of operands: enough for every type. */
#define LBI_OPERAND_BITS 53

/* Rounds to nearest and returns the ternary value. Needs MPFR's widest exponent range. */
int lbi_reference(lbi_fn function, mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_srcptr z);

#endif
