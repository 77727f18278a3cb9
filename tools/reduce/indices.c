#include "reduce/indices.h"

#include <inttypes.h>

#include "base/element.h"
#include "base/error.h"
#include "tensor/dtype.h"
#include "tensor/safetensors.h"

static bool is_boolean(const lbi_tensor *tensor)
{
    return tensor->other.known == lbi_dtype_named("BOOL");
}

static lb_status refuse(const lbi_tensor *tensor, const char *due)
{
    const char *type = lb_type_name(tensor->type);
    return lbi_fail(LB_ERROR_ARGUMENT, "'%s' holds %s values, but %s", tensor->path,
                    lbi_printable_of(type ? type : tensor->other.name).text, due);
}

lb_status lbi_indices_check(const lbi_tensor *indices)
{
    if (indices->other.known && indices->other.known->integers && !is_boolean(indices))
        return LB_OK;
    return refuse(indices, "the second operand must hold integers");
}

lb_status lbi_mask_check(const lbi_tensor *mask)
{
    if (lb_type_name(mask->type) || is_boolean(mask))
        return LB_OK;
    return refuse(mask, "a mask must hold booleans, or floats to add to the scores");
}

lb_status lbi_indices_widen(lbi_problem *problem)
{
    lbi_tensor *tensor = &problem->tensors[1];
    const lbi_call_views *views = &problem->views;
    int64_t *indices = views->at[1].data;
    size_t count = lbi_problem_count(problem, 1), size = tensor->other.size;
    bool is_signed = tensor->other.known->integers == LB_SIGNED_INTEGERS;
    uint64_t sign = (uint64_t)is_signed << (8 * size - 1);
    for (size_t i = count; i--;)
        indices[i] = (int64_t)((lbi_element_get(indices, size, i) ^ sign) - sign);
    tensor->other.size = sizeof *indices;

    bool is_loss = problem->op->form == LBI_LOSS;
    int64_t places = views->at[is_loss ? 0 : LBI_OUT].shape[views->axis];
    for (size_t i = 0; i < count; i++) {
        bool negative = is_signed && indices[i] < 0;
        bool ignored = views->loss.ignores && indices[i] == views->loss.ignore_index &&
                       negative == (indices[i] < 0);
        if ((uint64_t)indices[i] >= (uint64_t)places && !ignored)
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "element %zu of '%s' is %s%" PRIu64 ", but there are %" PRId64 " %s", i,
                            tensor->path, negative ? "-" : "",
                            negative ? -(uint64_t)indices[i] : (uint64_t)indices[i], places,
                            is_loss ? "classes, and it is not the ignored index" : "places");
    }
    return LB_OK;
}
