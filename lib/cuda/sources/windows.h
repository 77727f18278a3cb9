/* What the host hands to the kernels of lib/tensor/windows.h. */
#ifndef LBI_GPU_WINDOWS_H
#define LBI_GPU_WINDOWS_H

#include <lastbit/kernel/reduce/window.h>

#define LBI_GPU_VIEWS LBI_WINDOW_VIEWS
#include "sums.h"

/* A block of the gather copies so many rows, with a thread on each column. */
#define LBI_GATHER_ROWS 16

typedef struct lbi_gather_job {
    const void *x;
    void *out;
    long long starts[LBI_WINDOW_Y], places[LBI_TAP_AXES];
    lbi_gpu_walk rows, columns;
} lbi_gather_job;

typedef struct lbi_windows_job {
    const void *x, *y, *bias;
    void *out;
    int exactly;
    lbi_team_shape team;
    long long starts[LBI_WINDOW_VIEWS];
    lbi_taps taps;
    lbi_gpu_walk results;
} lbi_windows_job;

#endif
