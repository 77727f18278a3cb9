/* The text at the start of a .npy file: a Python dictionary of three fields. */
#ifndef LBI_TENSOR_NPY_HEADER_H
#define LBI_TENSOR_NPY_HEADER_H

#include "tensor/tensor.h"

typedef struct lbi_npy_header {
    char descr[32]; /* the dtype, in printable characters */
    /* The dtype is a list of fields. Reading stops there, so the other members mean nothing. */
    bool structured;
    bool fortran;
    lbi_shape shape;
} lbi_npy_header;

/* Reads `length` characters, which a terminator must follow. Returns NULL, or what is wrong. */
const char *lbi_npy_parse_header(const char *text, size_t length, lbi_npy_header *header);

#endif
