/* Each path's way to make a block of a random tensor. */
#ifndef LBI_CPU_RANDOM_BLOCKS_H
#define LBI_CPU_RANDOM_BLOCKS_H

#include "../../tensor/random.h"

#define LBI_RANDOM_BLOCK 512

/* Makes `count` elements from `first` on, which is a multiple of the block. `dense` has those of
 * each view. It expects the default floating-point modes. */
typedef void lbi_random_block_fn(const lbi_random_plan *plan, int64_t first, int count,
                                 void *const dense[LBI_RANDOM_VIEWS]);

#endif
