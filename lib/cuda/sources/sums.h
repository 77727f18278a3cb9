/* What the host hands to the kernels of the sums. */
#ifndef LBI_GPU_SUMS_H
#define LBI_GPU_SUMS_H

#include "walk.h"

#define LBI_SUM_THREADS 256
#define LBI_SCAN_RUN 8

/* The most that an estimate takes in memory. */
#define LBI_ESTIMATE_BYTES 24

/* How sum.cu reads its terms: one by one, in runs along a sum, or in runs across several sums. */
#define LBI_SINGLY 0
#define LBI_ALONG 1
#define LBI_ACROSS 2

/* An lbi_team (team.h). */
typedef struct lbi_team_shape {
    int size, stride;
} lbi_team_shape;

/* In the walks, x, y and out are views 0, 1 and 2. */
typedef struct lbi_sum_job {
    const void *x, *y;
    void *out;
    unsigned long long divisor;
    int out_type, exactly;
    lbi_team_shape team, ending; /* of the first kernel and of the second */
    int parts, shares;           /* how many blocks of each of those work on one result */
    void *estimates;             /* with several parts, one for each result and part */
    long long *totals; /* with several shares, a stored exact sum and a count for each result */
    lbi_gpu_walk kept, summed;
} lbi_sum_job;

/* An lbi_axis_plan. x, base and out are views 0, 1 and 2. */
typedef struct lbi_lines {
    const void *x, *base;
    void *out;
    int base_type, exactly;
    long long length, steps[3];
    lbi_team_shape team;
    lbi_gpu_walk others;
} lbi_lines;

/* With several parts of each line, the arrays have an element for each line and part. */
typedef struct lbi_scan_job {
    lbi_lines lines;
    int parts;
    long long part_length;
    void *estimates;
    long long *totals;
    int *unsure;
} lbi_scan_job;

/* The results of some places along some lines, from the terms of some indices. */
typedef struct lbi_index_job {
    lbi_lines lines;
    const long long *indices;
    long long out_length, first_place, places, first_line, line_count, first_term, terms;
    int places_first; /* neighbouring threads take neighbouring places, not lines */
    unsigned *state;  /* the counters of index_sum.cu */
    /* A place's terms are those in `list` before its end. */
    unsigned *counts, *ends, *list;
    /* The places with more terms than `crowd` are listed, and summed in a launch of their own. */
    unsigned crowd, *crowded;
    int takes_crowded;
    long long *totals;
} lbi_index_job;

#endif
