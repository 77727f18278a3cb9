/* The operations, types and modes, by name. */
#ifndef LASTBIT_TOOLS_CATALOG_H
#define LASTBIT_TOOLS_CATALOG_H

#include <stddef.h>

#include <lastbit/kinds.h>
#include <lastbit/tools/status.h>

/* An operation of the catalogue. Handles are static: never freed, equal when the same. */
typedef struct lb_op lb_op;

/* The operations whose result has their operands' type, in catalogue order; NULL past the last. */
LB_API const lb_op *lb_op_at(size_t index);

/* The conversions to_f32, to_f16, to_bf16 and to_f64, whose type is that of the source. */
LB_API const lb_op *lb_conversion_at(size_t index);

/* Finds an operation of either list. */
LB_API lb_status lb_op_find(const char *name, const lb_op **op);
LB_API const char *lb_op_name(const lb_op *op);
LB_API const char *lb_op_summary(const lb_op *op);
LB_API int lb_op_arity(const lb_op *op);

/* Nonzero unless the operation is algebraic, as div and sqrt are. */
LB_API int lb_op_is_transcendental(const lb_op *op);

/* LB_OK if lastbit has this combination; otherwise LB_ERROR_UNSUPPORTED. */
LB_API lb_status lb_op_require(const lb_op *op, lb_type type, lb_mode mode);

LB_API lb_type lb_op_result_type(const lb_op *op, lb_type type);

/* The scalar function's name, such as "lb_div_f16_fast" or "lb_f32_to_f16"; the array function's
 * adds "_array". The string is static. NULL if lb_op_require refuses the combination. */
LB_API const char *lb_op_function_name(const lb_op *op, lb_type type, lb_mode mode);

/* In bytes; 0 for a value outside the enumeration. */
LB_API size_t lb_type_size(lb_type type);

LB_API lb_status lb_type_find(const char *name, lb_type *type);
LB_API lb_status lb_mode_find(const char *name, lb_mode *mode);

/* NULL for a value outside the enumeration. */
LB_API const char *lb_type_name(lb_type type);
LB_API const char *lb_mode_name(lb_mode mode);

#endif
