/* The argument of rows.cu's kernel. The host and the kernel both include this. */
#ifndef LBI_GPU_LAYERS_LAUNCH_H
#define LBI_GPU_LAYERS_LAUNCH_H

#include <lastbit/kernel/reduce/layers/row.h>

#define LBI_GPU_VIEWS LBI_ROW_VIEWS
#ifdef __CUDACC__
#include "walk.h"
#else
#include "../walk.h"
#endif

/* A formula that only sums may be split, so that many threads share a long row whose elements lie
 * far apart. The first launch estimates the sums of parts of it, and the second finishes. */
enum {
    LBI_UNSPLIT,
    LBI_PARTS,
    LBI_AFTER_PARTS
};

/* The most bytes of one part's estimates. */
#define LBI_PART_BYTES 48

typedef struct lbi_rows_launch {
    void *data[LBI_ROW_VIEWS];
    lbi_i64 first_row;
    lbi_u64 inverse[2]; /* doubles on either side of 1 / length, or both equal to it */
    void *estimates;    /* of each part */
    lbi_i64 parts, part_length;
    lbi_row_options options;
    lbi_gpu_walk rows, along;
} lbi_rows_launch;

#endif
