/* Writing a .safetensors file: one new tensor, and whatever else the old file held. */
#include <endian.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "tensor/safetensors.h"
#include "tensor/shape.h"
#include "tensor/transfer.h"

#define ALIGNMENT 8
#define COPY_BYTES (1U << 20)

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
    memcpy(tensor->name, name, strlen(name) + 1);
    tensor->named = true;
    tensor->fortran = false;
    tensor->swapped = LBI_BIG_ENDIAN;

    size_t last = contents->count, place = 0;
    while (place < last && strcmp(contents->tensors[place].name, name) != 0)
        place++;
    lb_status status =
        lbi_safetensors_add(contents, (lbi_stored){.name = name,
                                                   .dtype = lbi_safetensors_dtype(tensor->type),
                                                   .extent = tensor->shape.extent,
                                                   .rank = (uint32_t)tensor->shape.rank,
                                                   .elements = lbi_shape_count(&tensor->shape),
                                                   .bytes = lbi_tensor_bytes(tensor)});
    if (status != LB_OK)
        return status;
    contents->data_size += lbi_tensor_bytes(tensor);
    if (place < last) {
        contents->data_size -= contents->tensors[place].bytes;
        contents->tensors[place] = contents->tensors[--contents->count];
    }
    return LB_OK;
}

static uint64_t alignment_of(const lbi_stored *tensor)
{
    uint64_t size = tensor->elements ? tensor->bytes / tensor->elements : ALIGNMENT;
    return size == 1 || size == 2 || size == 4 || size == ALIGNMENT ? size : 0;
}

/* Readers map the file and want each tensor aligned, and the format allows no padding. So wider
 * elements go first; otherwise the order stays. Sets each `to`, counted from the header's end. */
static void lay_out(lbi_safetensors *contents)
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
        }
}

/* Frees `value`. */
static bool dump(FILE *out, json_t *value)
{
    bool done = json_dumpf(value, out, JSON_COMPACT | JSON_ENCODE_ANY) == 0;
    json_decref(value);
    return done;
}

/* One tensor at a time, since the tree of a whole header would take ten times its size. */
static bool dump_header(FILE *out, const lbi_safetensors *contents)
{
    fputs(contents->metadata ? "{\"" LBI_SAFETENSORS_METADATA "\":" : "{", out);
    bool done = !contents->metadata || dump(out, json_incref(contents->metadata));
    for (size_t i = 0; i < contents->count && done; i++) {
        const lbi_stored *tensor = &contents->tensors[i];
        fputs(i || contents->metadata ? "," : "", out);
        done = dump(out, json_string(tensor->name));
        fputs(":{\"dtype\":", out);
        done = done && dump(out, json_string(tensor->dtype));
        fputs(",\"shape\":[", out);
        for (size_t axis = 0; axis < tensor->rank; axis++)
            fprintf(out, "%s%" PRIu64, axis ? "," : "", tensor->extent[axis]);
        fprintf(out, "],\"data_offsets\":[%" PRIu64 ",%" PRIu64 "]}", tensor->to,
                tensor->to + tensor->bytes);
    }
    fputc('}', out);
    fprintf(out, "%*s", (int)(-(unsigned long)ftell(out) % ALIGNMENT), "");
    return done;
}

static lb_status write_text(const lbi_tensor *file, const char *text, size_t length)
{
    if (length > LBI_SAFETENSORS_LONGEST_HEADER)
        return lbi_fail(
            LB_ERROR_FILE,
            "the header of '%s' would be over the limit of %u bytes; write to another file",
            file->path, LBI_SAFETENSORS_LONGEST_HEADER);
    uint64_t prefix = htole64(length);
    lb_status status = lbi_write_at(file, 0, &prefix, sizeof prefix);
    return status == LB_OK ? lbi_write_at(file, sizeof prefix, text, length) : status;
}

lb_status lbi_safetensors_write_header(lbi_safetensors *contents, lbi_tensor *tensor)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return lbi_out_of_memory();
    lay_out(contents);
    bool dumped = dump_header(out, contents) && !ferror(out);
    lb_status status =
        fclose(out) == 0 && dumped ? write_text(tensor, text, length) : lbi_out_of_memory();
    free(text);
    size_t start = LBI_SAFETENSORS_PREFIX + length;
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
