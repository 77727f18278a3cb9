/* Structs that start with their own size, passed between programs and libraries of other ages. */
#ifndef LBI_BASE_SIZED_H
#define LBI_BASE_SIZED_H

#include <stddef.h>

#include <lastbit/status.h>

/* Copies a caller's options into `ours`. Fields that the caller lacks become zero; fields that
 * only the caller has must be zero. `name` is the struct's, for the message. */
lb_status lbi_sized_read(void *ours, size_t our_size, const void *theirs, const char *name);

/* Fills as much of a caller's result as it has room for, and keeps its size field. */
lb_status lbi_sized_write(void *theirs, const void *ours, size_t our_size, const char *name);

#endif
