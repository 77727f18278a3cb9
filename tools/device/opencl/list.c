#include "device/opencl/list.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

#define MOST_PLATFORMS 64
#define MOST_DEVICES 256 /* of one platform */
/* All but custom devices, which do not take OpenCL C. */
#define TYPES (LBI_CL_DEVICE_TYPE_CPU | LBI_CL_DEVICE_TYPE_GPU | LBI_CL_DEVICE_TYPE_ACCELERATOR)

/* A simulator claims every type, and runs on the processor. */
static lbi_cl_class classify(const lbi_opencl_loader *cl, lbi_cl_device device)
{
    uint64_t type = 0;
    (void)cl->clGetDeviceInfo(device, LBI_CL_DEVICE_TYPE, sizeof type, &type, NULL);
    if (type & LBI_CL_DEVICE_TYPE_CPU)
        return LBI_CL_CPU;
    return type & LBI_CL_DEVICE_TYPE_GPU ? LBI_CL_GPU : LBI_CL_ACCELERATOR;
}

/* A platform that fails to answer has no devices: it must not hide the others'. */
static lb_status add_platform(const lbi_opencl_loader *cl, lbi_cl_platform platform,
                              lbi_cl_list *list)
{
    lbi_cl_device devices[MOST_DEVICES];
    uint32_t count = 0;
    if (cl->clGetDeviceIDs(platform, TYPES, MOST_DEVICES, devices, &count) != 0)
        return LB_OK;
    lbi_cl_entry entry = {.platform = platform};
    (void)cl->clGetPlatformInfo(platform, LBI_CL_PLATFORM_NAME, sizeof entry.platform_name - 1,
                                entry.platform_name, NULL);
    (void)cl->clGetPlatformInfo(platform, LBI_CL_PLATFORM_VERSION,
                                sizeof entry.platform_version - 1, entry.platform_version, NULL);
    for (; entry.place < count && entry.place < MOST_DEVICES; entry.place++) {
        lbi_cl_entry *grown = realloc(list->at, (list->count + 1) * sizeof *grown);
        if (!grown)
            return lbi_out_of_memory();
        entry.device = devices[entry.place];
        entry.class = classify(cl, entry.device);
        list->at = grown;
        list->at[list->count++] = entry;
    }
    return LB_OK;
}

static int compare(const void *left, const void *right)
{
    const lbi_cl_entry *a = left;
    const lbi_cl_entry *b = right;
    int order = (int)a->class - (int)b->class;
    if (!order)
        order = strcmp(a->platform_name, b->platform_name);
    if (!order)
        order = strcmp(a->platform_version, b->platform_version);
    return order ? order : (int)a->place - (int)b->place;
}

static lb_status gather(const lbi_opencl_loader *cl, lbi_cl_list *list)
{
    lbi_cl_platform platforms[MOST_PLATFORMS];
    uint32_t count = 0;
    if (cl->clGetPlatformIDs(MOST_PLATFORMS, platforms, &count) != 0 || !count)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no OpenCL device: the loader finds no runtime; install one (on Debian, "
                        "pocl-opencl-icd), and check /etc/OpenCL/vendors and OCL_ICD_VENDORS");
    lb_status status = LB_OK;
    for (uint32_t i = 0; i < count && i < MOST_PLATFORMS && status == LB_OK; i++)
        status = add_platform(cl, platforms[i], list);
    if (status != LB_OK)
        return status;
    if (!list->count)
        return lbi_fail(LB_ERROR_DEVICE,
                        "no OpenCL device: the installed runtimes report none; install one for "
                        "this hardware, or for rusticl set RUSTICL_ENABLE");
    qsort(list->at, list->count, sizeof *list->at, compare);
    return LB_OK;
}

lb_status lbi_opencl_list(const lbi_opencl_loader *cl, lbi_cl_list *list)
{
    /* Runtimes start at the first of these calls, and need not expect two at once. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    *list = (lbi_cl_list){0};
    pthread_mutex_lock(&lock);
    lb_status status = gather(cl, list);
    pthread_mutex_unlock(&lock);
    return status;
}
