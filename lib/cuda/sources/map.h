/* What lib/cuda/map.c hands to map.cu. */
#ifndef LBI_GPU_MAP_H
#define LBI_GPU_MAP_H

#include "walk.h"

#define LBI_MAP_THREADS 128

/* The operands, and then the result. */
typedef struct lbi_map_job {
    void *data[LBI_GPU_VIEWS];
    long long steps[LBI_GPU_VIEWS]; /* along the innermost axis */
    long long length;               /* of that axis */
    long long first;                /* the launch's first run */
    lbi_gpu_walk runs;
} lbi_map_job;

#endif
