/* Lets the host make again a batch of inputs that a device made, should the kernel crash on it. */
#ifndef LBI_SWEEP_RECIPE_H
#define LBI_SWEEP_RECIPE_H

#include "sweep/sweep.h"

/* The batch that this thread launches next starts at `first` in the sweep's plan. */
void lbi_sweep_note_batch(const lbi_sweep *sweep, uint64_t first);

#endif
