/* Running a kernel over many inputs, and scoring its results. */
#ifndef LBI_SWEEP_H
#define LBI_SWEEP_H

#include "device/runtime.h"
#include "sampling/plan.h"
#include "sweep/judge.h"

struct lbi_batch;
struct lbi_course;

/* What is on trial, and how far the trial has come. */
typedef struct lbi_trial {
    lb_device *device;
    lb_kernel *kernel;
    lb_kernel *reference; /* the platform's function, if that is the promise */
    lbi_rules rules;
    /* The accelerator's modules, which a sweep builds if they are NULL, and leaves to the trial's
     * owner. Trials on one device can share the second. */
    lbi_module *judge;
    lbi_module **digester;
    lb_progress_fn progress; /* or NULL */
    void *progress_user;
    uint64_t done; /* inputs of finished sweeps */
    uint64_t total;
    /* NULL, or what takes the place of the host's judge. Several threads call it at once. */
    void (*score)(struct lbi_trial *trial, const struct lbi_batch *batch);
} lbi_trial;

/* The results are either judged into `tally` or summed into `digests`; the other is NULL. */
typedef struct lbi_sweep {
    lbi_trial *trial;
    const lbi_plan *plan;
    /* NULL, or whose list has the `plan->count` inputs to try instead of the plan's own. */
    const struct lbi_course *listed;
    lbi_tally *tally;
    uint64_t *digests; /* one for each lane of the plan */
    uint32_t *peaks;   /* LBI_PEAKS, which go with the tally */
    uint64_t start;    /* the index of the first input, in the plan or the list */
} lbi_sweep;

/* Makes the inputs and scores the results on the host's cores. Works with any device. */
lb_status lbi_sweep_on_host(const lbi_sweep *sweep);

/* Does both on the kernel's accelerator, which needs fp64 and subnormals unless it only sums
 * digests. Not for listed inputs. */
lb_status lbi_sweep_on_accelerator(const lbi_sweep *sweep);

/* Whether so many inputs are best made and scored on the device itself. */
bool lbi_device_suits_judge(const lb_device *device, uint64_t inputs);

/* Builds the trial's judge unless it has one. */
lb_status lbi_sweep_build_judge(lbi_trial *trial);

/* The accelerator's judge. It points into `text`. */
#define LBI_SWEEP_TEXT_SIZE 256
lbi_source lbi_sweep_source(const lbi_rules *rules, char text[LBI_SWEEP_TEXT_SIZE]);

/* Another strict module for the same rules, which is in `header`. */
lbi_source lbi_question_source(const lbi_rules *rules, const char *header,
                               char text[LBI_SWEEP_TEXT_SIZE]);

/* Its module for digests. */
extern const lbi_source lbi_digest_source;

/* Reports that `done` of the sweep's inputs are finished. Nonzero asks to stop. */
static inline int lbi_sweep_progress(const lbi_sweep *sweep, uint64_t done)
{
    const lbi_trial *trial = sweep->trial;
    return trial->progress &&
           trial->progress(trial->progress_user, trial->done + done, trial->total);
}

/* The size of the batch that starts at `first`, when a full one has `full` inputs. */
static inline uint32_t lbi_sweep_batch(const lbi_sweep *sweep, uint64_t first, uint32_t full)
{
    uint64_t left = sweep->plan->count - first;
    return left < full ? (uint32_t)left : full;
}

/* The most inputs, up to `limit`, that make whole units of the plan, or failing that whole rows. */
static inline uint32_t lbi_sweep_whole_rows(const lbi_sweep *sweep, uint32_t limit)
{
    uint32_t unit = lbi_plan_unit(sweep->plan);
    return limit - limit % (unit <= limit ? unit : sweep->plan->width);
}

#endif
