#include "device/vendor.h"

#include <string.h>

#include <lastbit/tools/lower.h>

#include "base/error.h"

static bool calls_any(const lb_kernel_options *options)
{
    return options->impl ? strstr(options->impl, "_vendor") != NULL : options->mode == LB_VENDOR;
}

static bool calls(const lb_kernel_options *options, const lb_op *op, lb_type type)
{
    if (!options->impl)
        return options->mode == LB_VENDOR && options->op == op && options->type == type;
    const char *name = lb_op_function_name(op, type, LB_VENDOR);
    return name && strstr(options->impl, name);
}

static lb_status note_calls(lb_lowering *lowering, const lb_kernel_options *options)
{
    lb_status status = LB_OK;
    const char *name = NULL;
    for (size_t i = 0; lb_op_at(i); i++)
        for (lb_type type = LB_F32; lb_type_name(type) && status == LB_OK; type++)
            if (calls(options, lb_op_at(i), type))
                status = lb_lowering_call(lowering, lb_op_at(i), type, NULL, &name);
    return status;
}

static lb_status write_cuda(FILE *out, const lb_device *device, const lb_kernel_options *options,
                            size_t count)
{
    lb_lowering_options wanted = {.size = sizeof wanted,
                                  .target = LB_TARGET_CUDA,
                                  .mode = LB_VENDOR,
                                  .architecture = device->architecture,
                                  .nvrtc = device->nvrtc};
    lb_lowering *lowering = NULL;
    lb_status status = lb_lowering_create(&wanted, &lowering);
    for (size_t i = 0; i < count && status == LB_OK; i++)
        status = note_calls(lowering, &options[i]);
    const char *code = NULL;
    if (status == LB_OK)
        status = lb_lowering_code(lowering, &code);
    if (status == LB_OK)
        (void)fputs(code, out);
    lb_lowering_destroy(lowering);
    return status;
}

/* The preprocessor sees only some of these, so the headers cannot refuse them all. */
static lb_status vet_opencl_flags(const char *flags)
{
    static const char *const relaxing[] = {"-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations",
                                           "-cl-finite-math-only",  "-cl-no-signed-zeros",
                                           "-cl-denorms-are-zero",  "-cl-mad-enable"};
    for (size_t i = 0; flags && i < sizeof relaxing / sizeof *relaxing; i++)
        if (strstr(flags, relaxing[i]))
            return lbi_fail(LB_ERROR_UNSUPPORTED,
                            "vendor mode cannot keep its promise under %s, which changes OpenCL's "
                            "built-in functions; drop that flag, or use exact mode",
                            relaxing[i]);
    return LB_OK;
}

lb_status lbi_vendor_prepare(FILE *out, const lb_device *device, const lb_kernel_options *options,
                             size_t count)
{
    bool needed = false;
    for (size_t i = 0; i < count; i++)
        needed |= calls_any(&options[i]);
    if (!needed || device->kind == LBI_DEVICE_CPU)
        return LB_OK;
    return device->kind == LBI_DEVICE_CUDA ? write_cuda(out, device, options, count)
                                           : vet_opencl_flags(options->flags);
}
