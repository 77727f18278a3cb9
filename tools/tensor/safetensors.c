#include "tensor/safetensors.h"

#include <endian.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "tensor/json_walk.h"
#include "tensor/transfer.h"

#define LFS_POINTER "version "

bool lbi_safetensors_is_named(const char *path)
{
    return lbi_ends_with(path, LBI_SAFETENSORS_SUFFIX);
}

/* The format has no magic: this looks for a length under 2^32, and the start of a JSON object. */
bool lbi_safetensors_is_in(const lbi_tensor *file)
{
    char start[LBI_SAFETENSORS_PREFIX + 1];
    return pread(file->file, start, sizeof start, 0) == sizeof start &&
           memcmp(start + 4, "\0\0\0", 4) == 0 && start[8] && strchr("{ \t\r\n", start[8]);
}

lbi_printable lbi_printable_of(const char *text)
{
    lbi_printable out;
    snprintf(out.text, sizeof out.text, "%s", text);
    for (char *at = out.text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7f')
            *at = '?';
    return out;
}

static lb_status read_length(const lbi_tensor *file, uint64_t size, uint64_t *length)
{
    uint64_t prefix = 0;
    lb_status status = size < sizeof prefix ? LB_OK : lbi_read_at(file, 0, &prefix, sizeof prefix);
    if (status != LB_OK)
        return status;
    *length = le64toh(prefix);
    if (memcmp(&prefix, LFS_POINTER, sizeof prefix) == 0)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is a Git LFS pointer; fetch the file with git lfs pull", file->path);
    if (*length > UINT32_MAX)
        return lbi_fail(LB_ERROR_FILE, "'%s' is not a .safetensors file; check its name",
                        file->path);
    if (*length > LBI_SAFETENSORS_LONGEST_HEADER)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' claims a header of %" PRIu64 " bytes, over the limit of %u; split it",
                        file->path, *length, LBI_SAFETENSORS_LONGEST_HEADER);
    if (sizeof prefix + *length > size)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is cut short: its %" PRIu64
                        " bytes end inside the header; " LBI_AGAIN,
                        file->path, size);
    return LB_OK;
}

lb_status lbi_safetensors_add(lbi_safetensors *contents, lbi_stored tensor)
{
    if (contents->count == contents->room) {
        size_t room = 2 * contents->room + 2;
        lbi_stored *tensors = reallocarray(contents->tensors, room, sizeof *tensors);
        if (!tensors)
            return lbi_out_of_memory();
        contents->tensors = tensors;
        contents->room = room;
    }
    lbi_stored_copy *record = lbi_stored_copy_of(&tensor);
    if (!record)
        return lbi_out_of_memory();
    record->next = contents->records;
    contents->records = record;
    contents->tensors[contents->count++] = record->stored;
    return LB_OK;
}

static bool is_list_of_counts(const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (!json_is_integer(item) || json_integer_value(item) < 0)
            return false;
    }
    return json_is_array(list);
}

static uint64_t count_at(const json_t *list, size_t index)
{
    return (uint64_t)json_integer_value(json_array_get(list, index));
}

/* Reads the fields of a tensor whose offsets count from `start`. Returns NULL, or what is wrong. */
static const char *describe(lbi_stored *tensor, const json_t *fields, uint64_t start,
                            uint64_t *extent)
{
    const json_t *dtype = json_object_get(fields, "dtype");
    const json_t *shape = json_object_get(fields, "shape");
    const json_t *offsets = json_object_get(fields, "data_offsets");
    if (!json_is_string(dtype) || strlen(json_string_value(dtype)) != json_string_length(dtype))
        return "has no 'dtype'";
    if (!is_list_of_counts(shape))
        return "has no 'shape' of whole numbers";
    if (!is_list_of_counts(offsets) || json_array_size(offsets) != 2 ||
        count_at(offsets, 0) > count_at(offsets, 1))
        return "has no 'data_offsets' of a start and an end";
    tensor->dtype = json_string_value(dtype);
    tensor->from = start + count_at(offsets, 0);
    tensor->bytes = count_at(offsets, 1) - count_at(offsets, 0);
    tensor->extent = extent;
    for (; tensor->rank < json_array_size(shape); tensor->rank++)
        extent[tensor->rank] = count_at(shape, tensor->rank);
    tensor->elements = 1;
    for (size_t axis = 0; axis < json_array_size(shape); axis++)
        if (__builtin_mul_overflow(tensor->elements, count_at(shape, axis), &tensor->elements))
            return "is too large for any file";
    return NULL;
}

static lb_status refuse_tensor(const char *path, const lbi_stored *tensor, const char *fault)
{
    return lbi_fail(LB_ERROR_FILE, "'%s' has a damaged header: tensor '%s' %s; " LBI_AGAIN, path,
                    lbi_printable_of(tensor->name).text, fault);
}

/* It fills either `names` or `contents`. */
typedef struct reader {
    lbi_listing *names;
    lbi_safetensors *contents;
    uint32_t shard;
    uint64_t start; /* of the data */
    lbi_listing by_place;
} reader;

lb_status lbi_safetensors_refuse_duplicate(const char *path, const char *name)
{
    return lbi_fail(LB_ERROR_FILE, "'%s' has a duplicate of '%s'; " LBI_AGAIN, path,
                    lbi_printable_of(name).text);
}

/* Puts the value in `object`, unless that is NULL. */
static lb_status read_value(void *object, const char *key, lbi_json_walk *walk)
{
    if (!object)
        return lbi_json_skip(walk);
    if (json_object_get(object, key))
        return lbi_safetensors_refuse_duplicate(walk->file->path, key);
    json_t *value = NULL;
    LBI_TRY(lbi_json_take_text(walk, &value));
    return json_object_set_new(object, key, value) == 0 ? LB_OK : lbi_out_of_memory();
}

/* Passes over it if `contents` is NULL. */
static lb_status read_metadata(lbi_safetensors *contents, lbi_json_walk *walk)
{
    bool is_object = lbi_json_object_is_next(walk);
    if (!contents)
        return is_object ? lbi_json_members(walk, read_value, NULL) : lbi_json_skip(walk);
    if (contents->metadata)
        return lbi_safetensors_refuse_duplicate(walk->file->path, LBI_SAFETENSORS_METADATA);
    if (!is_object)
        return lbi_json_take_text(walk, &contents->metadata);
    contents->metadata = json_object();
    return contents->metadata ? lbi_json_members(walk, read_value, contents->metadata)
                              : lbi_out_of_memory();
}

static lb_status add_tensor(reader *self, const char *path, const char *name, const json_t *fields)
{
    uint64_t *extent =
        calloc(json_array_size(json_object_get(fields, "shape")) + 1, sizeof *extent);
    if (!extent)
        return lbi_out_of_memory();
    lbi_stored tensor = {.name = name, .shard = self->shard};
    const char *fault = describe(&tensor, fields, self->start, extent);
    lb_status status =
        fault ? refuse_tensor(path, &tensor, fault) : lbi_listing_add(&self->by_place, &tensor);
    free(extent);
    return status;
}

static lb_status read_member(void *context, const char *name, lbi_json_walk *walk)
{
    reader *self = context;
    if (strcmp(name, LBI_SAFETENSORS_METADATA) == 0)
        return read_metadata(self->contents, walk);
    json_t *fields = NULL;
    lb_status status = lbi_json_take(walk, &fields);
    if (status == LB_OK)
        status = add_tensor(self, walk->file->path, name, fields);
    json_decref(fields);
    return status;
}

/* Hands them on, in the order of their places. */
static lb_status check_places(reader *self, const char *path, uint64_t size)
{
    uint64_t start = self->start, end = start;
    LBI_TRY(lbi_listing_sort(&self->by_place));
    for (size_t i = 0; i < self->by_place.count; i++) {
        const lbi_stored *tensor = NULL;
        LBI_TRY(lbi_listing_at(&self->by_place, i, &tensor));
        if (tensor->from != end)
            return refuse_tensor(path, tensor,
                                 tensor->from < end ? "overlaps another" : "follows a gap");
        end += tensor->bytes;
        LBI_TRY(self->contents ? lbi_safetensors_add(self->contents, *tensor)
                               : lbi_listing_add(self->names, tensor));
    }
    if (end == size)
        return LB_OK;
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' is %s: its tensors need %" PRIu64 " bytes, and it has %" PRIu64
                    "; " LBI_AGAIN,
                    path, size < end ? "cut short" : "too long", end - start, size - start);
}

static lb_status read_header(reader *self, const lbi_tensor *file, uint64_t size)
{
    uint64_t length = 0;
    LBI_TRY(read_length(file, size, &length));
    self->start = LBI_SAFETENSORS_PREFIX + length;
    self->by_place.order = lbi_stored_by_place;
    lb_status status = lbi_json_walk_file(file, "header", LBI_SAFETENSORS_PREFIX, (size_t)length,
                                          read_member, self);
    if (status == LB_OK)
        status = check_places(self, file->path, size);
    lbi_listing_free(&self->by_place);
    return status;
}

lb_status lbi_safetensors_list(lbi_listing *names, uint32_t shard, const lbi_tensor *file,
                               uint64_t size)
{
    return read_header(&(reader){.names = names, .shard = shard}, file, size);
}

lb_status lbi_safetensors_read(lbi_safetensors *contents, const lbi_tensor *file, uint64_t size)
{
    reader self = {.contents = contents};
    LBI_TRY(read_header(&self, file, size));
    contents->data_size = size - self.start;
    if (!contents->count)
        return LB_OK;
    qsort(contents->tensors, contents->count, sizeof(lbi_stored), lbi_stored_by_name);
    for (size_t i = 1; i < contents->count; i++)
        if (strcmp(contents->tensors[i - 1].name, contents->tensors[i].name) == 0)
            return lbi_safetensors_refuse_duplicate(file->path, contents->tensors[i].name);
    qsort(contents->tensors, contents->count, sizeof(lbi_stored), lbi_stored_by_place);
    return LB_OK;
}

void lbi_safetensors_free(lbi_safetensors *contents)
{
    while (contents->records) {
        lbi_stored_copy *record = contents->records;
        contents->records = record->next;
        free(record);
    }
    json_decref(contents->metadata);
    free(contents->tensors);
}
