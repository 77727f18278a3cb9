/* Inputs from a file, and the two readers that fill them in. */
#ifndef LBI_INPUTS_INPUTS_H
#define LBI_INPUTS_INPUTS_H

#include <lastbit/tools/inputs.h>

#include "tensor/tensor.h"

#define LBI_MOST_READ (1U << 26)
#define LBI_LONGEST_LIST (64U << 20)

#define LBI_MOST_FETCHED 1024
#define LBI_HEADER_SIZE 96

/* An operand whose values lie evenly spaced in a file. */
typedef struct lbi_column {
    int file;       /* its own handle; 0 if this is no column */
    uint64_t start; /* in bytes */
    size_t step;    /* in elements, at most LBI_OPERANDS */
    bool swapped;
} lbi_column;

struct lb_inputs {
    lb_type type;
    int arity;
    size_t count;
    void *operands[LBI_OPERANDS]; /* NULL for one that stays in the file, as a column */
    lbi_column columns[LBI_OPERANDS];
    bool may_stay;   /* whether any may */
    lbi_tensor file; /* only its path, and while it is read its descriptor */
    char *path;
    char header[LBI_HEADER_SIZE]; /* empty, or as lb_inputs_header gives it */
};

/* The bits of `count` values of an operand, from 1 to LBI_MOST_FETCHED. Safe on several threads. */
lb_status lbi_inputs_fetch(const lb_inputs *inputs, int operand, uint64_t first, size_t count,
                           uint64_t *bits);

/* Fails with LB_ERROR_MEMORY, naming the file. */
#define lbi_inputs_lack_memory(path)                                                               \
    lbi_fail(LB_ERROR_MEMORY,                                                                      \
             "out of memory for the inputs in '%s'; split the file, or save them as a .npy file "  \
             "in C order, which needs no memory",                                                  \
             path)

/* Both take inputs with only a type and an arity. Their owner frees them, whatever the status. */

/* `path` serves only for messages. */
lb_status lbi_inputs_from_list(lb_inputs *inputs, const char *path, const char *bytes, size_t size);

/* `file` is open. `name` chooses a tensor, or is NULL. */
lb_status lbi_inputs_from_tensors(lb_inputs *inputs, const lbi_tensor *file, uint64_t size,
                                  const char *name);

#endif
