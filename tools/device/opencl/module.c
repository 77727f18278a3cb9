/* Building modules for an OpenCL device, and finding their functions. */
#include <stdlib.h>

#include "base/error.h"
#include "base/words.h"
#include "compile/flatten.h"
#include "device/opencl/opencl.h"

/* No build option forbids contraction, and a runtime's environment can add options of its own. */
#define STRICT_PREAMBLE                                                                            \
    "#pragma OPENCL FP_CONTRACT OFF\n"                                                             \
    "#ifdef __FAST_RELAXED_MATH__\n"                                                               \
    "#error \"this code needs strict flags; stop the environment from adding relaxed ones\"\n"     \
    "#endif\n"

struct lbi_module {
    lbi_cl_program handle;
    lbi_function *functions; /* those found so far; guarded by the device's lock */
};

/* NULL if it cannot be had. The caller frees it. */
static char *fetch_log(const lbi_opencl *self, lbi_cl_program program)
{
    size_t size = 0;
    if (self->cl.clGetProgramBuildInfo(program, self->handle, LBI_CL_PROGRAM_BUILD_LOG, 0, NULL,
                                       &size) != 0)
        return NULL;
    char *log = calloc(size + 1, 1);
    if (log)
        (void)self->cl.clGetProgramBuildInfo(program, self->handle, LBI_CL_PROGRAM_BUILD_LOG, size,
                                             log, NULL);
    return log;
}

/* Runtimes disagree on the result for bad code or flags, so any failure counts as one of those. */
static lb_status compile(const lb_device *device, const lbi_source *source, const char *text,
                         lbi_module *module)
{
    const lbi_opencl *self = device->state;
    const char *texts[] = {source->strict ? STRICT_PREAMBLE : "\n", text};
    lbi_cl_result result = 0;
    module->handle = self->cl.clCreateProgramWithSource(self->context, 2, texts, NULL, &result);
    if (result)
        return lbi_opencl_check(device, result, "take a program");
    result = self->cl.clBuildProgram(module->handle, 1, &self->handle,
                                     lbi_is_blank(source->flags) ? "" : source->flags, NULL, NULL);
    if (!result)
        return LB_OK;
    char *log = fetch_log(self, module->handle);
    lbi_set_compile_error(source, device->platform,
                          lbi_is_blank(log) ? lbi_opencl_explain(result) : log);
    free(log);
    return LB_ERROR_COMPILE;
}

lb_status lbi_opencl_build(lb_device *device, const lbi_source *source, lbi_module **module)
{
    *module = NULL;
    lbi_module *made = calloc(1, sizeof *made);
    if (!made)
        return lbi_out_of_memory();
    char *text = NULL;
    lb_status status = lbi_flatten(source->text, source->headers, LB_TARGET_OPENCL, &text);
    if (status == LB_OK)
        status = lbi_opencl_enter(device);
    if (status == LB_OK) {
        status = compile(device, source, text, made);
        lbi_opencl_leave_quietly(device);
    }
    free(text);
    if (status == LB_OK)
        *module = made;
    else
        lbi_opencl_unload(device, made);
    return status;
}

static void release_program(const lbi_opencl *self, lbi_module *module)
{
    /* Its kernels may still be in the queue. */
    (void)self->cl.clFinish(self->queue);
    while (module->functions) {
        lbi_function *function = module->functions;
        module->functions = function->next;
        (void)self->cl.clReleaseKernel(function->handle);
        free(function);
    }
    (void)self->cl.clReleaseProgram(module->handle);
}

void lbi_opencl_unload(lb_device *device, lbi_module *module)
{
    if (module && module->handle && lbi_opencl_enter(device) == LB_OK) {
        release_program(device->state, module);
        lbi_opencl_leave_quietly(device);
    }
    free(module);
}

static lbi_cl_result add_function(const lbi_opencl *self, lbi_module *module, const char *name)
{
    lbi_function *found = calloc(1, sizeof *found);
    if (!found)
        return LBI_CL_OUT_OF_HOST_MEMORY;
    lbi_cl_result result = 0;
    found->handle = self->cl.clCreateKernel(module->handle, name, &result);
    if (result) {
        free(found);
        return result;
    }
    found->next = module->functions;
    module->functions = found;
    return self->cl.clGetKernelWorkGroupInfo(
        found->handle, self->handle, LBI_CL_KERNEL_WORK_GROUP_SIZE, sizeof found->largest_group,
        &found->largest_group, NULL);
}

lb_status lbi_opencl_find(lb_device *device, lbi_module *module, const char *name,
                          const lbi_function **function)
{
    lb_status status = lbi_opencl_enter(device);
    if (status != LB_OK)
        return status;
    lbi_cl_result result = add_function(device->state, module, name);
    if (!result)
        *function = module->functions;
    status = lbi_opencl_leave(device, result, "find a kernel");
    return status == LB_OK ? LB_OK : lbi_fail(status, "%s: %s", name, lb_last_error());
}
