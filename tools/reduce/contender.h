/* Code that computes a problem: lastbit on some device, a peer, or the user's. */
#ifndef LBI_REDUCE_CONTENDER_H
#define LBI_REDUCE_CONTENDER_H

#include "device/kernel.h"
#include "reduce/problem.h"

typedef struct lbi_contender lbi_contender;

/* A problem, with its tensors where one contender needs them. All zeros is an empty one. */
typedef struct lbi_staged {
    const lbi_contender *contender;
    const lbi_problem *problem;
    lbi_call_views views;
    lbi_buffer *buffers[LBI_VIEWS]; /* on a device */
    float *widened[LBI_VIEWS];
} lbi_staged;

/* The first member of each kind of contender. */
struct lbi_contender {
    lb_device *device;
    const char *plain_only; /* NULL, or its name in lbi_problem_need_plain */
    bool takes_floats;      /* in place of the 16-bit types */
    lb_status (*run)(const lbi_staged *staged, unsigned passes); /* a device may not have ended */
    void (*release)(lbi_contender *self);                        /* or NULL */
};

/* Opens the code that the options choose, for the types of this problem. Close it, or NULL,
 * whatever the status. */
lb_status lbi_contender_open(lb_device *device, const lb_reduce_options *options,
                             const lbi_problem *problem, lbi_contender **contender);
void lbi_contender_close(lbi_contender *contender);

/* Its kinds beside lastbit on the CPU or CUDA. */
lb_status lbi_foreign_open(lb_device *device, const lb_kernel_options *code,
                           const lbi_problem *problem, lbi_contender **contender);
lb_status lbi_cublas_open(lb_device *device, const lbi_problem *problem, lbi_contender **contender);
lb_status lbi_opencl_sums_open(lb_device *device, const char *flags, const lbi_problem *problem,
                               lbi_contender **contender);

/* The CBLAS function for the problem, or NULL. */
const char *lbi_cblas_name(const lbi_problem *problem);

/* Free it whatever the status. */
lb_status lbi_stage(lbi_staged *staged, const lbi_contender *contender, const lbi_problem *problem);
void lbi_staged_free(lbi_staged *staged);

/* Runs it so many times, and waits. */
lb_status lbi_staged_run(const lbi_staged *staged, unsigned passes);

/* Computes the problem's result, in the problem's own memory. */
lb_status lbi_solve(const lbi_contender *contender, const lbi_problem *problem);

#endif
