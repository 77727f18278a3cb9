/* What lib/cuda/random.c hands to random.cu. */
#ifndef LBI_GPU_RANDOM_H
#define LBI_GPU_RANDOM_H

#include <lastbit/kernel/reduce/random.h>

#include "walk.h"

#define LBI_RANDOM_THREADS 256

typedef struct lbi_random_job {
    lbi_random_options options;
    void *data[LBI_RANDOM_VIEWS];
    lbi_gpu_walk walk;
} lbi_random_job;

#endif
