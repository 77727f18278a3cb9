/* Gathering a list's fields into rows, and its rows into inputs. */
#include <stdlib.h>

#include "base/element.h"
#include "inputs/list/list.h"
#include "oracle/encoding.h"

#define FIRST_CAPACITY 64

/* A value takes two bytes of text. */
_Static_assert(LBI_LONGEST_LIST / 2 <= LBI_MOST_READ, "no list has too many inputs");

static lb_status keep_row(lbi_list *list)
{
    lb_inputs *inputs = list->inputs;
    size_t size = lb_type_size(inputs->type);
    bool full = inputs->count == list->capacity;
    if (full)
        list->capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
    for (int i = 0; i < inputs->arity; i++) {
        void *array = inputs->operands[i];
        array = full ? realloc(array, list->capacity * size) : array;
        if (!array)
            return lbi_inputs_lack_memory(list->path);
        inputs->operands[i] = array;
        lbi_element_set(array, size, inputs->count, list->row[i]);
    }
    inputs->count++;
    return LB_OK;
}

lb_status lbi_list_add(lbi_list *list, lbi_field field, bool negated)
{
    size_t column = list->columns ? list->filled++ : 0;
    for (int i = 0; i < list->inputs->arity; i++) {
        if (list->column_of[i] != column)
            continue;
        lb_status status = lbi_list_value(list, field, &list->row[i]);
        if (status != LB_OK)
            return status;
        list->row[i] ^= negated ? lbi_sign_of((lbi_encoding)list->inputs->type) : 0;
    }
    return list->columns ? LB_OK : keep_row(list);
}

lb_status lbi_list_end_row(lbi_list *list)
{
    size_t filled = list->filled;
    list->filled = 0;
    if (filled == 0)
        return LB_OK;
    if (filled == list->columns)
        return keep_row(list);
    lbi_field row = {.line = list->line};
    const char *plural = filled == 1 ? "" : "s";
    if (list->header_line)
        return lbi_list_refuse(list, row, "the row has %zu value%s, and the header on line %zu %zu",
                               filled, plural, list->header_line, list->columns);
    return lbi_list_refuse(list, row,
                           "the row has %zu value%s, for %zu operands; give each input a line or "
                           "brackets of its own, or name the columns x, y and z in a header",
                           filled, plural, list->columns);
}
