/* Attention whose arguments have been checked. */
#ifndef LBI_TENSOR_ATTENTION_H
#define LBI_TENSOR_ATTENTION_H

#include "rows.h"

/* The axes of its views. The heads that share a key head are its group, and keys and values have a
 * group of 1. */
enum {
    LBI_BATCH_AXIS,
    LBI_HEAD_AXIS,
    LBI_PLACE_AXIS,
    LBI_GROUP_AXIS,
    LBI_LAST_AXIS,
    LBI_ATTENTION_RANK
};

/* A view that is absent has rank 0. */
struct lbi_attention {
    lbi_layer layer;
    int flags;
    lbi_row_options options;
    lb_view q, k, v, mask, y, dy, dq, dk, dv, dmask, key;
};

/* Forward if it has y, and backward if it has dy. This way serves every backend and every call. */
lb_status lbi_attention_in_tiles(lbi_attention *attention);

/* What its tiles take in the quickest way. Beyond the backend's `tile_bytes` it takes another. */
size_t lbi_attention_tile_bytes(lbi_attention *attention);

#endif
