#include "backend.h"

const lb_backend lbi_cpu_backend = {
    .name = "the CPU",
    .workspace_bytes = LBI_CPU_WORKSPACE_BYTES,
    .map = lbi_cpu_map,
    .sum = lbi_cpu_sum,
    .cumsum = lbi_cpu_cumsum,
    .index_sum = lbi_cpu_index_sum,
    .matmul = lbi_cpu_matmul,
};
