/* Literals, as the inputs of statements. */
#ifndef LBI_SCAN_NUMBER_H
#define LBI_SCAN_NUMBER_H

#include "scan/statement.h"

/* For an operation of `width` bits: 64, or anything less. */
lbi_input lbi_integer_input(uint64_t value, unsigned width);
lbi_input lbi_real_input(double value, unsigned width);

/* The value of hexadecimal digits; of the last 16 if there are more. */
uint64_t lbi_hexadecimal(lbi_span digits);

/* Reads "12", "1.5" or "2.5e-1", in any locale. A real number need only be close. */
lbi_input lbi_decimal_input(lbi_span text, bool negative, unsigned width);

#endif
