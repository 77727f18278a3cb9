/* The host's loops over one batch of a sweep. */
#ifndef LBI_SWEEP_BATCH_H
#define LBI_SWEEP_BATCH_H

#include "sweep/sweep.h"

/* Arrays of the question's types. A batch of blocks is whole rows. */
typedef struct lbi_batch {
    uint64_t first;
    uint32_t count;
    void *operands[3];
    void *results;
    void *references;
} lbi_batch;

lb_status lbi_batch_make(const lbi_sweep *sweep, const lbi_batch *batch);

/* Both add to what follows the batch. */
void lbi_batch_judge(const lbi_rules *rules, const lbi_batch *batch, lbi_tally *tally,
                     uint32_t *peaks);
void lbi_batch_digest(const lbi_sweep *sweep, const lbi_batch *batch, uint64_t *digests);

#endif
