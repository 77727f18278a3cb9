/* Compiled code on disk. It only saves time, so nothing here can fail. */
#ifndef LBI_CUDA_CACHE_H
#define LBI_CUDA_CACHE_H

#include <stddef.h>
#include <stdint.h>

/* The image that was kept under the key, which the caller frees. NULL if it is missing or
 * damaged. */
char *lbi_cache_read(uint64_t key);

void lbi_cache_write(uint64_t key, const char *image, size_t size);

#endif
