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

/* A sum by index keeps what it knows of a place in a slot (index/slots.h). */
typedef struct lbi_index_job {
    lbi_lines lines;
    const long long *indices;
    long long out_length, first_place, slots;
    int hash_shift; /* or 0, where slot i is place first_place + i */
    int first_phase, last_phase;
    unsigned *state;
    unsigned long long *keys; /* NULL, or for each slot its index plus 1 once it is named */
} lbi_index_job;

#define LBI_INDEX_STATE_WORDS 4
#define LBI_PHASE_THREADS 1024

/* The terms of one place, as a part of the list. */
typedef struct lbi_index_group {
    long long index;
    unsigned start, count;
} lbi_index_group;

enum {
    LBI_LISTS_CLEAR,
    LBI_LISTS_COUNT,
    LBI_LISTS_ALLOT,
    LBI_LISTS_LIST
};

/* The walk of its lines is in runs, and had `line_length` lines along axis 0 before that. */
typedef struct lbi_lists_job {
    lbi_index_job index;
    long long line_length;
    int across; /* neighbouring threads take neighbouring runs, not groups */
    unsigned *counts, *list;
    /* Groups with more terms than `crowd` lie at the end, and get larger teams. */
    lbi_index_group *groups, *groups_end;
    unsigned crowd;
    lbi_team_shape crowded_team;
} lbi_lists_job;

enum {
    LBI_TOTALS_BEGIN,
    LBI_TOTALS_MEASURE,
    LBI_TOTALS_CLEAR,
    LBI_TOTALS_ADD,
    LBI_TOTALS_ROUND
};

typedef struct lbi_totals_job {
    lbi_index_job index;
    int across, digit_bits;
    long long *planes;
} lbi_totals_job;

#endif
