/* An NVIDIA GPU as a device. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/library.h"
#include "device/cuda/cuda.h"

static void close_device(lb_device *device)
{
    lbi_cuda *cuda = device->state;
    if (cuda->context)
        (void)cuda->driver.cuDevicePrimaryCtxRelease_v2(cuda->handle);
    pthread_mutex_destroy(&cuda->lock);
    free(cuda);
}

static const lbi_runtime runtime = {
    .build = lbi_cuda_build,
    .unload = lbi_cuda_unload,
    .digest = lbi_cuda_digest,
    .find = lbi_cuda_find,
    .resources = lbi_cuda_resources,
    .largest_allocation = lbi_cuda_largest_allocation,
    .allocate = lbi_cuda_allocate,
    .release = lbi_cuda_release,
    .upload = lbi_cuda_upload,
    .download = lbi_cuda_download,
    .zero = lbi_cuda_zero,
    .launch = lbi_cuda_launch,
    .finish = lbi_cuda_finish,
    .time = lbi_cuda_time,
    .close = close_device,
};

lb_status lbi_cuda_count(size_t *count)
{
    lbi_cuda_driver driver;
    lb_status status = lbi_cuda_driver_open(&driver);
    if (status != LB_OK)
        return status;
    int found = 0;
    if (driver.cuDeviceGetCount(&found) != 0 || found < 1)
        return lbi_fail(LB_ERROR_DEVICE, "no CUDA device: NVIDIA's driver reports none; check "
                                         "nvidia-smi and CUDA_VISIBLE_DEVICES");
    *count = (size_t)found;
    return LB_OK;
}

/* Zero if the driver does not say. */
static int attribute(const lbi_cuda *cuda, unsigned which)
{
    int value = 0;
    (void)cuda->driver.cuDeviceGetAttribute(&value, which, cuda->handle);
    return value;
}

static lb_status read_hardware(lb_device *device, int ordinal)
{
    lbi_cuda *cuda = device->state;
    size_t memory = 0;
    lbi_cu_result result = cuda->driver.cuDeviceGet(&cuda->handle, ordinal);
    if (!result)
        result = cuda->driver.cuDeviceGetName(device->name, sizeof device->name - 1, cuda->handle);
    if (!result)
        result = cuda->driver.cuDeviceTotalMem_v2(&memory, cuda->handle);
    if (result)
        return lbi_cuda_check(device, result, "describe itself");
    device->memory = memory;
    device->fp64 = device->fp16 = device->subnormals = true;
    device->cores = (unsigned)attribute(cuda, LBI_CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
    int architecture = attribute(cuda, LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) * 10 +
                       attribute(cuda, LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    (void)snprintf(device->architecture, sizeof device->architecture, "sm_%d", architecture);
    if (architecture < LBI_OLDEST_ARCHITECTURE)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "%s (%s) is %s, and lastbit needs sm_%d or newer; use another device",
                        device->spec, device->name, device->architecture, LBI_OLDEST_ARCHITECTURE);
    return LB_OK;
}

static lb_status open_compiler(lb_device *device)
{
    lbi_cuda *cuda = device->state;
    int version = 0;
    lb_status status =
        lbi_cuda_check(device, cuda->driver.cuDriverGetVersion(&version), "name its driver");
    if (status != LB_OK)
        return status;
    int major = version / 1000;
    (void)snprintf(device->driver, sizeof device->driver, "CUDA %d.%d", major, version % 1000 / 10);
    status = lbi_nvrtc_open(&cuda->nvrtc, major);
    if (status != LB_OK)
        return lbi_fail(status, "%s (%s) has no compiler: %s", device->spec, device->name,
                        lb_last_error());
    (void)snprintf(device->compiler, sizeof device->compiler, "%s", cuda->nvrtc.name);
    device->nvrtc = lbi_library_path(cuda->nvrtc.library);
    return LB_OK;
}

lb_status lbi_cuda_open(lb_device *device, size_t index)
{
    lbi_cuda *cuda = calloc(1, sizeof *cuda);
    if (!cuda)
        return lbi_out_of_memory();
    pthread_mutex_init(&cuda->lock, NULL);
    device->kind = LBI_DEVICE_CUDA;
    device->runtime = &runtime;
    device->state = cuda;
    (void)snprintf(device->spec, sizeof device->spec, "cuda:%zu", index);
    lb_status status = lbi_cuda_driver_open(&cuda->driver);
    if (status == LB_OK)
        status = read_hardware(device, (int)index);
    if (status == LB_OK)
        status = open_compiler(device);
    return status;
}
