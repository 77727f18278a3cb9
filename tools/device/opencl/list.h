/* The OpenCL devices of all platforms, in an order that does not depend on the loader's. */
#ifndef LBI_DEVICE_OPENCL_LIST_H
#define LBI_DEVICE_OPENCL_LIST_H

#include "device/opencl/loader.h"

/* In the order in which devices are numbered. */
typedef enum lbi_cl_class {
    LBI_CL_GPU,
    LBI_CL_ACCELERATOR,
    LBI_CL_CPU
} lbi_cl_class;

typedef struct lbi_cl_entry {
    lbi_cl_platform platform;
    lbi_cl_device device;
    lbi_cl_class class;
    char platform_name[256];
    char platform_version[256];
    uint32_t place; /* among its platform's devices */
} lbi_cl_entry;

typedef struct lbi_cl_list {
    lbi_cl_entry *at;
    size_t count;
} lbi_cl_list;

/* At least one device, or a failure that says why not. Free `at` whatever the status. */
lb_status lbi_opencl_list(const lbi_opencl_loader *cl, lbi_cl_list *list);

#endif
