/* What kernels of every device share: checking the caller's arguments. */
#include "device/kernel.h"

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"
#include "device/words.h"

lb_status lbi_kernel_check_options(const lb_kernel_options *options)
{
    if (options->impl && lbi_is_blank(options->impl))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "the expression is empty; give one such as 'expf(x)', or 'native'");
    return lbi_require_plain(options->op, options->type, options->mode);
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
    if (status != LB_OK)
        return status;
    lb_kernel *made = NULL;
    status = device->runtime ? lbi_accelerator_kernel_create(device, &ours, &made)
                             : lbi_cpu_kernel_create(device, &ours, &made);
    if (status == LB_OK)
        *kernel = made;
    else
        lb_kernel_destroy(made);
    return status;
}

void lb_kernel_destroy(lb_kernel *kernel)
{
    if (kernel)
        kernel->destroy(kernel);
}

lb_status lb_kernel_run(lb_kernel *kernel, size_t n, const void *x, const void *y, void *out)
{
    if (n == 0)
        return LB_OK;
    bool binary = kernel->op->arity == 2;
    if (!x || !out || (binary && !y))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s needs %s and out, and one of them is NULL",
                        kernel->op->name, binary ? "x, y" : "x");
    return kernel->run(kernel, n, x, binary ? y : x, out);
}
