/* Some values of one operand, from memory or from its file. */
#include "base/element.h"
#include "inputs/inputs.h"
#include "tensor/transfer.h"

static inline uint64_t element_at(size_t size, const void *array, size_t index)
{
    return lbi_element_get(array, size, index);
}

static lb_status read_column(const lb_inputs *inputs, lbi_column column, uint64_t first,
                             size_t count, uint64_t *bits)
{
    uint64_t elements[LBI_MOST_FETCHED * LBI_OPERANDS];
    size_t size = lb_type_size(inputs->type);
    lb_status status = lbi_read_at(&(lbi_tensor){.path = inputs->file.path, .file = column.file},
                                   column.start + first * column.step * size, elements,
                                   ((count - 1) * column.step + 1) * size);
    for (size_t i = 0; i < count && status == LB_OK; i++) {
        bits[i] = LBI_BY_SIZE(element_at, size, elements, i * column.step);
        if (column.swapped)
            bits[i] = __builtin_bswap64(bits[i]) >> (64 - 8 * size);
    }
    return status;
}

lb_status lbi_inputs_fetch(const lb_inputs *inputs, int operand, uint64_t first, size_t count,
                           uint64_t *bits)
{
    const void *array = inputs->operands[operand];
    if (!array)
        return read_column(inputs, inputs->columns[operand], first, count, bits);
    size_t size = lb_type_size(inputs->type);
    for (size_t i = 0; i < count; i++)
        bits[i] = LBI_BY_SIZE(element_at, size, array, first + i);
    return LB_OK;
}
