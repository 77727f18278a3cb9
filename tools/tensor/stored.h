/* What a file says of one of its tensors, and a copy of that in one piece of memory. */
#ifndef LBI_TENSOR_STORED_H
#define LBI_TENSOR_STORED_H

#include <stddef.h>
#include <stdint.h>

/* One tensor, of any dtype. */
typedef struct lbi_stored {
    const char *name;
    const char *dtype;
    const uint64_t *extent;
    uint32_t rank;
    uint32_t shard; /* the number of its file, in a checkpoint of several */
    uint64_t elements;
    uint64_t bytes;
    uint64_t from; /* where it starts in the file that was read; 0 if it is new */
    uint64_t to;   /* and in the one being written */
} lbi_stored;

typedef struct lbi_stored_copy {
    size_t size; /* of the whole */
    struct lbi_stored_copy *next;
    lbi_stored stored;
    uint64_t extent[]; /* and then the name and the dtype */
} lbi_stored_copy;

/* The caller frees it. NULL for want of memory. */
lbi_stored_copy *lbi_stored_copy_of(const lbi_stored *tensor);

/* Points `stored` at the record's own parts, after the record has moved. */
void lbi_stored_copy_link(lbi_stored_copy *record);

/* Orders of lbi_stored, for qsort. Numbers within names are ordered by value. An empty tensor comes
 * before one that starts at the same place. */
int lbi_stored_by_name(const void *first, const void *second);
int lbi_stored_by_place(const void *first, const void *second);

#endif
