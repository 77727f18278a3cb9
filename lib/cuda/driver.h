/* The part of CUDA's driver interface that we use, declared here so that a build needs no toolkit.
 * tests/device/test_cuda_declarations.c holds it against NVIDIA's header. */
#ifndef LBI_DEVICE_CUDA_DRIVER_H
#define LBI_DEVICE_CUDA_DRIVER_H

#include <stddef.h>

#include <lastbit/status.h>

/* sm_75, as major * 10 + minor. */
#define LBI_OLDEST_ARCHITECTURE 75

enum {
    LBI_CU_ERROR_OUT_OF_MEMORY = 2,
    LBI_CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
    LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
    LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
    LBI_CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
    LBI_CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
    LBI_CU_POINTER_ATTRIBUTE_MEMORY_TYPE = 2,
    LBI_CU_POINTER_ATTRIBUTE_IS_MANAGED = 8,
    LBI_CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL = 9,
    LBI_CU_MEMORYTYPE_DEVICE = 2,
    LBI_CU_MEM_ALLOCATION_TYPE_PINNED = 1,
    LBI_CU_MEM_LOCATION_TYPE_DEVICE = 1,
    LBI_CU_MEMPOOL_ATTR_RELEASE_THRESHOLD = 4,
    LBI_CU_STREAM_CAPTURE_MODE_RELAXED = 2,
    LBI_CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES = 1,
    LBI_CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
    LBI_CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES = 3,
    LBI_CU_FUNC_ATTRIBUTE_NUM_REGS = 4
};

/* NVIDIA's own tags and integer types, so that the two sets of declarations are compatible. */
typedef struct CUctx_st *lbi_cu_context;
typedef struct CUmod_st *lbi_cu_module;
typedef struct CUfunc_st *lbi_cu_function;
typedef struct CUevent_st *lbi_cu_event;
typedef struct CUstream_st *lbi_cu_stream;
typedef struct CUlib_st *lbi_cu_library;
typedef struct CUkern_st *lbi_cu_kernel;
typedef struct CUmemPoolHandle_st *lbi_cu_pool;
typedef unsigned long long lbi_cu_address;
typedef unsigned lbi_cu_result; /* zero for success */

/* A pool's properties. Functions take it under NVIDIA's tag. */
struct CUmemPoolProps_st;
typedef struct lbi_cu_pool_properties {
    unsigned allocation_type, handle_types, location_type;
    int device;
    void *reserved[9];
} lbi_cu_pool_properties;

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

/* What the backend needs beside those. Libraries and kernels, which came with CUDA 12, belong to no
 * context. */
#define LBI_CU_BACKEND_FUNCTIONS(X) \
    X(cuCtxGetCurrent, lbi_cu_context *context) \
    X(cuCtxGetDevice, int *device) \
    X(cuStreamGetCtx, lbi_cu_stream stream, lbi_cu_context *context) \
    X(cuStreamIsCapturing, lbi_cu_stream stream, unsigned *status) \
    X(cuThreadExchangeStreamCaptureMode, unsigned *mode) \
    X(cuPointerGetAttributes, unsigned count, unsigned *attributes, void **values, \
      lbi_cu_address address) \
    X(cuLibraryLoadData, lbi_cu_library *library, const void *image, unsigned *jit_options, \
      void **jit_values, unsigned jit_count, unsigned *options, void **values, unsigned count) \
    X(cuLibraryGetKernel, lbi_cu_kernel *kernel, lbi_cu_library library, const char *name) \
    X(cuKernelGetAttribute, int *value, unsigned attribute, lbi_cu_kernel kernel, int device) \
    X(cuKernelSetAttribute, unsigned attribute, int value, lbi_cu_kernel kernel, int device) \
    X(cuMemPoolCreate, lbi_cu_pool *pool, const struct CUmemPoolProps_st *properties) \
    X(cuMemPoolSetAttribute, lbi_cu_pool pool, unsigned attribute, void *value) \
    X(cuMemAllocFromPoolAsync, lbi_cu_address *address, size_t bytes, lbi_cu_pool pool, \
      lbi_cu_stream stream) \
    X(cuMemFreeAsync, lbi_cu_address address, lbi_cu_stream stream) \
    X(cuMemsetD8Async, lbi_cu_address to, unsigned char value, size_t bytes, lbi_cu_stream stream)
/* clang-format on */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member. */
#define LBI_CU_MEMBER(name, ...) lbi_cu_result (*name)(__VA_ARGS__);
typedef struct lbi_cuda_driver {
    void *library;
    LBI_CU_FUNCTIONS(LBI_CU_MEMBER)
    LBI_CU_BACKEND_FUNCTIONS(LBI_CU_MEMBER)
} lbi_cuda_driver;

/* Loads and starts the driver. It stays loaded, so there is nothing to close. */
lb_status lbi_cuda_driver_open(lbi_cuda_driver *driver);

/* Binds LBI_CU_BACKEND_FUNCTIONS too, in a driver that is open. */
lb_status lbi_cuda_driver_extend(lbi_cuda_driver *driver);

/* Turns a result into a status. `device` names it, and `action` completes "cannot ...". */
lb_status lbi_cuda_status(const lbi_cuda_driver *driver, const char *device, lbi_cu_result result,
                          const char *action);

/* The driver's words for a result. */
const char *lbi_cuda_explain(const lbi_cuda_driver *driver, lbi_cu_result result);

#endif
