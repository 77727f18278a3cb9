/* The targets, and what each has. */
#include <string.h>

#include <lastbit/tools/emit.h>

#include "base/catalog.h"
#include "base/error.h"

static const char *target_name_at(size_t index)
{
    static const char *const names[] = {"c", "cuda", "opencl", "ptx"};
    return index < sizeof names / sizeof *names ? names[index] : NULL;
}

lb_status lb_target_find(const char *name, lb_target *target)
{
    size_t index = 0;
    lb_status status = lbi_find_name("target", target_name_at, name, &index);
    if (status == LB_OK)
        *target = (lb_target)index;
    return status;
}

const char *lb_target_name(lb_target target)
{
    return target_name_at((size_t)target);
}

lb_status lb_emit_require(const lb_op *op, lb_type type, lb_mode mode, lb_target target)
{
    if (!lb_target_name(target))
        return lbi_fail(LB_ERROR_ARGUMENT, "target %d does not exist", (int)target);
    if (target == LB_TARGET_PTX && mode == LB_VENDOR)
        mode = LB_EXACT;
    lb_status status = lbi_require_plain(op, type, mode == LB_FAST ? LB_EXACT : mode);
    if (status != LB_OK || mode != LB_FAST)
        return status;
    /* What kernel/fast/ defines. */
    if (target == LB_TARGET_OPENCL &&
        (strcmp(op->name, "div") == 0 || strcmp(op->name, "sqrt") == 0))
        return LB_OK;
    return lbi_fail(LB_ERROR_UNSUPPORTED,
                    "%s is not available in fast mode for %s, which only div and sqrt have, for "
                    "opencl; use exact",
                    op->name, lb_target_name(target));
}
