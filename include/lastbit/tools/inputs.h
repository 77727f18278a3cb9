/* Inputs of an operation, read from a file: .npy, .safetensors, or a list in text or CSV. */
#ifndef LASTBIT_TOOLS_INPUTS_H
#define LASTBIT_TOOLS_INPUTS_H

#include <lastbit/tools/catalog.h>

typedef struct lb_inputs lb_inputs;

/* Reads at least one input of `arity` operands, from 1 to 3, into memory. A tensor must hold the
 * type; a list's numbers are rounded to it once. `path` may be FILE.safetensors:NAME, and for a
 * list a pipe, or "-" for standard input. docs/check.md has the formats and their limits. */
LB_API lb_status lb_inputs_read(const char *path, lb_type type, int arity, lb_inputs **inputs);

/* The same for the option `inputs` of a check or a diff. A tensor stays in its file, and is read
 * piece by piece, unless its order or broadcasting scatters an operand's values. */
LB_API lb_status lb_inputs_open(const char *path, lb_type type, int arity, lb_inputs **inputs);

LB_API void lb_inputs_destroy(lb_inputs *inputs);

/* The line of a list that was taken as its header, as in "line 1, 'x,y'"; otherwise NULL. */
LB_API const char *lb_inputs_header(const lb_inputs *inputs);

LB_API size_t lb_inputs_count(const lb_inputs *inputs);

/* The array of x for index 0, of y for 1 and of z for 2; NULL beyond the arity, and for one that
 * lb_inputs_open left in the file. */
LB_API const void *lb_inputs_operand(const lb_inputs *inputs, int index);

#endif
