#include "backend.h"

#define TILE_BYTES ((size_t)32 << 20)

const lb_backend lbi_cpu_backend = {
    .name = "the CPU",
    .workspace_bytes = LBI_CPU_WORKSPACE_BYTES,
    .any_alignment = true,
    .formula = lbi_cpu_formula,
    .sum = lbi_cpu_sum,
    .random = lbi_cpu_random,
    .partials = lbi_cpu_partials,
    .cumsum = lbi_cpu_cumsum,
    .index_sum = lbi_cpu_index_sum,
    .matmul = lbi_cpu_matmul,
    .rows = lbi_cpu_rows,
    .carry = lbi_cpu_carry,
    .gather = lbi_cpu_gather,
    .windows = lbi_cpu_windows,
    .fuses = lbi_cpu_fuses,
    .attention = lbi_cpu_attention,
    .tile_bytes = TILE_BYTES,
    .allocate = lbi_cpu_allocate,
    .release = lbi_cpu_release,
};
