/* An OpenCL device. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/words.h"
#include "device/opencl/list.h"
#include "device/opencl/opencl.h"

static void close_device(lb_device *device)
{
    lbi_opencl *self = device->state;
    if (self->queue) {
        (void)self->cl.clFinish(self->queue);
        (void)self->cl.clReleaseCommandQueue(self->queue);
    }
    if (self->context)
        (void)self->cl.clReleaseContext(self->context);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

static const lbi_runtime runtime = {
    .build = lbi_opencl_build,
    .unload = lbi_opencl_unload,
    .find = lbi_opencl_find,
    .largest_allocation = lbi_opencl_largest_allocation,
    .allocate = lbi_opencl_allocate,
    .release = lbi_opencl_release,
    .upload = lbi_opencl_upload,
    .download = lbi_opencl_download,
    .zero = lbi_opencl_zero,
    .launch = lbi_opencl_launch,
    .finish = lbi_opencl_finish,
    .time = lbi_opencl_time,
    .close = close_device,
};

lb_status lbi_opencl_count(size_t *count)
{
    lbi_opencl_loader cl;
    lbi_cl_list list = {0};
    lb_status status = lbi_opencl_loader_open(&cl);
    if (status == LB_OK)
        status = lbi_opencl_list(&cl, &list);
    if (status == LB_OK)
        *count = list.count;
    free(list.at);
    return status;
}

/* Leaves the variable alone if the runtime does not say. */
#define READ_NUMBER(self, what, variable)                                                          \
    (void)(self)->cl.clGetDeviceInfo((self)->handle, what, sizeof(variable), &(variable), NULL)

/* NULL if the runtime does not say. The caller frees it. */
static char *fetch_text(const lbi_opencl *self, uint32_t what)
{
    size_t size = 0;
    if (self->cl.clGetDeviceInfo(self->handle, what, 0, NULL, &size) != 0)
        return NULL;
    char *text = calloc(size + 1, 1);
    if (text)
        (void)self->cl.clGetDeviceInfo(self->handle, what, size, text, NULL);
    return text;
}

/* As much as fits, without the blanks that some runtimes put around it. */
static void read_text(const lbi_opencl *self, uint32_t what, char *to, size_t size)
{
    char *text = fetch_text(self, what);
    (void)snprintf(to, size, "%s", text ? text + strspn(text, LBI_BLANKS) : "");
    free(text);
    for (size_t end = strlen(to); end && strchr(LBI_BLANKS, to[end - 1]); end--)
        to[end - 1] = '\0';
}

static void read_limits(lb_device *device)
{
    lbi_opencl *self = device->state;
    uint32_t units = 0;
    size_t tick = 0;
    READ_NUMBER(self, LBI_CL_DEVICE_MAX_COMPUTE_UNITS, units);
    READ_NUMBER(self, LBI_CL_DEVICE_PROFILING_TIMER_RESOLUTION, tick);
    READ_NUMBER(self, LBI_CL_DEVICE_GLOBAL_MEM_SIZE, device->memory);
    READ_NUMBER(self, LBI_CL_DEVICE_MAX_MEM_ALLOC_SIZE, self->largest_allocation);
    device->cores = units;
    self->has_clock = tick > 0;
}

static void read_arithmetic(lb_device *device)
{
    const lbi_opencl *self = device->state;
    uint64_t single = 0;
    READ_NUMBER(self, LBI_CL_DEVICE_SINGLE_FP_CONFIG, single);
    device->subnormals = single & LBI_CL_FP_DENORM;
    char *extensions = fetch_text(self, LBI_CL_DEVICE_EXTENSIONS);
    device->fp64 = lbi_has_word(extensions, "cl_khr_fp64");
    device->fp16 = lbi_has_word(extensions, "cl_khr_fp16");
    free(extensions);
}

/* The versions read "OpenCL M.N ..." and "OpenCL C M.N ...", so they compare as text. */
static lb_status read_versions(lb_device *device)
{
    const lbi_opencl *self = device->state;
    char standard[sizeof "OpenCL M.N"];
    char driver[48];
    read_text(self, LBI_CL_DEVICE_VERSION, standard, sizeof standard);
    read_text(self, LBI_CL_DRIVER_VERSION, driver, sizeof driver);
    read_text(self, LBI_CL_DEVICE_OPENCL_C_VERSION, device->compiler, sizeof device->compiler);
    (void)snprintf(device->driver, sizeof device->driver, "%s (%s)", standard, driver);
    if (strcmp(device->compiler, "OpenCL C 1.2") < 0)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "%s (%s) compiles '%s', and lastbit needs OpenCL C 1.2 or later; use "
                        "another device",
                        device->spec, device->name, device->compiler);
    return LB_OK;
}

static lb_status describe(lb_device *device, const lbi_cl_entry *entry)
{
    static const char *const classes[] = {
        [LBI_CL_GPU] = "gpu", [LBI_CL_ACCELERATOR] = "accelerator", [LBI_CL_CPU] = "cpu"};
    lbi_opencl *self = device->state;
    self->platform = entry->platform;
    self->handle = entry->device;
    device->on_host = entry->class == LBI_CL_CPU;
    (void)snprintf(device->platform, sizeof device->platform, "%s", entry->platform_name);
    (void)snprintf(device->architecture, sizeof device->architecture, "%s", classes[entry->class]);
    read_text(self, LBI_CL_DEVICE_NAME, device->name, sizeof device->name);
    read_limits(device);
    read_arithmetic(device);
    return read_versions(device);
}

lb_status lbi_opencl_open(lb_device *device, size_t index)
{
    lbi_opencl *self = calloc(1, sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    pthread_mutex_init(&self->lock, NULL);
    device->kind = LBI_DEVICE_OPENCL;
    device->runtime = &runtime;
    device->state = self;
    (void)snprintf(device->spec, sizeof device->spec, "opencl:%zu", index);
    lbi_cl_list list = {0};
    lb_status status = lbi_opencl_loader_open(&self->cl);
    if (status == LB_OK)
        status = lbi_opencl_list(&self->cl, &list);
    if (status == LB_OK)
        status = index < list.count
                     ? describe(device, &list.at[index])
                     : lbi_fail(LB_ERROR_DEVICE, "%s has gone; `lastbit devices` lists the others",
                                device->spec);
    free(list.at);
    return status;
}
