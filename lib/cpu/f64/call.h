/* Calls an operation in f64, on the terms of ../call.h. */
#ifndef LBI_CPU_F64_CALL_H
#define LBI_CPU_F64_CALL_H

#include "../call.h"
#include "path.h"

typedef struct lbi_f64_operation {
    lbi_f64_array_fn *vendor;
    const lbi_f64_scalars *scalars[LBI_PATH_COUNT];
    const lbi_f64_arrays *arrays[LBI_PATH_COUNT];
} lbi_f64_operation;

double lbi_f64_call(double x, double y, double z, const lbi_f64_operation *op, lbi_mode mode);
void lbi_f64_call_array(size_t n, const double *x, const double *y, const double *z, double *out,
                        const lbi_f64_operation *op, lbi_mode mode);

#endif
