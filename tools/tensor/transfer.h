/* Whole reads and writes at an offset of a tensor's file. Several threads may share one file. */
#ifndef LBI_TENSOR_TRANSFER_H
#define LBI_TENSOR_TRANSFER_H

#include "tensor/tensor.h"

/* Opens tensor->path, a regular file, for reading. The caller closes tensor->file unless it is -1.
 */
lb_status lbi_open_file(lbi_tensor *tensor, uint64_t *file_size);

/* Telling formats apart. `magic` has up to 8 bytes. */
#define LBI_ZIP_MAGIC "PK"
bool lbi_starts_with(const lbi_tensor *file, const char *magic);
bool lbi_ends_with(const char *name, const char *suffix);
bool lbi_is_folder(const char *path);

lb_status lbi_read_at(const lbi_tensor *tensor, uint64_t offset, void *to, size_t bytes);
lb_status lbi_write_at(const lbi_tensor *tensor, uint64_t offset, const void *from, size_t bytes);

#endif
