/* The host's half of any sweep on an accelerator. The device makes each batch of inputs, runs the
 * trial's kernels, and scores the results. Only the cases that it cannot settle come back, and at
 * the end one score for each thread. */
#ifndef LBI_SWEEP_REMOTE_H
#define LBI_SWEEP_REMOTE_H

#include "sweep/sweep.h"

/* More than all the buffers need for one input. */
#define LBI_BYTES_PER_INPUT 128

enum {
    LBI_X,
    LBI_Y,
    LBI_Z,
    LBI_RESULTS,
    LBI_REFERENCES,
    LBI_SCORES,
    LBI_PEAK_TABLE,
    LBI_CASES,
    LBI_CASE_COUNT,
    LBI_PLAN,
    LBI_RULES,
    LBI_REMOTE_BUFFERS
};

typedef struct lbi_remote lbi_remote;

struct lbi_remote {
    /* Set by the caller. */
    const lbi_sweep *sweep;
    uint32_t full_batch;
    uint32_t threads; /* that score */
    size_t score_size;
    size_t case_size; /* 0 if every case is settled */
    uint32_t backlog; /* cases wait on the device until there are this many */
    uint32_t *peaks;  /* LBI_PEAKS, or NULL */
    /* Adds the scorer's arguments after the batch's size and the threads, and launches it. */
    lb_status (*score)(const lbi_remote *self, lbi_launch *launch, uint64_t first);
    lb_status (*take_cases)(const lbi_remote *self, const void *cases, uint32_t count);
    void (*take_score)(const lbi_remote *self, const void *score, uint32_t thread);
    void *context;

    /* Set by lbi_remote_run. */
    const lbi_function *maker, *scorer;
    lbi_buffer *buffers[LBI_REMOTE_BUFFERS];
};

/* `module` has the function that makes the inputs, and the one called `scorer`. */
lb_status lbi_remote_run(lbi_remote *self, lbi_module *module, const char *scorer);

#endif
