/* A quick way to pow's exact results, for the exponents that models use. */
#ifndef LBI_CPU_FORMULA_POWER_H
#define LBI_CPU_FORMULA_POWER_H

#include <stddef.h>

#include <lastbit/kinds.h>

/* Computes whole vectors in f32, f16 or bf16, as long as each y is the first one, and that is 0.5,
 * -0.5, or a whole number from -16 to 16 other than 0. Stops early at a result that it cannot
 * round. Returns how many elements it did. It expects the default floating-point modes. */
typedef size_t lbi_power_fn(lb_type type, size_t n, const char *x, const char *y, char *out);

#endif
