/* NumPy's .npy files, formats 1.0 to 3.0. */
#ifndef LBI_TENSOR_NPY_H
#define LBI_TENSOR_NPY_H

#include "tensor/tensor.h"

/* Whether an open file is named or starts like one. */
bool lbi_npy_is_meant(const lbi_tensor *file);

/* Describes the tensor in the open file, and checks its size against its header. It accepts every
 * dtype whose values are equal when their bytes are; but two raw bytes, which is how NumPy saves
 * bf16, only if `raw_is_bf16`. */
lb_status lbi_npy_inspect(lbi_tensor *tensor, uint64_t file_size, bool raw_is_bf16);

/* Fails for a tensor that is not of an lb_type, and says what it holds. */
lb_status lbi_npy_refuse_dtype(const lbi_tensor *tensor);

/* Writes the header for the tensor's type, which is not bf16, shape and order; sets its `start`. */
lb_status lbi_npy_write_header(lbi_tensor *tensor);

#endif
