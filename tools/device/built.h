/* Digests of what a compiler built, by which shards know that they ran the same code. */
#ifndef LBI_DEVICE_BUILT_H
#define LBI_DEVICE_BUILT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LBI_NO_DIGEST 0

/* Of an ELF image, only the code and data count: debugging sections and build IDs tell where it was
 * built. Any other image counts whole. */
uint64_t lbi_image_digest(const void *image, size_t size);

/* The digest of a loaded library's file, and of those of the libraries that it needs, directly or
 * not, and that LD_PRELOAD puts before them. The C library and its loader are left to their
 * version.
 *
 * `is_newest` says that nothing else has been loaded since it was. Whatever its constructors loaded
 * then counts too. Gives LBI_NO_DIGEST if one of the files cannot be read. */
uint64_t lbi_library_digest(void *library, bool is_newest);

/* The same for the liblastbit that is running. */
uint64_t lbi_lastbit_digest(void);

#endif
