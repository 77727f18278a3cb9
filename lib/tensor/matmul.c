/* The plan of a matrix product. */
#include "backend.h"

#define CALL "lb_matmul"

static lbi_matrix matrix_of(const lb_view *view)
{
    return (lbi_matrix){view->data, view->type, view->strides[view->rank - 2],
                        view->strides[view->rank - 1]};
}

/* Gives an operand the batch of `out`. */
static lb_status in_batch(const char *name, const lb_view *view, const lb_view *out, lb_view *whole)
{
    lb_view like = *out;
    for (int back = 1; back <= 2; back++)
        like.shape[like.rank - back] = view->shape[view->rank - back];
    LBI_TRY(lbi_result_apart(CALL, name, view, out, false));
    return lbi_view_stretch(CALL, name, view, &like, whole);
}

/* A batch that shares one b, and whose rows follow each other, is one taller product. */
static void fold_batch(lbi_matmul_plan *plan)
{
    lbi_walk *batch = &plan->batch;
    int last = batch->rank - 1;
    if (last < 0 || batch->strides[1][last])
        return;
    lbi_matrix *matrices[] = {&plan->a, &plan->b, &plan->bias, &plan->out};
    for (int i = 0; plan->m > 1 && i < 4; i++)
        if (i != 1 && batch->strides[i][last] != plan->m * matrices[i]->row_step)
            return;
    for (int i = 0; i < 4; i++) {
        if (i != 1 && plan->m == 1)
            matrices[i]->row_step = batch->strides[i][last];
        batch->strides[i][last] = 0;
    }
    plan->m *= batch->shape[last];
    batch->count /= batch->shape[last];
    batch->rank--;
}

lb_status lb_matmul(const lb_context *context, const lb_view *a, const lb_view *b,
                    const lb_view *bias, const lb_view *out)
{
    lb_context ours;
    LBI_TRY(lbi_context_read(context, &ours));
    LBI_TRY(lbi_view_check(CALL, "a", a));
    LBI_TRY(lbi_view_check_type(CALL, "b", b, a->type));
    LBI_TRY(lbi_result_check(CALL, "out", out));
    if (a->rank < 2 || b->rank < 2 || out->rank < 2 ||
        a->shape[a->rank - 1] != b->shape[b->rank - 2] ||
        a->shape[a->rank - 2] != out->shape[out->rank - 2] ||
        b->shape[b->rank - 1] != out->shape[out->rank - 1])
        return lbi_fail(LB_ERROR_ARGUMENT,
                        CALL ": the shapes %s, %s and %s do not end in (m, k), (k, n) and (m, n)",
                        lbi_shape_of(a).text, lbi_shape_of(b).text, lbi_shape_of(out).text);
    lb_view as, bs, biases = {.type = a->type, .rank = out->rank};
    LBI_TRY(in_batch("a", a, out, &as));
    LBI_TRY(in_batch("b", b, out, &bs));
    if (bias) {
        LBI_TRY(lbi_view_check(CALL, "bias", bias));
        LBI_TRY(
            lbi_view_check_type(CALL, "bias", bias, bias->type == out->type ? out->type : a->type));
        LBI_TRY(lbi_result_apart(CALL, "bias", bias, out, bias->type == out->type));
        LBI_TRY(lbi_view_stretch(CALL, "bias", bias, out, &biases));
    }
    const lb_view *views[] = {&as, &bs, &biases, out};
    lbi_matmul_plan plan = {.m = out->shape[out->rank - 2],
                            .n = out->shape[out->rank - 1],
                            .k = a->shape[a->rank - 1],
                            .a = matrix_of(&as),
                            .b = matrix_of(&bs),
                            .bias = matrix_of(&biases),
                            .out = matrix_of(out),
                            .batch = lbi_walk_of(views, 4, (1U << (out->rank - 2)) - 1, 3)};
    if (!plan.m || !plan.n || !plan.batch.count)
        return LB_OK;
    fold_batch(&plan);
    return LBI_RUN(&ours, matmul, &plan);
}
