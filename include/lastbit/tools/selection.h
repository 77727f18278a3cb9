/* Choosing the inputs of a check or a diff as the command line does, from the same options. */
#ifndef LASTBIT_TOOLS_SELECTION_H
#define LASTBIT_TOOLS_SELECTION_H

#include <lastbit/tools/check.h>

/* From `samples` on, each field is the option of `lastbit check` with that name, as error messages
 * call it. Zero or NULL means that it was not given. */
typedef struct lb_selection_options {
    size_t size; /* sizeof(lb_selection_options) */
    const lb_op *const *ops;
    size_t op_count;
    lb_type type;
    uint64_t samples;
    uint64_t seed;      /* below 2^53 */
    const char *range;  /* such as "-1:1" or "x=0:10,y=2.2" */
    const char *blocks; /* such as "0x3f,0xc0-0xc2" */
    const char *inputs; /* a path for lb_inputs_open; it must outlive the selection */
    int exhaustive;
    int digests;
} lb_selection_options;

typedef struct lb_selection lb_selection;

/* Vets the options for these operations, and opens the file of inputs. */
LB_API lb_status lb_selection_create(const lb_selection_options *options, lb_selection **selection);
LB_API void lb_selection_destroy(lb_selection *selection);

/* Overwrites `options` with the inputs for one operation. They point into the selection.
 *
 * If the operation has 2^32 inputs and nothing asks for fewer, a GPU tries them all. `device` may
 * be NULL for the CPU. If only some of the selection's operations have 2^32 inputs, `exhaustive`,
 * `blocks` and `digests` apply to those, and `samples` then to the others. */
LB_API lb_status lb_selection_choose(const lb_selection *selection, const lb_op *op,
                                     const lb_device *device, lb_check_options *options);

#endif
