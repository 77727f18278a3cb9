/* Inputs from tensors: one whose last axis holds the operands, or those named x, y and z. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/element.h"
#include "base/error.h"
#include "inputs/inputs.h"
#include "tensor/checkpoint.h"
#include "tensor/shape.h"
#include "tensor/tile.h"

#define TILE_ELEMENTS (1U << 18)

static lb_status vet_type(const lb_inputs *inputs, const lbi_tensor *tensor)
{
    const char *held = lb_type_name(tensor->type);
    if (tensor->type != inputs->type)
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' holds %s values, not %s; give the type as %s",
                        tensor->path, held, lb_type_name(inputs->type), held);
    return LB_OK;
}

/* Whether its elements are in C order, once the last `ignored` axes are left out. */
static bool is_in_order(const lbi_tensor *tensor, size_t ignored)
{
    size_t long_axes = 0;
    for (size_t axis = 0; axis + ignored < tensor->shape.rank; axis++)
        long_axes += tensor->shape.extent[axis] > 1;
    return !tensor->fortran || long_axes <= 1;
}

typedef struct scatter {
    void *const *arrays; /* element i of the whole goes to arrays[i % ways] */
    size_t ways;
    size_t size;
    const void *tile;
} scatter;

static void scatter_row(void *context, lbi_row row)
{
    const scatter *to = context;
    for (uint64_t i = 0; i < row.count; i++) {
        uint64_t place = row.start[1] + i * row.step[1];
        lbi_element_set(to->arrays[place % to->ways], to->size, place / to->ways,
                        lbi_element_get(to->tile, to->size, row.start[0] + i * row.step[0]));
    }
}

/* Broadcasts a tensor to a shape, and deals it out in C order to `ways` new arrays. */
static lb_status load(const lbi_tensor *tensor, const lbi_shape *shape, void **arrays, size_t ways)
{
    size_t size = lb_type_size(tensor->type), count = lbi_shape_count(shape);
    if (count == 0)
        return LB_OK;
    if (count / ways > LBI_MOST_READ)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' holds %zu inputs, over the limit of %u in memory; split it, or save "
                        "it whole and in C order",
                        tensor->path, count / ways, LBI_MOST_READ);
    char *buffers = malloc(2 * size * TILE_ELEMENTS);
    bool has_memory = buffers != NULL;
    for (size_t i = 0; i < ways; i++) {
        arrays[i] = malloc(count / ways * size);
        has_memory = has_memory && arrays[i];
    }
    lb_status status = has_memory ? LB_OK : lbi_inputs_lack_memory(tensor->path);
    const lbi_tensor whole = {.shape = *shape};
    lbi_plan plan;
    lbi_plan_tiles(&plan, tensor, 1, &whole, TILE_ELEMENTS);
    for (uint64_t number = 0; number < plan.tiles && status == LB_OK; number++) {
        lbi_tile tile;
        lbi_tile_locate(&tile, &plan, number);
        status = lbi_tile_read(&tile, &plan.operands[0], buffers, buffers + size * TILE_ELEMENTS);
        if (status == LB_OK)
            lbi_tile_visit(&tile, scatter_row, &(scatter){arrays, ways, size, buffers});
    }
    free(buffers);
    return status;
}

/* Leaves an operand in the tensor's file, from `offset` bytes into its data. */
static lb_status stay(lbi_column *column, const lbi_tensor *tensor, uint64_t offset, size_t step)
{
    *column = (lbi_column){fcntl(tensor->file, F_DUPFD_CLOEXEC, 1), tensor->start + offset, step,
                           tensor->swapped};
    return column->file > 0
               ? LB_OK
               : lbi_fail(LB_ERROR_FILE, "cannot open '%s': %s", tensor->path, strerror(errno));
}

static lb_status read_rows(lb_inputs *inputs, const lbi_tensor *tensor)
{
    size_t arity = (size_t)inputs->arity;
    if (arity > 1 && lbi_shape_from_end(&tensor->shape, 0) != arity)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' has shape %s, but its last axis must hold the %zu operands; save "
                        "numpy.stack([x, y%s], axis=-1)",
                        tensor->path, lbi_shape_format(&tensor->shape).text, arity,
                        arity > 2 ? ", z" : "");
    inputs->count = lbi_shape_count(&tensor->shape) / arity;
    lb_status status = vet_type(inputs, tensor);
    if (status != LB_OK)
        return status;
    if (!inputs->may_stay || !is_in_order(tensor, arity > 1))
        return load(tensor, &tensor->shape, inputs->operands, arity);
    /* In Fortran's order the operands follow one another; in C's they take turns. */
    uint64_t gap = lb_type_size(tensor->type) * (tensor->fortran ? inputs->count : 1);
    for (size_t i = 0; i < arity && status == LB_OK; i++)
        status = stay(&inputs->columns[i], tensor, i * gap, tensor->fortran ? 1 : arity);
    return status;
}

static lb_status read_named(lb_inputs *inputs, const lbi_tensor operands[LBI_OPERANDS])
{
    lbi_tensor whole;
    lb_status status = lbi_plan_result(operands, &whole);
    if (status == LB_OK)
        inputs->count = lbi_shape_count(&whole.shape);
    for (int i = 0; i < LBI_OPERANDS && i < inputs->arity && status == LB_OK; i++) {
        const lbi_tensor *operand = &operands[i];
        uint64_t own = lbi_shape_count(&operand->shape);
        bool stays =
            inputs->may_stay && (own == inputs->count || own == 1) && is_in_order(operand, 0);
        status = vet_type(inputs, operand);
        if (status == LB_OK)
            status = stays ? stay(&inputs->columns[i], operand, 0, own > 1)
                           : load(operand, &whole.shape, &inputs->operands[i], 1);
    }
    return status;
}

lb_status lbi_inputs_from_tensors(lb_inputs *inputs, const lbi_tensor *file, uint64_t size,
                                  const char *name)
{
    static const char *const names[] = {"x", "y", "z"};
    lbi_tensor tensors[LBI_OPERANDS] = {{.file = -1}, {.file = -1}, {.file = -1}};
    lbi_checkpoint all;
    lb_status status = lbi_checkpoint_open_file(&all, file, size);
    size_t x = all.names.count;
    if (status == LB_OK && !name && all.names.count > 1)
        status = lbi_listing_find(&all.names, names[0], &x);
    bool named = x < all.names.count;
    for (int i = 0; i < LBI_OPERANDS && i < (named ? inputs->arity : 1) && status == LB_OK; i++)
        status =
            lbi_checkpoint_take(&all, named ? names[i] : name,
                                (lbi_wanted){.raw_is_bf16 = inputs->type == LB_BF16}, &tensors[i]);
    lbi_checkpoint_close(&all);
    if (status == LB_OK)
        status = named ? read_named(inputs, tensors) : read_rows(inputs, tensors);
    for (int i = 0; i < LBI_OPERANDS; i++)
        if (tensors[i].file >= 0)
            close(tensors[i].file);
    return status;
}
