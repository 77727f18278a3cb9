/* Choosing a tensor of a .safetensors file by its name. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "tensor/dtype.h"
#include "tensor/safetensors.h"
#include "tensor/shape.h"

/* A message takes no further name once it is this long. */
#define LONGEST_LIST (LBI_ERROR_SIZE / 2)
#define LONGEST_ELEMENT 16

const char *lbi_safetensors_dtype(lb_type type)
{
    static const char *const dtypes[] = {
        [LB_F32] = "F32", [LB_F16] = "F16", [LB_BF16] = "BF16", [LB_F64] = "F64"};
    return dtypes[type];
}

/* Lists the names. Those that contain the wanted one come first, since the list may be cut. */
static lb_status refuse_name(lbi_listing *names, const char *path, const char *name)
{
    if (names->count == 0)
        return lbi_fail(LB_ERROR_FILE, "'%s' holds no tensors", path);
    if (name)
        lbi_set_error("'%s' has no tensor '%s'; it has:", path, lbi_printable_of(name).text);
    else
        lbi_set_error("'%s' holds %zu tensors; name one of:", path, names->count);
    size_t listed = 0;
    for (int alike = 1; alike >= 0; alike--)
        for (size_t i = 0; i < names->count && strlen(lb_last_error()) < LONGEST_LIST; i++) {
            const lbi_stored *other = NULL;
            LBI_TRY(lbi_listing_at(names, i, &other));
            if ((name && strstr(other->name, name)) == alike)
                lbi_set_error("%s%s %s", lb_last_error(), listed++ ? "," : "",
                              lbi_printable_of(other->name).text);
        }
    if (listed < names->count)
        lbi_set_error("%s and %zu more", lb_last_error(), names->count - listed);
    return LB_ERROR_ARGUMENT;
}

/* An unknown dtype's size is what its tensor implies. Packed elements have none. */
static void describe_other(const lbi_stored *stored, lbi_tensor *tensor)
{
    const lbi_dtype *known = tensor->other.known = lbi_dtype_named(stored->dtype);
    snprintf(tensor->other.name, sizeof tensor->other.name, "%s", stored->dtype);
    tensor->other.bytes = stored->bytes;
    if (known)
        tensor->other.size = known->size;
    else if (stored->elements && stored->bytes % stored->elements == 0 &&
             stored->bytes / stored->elements <= LONGEST_ELEMENT)
        tensor->other.size = (size_t)(stored->bytes / stored->elements);
}

lb_status lbi_safetensors_describe(const lbi_stored *stored, lbi_tensor *tensor)
{
    lbi_printable name = lbi_printable_of(stored->name);
    const char *dtype = stored->dtype;
    tensor->type = 0;
    while (lb_type_name(tensor->type) && strcmp(dtype, lbi_safetensors_dtype(tensor->type)) != 0)
        tensor->type++;
    if (stored->rank > LB_MAX_RANK || strlen(stored->name) >= sizeof tensor->name)
        return lbi_fail(
            LB_ERROR_UNSUPPORTED,
            "tensor '%s' of '%s' is over the limit of %d axes, or of %d bytes in a name", name.text,
            tensor->path, LB_MAX_RANK, LB_TENSOR_NAME_SIZE - 1);
    tensor->shape.rank = stored->rank;
    for (size_t axis = 0; axis < tensor->shape.rank; axis++)
        tensor->shape.extent[axis] = stored->extent[axis];
    if (!lb_type_name(tensor->type))
        describe_other(stored, tensor);
    bool is_known = lb_type_name(tensor->type) || tensor->other.known;
    if (!lbi_shape_fits(&tensor->shape) || (is_known && !lbi_tensor_fills(tensor, stored->bytes)))
        return lbi_fail(LB_ERROR_FILE,
                        "'%s' has a damaged header: tensor '%s' has %" PRIu64
                        " bytes, which do not fit shape %s of %s; " LBI_AGAIN,
                        tensor->path, name.text, stored->bytes,
                        lbi_shape_format(&tensor->shape).text, lbi_printable_of(dtype).text);
    tensor->start = stored->from;
    tensor->swapped = is_known && LBI_BIG_ENDIAN;
    tensor->named = true;
    memcpy(tensor->name, stored->name, strlen(stored->name) + 1);
    return LB_OK;
}

lb_status lbi_safetensors_choose(lbi_listing *names, const char *path, const char *name,
                                 size_t *index)
{
    *index = names->count == 1 ? 0 : names->count;
    if (name)
        LBI_TRY(lbi_listing_find(names, name, index));
    return *index < names->count ? LB_OK : refuse_name(names, path, name);
}
