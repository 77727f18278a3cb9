#include "reduce/terms.h"

#include "base/element.h"

_Static_assert(LBI_TERM_AXES >= LB_VIEW_RANK, "the oracle must take every axis");

/* Along an axis counted from the last, as broadcasting has it. */
static uint64_t stride_of(const lb_view *view, int back)
{
    int axis = view->rank - 1 - back;
    return axis >= 0 && view->shape[axis] != 1 ? (uint64_t)view->strides[axis] : 0;
}

lbi_terms lbi_terms_of(const lbi_problem *problem, uint64_t index)
{
    const lb_view *x = &problem->views.at[0], *bias = &problem->views.at[2];
    const lb_view *y = lbi_reducer_is(problem->op, "sum_squares") ? x : &problem->views.at[1];
    const lb_view *out = &problem->views.at[LBI_OUT];
    bool product = problem->op->form == LBI_PRODUCT;
    lbi_terms terms = {.type = (lbi_encoding)x->type,
                       .factors = {x->data, y->data},
                       .count = problem->terms,
                       .bias_type = (lbi_encoding)bias->type,
                       .divisor = lbi_reducer_is(problem->op, "mean") ? problem->terms : 1};
    uint64_t bias_at = 0;
    for (int back = 0; back < out->rank; back++) {
        int axis = out->rank - 1 - back;
        uint64_t extent = (uint64_t)out->shape[axis], place = index % extent;
        index /= extent;
        terms.first[0] += product && back == 0 ? 0 : place * stride_of(x, back);
        terms.first[1] += product && back == 1 ? 0 : place * stride_of(y, back);
        bias_at += place * stride_of(bias, back);
        if (!product && extent == 1)
            terms.axes[terms.rank++] = (lbi_term_axis){problem->whole.extent[axis],
                                                       {stride_of(x, back), stride_of(y, back)}};
    }
    if (product)
        terms.axes[terms.rank++] =
            (lbi_term_axis){problem->terms, {stride_of(x, 0), stride_of(y, 1)}};
    if (bias->data)
        terms.bias = lbi_element_get(bias->data, lb_type_size(bias->type), bias_at);
    return terms;
}
