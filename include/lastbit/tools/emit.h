/* Self-contained source code of lastbit's functions, for a compiler or a program to embed. */
#ifndef LASTBIT_TOOLS_EMIT_H
#define LASTBIT_TOOLS_EMIT_H

#include <lastbit/tools/lower.h>

/* LB_OK if lb_emit has this combination; otherwise LB_ERROR_UNSUPPORTED. For llvm it speaks of this
 * machine's triple. */
LB_API lb_status lb_emit_require(const lb_op *op, lb_type type, lb_mode mode, lb_target target);

typedef struct lb_emit_options {
    size_t size; /* sizeof(lb_emit_options) */
    const lb_op *const *ops;
    size_t op_count;
    lb_type type;
    lb_mode mode;
    lb_target target;
    const char *architecture; /* as in lb_lowering_options */
    const lb_mode *modes;     /* NULL, or one for each operation, in place of `mode` */
} lb_emit_options;

typedef struct lb_code lb_code;

/* Fails, and sets *code to NULL, unless every operation exists in that type and mode on that
 * target. Another type or a lower accuracy is never substituted. */
LB_API lb_status lb_emit(const lb_emit_options *options, lb_code **code);
LB_API void lb_code_destroy(lb_code *code);

/* The source. Texts for c, cuda or opencl can be concatenated, whatever their operations and modes.
 */
LB_API const char *lb_code_text(const lb_code *code);

/* The function to call for ops[index], such as "lb_exp_f32"; NULL past the last. */
LB_API const char *lb_code_function(const lb_code *code, size_t index);

#endif
