/* Writing a .safetensors file: one new tensor, and whatever else the old file held. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "tensor/safetensors.h"
#include "tensor/shape.h"
#include "tensor/transfer.h"

#define ALIGNMENT 8
#define COPY_BYTES (1U << 20)

static json_t *fields_of(const lbi_tensor *tensor)
{
    json_t *shape = json_array();
    int failed = 0;
    for (size_t axis = 0; axis < tensor->shape.rank; axis++)
        failed |=
            json_array_append_new(shape, json_integer((json_int_t)tensor->shape.extent[axis]));
    json_t *fields = failed ? NULL
                            : json_pack("{s:s, s:O}", "dtype", lbi_safetensors_dtype(tensor->type),
                                        "shape", shape);
    json_decref(shape);
    return fields;
}

static bool is_fit_name(const char *name)
{
    json_t *text = json_string(name);
    bool is_utf8 = text != NULL;
    json_decref(text);
    return is_utf8 && strlen(name) < LB_TENSOR_NAME_SIZE &&
           strcmp(name, LBI_SAFETENSORS_METADATA) != 0;
}

lb_status lbi_safetensors_put(lbi_safetensors *contents, const char *name, lbi_tensor *tensor)
{
    if (!is_fit_name(name))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' cannot name a tensor; use up to %d bytes of UTF-8, other "
                        "than " LBI_SAFETENSORS_METADATA,
                        lbi_printable_of(name).text, LB_TENSOR_NAME_SIZE - 1);
    if (!contents->header) {
        contents->header = json_object();
        contents->tensors = calloc(1, sizeof(lbi_stored));
    }
    json_t *fields = fields_of(tensor);
    if (json_object_set_new(contents->header, name, fields) != 0 || !contents->tensors)
        return lbi_out_of_memory();
    memcpy(tensor->name, name, strlen(name) + 1);
    tensor->named = true;
    tensor->fortran = false;
    tensor->swapped = LBI_BIG_ENDIAN;

    size_t place = 0;
    while (place < contents->count && strcmp(contents->tensors[place].name, name) != 0)
        place++;
    contents->count += place == contents->count;
    lbi_stored *stored = &contents->tensors[place];
    contents->data_size += lbi_tensor_bytes(tensor) - stored->bytes;
    *stored = (lbi_stored){.name = tensor->name,
                           .fields = fields,
                           .elements = lbi_shape_count(&tensor->shape),
                           .bytes = lbi_tensor_bytes(tensor)};
    return LB_OK;
}

static uint64_t alignment_of(const lbi_stored *tensor)
{
    uint64_t size = tensor->elements ? tensor->bytes / tensor->elements : ALIGNMENT;
    return size == 1 || size == 2 || size == 4 || size == ALIGNMENT ? size : 0;
}

/* Readers map the file and want each tensor aligned, and the format allows no padding. So wider
 * elements go first; otherwise the order stays. Sets each `to`, counted from the header's end. */
static bool lay_out(lbi_safetensors *contents)
{
    static const uint64_t alignments[] = {ALIGNMENT, 4, 2, 1, 0};
    uint64_t end = 0;
    for (size_t k = 0; k < sizeof alignments / sizeof *alignments; k++)
        for (size_t i = 0; i < contents->count; i++) {
            lbi_stored *tensor = &contents->tensors[i];
            if (alignment_of(tensor) != alignments[k])
                continue;
            tensor->to = end;
            end += tensor->bytes;
            json_t *offsets = json_pack("[I, I]", (json_int_t)tensor->to, (json_int_t)end);
            if (json_object_set_new(tensor->fields, "data_offsets", offsets) != 0)
                return false;
        }
    return true;
}

lb_status lbi_safetensors_write_header(lbi_safetensors *contents, lbi_tensor *tensor)
{
    size_t used = lay_out(contents) ? json_dumpb(contents->header, NULL, 0, JSON_COMPACT) : 0;
    size_t length = (used + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (length > LBI_SAFETENSORS_LONGEST_HEADER)
        return lbi_fail(
            LB_ERROR_FILE,
            "the header of '%s' would be over the limit of %u bytes; write to another file",
            tensor->path, LBI_SAFETENSORS_LONGEST_HEADER);
    size_t start = LBI_SAFETENSORS_PREFIX + length;
    char *text = used ? malloc(start) : NULL;
    if (!text)
        return lbi_out_of_memory();
    memset(text, ' ', start);
    for (size_t i = 0; i < LBI_SAFETENSORS_PREFIX; i++)
        text[i] = (char)((uint64_t)length >> 8 * i & 0xff);
    bool dumped =
        json_dumpb(contents->header, text + LBI_SAFETENSORS_PREFIX, used, JSON_COMPACT) == used;
    lb_status status = dumped ? lbi_write_at(tensor, 0, text, start) : lbi_out_of_memory();
    free(text);
    for (size_t i = 0; i < contents->count; i++) {
        contents->tensors[i].to += start;
        if (!contents->tensors[i].from)
            tensor->start = contents->tensors[i].to;
    }
    return status;
}

uint64_t lbi_safetensors_copy_steps(const lbi_safetensors *contents)
{
    uint64_t steps = 0;
    for (size_t i = 0; i < contents->count; i++)
        if (contents->tensors[i].from)
            steps += (contents->tensors[i].bytes + COPY_BYTES - 1) / COPY_BYTES;
    return steps;
}

lb_status lbi_safetensors_copy(const lbi_safetensors *contents, const lbi_tensor *from,
                               const lbi_tensor *to, lb_progress_fn progress, void *user)
{
    uint64_t step = 0, steps = lbi_safetensors_copy_steps(contents);
    char *buffer = malloc(COPY_BYTES);
    lb_status status = buffer ? LB_OK : lbi_out_of_memory();
    for (size_t i = 0; i < contents->count; i++) {
        const lbi_stored *kept = &contents->tensors[i];
        for (uint64_t at = 0; kept->from && at < kept->bytes && status == LB_OK; at += COPY_BYTES) {
            size_t bytes = kept->bytes - at < COPY_BYTES ? (size_t)(kept->bytes - at) : COPY_BYTES;
            status = lbi_read_at(from, kept->from + at, buffer, bytes);
            if (status == LB_OK)
                status = lbi_write_at(to, kept->to + at, buffer, bytes);
            if (status == LB_OK && progress(user, ++step, steps))
                status = LB_ERROR_CANCELLED;
        }
    }
    free(buffer);
    return status;
}
