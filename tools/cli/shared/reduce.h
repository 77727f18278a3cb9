/* What the commands share for sums, products and layers. */
#ifndef LBI_CLI_SHARED_REDUCE_H
#define LBI_CLI_SHARED_REDUCE_H

#include <jansson.h>

#include "command.h"

extern struct cli_reduce_texts {
    const char *result_type, *axis, *kind, *shape;
} cli_reduce;

/* clang-format off */
#define CLI_RESULT_TYPE_OPTION                                                                     \
    {.name = "result-type", .value = "TYPE", .text = &cli_reduce.result_type,                      \
     .help = "of a sum or a product (default: the operands' type)", .of_tensors = true}
#define CLI_AXIS_OPTION                                                                            \
    {.name = "axis", .value = "AXES", .text = &cli_reduce.axis,                                    \
     .once = "several axes are written 0,2",                                                       \
     .help = "such as -1 or 0,2 (default: -1; all in a sum, 0 in index_sum)", .of_tensors = true}
#define CLI_SEEDED_OPTIONS                                                                         \
    {.name = "kind", .value = "KIND", .text = &cli_reduce.kind,                                    \
     .help = "only ordinary, ill-conditioned or tying terms", .of_tensors = true},                 \
    {.name = "shape", .value = "SHAPE", .text = &cli_reduce.shape,                                 \
     .help = "the length of a sum, or MxKxN for matmul", .of_tensors = true}
/* clang-format on */

/* Whether the word names such an operation. */
bool cli_is_reduction(const char *word);

/* Whether the first operand does. */
bool cli_reduces(const cli_args *args);

/* Refuses the options that are only for those. */
cli_exit cli_refuse_reduce_options(const cli_args *args);

/* Starts a request from the options above, the type and the user's code. `refused` is NULL, or
 * ends with NULL: the command's options that are only for functions. */
cli_exit cli_reduce_request(const cli_args *args, const lb_kernel_options *code,
                            const char *const *refused, lb_reduce_options *request);

/* Requires that every operand name such an operation, and only one if the code is single. */
cli_exit cli_reduce_vet_ops(const cli_args *args, const lb_kernel_options *code);

/* The fields that say what was run, and where. */
json_t *cli_reduce_json(const lb_device *device, const lb_reduce_options *request, lb_type type,
                        lb_type result_type);

#endif
