#include "backend.h"

#include <stdlib.h>

#define ALIGNMENT 256
#define TILE_BYTES ((size_t)32 << 20)

lb_status lbi_cpu_allocate(const lb_context *context, size_t bytes, void **memory)
{
    (void)context;
    *memory = aligned_alloc(ALIGNMENT, (bytes / ALIGNMENT + 1) * ALIGNMENT);
    return *memory ? LB_OK : lbi_out_of_memory();
}

void lbi_cpu_release(const lb_context *context, void *memory)
{
    (void)context;
    free(memory);
}

const lb_backend lbi_cpu_backend = {
    .name = "the CPU",
    .workspace_bytes = LBI_CPU_WORKSPACE_BYTES,
    .formula = lbi_cpu_formula,
    .sum = lbi_cpu_sum,
    .random = lbi_cpu_random,
    .cumsum = lbi_cpu_cumsum,
    .index_sum = lbi_cpu_index_sum,
    .matmul = lbi_cpu_matmul,
    .rows = lbi_cpu_rows,
    .gather = lbi_cpu_gather,
    .windows = lbi_cpu_windows,
    .tile_bytes = TILE_BYTES,
    .allocate = lbi_cpu_allocate,
    .release = lbi_cpu_release,
};
