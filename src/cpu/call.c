#include "call.h"

#include <errno.h>

#include <lastbit/kernel/arith/f16.h>

static lbi_u32 vendor_scalar(lbi_u32 x, lbi_u32 y, lbi_u32 z, const lbi_operation *op)
{
    float values[] = {lbi_f32_value(x), lbi_f32_value(y), lbi_f32_value(z), 0};
    int callers_errno = errno;
    op->vendor(1, &values[0], &values[1], &values[2], &values[3]);
    errno = callers_errno;
    return lbi_f32_bits(values[3]);
}

/* A float that narrows to the result, from widened operands. */
static lbi_u32 wide_scalar(lbi_u32 x, lbi_u32 y, lbi_u32 z, const lbi_operation *op,
                           lbi_variant how)
{
    const lbi_scalars *scalars = op->scalars[lbi_current_path()];
    if (how.mode == LBI_VENDOR)
        return vendor_scalar(x, y, z, op);
    if (how.mode == LBI_FAST && scalars->fast)
        return scalars->fast(x, y, z);
    lbi_u32 out = scalars->exact(x, y, z);
    if (how.format != LBI_TO_F32 && op->at_midpoints && lbi_is_midpoint(out, how.format))
        return op->at_midpoints(x, y, z, how.format);
    return out;
}

lbi_u32 lbi_call_scalar(lbi_u32 x, lbi_u32 y, lbi_u32 z, const lbi_operation *op, lbi_variant how)
{
    if (how.format != LBI_TO_F32) {
        x = lbi_widen_16(x, how.format);
        y = lbi_widen_16(y, how.format);
        z = lbi_widen_16(z, how.format);
    }
    lbi_modes callers = lbi_enter_default_modes();
    lbi_u32 out = wide_scalar(x, y, z, op, how);
    lbi_restore_modes(callers);
    return how.format == LBI_TO_F32 ? out : lbi_to_16(out, how.format);
}

static lbi_recipe recipe_for(const lbi_operation *op, const lbi_arrays *arrays, lbi_variant how)
{
    if (how.mode == LBI_VENDOR)
        return (lbi_recipe){op->arity, how.format, NULL, op->vendor, NULL};
    if (how.mode == LBI_FAST && arrays->fast)
        return (lbi_recipe){op->arity, how.format, NULL, arrays->fast, NULL};
    lbi_single_fn *single = how.format == LBI_TO_F16 ? arrays->f16 : arrays->bf16;
    return (lbi_recipe){op->arity, how.format, single, arrays->exact, op->at_midpoints};
}

void lbi_call_array(size_t n, const void *x, const void *y, const void *z, void *out,
                    const lbi_operation *op, lbi_variant how)
{
    int path = lbi_current_path();
    lbi_recipe recipe = recipe_for(op, op->arrays[path], how);
    int callers_errno = errno;
    lbi_modes callers = lbi_enter_default_modes();
    if (how.format == LBI_TO_F32)
        recipe.f32(n, x, y, z, out);
    else
        lbi_shared_by_path[path]->shorts(&recipe, n, (const uint16_t *[]){x, y, z}, out);
    lbi_restore_modes(callers);
    errno = callers_errno;
}
