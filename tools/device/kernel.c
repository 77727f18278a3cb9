/* What kernels of every device share: checking the caller's arguments. */
#include "device/kernel.h"

#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "base/words.h"

bool lbi_has_build_options(const lb_kernel_options *options)
{
    return !lbi_is_blank(options->flags) || lbi_include_count(options);
}

static lb_status check_library(const lb_kernel_options *options)
{
    const char *colon = strrchr(options->library, ':');
    if (!colon || colon == options->library || !colon[1])
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' is not LIBRARY:SYMBOL, as libm.so.6:expf is",
                        options->library);
    if (options->impl || options->callback || lbi_has_build_options(options))
        return lbi_fail(LB_ERROR_ARGUMENT, "a library's function is already compiled, and so takes "
                                           "no expression, flags or headers");
    if (options->op && options->op->converts)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "a conversion has no usual signature in a library; call it from an "
                        "expression, with a header that declares it and flags that link it");
    return LB_OK;
}

lb_status lbi_kernel_check_code(const lb_kernel_options *options)
{
    lb_status status = options->library ? check_library(options) : LB_OK;
    if (status != LB_OK)
        return status;
    if (options->callback && (lbi_is_blank(options->impl) || lbi_has_build_options(options)))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "a callback needs a name in impl, and no flags or headers");
    if (lbi_include_count(options) > LB_MAX_INCLUDES)
        return lbi_fail(LB_ERROR_ARGUMENT, "give at most %d headers; one may include the others",
                        LB_MAX_INCLUDES);
    if (options->impl && lbi_is_blank(options->impl))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "the expression is empty; give one such as 'expf(x)', or 'native'");
    return LB_OK;
}

lb_status lbi_kernel_check_options(const lb_kernel_options *options)
{
    LBI_TRY(lbi_kernel_check_code(options));
    /* An expression needs no function of lastbit's, and the oracle has every operation in f64. */
    const lb_op *op = options->op;
    bool foreign = lbi_is_foreign(options) && options->type == LB_F64 && op && !op->converts;
    return lb_op_require(op, foreign ? LB_F32 : options->type, options->mode);
}

lb_status lbi_kernel_check_device(const lb_device *device, const lb_kernel_options *options)
{
    if (options->library && device->kind != LBI_DEVICE_CPU)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "a library's function runs on the cpu; for %s give a header and an "
                        "expression",
                        device->spec);
    if (options->callback && device->kind == LBI_DEVICE_OPENCL)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "a callback runs on cpu or cuda, not on %s",
                        device->spec);
    bool has_doubles =
        options->type == LB_F64 || lb_op_result_type(options->op, options->type) == LB_F64;
    if (has_doubles && !device->fp64)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "%s has no fp64, which %s %s %s needs", device->spec,
                        options->op->name, options->op->converts ? "from" : "in",
                        lb_type_name(options->type));
    return LB_OK;
}

lb_kernel lbi_kernel_base(lb_device *device, const lb_kernel_options *options, lbi_kernel_run run,
                          void (*destroy)(lb_kernel *kernel))
{
    return (lb_kernel){.device = device,
                       .op = options->op,
                       .operand_size = lb_type_size(options->type),
                       .result_size = lb_type_size(lb_op_result_type(options->op, options->type)),
                       .run = run,
                       .destroy = destroy,
                       .callback = options->callback,
                       .callback_user = options->callback_user};
}

lb_status lbi_kernel_call_back(const lb_kernel *kernel, size_t n, const void *const *operands,
                               void *out)
{
    if (kernel->callback(kernel->callback_user, n, operands, out) != 0)
        return lbi_fail(LB_ERROR_CANCELLED, "the callback stopped the work");
    return LB_OK;
}

lb_status lb_kernel_create(lb_device *device, const lb_kernel_options *options, lb_kernel **kernel)
{
    *kernel = NULL;
    if (!device)
        return lbi_fail(LB_ERROR_ARGUMENT, "the device is NULL; open one with lb_device_open");
    lb_kernel_options ours;
    lb_status status = lbi_sized_read(&ours, sizeof ours, options, "lb_kernel_options");
    if (status == LB_OK)
        status = lbi_kernel_check_options(&ours);
    if (status == LB_OK)
        status = lbi_kernel_check_device(device, &ours);
    if (status != LB_OK)
        return status;
    lb_kernel *made = NULL;
    lbi_suspect *suspect = lbi_suspect_of(device, &ours);
    lbi_watch_enter(suspect, ours.library ? LB_WHILE_LOADING : LB_WHILE_COMPILING, 0, NULL);
    status = device->runtime ? lbi_accelerator_kernels_create(device, &ours, 1, &made)
                             : lbi_cpu_kernel_create(device, &ours, &made);
    lbi_watch_leave(suspect);
    if (status != LB_OK) {
        lb_kernel_destroy(made);
        return status;
    }
    made->suspect = suspect;
    *kernel = made;
    return LB_OK;
}

void lb_kernel_destroy(lb_kernel *kernel)
{
    if (kernel)
        kernel->destroy(kernel);
}

lb_status lb_kernel_run_operands(lb_kernel *kernel, size_t n, const void *const *operands,
                                 void *out)
{
    static const char *const names[] = {"", "x", "x, y", "x, y, z"};
    if (n == 0)
        return LB_OK;
    const lb_op *op = kernel->op;
    const void *all[LBI_MOST_OPERANDS];
    for (int i = 0; i < LBI_MOST_OPERANDS; i++) {
        all[i] = operands ? operands[i < op->arity ? i : 0] : NULL;
        if (!all[i] || !out)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s needs %s and out, and one of them is NULL",
                            op->name, names[op->arity]);
    }
    if (out == all[0] && kernel->operand_size != kernel->result_size)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s changes the elements' size, so out cannot be x",
                        op->name);
    return kernel->run(kernel, n, all, out);
}

lb_status lb_kernel_run(lb_kernel *kernel, size_t n, const void *x, const void *y, void *out)
{
    if (kernel->op->arity > 2)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s has three operands; use lb_kernel_run_operands",
                        kernel->op->name);
    return lb_kernel_run_operands(kernel, n, (const void *const[LBI_MOST_OPERANDS]){x, y}, out);
}
