/* A dense tensor in a file, or a single number. */
#ifndef LBI_TENSOR_TENSOR_H
#define LBI_TENSOR_TENSOR_H

#include <stdbool.h>

#include <lastbit/tools/apply.h>

#define LBI_OPERANDS 3

#define LBI_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* Small enough that the size of any file, in bytes, fits in an off_t. */
#define LBI_MAX_ELEMENTS (UINT64_C(1) << 59)

typedef struct lbi_shape {
    size_t rank;
    uint64_t extent[LB_MAX_RANK];
} lbi_shape;

typedef struct lbi_tensor {
    lb_type type;
    lbi_shape shape;
    bool fortran;     /* the first axis varies fastest, not the last */
    bool swapped;     /* its byte order is not this machine's */
    const char *path; /* NULL for a number */
    int file;
    uint64_t start; /* of the elements in the file, in bytes */
    uint64_t number;
    bool named; /* it is in a file that has names */
    char name[LB_TENSOR_NAME_SIZE];
    /* Only if `type` is no lb_type. */
    struct {
        char name[32];                 /* as the file has it, or as `known` does */
        const struct lbi_dtype *known; /* or NULL */
        size_t size;                   /* of an element; 0 if it is not a whole number of bytes */
        uint64_t bytes;
    } other;
} lbi_tensor;

/* What a reader takes. Without `any_dtype` that is an lb_type. */
typedef struct lbi_wanted {
    bool raw_is_bf16; /* as for lbi_npy_inspect */
    bool any_dtype;
} lbi_wanted;

/* How a message about a damaged file ends. */
#define LBI_AGAIN "copy or save it again"

#endif
