/* The builds of the f64 kernels, on the terms of ../path.h. They are compiled apart from the other
 * types, since only some operations have them. */
#ifndef LBI_CPU_F64_PATH_H
#define LBI_CPU_F64_PATH_H

#include "../path.h"

typedef double lbi_f64_scalar_fn(double x, double y, double z);
typedef lbi_u64 lbi_f64_accurate_fn(lbi_u64 x, lbi_u64 y, lbi_u64 z);
typedef void lbi_f64_array_fn(size_t n, const double *x, const double *y, const double *z,
                              double *out);

/* Without a fast form, both are the exact one. */
typedef struct lbi_f64_scalars {
    lbi_f64_scalar_fn *exact, *fast;
} lbi_f64_scalars;

typedef struct lbi_f64_arrays {
    lbi_f64_array_fn *exact, *fast;
} lbi_f64_arrays;

/* Either table, of the functions op_exact_KIND and op_fast_KIND. */
#define LBI_F64_TABLE(op, kind)                                                                    \
    {                                                                                              \
        op##_exact_##kind, op##_f64_if_fast(op##_fast_##kind, op##_exact_##kind)                   \
    }

#endif
