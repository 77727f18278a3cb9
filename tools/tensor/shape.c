#include "tensor/shape.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"

bool lbi_shape_fits(const lbi_shape *shape)
{
    uint64_t room = LBI_MAX_ELEMENTS;
    for (size_t axis = 0; axis < shape->rank; axis++)
        room /= shape->extent[axis] ? shape->extent[axis] : 1;
    return room > 0;
}

uint64_t lbi_shape_count(const lbi_shape *shape)
{
    uint64_t count = 1;
    for (size_t axis = 0; axis < shape->rank; axis++)
        count *= shape->extent[axis];
    return count;
}

bool lbi_tensor_fills(const lbi_tensor *tensor, uint64_t bytes)
{
    uint64_t needed = 0;
    return !__builtin_mul_overflow(lbi_shape_count(&tensor->shape), lbi_element_size(tensor),
                                   &needed) &&
           needed == bytes;
}

uint64_t lbi_shape_from_end(const lbi_shape *shape, size_t back)
{
    return back < shape->rank ? shape->extent[shape->rank - 1 - back] : 1;
}

lbi_shape_text lbi_shape_format(const lbi_shape *shape)
{
    lbi_shape_text out = {"("};
    size_t used = 1;
    for (size_t axis = 0; axis < shape->rank; axis++)
        used += (size_t)snprintf(out.text + used, sizeof out.text - used, "%s%" PRIu64,
                                 axis ? ", " : "", shape->extent[axis]);
    snprintf(out.text + used, sizeof out.text - used, "%s)", shape->rank == 1 ? "," : "");
    return out;
}

lb_status lbi_shape_broadcast(const lbi_shape *x, const lbi_shape *y, lbi_shape *both)
{
    both->rank = x->rank > y->rank ? x->rank : y->rank;
    for (size_t back = 0; back < both->rank; back++) {
        uint64_t of_x = lbi_shape_from_end(x, back);
        uint64_t of_y = lbi_shape_from_end(y, back);
        if (of_x != of_y && of_x != 1 && of_y != 1)
            return lbi_fail(LB_ERROR_ARGUMENT,
                            "shapes %s and %s do not broadcast; counted from the last axis, each "
                            "pair of extents must be equal or include a 1",
                            lbi_shape_format(x).text, lbi_shape_format(y).text);
        both->extent[both->rank - 1 - back] = of_x == 1 ? of_y : of_x;
    }
    if (!lbi_shape_fits(both))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "the result's shape, %s, is too large for any file; check the operands' "
                        "axes",
                        lbi_shape_format(both).text);
    return LB_OK;
}
