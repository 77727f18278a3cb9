/* The argument of attention's kernels. The host and the kernels both include this.
 *
 * A *tile* is 64 queries by 64 keys. Its scores are stored as two *steps*, each of 32 keys for each
 * query in turn. A *strip* is the tiles of the same queries.
 */
#ifndef LBI_GPU_ATTENTION_LAUNCH_H
#define LBI_GPU_ATTENTION_LAUNCH_H

#include <lastbit/kernel/reduce/layers/row.h>

#define LBI_AT_TILE 64
#define LBI_AT_STEP 32
#define LBI_AT_TILE_THREADS 128
#define LBI_AT_ROW_THREADS 256

/* The shared memory of a block. The kernel for rows also has a word for each of its keys. */
#define LBI_AT_TILE_SHARED(width) (2 * 8 * LBI_AT_STEP * (((width) + 31) / 32 * 32) + 2048)
#define LBI_AT_ROW_SHARED (16 * 5 * LBI_AT_ROW_THREADS + 256)

enum {
    LBI_AT_Q,
    LBI_AT_K,
    LBI_AT_V,
    LBI_AT_MASK,
    LBI_AT_Y,
    LBI_AT_DY,
    LBI_AT_DQ,
    LBI_AT_DK,
    LBI_AT_DV,
    LBI_AT_TENSORS
};

/* The steps are in bytes. */
typedef struct lbi_at_tensor {
    char *data;
    lbi_i64 batch_step, head_step, place_step, last_step;
} lbi_at_tensor;

/* From `first`, and before `end`. */
typedef struct lbi_at_span {
    int first, end;
} lbi_at_span;

typedef struct lbi_at_launch {
    lbi_at_tensor tensors[LBI_AT_TENSORS];
    lbi_row_options options;
    int heads, group, queries, keys;
    int diagonal;               /* query i sees no key beyond i + diagonal */
    int first_head, head_count; /* of this launch, counted through the batch */
    int strips, key_tiles;      /* of a head */
    int lead;                   /* strip s has up to s + lead tiles */
    /* Forward, the first has a strip for each block. Backward, they have w and dx for all heads. */
    lbi_u32 *planes[2];
    lbi_at_span *spans; /* backward, the steps of each strip that the mask does not hide */
} lbi_at_launch;

/* The sum of the integers below `end`, each brought into the range from 0 to `most`. */
LBI_INLINE lbi_i64 lbi_at_staircase(lbi_i64 end, lbi_i64 most)
{
    lbi_i64 rising = end < 0 ? 0 : end < most ? end : most;
    return rising * (rising - 1) / 2 + (end > most ? end - most : 0) * most;
}

/* The tiles of a head's strips before that one. */
LBI_INLINE lbi_i64 lbi_at_tiles_before(const lbi_at_launch *launch, int strip)
{
    return lbi_at_staircase(strip + launch->lead, launch->key_tiles) -
           lbi_at_staircase(launch->lead, launch->key_tiles);
}

#endif
