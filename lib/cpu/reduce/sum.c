/* Sums along axes, on the CPU. */
#include <inttypes.h>

#include "../backend.h"
#include "exact.h"

lb_status lbi_cpu_sum(const lb_context *context, const lbi_sum_plan *plan)
{
    (void)context;
    for (int64_t i = 0; i < plan->kept.count; i++) {
        lbi_exact sum;
        lbi_exact_start(&sum, plan->type == LB_F64);
        for (int64_t j = 0; j < plan->summed.count; j++) {
            lbi_line lines[2];
            for (int v = 0; v < 1 + !!plan->y; v++) {
                int64_t offset =
                    lbi_walk_offset(&plan->kept, v, i) + lbi_walk_offset(&plan->summed, v, j);
                lines[v] = (lbi_line){lbi_element(v ? plan->y : plan->x, plan->type, offset),
                                      plan->type, 0};
            }
            if (plan->y)
                lbi_exact_add_products(&sum, 1, lines[0], lines[1]);
            else
                lbi_exact_add(&sum, 1, lines[0]);
        }
        lbi_exact_store(&sum, plan->divisor, plan->out_type,
                        lbi_element(plan->out, plan->out_type, lbi_walk_offset(&plan->kept, 2, i)));
    }
    return LB_OK;
}

static void *along(const lbi_axis_plan *plan, int view, int64_t other, int64_t place)
{
    const void *data[] = {plan->x, plan->base, plan->out};
    const lb_type types[] = {plan->type, plan->base_type, plan->out_type};
    return lbi_element(data[view], types[view],
                       lbi_walk_offset(&plan->others, view, other) + place * plan->steps[view]);
}

lb_status lbi_cpu_cumsum(const lb_context *context, const lbi_axis_plan *plan)
{
    (void)context;
    for (int64_t i = 0; i < plan->others.count; i++) {
        lbi_exact sum;
        lbi_exact_start(&sum, plan->type == LB_F64);
        for (int64_t j = 0; j < plan->length; j++) {
            lbi_exact_add(&sum, 1, (lbi_line){along(plan, 0, i, j), plan->type, 0});
            lbi_exact_store(&sum, 1, plan->out_type, along(plan, 2, i, j));
        }
    }
    return LB_OK;
}

lb_status lbi_cpu_index_sum(const lb_context *context, const lbi_axis_plan *plan)
{
    (void)context;
    for (int64_t j = 0; j < plan->length; j++)
        if (plan->indices[j] < 0 || plan->indices[j] >= plan->out_length)
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "lb_index_sum: index %" PRId64 " is %" PRId64 ", and out has %" PRId64
                            " places",
                            j, plan->indices[j], plan->out_length);
    for (int64_t i = 0; i < plan->others.count; i++)
        for (int64_t place = 0; place < plan->out_length; place++) {
            lbi_exact sum;
            lbi_exact_start(&sum, plan->type == LB_F64 || plan->base_type == LB_F64);
            if (plan->base)
                lbi_exact_add(&sum, 1, (lbi_line){along(plan, 1, i, place), plan->base_type, 0});
            for (int64_t j = 0; j < plan->length; j++)
                if (plan->indices[j] == place)
                    lbi_exact_add(&sum, 1, (lbi_line){along(plan, 0, i, j), plan->type, 0});
            lbi_exact_store(&sum, 1, plan->out_type, along(plan, 2, i, place));
        }
    return LB_OK;
}
