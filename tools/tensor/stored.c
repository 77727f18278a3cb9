#include "tensor/stored.h"

#include <stdlib.h>
#include <string.h>

lbi_stored_copy *lbi_stored_copy_of(const lbi_stored *tensor)
{
    size_t name = strlen(tensor->name) + 1, dtype = strlen(tensor->dtype) + 1;
    size_t size = sizeof(lbi_stored_copy) + tensor->rank * sizeof *tensor->extent + name + dtype;
    lbi_stored_copy *record = malloc(size);
    if (!record)
        return NULL;
    *record = (lbi_stored_copy){.size = size, .stored = *tensor};
    for (size_t axis = 0; axis < tensor->rank; axis++)
        record->extent[axis] = tensor->extent[axis];
    memcpy(mempcpy(record->extent + tensor->rank, tensor->name, name), tensor->dtype, dtype);
    lbi_stored_copy_link(record);
    return record;
}

void lbi_stored_copy_link(lbi_stored_copy *record)
{
    lbi_stored *stored = &record->stored;
    stored->extent = record->extent;
    stored->name = (const char *)(record->extent + stored->rank);
    stored->dtype = stored->name + strlen(stored->name) + 1;
}

int lbi_stored_by_name(const void *first, const void *second)
{
    return strverscmp(((const lbi_stored *)first)->name, ((const lbi_stored *)second)->name);
}

int lbi_stored_by_place(const void *first, const void *second)
{
    const lbi_stored *a = first, *b = second;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return (a->bytes > b->bytes) - (a->bytes < b->bytes);
}
