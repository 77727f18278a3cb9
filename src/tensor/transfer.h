/* Whole reads and writes at an offset of a tensor's file. Several threads may share one file. */
#ifndef LBI_TENSOR_TRANSFER_H
#define LBI_TENSOR_TRANSFER_H

#include "tensor/tensor.h"

/* Opens tensor->path, a regular file, for reading. The caller closes tensor->file unless it is -1.
 */
lb_status lbi_open_file(lbi_tensor *tensor, uint64_t *file_size);

lb_status lbi_read_at(const lbi_tensor *tensor, uint64_t offset, void *to, size_t bytes);
lb_status lbi_write_at(const lbi_tensor *tensor, uint64_t offset, const void *from, size_t bytes);

#endif
