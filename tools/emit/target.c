/* The targets, and what each has. */
#include <lastbit/tools/emit.h>

#include "base/catalog.h"
#include "base/error.h"

static const char *target_name_at(size_t index)
{
    static const char *const names[] = {"c", "cuda", "opencl", "ptx", "llvm"};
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
    lb_status status = lb_op_require(op, type, mode);
    if (status == LB_OK && target == LB_TARGET_C && mode == LB_VENDOR)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "vendor mode is not available for c, where your flags would decide its "
                        "bits; call %s in liblastbit, or use the target llvm",
                        lb_op_function_name(op, type, mode));
    return status;
}
