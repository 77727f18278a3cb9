#include "tensor/plan.h"

#include "tensor/shape.h"

/* Once every file serves a tile in one run, a larger tile would only fall out of the cache. */
#define ENOUGH_ELEMENTS (1U << 18)

static bool order_matters(const lbi_tensor *tensor)
{
    size_t long_axes = 0;
    for (size_t axis = 0; axis < tensor->shape.rank; axis++)
        long_axes += tensor->shape.extent[axis] > 1;
    return long_axes > 1;
}

lb_status lbi_plan_result(const lbi_tensor operands[LBI_OPERANDS], lbi_tensor *out)
{
    int votes = 0, for_fortran = 0;
    lb_status status = LB_OK;
    out->shape.rank = 0;
    for (const lbi_tensor *x = operands; x < operands + LBI_OPERANDS && status == LB_OK; x++) {
        votes += order_matters(x);
        for_fortran += order_matters(x) && x->fortran;
        lbi_shape so_far = out->shape;
        status = lbi_shape_broadcast(&so_far, &x->shape, &out->shape);
    }
    out->fortran = votes > 0 && for_fortran == votes;
    return status;
}

/* The stride of an axis counted from the last; 0 if its extent is 1. */
static uint64_t stride_from_end(const lbi_shape *shape, bool fortran, size_t back)
{
    uint64_t stride = lbi_shape_from_end(shape, back) > 1;
    for (size_t other = 0; other < shape->rank; other++)
        if (fortran ? other > back : other < back)
            stride *= lbi_shape_from_end(shape, other);
    return stride;
}

/* Appends one of the result's axes, or lengthens the plan's last axis by it. */
static void add_axis(lbi_plan *plan, size_t back)
{
    const lbi_tensor *out = plan->out.tensor;
    lbi_layout *layouts[2 + LBI_MOST_VIEWS] = {&plan->out.layout, &plan->index};
    uint64_t strides[2 + LBI_MOST_VIEWS] = {stride_from_end(&out->shape, out->fortran, back),
                                            stride_from_end(&out->shape, false, back)};
    for (size_t k = 0; k < plan->operand_count; k++) {
        const lbi_tensor *operand = plan->operands[k].tensor;
        layouts[2 + k] = &plan->operands[k].layout;
        strides[2 + k] = stride_from_end(&operand->shape, operand->fortran, back);
    }
    lbi_shape *whole = &plan->whole;
    size_t axis = whole->rank;
    bool joins = axis > 0;
    for (size_t k = 0; k < 2 + plan->operand_count; k++) {
        joins = joins && strides[k] == layouts[k]->stride[axis - 1] * whole->extent[axis - 1];
        layouts[k]->stride[axis] = strides[k];
    }
    if (joins)
        whole->extent[axis - 1] *= lbi_shape_from_end(&out->shape, back);
    else
        whole->extent[whole->rank++] = lbi_shape_from_end(&out->shape, back);
}

static void order_axes(lbi_view *view, size_t rank)
{
    const uint64_t *stride = view->layout.stride;
    for (size_t axis = 0; axis < rank; axis++) {
        if (stride[axis] == 0)
            continue;
        size_t place = view->rank++;
        for (; place > 0 && stride[view->order[place - 1]] > stride[axis]; place--)
            view->order[place] = view->order[place - 1];
        view->order[place] = axis;
    }
}

lbi_runs lbi_plan_runs(const lbi_plan *plan, const lbi_view *view, const lbi_shape *box)
{
    lbi_runs runs = {.count = 1, .length = 1};
    bool adjacent = true;
    for (size_t i = 0; i < view->rank; i++) {
        size_t axis = view->order[i];
        *(adjacent ? &runs.length : &runs.count) *= box->extent[axis];
        runs.joined += adjacent;
        adjacent = adjacent && box->extent[axis] == plan->whole.extent[axis];
    }
    return runs;
}

/* Doubles the runs of the file that has the most of them. Files in one order thus get a flat tile,
 * and files in opposite orders a square one. Returns false when the tile is done. */
static bool grow_tile(lbi_plan *plan, uint64_t most_elements)
{
    lbi_runs worst = {0};
    size_t axis = 0;
    for (size_t k = 0; k <= plan->operand_count; k++) {
        const lbi_view *view = k == 0 ? &plan->out : &plan->operands[k - 1];
        lbi_runs runs = lbi_plan_runs(plan, view, &plan->tile);
        if (runs.count > worst.count && runs.joined > 0) {
            worst = runs;
            axis = view->order[runs.joined - 1];
        }
    }
    uint64_t elements = lbi_shape_count(&plan->tile);
    uint64_t *extent = &plan->tile.extent[axis];
    uint64_t whole = plan->whole.extent[axis];
    if (*extent == whole || 2 * elements > most_elements ||
        (worst.count == 1 && 2 * elements > ENOUGH_ELEMENTS))
        return false;
    *extent = 2 * *extent < whole ? 2 * *extent : whole;
    return true;
}

void lbi_plan_tiles(lbi_plan *plan, const lbi_tensor *operands, size_t count, const lbi_tensor *out,
                    uint64_t most_elements)
{
    *plan = (lbi_plan){.out.tensor = out, .tiles = 1, .operand_count = count};
    for (size_t k = 0; k < plan->operand_count; k++)
        plan->operands[k].tensor = &operands[k];
    for (size_t i = 0; i < out->shape.rank; i++) {
        size_t back = out->fortran ? out->shape.rank - 1 - i : i;
        if (lbi_shape_from_end(&out->shape, back) > 1)
            add_axis(plan, back);
    }
    if (plan->whole.rank == 0)
        plan->whole = (lbi_shape){.rank = 1, .extent = {1}};
    size_t rank = plan->whole.rank;
    order_axes(&plan->out, rank);
    for (size_t k = 0; k < plan->operand_count; k++)
        order_axes(&plan->operands[k], rank);

    plan->tile.rank = rank;
    for (size_t axis = 0; axis < rank; axis++)
        plan->tile.extent[axis] = 1;
    while (grow_tile(plan, most_elements))
        continue;
    for (size_t axis = 0; axis < rank; axis++)
        plan->tiles *= (plan->whole.extent[axis] - 1) / plan->tile.extent[axis] + 1;
}
