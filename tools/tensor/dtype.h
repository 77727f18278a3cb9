/* The dtypes that are not an lb_type, but whose elements mean something to a comparison. */
#ifndef LBI_TENSOR_DTYPE_H
#define LBI_TENSOR_DTYPE_H

#include <stdbool.h>

#include <lastbit/tools/diff.h>

typedef struct lbi_dtype {
    const char *name; /* in a .safetensors file, and in reports */
    const char *code; /* in a .npy file, without the byte order; or NULL */
    size_t size;
    lb_tensor_integers integers;
    /* An element is `parts` numbers. One is a NaN if its bits under `mask` are from `least` to
     * `most`. There are no parts if the dtype has no NaN. */
    struct {
        size_t parts;
        uint64_t mask, least, most;
    } nan;
} lbi_dtype;

/* NULL for any other. */
const lbi_dtype *lbi_dtype_named(const char *name);
const lbi_dtype *lbi_dtype_coded(const char *code);

/* `element` is in this machine's byte order. */
bool lbi_dtype_is_nan(const lbi_dtype *dtype, const void *element);

#endif
