/* Pairing the tensors of two sorted lists by name, without a list of the pairs. */
#ifndef LBI_DIFF_PAIRING_H
#define LBI_DIFF_PAIRING_H

#include "tensor/listing.h"

/* Where a pair starts in both lists. */
typedef struct lbi_cursor {
    size_t pair, next[2];
    uint64_t bytes_before; /* in A */
} lbi_cursor;

/* An empty one has only its names set. */
typedef struct lbi_pairing {
    lbi_listing *names[2];
    size_t count;
    uint64_t bytes;    /* of A's tensors */
    bool is_chosen;    /* it is one pair, whose names may differ */
    lbi_cursor cursor; /* after the pair that was read last */
    lbi_cursor *marks; /* every so many pairs, for readers that jump */
} lbi_pairing;

typedef struct lbi_pair {
    const lbi_stored *stored[2]; /* NULL where the list is empty, or lacks the name */
    uint64_t bytes_before;
} lbi_pair;

/* Call one of these two. Free the pairing whatever the status. */
lb_status lbi_pair_all(lbi_pairing *pairing);
lb_status lbi_pair_one(lbi_pairing *pairing, const size_t chosen[2]);
void lbi_pairing_free(lbi_pairing *pairing);

/* The pair lasts until either list is read again. */
lb_status lbi_pair_at(lbi_pairing *pairing, size_t index, lbi_pair *pair);

#endif
