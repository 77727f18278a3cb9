/* The CPU's part of each function of <lastbit/tensor.h>. */
#ifndef LBI_CPU_BACKEND_H
#define LBI_CPU_BACKEND_H

#include "../tensor/backend.h"

#define LBI_CPU_WORKSPACE_BYTES ((size_t)64 << 20)

lb_status lbi_cpu_formula(const lb_context *context, const lbi_formula_plan *plan);
lb_status lbi_cpu_sum(const lb_context *context, const lbi_sum_plan *plan);
lb_status lbi_cpu_random(const lb_context *context, const lbi_random_plan *plan);
lb_status lbi_cpu_partials(const lb_context *context, const lbi_partials_plan *plan);
lb_status lbi_cpu_cumsum(const lb_context *context, const lbi_axis_plan *plan);
lb_status lbi_cpu_index_sum(const lb_context *context, const lbi_index_plan *plan);
lb_status lbi_cpu_matmul(const lb_context *context, const lbi_matmul_plan *plan);
lb_status lbi_cpu_rows(const lb_context *context, const lbi_rows_plan *plan);
lb_status lbi_cpu_carry(const lb_context *context, const lbi_carry *carry);
lb_status lbi_cpu_gather(const lb_context *context, const lbi_gather_plan *plan);
lb_status lbi_cpu_windows(const lb_context *context, const lbi_windows_plan *plan);
bool lbi_cpu_fuses(const lb_context *context, const lbi_attention *attention);
lb_status lbi_cpu_attention(const lb_context *context, const lbi_attention *attention);
lb_status lbi_cpu_allocate(const lb_context *context, size_t bytes, void **memory);
void lbi_cpu_release(const lb_context *context, void *memory);

#endif
