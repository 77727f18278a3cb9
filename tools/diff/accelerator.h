/* Comparing two kernels on the accelerator that has both. */
#ifndef LBI_DIFF_ACCELERATOR_H
#define LBI_DIFF_ACCELERATOR_H

#include "diff/scorer.h"
#include "sweep/sweep.h"

/* The trial's `kernel` is A and its `reference` B. The module is left in its `judge`. Not for
 * listed inputs. */
lb_status lbi_diff_on_accelerator(const lbi_sweep *sweep, lbi_scorer *scorer);

/* That module. It points into `text`. */
lbi_source lbi_diff_source(const lbi_rules *rules, char text[LBI_SWEEP_TEXT_SIZE]);

#endif
