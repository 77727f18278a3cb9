/* Matrix products on the CPU. */
#include "../backend.h"
#include "../reduce/exact.h"

static void *entry(const lbi_matmul_plan *plan, int view, int64_t batch, int64_t row,
                   int64_t column)
{
    const lbi_matrix *matrix =
        (const lbi_matrix *[]){&plan->a, &plan->b, &plan->bias, &plan->out}[view];
    return lbi_element(matrix->data, matrix->type,
                       lbi_walk_offset(&plan->batch, view, batch) + row * matrix->row_step +
                           column * matrix->column_step);
}

lb_status lbi_cpu_matmul(const lb_context *context, const lbi_matmul_plan *plan)
{
    (void)context;
    for (int64_t batch = 0; batch < plan->batch.count; batch++)
        for (int64_t i = 0; i < plan->m; i++)
            for (int64_t j = 0; j < plan->n; j++) {
                lbi_exact sum;
                lbi_exact_start(&sum, plan->a.type == LB_F64 || plan->bias.type == LB_F64);
                if (plan->k)
                    lbi_exact_add_products(
                        &sum, plan->k,
                        (lbi_line){entry(plan, 0, batch, i, 0), plan->a.type, plan->a.column_step},
                        (lbi_line){entry(plan, 1, batch, 0, j), plan->b.type, plan->b.row_step});
                if (plan->bias.data)
                    lbi_exact_add(&sum, 1,
                                  (lbi_line){entry(plan, 2, batch, i, j), plan->bias.type, 0});
                lbi_exact_store(&sum, 1, plan->out.type, entry(plan, 3, batch, i, j));
            }
    return LB_OK;
}
