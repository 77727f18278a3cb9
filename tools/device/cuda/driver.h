/* The part of CUDA's driver interface that we use, declared here so that a build needs no toolkit.
 * tests/device/test_cuda_declarations.c holds it against NVIDIA's header. */
#ifndef LBI_DEVICE_CUDA_DRIVER_H
#define LBI_DEVICE_CUDA_DRIVER_H

#include <stddef.h>

#include <lastbit/tools/status.h>

enum {
    LBI_CU_ERROR_OUT_OF_MEMORY = 2,
    LBI_CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
    LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
    LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
    LBI_CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
    LBI_CU_FUNC_ATTRIBUTE_NUM_REGS = 4
};

/* NVIDIA's own tags and integer types, so that the two sets of declarations are compatible. */
typedef struct CUctx_st *lbi_cu_context;
typedef struct CUmod_st *lbi_cu_module;
typedef struct CUfunc_st *lbi_cu_function;
typedef struct CUevent_st *lbi_cu_event;
typedef struct CUstream_st *lbi_cu_stream;
typedef unsigned long long lbi_cu_address;
typedef unsigned lbi_cu_result; /* zero for success */

/* Applies X to each exported name and its parameters. The names without _v2 that NVIDIA keeps for
 * old programs take 32-bit sizes and addresses. */
/* clang-format off */
#define LBI_CU_FUNCTIONS(X) \
    X(cuInit, unsigned flags) \
    X(cuDriverGetVersion, int *version) \
    X(cuGetErrorString, lbi_cu_result result, const char **text) \
    X(cuDeviceGetCount, int *count) \
    X(cuDeviceGet, int *device, int ordinal) \
    X(cuDeviceGetName, char *name, int size, int device) \
    X(cuDeviceGetAttribute, int *value, unsigned attribute, int device) \
    X(cuDeviceTotalMem_v2, size_t *bytes, int device) \
    X(cuDevicePrimaryCtxRetain, lbi_cu_context *context, int device) \
    X(cuDevicePrimaryCtxRelease_v2, int device) \
    X(cuCtxPushCurrent_v2, lbi_cu_context context) \
    X(cuCtxPopCurrent_v2, lbi_cu_context *context) \
    X(cuCtxSynchronize, void) \
    X(cuModuleLoadData, lbi_cu_module *module, const void *image) \
    X(cuModuleUnload, lbi_cu_module module) \
    X(cuModuleGetFunction, lbi_cu_function *function, lbi_cu_module module, const char *name) \
    X(cuFuncGetAttribute, int *value, unsigned attribute, lbi_cu_function function) \
    X(cuMemGetInfo_v2, size_t *available, size_t *total) \
    X(cuMemAlloc_v2, lbi_cu_address *address, size_t bytes) \
    X(cuMemFree_v2, lbi_cu_address address) \
    X(cuMemcpyHtoD_v2, lbi_cu_address to, const void *from, size_t bytes) \
    X(cuMemcpyDtoH_v2, void *to, lbi_cu_address from, size_t bytes) \
    X(cuMemsetD8_v2, lbi_cu_address to, unsigned char value, size_t bytes) \
    X(cuLaunchKernel, lbi_cu_function function, unsigned grid_x, unsigned grid_y, unsigned grid_z, \
      unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes, \
      lbi_cu_stream stream, void **arguments, void **extra) \
    X(cuEventCreate, lbi_cu_event *event, unsigned flags) \
    X(cuEventRecord, lbi_cu_event event, lbi_cu_stream stream) \
    X(cuEventSynchronize, lbi_cu_event event) \
    X(cuEventElapsedTime, float *milliseconds, lbi_cu_event start, lbi_cu_event end) \
    X(cuEventDestroy_v2, lbi_cu_event event)
/* clang-format on */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member. */
#define LBI_CU_MEMBER(name, ...) lbi_cu_result (*name)(__VA_ARGS__);
typedef struct lbi_cuda_driver {
    LBI_CU_FUNCTIONS(LBI_CU_MEMBER)
} lbi_cuda_driver;

/* Loads and starts the driver. It stays loaded, so there is nothing to close. */
lb_status lbi_cuda_driver_open(lbi_cuda_driver *driver);

/* The driver's words for a result. */
const char *lbi_cuda_explain(const lbi_cuda_driver *driver, lbi_cu_result result);

#endif
