#include "reduce/problem.h"

#include <stdlib.h>

#include "base/error.h"
#include "reduce/indices.h"
#include "tensor/operands.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

uint64_t lbi_problem_count(const lbi_problem *problem, int view)
{
    return lbi_shape_count(&problem->tensors[view].shape);
}

static lb_status check_types(const lbi_problem *self, const lb_reduce_options *options)
{
    const lbi_tensor *x = &self->tensors[0], *y = &self->tensors[1];
    if (options->type_given && x->type != options->type)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' holds %s values, not %s; the files give the type, and the result's "
                        "has an option of its own",
                        x->path, lb_type_name(x->type), lb_type_name(options->type));
    if (self->op->form == LBI_ATTENTION && self->views.count > 3)
        return lbi_mask_check(&self->tensors[3]);
    if (lbi_holds_indices(self->op, 1))
        return lbi_indices_check(y);
    return self->op->least == 2 ? lbi_operands_agree(x, y) : LB_OK;
}

lb_status lbi_problem_read(lbi_problem *problem, const lbi_reducer *op,
                           const lb_reduce_options *options)
{
    problem->op = op;
    int count = 0;
    while (count < LBI_OUT && options->paths[count])
        count++;
    if (count < op->least || count > op->most)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s takes %s %d operand%s, not %d", op->name,
                        count < op->least ? "at least" : "at most",
                        count < op->least ? op->least : op->most, op->most > 1 ? "s" : "", count);
    problem->views.count = count;
    bool bf16 = options->type_given && options->type == LB_BF16;
    for (int i = 0; i < count; i++)
        LBI_TRY(
            lbi_operand_open(options->paths[i], options->names[i], options->name,
                             (lbi_wanted){bf16, .any_dtype = lbi_holds_indices(op, i) || i == 3},
                             &problem->tensors[i]));
    LBI_TRY(check_types(problem, options));
    LBI_TRY(lbi_problem_lay_out(problem, options));
    for (int i = 0; i < count; i++)
        LBI_TRY(lbi_tensor_read_whole(&problem->tensors[i], problem->views.at[i].data));
    return lbi_holds_indices(op, 1) ? lbi_indices_widen(problem) : LB_OK;
}

/* Axes of size 1 may be kept or dropped. */
static bool is_alike(const lbi_shape *a, const lbi_shape *b)
{
    for (size_t i = 0, k = 0;; i++, k++) {
        while (i < a->rank && a->extent[i] == 1)
            i++;
        while (k < b->rank && b->extent[k] == 1)
            k++;
        if (i == a->rank || k == b->rank || a->extent[i] != b->extent[k])
            return i == a->rank && k == b->rank;
    }
}

static lb_status take_result(lbi_problem *self, const lb_reduce_options *options,
                             const lbi_tensor *saved)
{
    lbi_tensor *due = &self->tensors[LBI_OUT];
    if (options->result_type_given && saved->type != options->result_type)
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' holds %s values, not %s", saved->path,
                        lb_type_name(saved->type), lb_type_name(options->result_type));
    if (!is_alike(&saved->shape, &due->shape))
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' has the shape %s, but this %s has %s%s",
                        saved->path, lbi_shape_format(&saved->shape).text, self->op->name,
                        lbi_shape_format(&due->shape).text,
                        self->op->form == LBI_SUMS ? "; name the axes that were summed" : "");
    lb_view *out = &self->views.at[LBI_OUT];
    out->type = due->type = saved->type;
    free(out->data);
    out->data = malloc(lbi_tensor_bytes(saved) + 1);
    return out->data ? lbi_tensor_read_whole(saved, out->data) : lbi_out_of_memory();
}

lb_status lbi_problem_read_result(lbi_problem *problem, const lb_reduce_options *options)
{
    lbi_tensor saved = {0};
    lbi_wanted wanted = {.raw_is_bf16 = problem->tensors[LBI_OUT].type == LB_BF16};
    lb_status status = lbi_operand_open(options->out_path, options->out_name, NULL, wanted, &saved);
    if (status == LB_OK)
        status = take_result(problem, options, &saved);
    lbi_operand_close(&saved);
    return status;
}

void lbi_problem_free(lbi_problem *problem)
{
    for (int view = 0; view < LBI_OUT; view++)
        lbi_operand_close(&problem->tensors[view]);
    for (int view = 0; view < LBI_VIEWS; view++)
        free(problem->views.at[view].data);
    *problem = (lbi_problem){0};
}

lb_status lbi_problem_need_plain(const lbi_problem *problem, const char *who)
{
    const lbi_call_views *views = &problem->views;
    if (problem->op->form == LBI_PRODUCT) {
        if (views->count == 2 && views->at[LBI_OUT].rank == 2)
            return LB_OK;
        return lbi_fail(LB_ERROR_UNSUPPORTED, "%s takes two matrices, with no batch or bias", who);
    }
    bool plain = lbi_problem_count(problem, LBI_OUT) == 1;
    for (int i = 0; i < views->count; i++)
        plain = plain && lbi_problem_count(problem, i) == problem->terms;
    if (plain)
        return LB_OK;
    return lbi_fail(LB_ERROR_UNSUPPORTED, "%s takes one whole %s, with no axis or broadcasting",
                    who, problem->op->name);
}
