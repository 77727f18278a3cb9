/* A sorted list of tensors that takes a few MiB of memory however long it is. A long one is sorted
 * in runs, which wait in a temporary file and are then merged. */
#ifndef LBI_TENSOR_LISTING_H
#define LBI_TENSOR_LISTING_H

#include <stdio.h>

#include "tensor/stored.h"
#include "tensor/tensor.h"

/* An empty one has only its order set. */
typedef struct lbi_listing {
    int (*order)(const void *first, const void *second);
    size_t count;
    lbi_stored_copy **held; /* those that are not in the file */
    size_t held_count, held_bytes;
    FILE *file; /* or NULL: the runs, and from `table` on the place of each record, in order */
    struct lbi_run *runs;
    size_t run_count;
    uint64_t table;
    lbi_stored_copy *latest; /* the one that was read last */
} lbi_listing;

/* Adds a copy. Once all are added, sort them, and then read them. */
lb_status lbi_listing_add(lbi_listing *listing, const lbi_stored *tensor);
lb_status lbi_listing_sort(lbi_listing *listing);
void lbi_listing_free(lbi_listing *listing);

/* *tensor lasts until the next call. */
lb_status lbi_listing_at(lbi_listing *listing, size_t index, const lbi_stored **tensor);

/* In a list by name: sets *index, to `count` if there is no such tensor. */
lb_status lbi_listing_find(lbi_listing *listing, const char *name, size_t *index);

#endif
