/* Calls an operation in any format and mode: on the chosen path, under the default floating-point
 * modes, and leaving errno as it was. The operands that it lacks must be x again. */
#ifndef LBI_CPU_CALL_H
#define LBI_CPU_CALL_H

#include "path.h"

typedef struct lbi_operation {
    int arity;
    lbi_accurate_fn *at_midpoints; /* NULL if the f32 result always narrows to the right bits */
    lbi_f32_array_fn *vendor;
    lbi_scalar_fn *exact, *fast; /* the public functions of f32 */
    const lbi_scalars *scalars[LBI_PATH_COUNT];
    const lbi_arrays *arrays[LBI_PATH_COUNT];
} lbi_operation;

typedef enum lbi_mode {
    LBI_EXACT,
    LBI_VENDOR,
    LBI_FAST
} lbi_mode;

typedef struct lbi_variant {
    lbi_format format;
    lbi_mode mode;
} lbi_variant;

float lbi_call_exact(float x, float y, float z, const lbi_operation *op);
float lbi_call_vendor(float x, float y, float z, const lbi_operation *op);
float lbi_call_fast(float x, float y, float z, const lbi_operation *op);
uint16_t lbi_call_16(uint16_t x, uint16_t y, uint16_t z, const lbi_operation *op, lbi_variant how);
void lbi_call_array(size_t n, const void *x, const void *y, const void *z, void *out,
                    const lbi_operation *op, lbi_variant how);

#endif
