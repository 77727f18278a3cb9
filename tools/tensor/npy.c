#include "tensor/npy.h"

#include <endian.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "tensor/dtype.h"
#include "tensor/npy_header.h"
#include "tensor/pickle.h"
#include "tensor/shape.h"
#include "tensor/transfer.h"

/* A file starts with the magic, two bytes of version, and the header's length in little-endian
 * order: two bytes in format 1, and four later. */
#define MAGIC "\x93NUMPY"
#define MAGIC_SIZE 6
#define LENGTH_AT 8
#define FORMAT_1_PREFIX 10
#define LONGEST_PREFIX 12
#define LONGEST_HEADER (1U << 20)
#define ALIGNMENT 64

#define NATIVE_ORDER (LBI_BIG_ENDIAN ? '>' : '<')

static const char *const dtypes[] = {
    [LB_F32] = "f4", [LB_F16] = "f2", [LB_BF16] = "V2", [LB_F64] = "f8"};

bool lbi_npy_is_meant(const lbi_tensor *file)
{
    return lbi_ends_with(file->path, ".npy") || lbi_starts_with(file, MAGIC);
}

static lb_status refuse_format(const lbi_tensor *file)
{
    const char *path = file->path;
    if (lbi_pickle_is_in(file))
        return lbi_pickle_refuse(path);
    return lbi_fail(
        LB_ERROR_FILE,
        "'%s' is not a .npy file, nor a .npz or .safetensors one; write the tensor with numpy.save",
        path);
}

/* Sets tensor->start, and gives the header's length, which ends there. */
static lb_status read_prefix(lbi_tensor *tensor, uint64_t file_size, size_t *length)
{
    const char *path = tensor->path;
    unsigned char prefix[LONGEST_PREFIX] = {0};
    size_t present = file_size < sizeof prefix ? (size_t)file_size : sizeof prefix;
    lb_status status = lbi_read_at(tensor, 0, prefix, present);
    if (status != LB_OK)
        return status;
    if (memcmp(prefix, MAGIC, present < MAGIC_SIZE ? present : MAGIC_SIZE) != 0)
        return refuse_format(tensor);
    unsigned major = prefix[MAGIC_SIZE], minor = prefix[MAGIC_SIZE + 1];
    if (present == sizeof prefix && (major < 1 || major > 3 || minor != 0))
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' has .npy format %u.%u; save it in format 1.0, 2.0 or 3.0", path,
                        major, minor);

    size_t prefix_size = major == 1 ? FORMAT_1_PREFIX : LONGEST_PREFIX;
    uint32_t stored = 0;
    memcpy(&stored, prefix + LENGTH_AT, prefix_size - LENGTH_AT);
    *length = le32toh(stored);
    if (*length > LONGEST_HEADER)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' claims a header of %zu bytes, over the limit of %u; %s", path,
                        *length, LONGEST_HEADER, LBI_AGAIN);
    tensor->start = prefix_size + *length;
    if (tensor->start > file_size)
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' is cut short: its %" PRIu64 " bytes end inside the "
                        "header; %s",
                        path, file_size, LBI_AGAIN);
    return LB_OK;
}

static lb_status read_header(const lbi_tensor *tensor, size_t length, lbi_npy_header *header)
{
    char *text = calloc(length + 1, 1);
    if (!text)
        return lbi_out_of_memory();
    lb_status status = lbi_read_at(tensor, tensor->start - length, text, length);
    const char *fault = status == LB_OK ? lbi_npy_parse_header(text, length, header) : NULL;
    free(text);
    if (fault)
        return lbi_fail(LB_ERROR_FILE, "'%s' has a damaged header: %s; %s", tensor->path, fault,
                        LBI_AGAIN);
    return status;
}

/* What a dtype holds, given its code without the byte order. */
static const char *describe_dtype(const char *code)
{
    static const char *const kinds[][2] = {
        {"f", "long doubles"},    {"i", "integers"},       {"u", "integers"}, {"b", "booleans"},
        {"c", "complex numbers"}, {"O", "Python objects"}, {"S", "strings"},  {"U", "strings"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strncmp(code, kinds[i][0], strlen(kinds[i][0])) == 0)
            return kinds[i][1];
    return "something other than floating-point values";
}

static const char *code_of(const char *descr)
{
    return descr + (*descr && strchr("<>=|", *descr));
}

lb_status lbi_npy_refuse_dtype(const lbi_tensor *tensor)
{
    const char *descr = tensor->other.known ? tensor->other.known->code : tensor->other.name;
    return lbi_fail(LB_ERROR_UNSUPPORTED,
                    "'%s' holds %s (dtype '%s'); save it as array.astype('float32')", tensor->path,
                    describe_dtype(code_of(descr)), descr);
}

/* False for pointers to objects, and for long doubles, whose padding may hold anything. */
static bool accept_other(lbi_tensor *tensor, const char *descr, const char *code)
{
    const lbi_dtype *known = lbi_dtype_coded(code);
    if (known) {
        tensor->other.size = known->size;
    } else if (*code && strchr("SUVMm", *code)) {
        size_t length = strtoul(code + 1, NULL, 10);
        tensor->other.size = length > INT32_MAX ? 0 : length * (*code == 'U' ? 4 : 1);
    }
    tensor->other.known = known;
    tensor->swapped = tensor->swapped && known;
    snprintf(tensor->other.name, sizeof tensor->other.name, "%s", known ? known->name : descr);
    return tensor->other.size > 0;
}

static lb_status check_dtype(lbi_tensor *tensor, const lbi_npy_header *header, bool raw_is_bf16)
{
    if (header->structured)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "'%s' has a structured dtype; save one field, as "
                        "array[name].astype('float32')",
                        tensor->path);
    char order = header->descr[0];
    const char *code = code_of(header->descr);
    tensor->type = 0;
    while (lb_type_name(tensor->type) && strcmp(code, dtypes[tensor->type]) != 0)
        tensor->type++;
    if (tensor->type == LB_BF16 && !raw_is_bf16)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "'%s' holds raw pairs of bytes (dtype '%s'); if they are bfloat16, give "
                        "the type as bf16",
                        tensor->path, header->descr);
    tensor->swapped = (order == '<' || order == '>') && order != NATIVE_ORDER;
    if (!lb_type_name(tensor->type) && !accept_other(tensor, header->descr, code))
        return lbi_npy_refuse_dtype(tensor);
    return LB_OK;
}

static lb_status check_size(const lbi_tensor *tensor, uint64_t file_size)
{
    uint64_t needed = lbi_tensor_bytes(tensor);
    uint64_t present = file_size - tensor->start;
    if (lbi_tensor_fills(tensor, present))
        return LB_OK;
    return lbi_fail(LB_ERROR_FILE,
                    "'%s' is %s: shape %s needs %" PRIu64 " bytes of data, and it has %" PRIu64
                    "; %s",
                    tensor->path, present < needed ? "cut short" : "too long",
                    lbi_shape_format(&tensor->shape).text, needed, present,
                    present < needed ? LBI_AGAIN : "save one array to each file");
}

lb_status lbi_npy_inspect(lbi_tensor *tensor, uint64_t file_size, bool raw_is_bf16)
{
    size_t length = 0;
    lbi_npy_header header;
    lb_status status = read_prefix(tensor, file_size, &length);
    if (status == LB_OK)
        status = read_header(tensor, length, &header);
    if (status == LB_OK)
        status = check_dtype(tensor, &header, raw_is_bf16);
    if (status != LB_OK)
        return status;
    tensor->shape = header.shape;
    tensor->fortran = header.fortran;
    tensor->other.bytes = file_size - tensor->start;
    return check_size(tensor, file_size);
}

lb_status lbi_npy_write_header(lbi_tensor *tensor)
{
    char text[sizeof(lbi_shape_text) + 4 * ALIGNMENT] = MAGIC "\1";
    size_t used = FORMAT_1_PREFIX;
    used += (size_t)snprintf(text + used, sizeof text - used,
                             "{'descr': '%c%s', 'fortran_order': %s, 'shape': %s, }", NATIVE_ORDER,
                             dtypes[tensor->type], tensor->fortran ? "True" : "False",
                             lbi_shape_format(&tensor->shape).text);
    size_t size = (used / ALIGNMENT + 1) * ALIGNMENT;
    memset(text + used, ' ', size - used);
    text[size - 1] = '\n';
    uint16_t length = htole16((uint16_t)(size - FORMAT_1_PREFIX));
    memcpy(text + LENGTH_AT, &length, sizeof length);
    tensor->start = size;
    return lbi_write_at(tensor, 0, text, size);
}
