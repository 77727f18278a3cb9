#include "call.h"

#include <errno.h>

#include <lastbit/kernel/number/f16.h>

#include "modes.h"

static inline float in_default_modes(lbi_scalar_fn *function, float x, float y, float z)
{
    lbi_modes callers = lbi_enter_default_modes();
    float out = function(x, y, z);
    lbi_restore_modes(callers);
    return out;
}

float lbi_call_exact(float x, float y, float z, const lbi_operation *op)
{
    return in_default_modes(op->scalars[lbi_current_path()]->exact, x, y, z);
}

float lbi_call_fast(float x, float y, float z, const lbi_operation *op)
{
    const lbi_scalars *scalars = op->scalars[lbi_current_path()];
    return in_default_modes(scalars->fast ? scalars->fast : scalars->exact, x, y, z);
}

float lbi_call_vendor(float x, float y, float z, const lbi_operation *op)
{
    float out = 0;
    int callers_errno = errno;
    lbi_modes callers = lbi_enter_default_modes();
    op->vendor(1, &x, &y, &z, &out);
    lbi_restore_modes(callers);
    errno = callers_errno;
    return out;
}

uint16_t lbi_call_16(uint16_t x, uint16_t y, uint16_t z, const lbi_operation *op, lbi_variant how)
{
    lbi_u32 wide[] = {lbi_widen_16(x, how.format), lbi_widen_16(y, how.format),
                      lbi_widen_16(z, how.format)};
    bool fast = how.mode == LBI_FAST && op->scalars[lbi_current_path()]->fast;
    bool exact = how.mode != LBI_VENDOR && !fast;
    float a = lbi_f32_value(wide[0]), b = lbi_f32_value(wide[1]), c = lbi_f32_value(wide[2]);
    lbi_u32 out = lbi_f32_bits(exact  ? op->exact(a, b, c)
                               : fast ? op->fast(a, b, c)
                                      : lbi_call_vendor(a, b, c, op));
    if (exact && op->at_midpoints && lbi_is_midpoint(out, how.format))
        out = op->at_midpoints(wide[0], wide[1], wide[2], how.format);
    return (uint16_t)lbi_to_16(out, how.format);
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
    int callers_errno = how.mode == LBI_VENDOR ? errno : 0;
    lbi_modes callers = lbi_enter_default_modes();
    if (how.format == LBI_TO_F32)
        recipe.f32(n, x, y, z, out);
    else
        lbi_shared_by_path[path]->shorts(&recipe, n, (const uint16_t *[]){x, y, z}, out);
    lbi_restore_modes(callers);
    if (how.mode == LBI_VENDOR)
        errno = callers_errno;
}
