#include "tensor/tile.h"

#include <stdlib.h>

#include "base/element.h"
#include "base/error.h"
#include "tensor/digest.h"
#include "tensor/dtype.h"
#include "tensor/shape.h"
#include "tensor/transfer.h"

/* The layout of a view's part of the box once its runs lie end to end. */
static lbi_layout packed(const lbi_view *view, const lbi_shape *box)
{
    lbi_layout layout = {0};
    uint64_t stride = 1;
    for (size_t i = 0; i < view->rank; i++) {
        layout.stride[view->order[i]] = stride;
        stride *= box->extent[view->order[i]];
    }
    return layout;
}

void lbi_tile_locate(lbi_tile *tile, const lbi_plan *plan, uint64_t number)
{
    tile->plan = plan;
    tile->box.rank = plan->whole.rank;
    for (size_t axis = 0; axis < plan->whole.rank; axis++) {
        uint64_t whole = plan->whole.extent[axis], step = plan->tile.extent[axis];
        uint64_t across = (whole - 1) / step + 1;
        tile->origin[axis] = number % across * step;
        uint64_t left = whole - tile->origin[axis];
        tile->box.extent[axis] = left < step ? left : step;
        number /= across;
    }
    tile->dense = packed(&plan->out, &tile->box);
}

static uint64_t place_of_origin(const lbi_tile *tile, const lbi_layout *layout)
{
    uint64_t place = 0;
    for (size_t axis = 0; axis < tile->box.rank; axis++)
        place += tile->origin[axis] * layout->stride[axis];
    return place;
}

/* Where a run starts in the view's file, in bytes. */
static uint64_t offset_of_run(const lbi_tile *tile, const lbi_view *view, lbi_runs runs,
                              uint64_t number)
{
    uint64_t place = place_of_origin(tile, &view->layout);
    for (size_t i = runs.joined; i < view->rank; i++) {
        size_t axis = view->order[i];
        place += number % tile->box.extent[axis] * view->layout.stride[axis];
        number /= tile->box.extent[axis];
    }
    return view->tensor->start + place * lbi_element_size(view->tensor);
}

static inline void swap_bytes(size_t size, void *elements, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++)
        lbi_element_set(elements, size, i,
                        __builtin_bswap64(lbi_element_get(elements, size, i)) >> (64 - 8 * size));
}

static lb_status read_packed(const lbi_tile *tile, const lbi_view *view, char *to)
{
    size_t size = lbi_element_size(view->tensor);
    if (!view->tensor->path) {
        lbi_element_set(to, size, 0, view->tensor->number);
        return LB_OK;
    }
    lbi_runs runs = lbi_plan_runs(tile->plan, view, &tile->box);
    lb_status status = LB_OK;
    for (uint64_t run = 0; run < runs.count && status == LB_OK; run++)
        status = lbi_read_at(view->tensor, offset_of_run(tile, view, runs, run),
                             to + run * runs.length * size, runs.length * size);
    /* Each part of a complex number has the byte order. */
    const lbi_dtype *known = view->tensor->other.known;
    size_t parts = known && known->nan.parts ? known->nan.parts : 1;
    if (status == LB_OK && view->tensor->swapped && size > 1)
        LBI_BY_SIZE(swap_bytes, size / parts, to, runs.count * runs.length * parts);
    return status;
}

typedef struct copy {
    void *to;
    const void *from;
    size_t size;
} copy;

static inline void copy_elements(size_t size, void *restrict to, const void *restrict from,
                                 lbi_row row)
{
    for (uint64_t i = 0; i < row.count; i++)
        memcpy((char *)to + (row.start[0] + i * row.step[0]) * size,
               (const char *)from + (row.start[1] + i * row.step[1]) * size, size);
}

static void copy_row(void *context, lbi_row row)
{
    const copy *buffers = context;
    if (buffers->size == 2 || buffers->size == 4 || buffers->size == 8)
        LBI_BY_SIZE(copy_elements, buffers->size, buffers->to, buffers->from, row);
    else
        copy_elements(buffers->size, buffers->to, buffers->from, row);
}

lb_status lbi_tile_read(const lbi_tile *tile, const lbi_view *view, void *to, void *spare)
{
    lbi_layout as_read = packed(view, &tile->box);
    bool ready = true;
    for (size_t axis = 0; axis < tile->box.rank; axis++)
        ready = ready &&
                (tile->box.extent[axis] == 1 || as_read.stride[axis] == tile->dense.stride[axis]);
    lb_status status = read_packed(tile, view, ready ? to : spare);
    if (status == LB_OK && !ready)
        lbi_box_visit(&tile->box, &tile->dense, &as_read, copy_row,
                      &(copy){to, spare, lbi_element_size(view->tensor)});
    return status;
}

lb_status lbi_tile_write(const lbi_tile *tile, void *from)
{
    const lbi_view *view = &tile->plan->out;
    size_t size = lbi_element_size(view->tensor);
    lbi_runs runs = lbi_plan_runs(tile->plan, view, &tile->box);
    if (view->tensor->swapped)
        LBI_BY_SIZE(swap_bytes, size, from, runs.count * runs.length);
    lb_status status = LB_OK;
    for (uint64_t run = 0; run < runs.count && status == LB_OK; run++)
        status = lbi_write_at(view->tensor, offset_of_run(tile, view, runs, run),
                              (char *)from + run * runs.length * size, runs.length * size);
    return status;
}

uint64_t lbi_tile_index(const lbi_tile *tile, uint64_t i)
{
    const lbi_layout *index = &tile->plan->index;
    uint64_t place = place_of_origin(tile, index);
    size_t axis = 0;
    for (; axis + 1 < tile->box.rank; i /= tile->box.extent[axis++])
        place += i % tile->box.extent[axis] * index->stride[axis];
    return place + i * index->stride[axis];
}

void lbi_tile_visit(const lbi_tile *tile, lbi_row_fn visit, void *context)
{
    lbi_layout index = tile->plan->index;
    index.start = place_of_origin(tile, &index);
    lbi_box_visit(&tile->box, &tile->dense, &index, visit, context);
}

typedef struct tally {
    const void *elements;
    size_t size;
    uint64_t sum;
} tally;

static void tally_row(void *context, lbi_row row)
{
    tally *digest = context;
    digest->sum += lbi_digest_row(digest->elements, digest->size, row);
}

uint64_t lbi_tile_digest(const lbi_tile *tile, const void *elements)
{
    tally digest = {.elements = elements, .size = lb_type_size(tile->plan->out.tensor->type)};
    lbi_tile_visit(tile, tally_row, &digest);
    return digest.sum;
}

static lbi_tile whole_tile(lbi_plan *plan, const lbi_tensor *operand, const lbi_tensor *out)
{
    lbi_tile tile;
    lbi_plan_tiles(plan, operand, 1, out, 1);
    plan->tile = plan->whole;
    lbi_tile_locate(&tile, plan, 0);
    return tile;
}

lb_status lbi_tensor_read_whole(const lbi_tensor *tensor, void *to)
{
    if (!lbi_shape_count(&tensor->shape))
        return LB_OK;
    lbi_plan plan;
    lbi_tensor in_c_order = {.type = tensor->type, .shape = tensor->shape};
    lbi_tile tile = whole_tile(&plan, tensor, &in_c_order);
    void *spare = malloc(tensor->fortran ? lbi_tensor_bytes(tensor) : 1);
    lb_status status = spare ? lbi_tile_read(&tile, plan.operands, to, spare) : lbi_out_of_memory();
    free(spare);
    return status;
}

lb_status lbi_tensor_write_whole(const lbi_tensor *tensor, void *from)
{
    if (!lbi_shape_count(&tensor->shape))
        return LB_OK;
    lbi_plan plan;
    lbi_tile tile = whole_tile(&plan, tensor, tensor);
    return lbi_tile_write(&tile, from);
}
