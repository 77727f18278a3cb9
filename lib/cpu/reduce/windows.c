/* Sums over windows on the CPU, one result at a time. That is slow, so it is only asked to mend. */
#include "../../tensor/windows.h"

#include <string.h>

#include "../backend.h"
#include "../threads.h"
#include "loops.h"

#define JOB_RESULTS 1024

static bool is_nan(const void *element, lb_type type)
{
    uint64_t bits = 0;
    memcpy(&bits, element, (size_t)lbi_type_bytes(type));
    return lbi_term_of(bits, (int)type).special == LBI_NOT_A_NUMBER;
}

static void add_box(const lbi_windows_plan *plan, const lbi_box *box, lbi_exact *sum)
{
    const lbi_taps *taps = &plan->taps;
    int64_t count = box->counts[0] * box->counts[1] * box->counts[2];
    for (int64_t tap = 0; tap < count && sum->special != LBI_NOT_A_NUMBER; tap++) {
        int64_t x = box->x;
        int64_t y = box->y;
        int64_t rest = tap;
        for (int axis = LBI_TAP_AXES - 1; axis >= 0; rest /= box->counts[axis--]) {
            x += rest % box->counts[axis] * taps->x_steps[axis];
            y += rest % box->counts[axis] * taps->y_steps[axis];
        }
        lb_type type = plan->type;
        lbi_exact_add_products(
            sum, taps->counts[LBI_TAP_AXES],
            (lbi_line){lbi_element(plan->x, type, x), type, taps->x_steps[LBI_TAP_AXES]},
            (lbi_line){lbi_element(plan->y, type, y), type, taps->y_steps[LBI_TAP_AXES]});
    }
}

static void mend(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const lbi_windows_plan *plan = context;
    int64_t end = lbi_least((job + 1) * JOB_RESULTS, plan->results.count);
    for (int64_t index = job * JOB_RESULTS; index < end; index++) {
        lbi_i64 at[LBI_WINDOW_VIEWS];
        for (int view = 0; view < LBI_WINDOW_VIEWS; view++)
            at[view] = plan->starts[view] + lbi_walk_offset(&plan->results, view, index);
        void *out = lbi_element(plan->out, plan->out_type, at[LBI_WINDOW_OUT]);
        lbi_box box = lbi_box_of(&plan->taps, at);
        if (box.whole || !is_nan(out, plan->out_type))
            continue;
        lbi_exact sum;
        lbi_exact_start(&sum, plan->type == LB_F64 || plan->out_type == LB_F64);
        if (plan->bias)
            lbi_exact_add(&sum, 1,
                          (lbi_line){lbi_element(plan->bias, plan->bias_type, at[LBI_WINDOW_BIAS]),
                                     plan->bias_type, 0});
        add_box(plan, &box, &sum);
        lbi_exact_store(&sum, 1, plan->out_type, out);
    }
}

/* Only a y that is not finite can spoil a result, and then so is their sum. */
lb_status lbi_cpu_windows(const lb_context *context, const lbi_windows_plan *plan)
{
    uint32_t total = 0;
    LBI_TRY(lb_sum(context, &plan->all_of_y, &(lb_view){.data = &total, .type = LB_F32}));
    if (lbi_term_of(total, LB_F32).special)
        lbi_parallel(lbi_parts(plan->results.count, JOB_RESULTS),
                     lbi_workers_for(plan->results.count * 32), mend, (void *)plan);
    return LB_OK;
}
