/* A CUDA driver with one small device, for testing the host's side where there is no GPU. It runs
 * what fake_nvrtc.c built, and takes a real cubin as kernels that do nothing. It aborts on a call
 * outside the context, and on anything left allocated when the context goes.
 *
 * FAKE_CUDA_MEMORY sets the device's bytes, and FAKE_CUDA_MAJOR and FAKE_CUDA_MINOR its compute
 * capability. Every pointer is the device's, but for the address in FAKE_CUDA_HOST. */
#undef NDEBUG
#include <assert.h>
#include <dlfcn.h>
#include <elf.h>
#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cuda/driver.h"

#define DECLARE(name, ...) lbi_cu_result name(__VA_ARGS__);
LBI_CU_FUNCTIONS(DECLARE)
LBI_CU_BACKEND_FUNCTIONS(DECLARE)

enum {
    INVALID_VALUE = 1,
    NOT_FOUND = 500
};

typedef void (*entry)(unsigned groups, unsigned group_size, void **arguments);

struct CUctx_st {
    _Atomic int references, resources;
};
struct CUmod_st {
    void *library; /* NULL for a real cubin */
};
struct CUlib_st {
    size_t size;
    char image[];
};
struct CUevent_st {
    struct timespec when;
};

_Thread_local void *fake_latest_library; /* fake_nvrtc.c sets it */

static struct CUctx_st primary;
static _Thread_local int depth;
static pthread_mutex_t queue = PTHREAD_MUTEX_INITIALIZER;

static size_t setting(const char *name, size_t otherwise)
{
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 10) : otherwise;
}

static size_t memory_bytes(void)
{
    return setting("FAKE_CUDA_MEMORY", (size_t)1 << 30);
}

static void *pointer(lbi_cu_address address)
{
    void *host = NULL;
    memcpy(&host, &address, sizeof host);
    return host;
}

/* What every call that needs a context ends with. */
static lbi_cu_result in_context(int new_resources)
{
    assert(depth == 1 && primary.references > 0);
    primary.resources += new_resources;
    return 0;
}

lbi_cu_result cuInit(unsigned flags)
{
    return flags ? INVALID_VALUE : 0;
}

/* The real NVRTC 13.0 asks any driver that starts for its cache, and crashes if this is missing. */
lbi_cu_result cuGetExportTable(const void **table, const void *identifier)
{
    static const size_t only_its_size = sizeof(size_t);
    (void)identifier;
    *table = &only_its_size;
    return 0;
}

lbi_cu_result cuDriverGetVersion(int *version)
{
    *version = 13000;
    return 0;
}

lbi_cu_result cuGetErrorString(lbi_cu_result result, const char **text)
{
    *text = result == NOT_FOUND ? "named symbol not found" : "invalid argument";
    return 0;
}

lbi_cu_result cuDeviceGetCount(int *count)
{
    *count = 1;
    return 0;
}

lbi_cu_result cuDeviceGet(int *device, int ordinal)
{
    *device = 0;
    return ordinal ? INVALID_VALUE : 0;
}

lbi_cu_result cuDeviceGetName(char *name, int size, int device)
{
    snprintf(name, (size_t)size, "Fake GPU %d", device);
    return 0;
}

lbi_cu_result cuDeviceGetAttribute(int *value, unsigned attribute, int device)
{
    size_t major = setting("FAKE_CUDA_MAJOR", 9);
    if (attribute == LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
        *value = (int)major;
    else if (attribute == LBI_CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)
        *value = (int)setting("FAKE_CUDA_MINOR", 0);
    else if (attribute == LBI_CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)
        *value = (major == 9 ? 227 : major == 7 ? 64 : 99) << 10;
    else
        *value = attribute == LBI_CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
    return device ? INVALID_VALUE : 0;
}

lbi_cu_result cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    *bytes = memory_bytes();
    return device ? INVALID_VALUE : 0;
}

lbi_cu_result cuDevicePrimaryCtxRetain(lbi_cu_context *context, int device)
{
    primary.references++;
    *context = &primary;
    return device ? INVALID_VALUE : 0;
}

lbi_cu_result cuDevicePrimaryCtxRelease_v2(int device)
{
    int left = --primary.references;
    assert(depth == 0 && (left > 0 || (left == 0 && primary.resources == 0)));
    return device ? INVALID_VALUE : 0;
}

lbi_cu_result cuCtxPushCurrent_v2(lbi_cu_context context)
{
    assert(context == &primary);
    depth++;
    return in_context(0);
}

lbi_cu_result cuCtxPopCurrent_v2(lbi_cu_context *context)
{
    in_context(0);
    depth--;
    *context = &primary;
    return 0;
}

lbi_cu_result cuCtxSynchronize(void)
{
    return in_context(0);
}

lbi_cu_result cuModuleLoadData(lbi_cu_module *module, const void *image)
{
    *module = calloc(1, sizeof **module);
    if (memcmp(image, ELFMAG, SELFMAG) != 0)
        (*module)->library = fake_latest_library;
    return in_context(1);
}

lbi_cu_result cuModuleUnload(lbi_cu_module module)
{
    if (module->library)
        dlclose(module->library);
    free(module);
    return in_context(-1);
}

lbi_cu_result cuModuleGetFunction(lbi_cu_function *function, lbi_cu_module module, const char *name)
{
    char symbol[128];
    snprintf(symbol, sizeof symbol, "fake_%s", name);
    *function = module->library ? dlsym(module->library, symbol) : NULL;
    return module->library && !*function ? NOT_FOUND : in_context(0);
}

lbi_cu_result cuFuncGetAttribute(int *value, unsigned attribute, lbi_cu_function function)
{
    (void)function;
    *value = attribute == LBI_CU_FUNC_ATTRIBUTE_NUM_REGS ? 24 : 8;
    return in_context(0);
}

lbi_cu_result cuMemGetInfo_v2(size_t *available, size_t *total)
{
    *available = *total = memory_bytes();
    return in_context(0);
}

/* Fresh memory holds NaNs, so that a result which was never written shows. */
lbi_cu_result cuMemAlloc_v2(lbi_cu_address *address, size_t bytes)
{
    if (!bytes || bytes > memory_bytes())
        return bytes ? LBI_CU_ERROR_OUT_OF_MEMORY : INVALID_VALUE;
    *address = (uintptr_t)memset(memalign(256, bytes), 0xff, bytes);
    return in_context(1);
}

lbi_cu_result cuMemFree_v2(lbi_cu_address address)
{
    free(pointer(address));
    return in_context(-1);
}

lbi_cu_result cuMemcpyHtoD_v2(lbi_cu_address to, const void *from, size_t bytes)
{
    memcpy(pointer(to), from, bytes);
    return in_context(0);
}

lbi_cu_result cuMemcpyDtoH_v2(void *to, lbi_cu_address from, size_t bytes)
{
    memcpy(to, pointer(from), bytes);
    return in_context(0);
}

lbi_cu_result cuMemsetD8_v2(lbi_cu_address to, unsigned char value, size_t bytes)
{
    memset(pointer(to), value, bytes);
    return in_context(0);
}

lbi_cu_result cuLaunchKernel(lbi_cu_function function, unsigned grid_x, unsigned grid_y,
                             unsigned grid_z, unsigned block_x, unsigned block_y, unsigned block_z,
                             unsigned shared_bytes, lbi_cu_stream stream, void **arguments,
                             void **extra)
{
    if (!grid_x || !block_x || block_x * block_y * block_z > 1024 || extra ||
        (function && (grid_y * grid_z * block_y * block_z != 1 || shared_bytes || stream)))
        return INVALID_VALUE;
    entry kernel = NULL;
    memcpy(&kernel, &function, sizeof kernel);
    pthread_mutex_lock(&queue);
    if (kernel)
        kernel(grid_x, block_x, arguments);
    pthread_mutex_unlock(&queue);
    return in_context(0);
}

lbi_cu_result cuEventCreate(lbi_cu_event *event, unsigned flags)
{
    *event = calloc(1, sizeof **event);
    return flags ? INVALID_VALUE : in_context(1);
}

lbi_cu_result cuEventRecord(lbi_cu_event event, lbi_cu_stream stream)
{
    clock_gettime(CLOCK_MONOTONIC, &event->when);
    return stream ? INVALID_VALUE : in_context(0);
}

lbi_cu_result cuEventSynchronize(lbi_cu_event event)
{
    return event ? in_context(0) : INVALID_VALUE;
}

lbi_cu_result cuEventElapsedTime(float *milliseconds, lbi_cu_event start, lbi_cu_event end)
{
    *milliseconds = (float)(end->when.tv_sec - start->when.tv_sec) * 1e3f +
                    (float)(end->when.tv_nsec - start->when.tv_nsec) / 1e6f;
    return in_context(0);
}

lbi_cu_result cuEventDestroy_v2(lbi_cu_event event)
{
    free(event);
    return in_context(-1);
}

/* The rest is the backend's. Its kernels do nothing. */

lbi_cu_result cuCtxSetCurrent(lbi_cu_context context)
{
    depth = context == &primary;
    return 0;
}

lbi_cu_result cuCtxGetCurrent(lbi_cu_context *context)
{
    *context = depth ? &primary : NULL;
    return 0;
}

lbi_cu_result cuCtxGetDevice(int *device)
{
    *device = 0;
    return in_context(0);
}

lbi_cu_result cuStreamGetCtx(lbi_cu_stream stream, lbi_cu_context *context)
{
    *context = NULL;
    return stream ? INVALID_VALUE : 0;
}

lbi_cu_result cuStreamIsCapturing(lbi_cu_stream stream, unsigned *status)
{
    *status = 0;
    return stream ? INVALID_VALUE : 0;
}

lbi_cu_result cuThreadExchangeStreamCaptureMode(unsigned *mode)
{
    static _Thread_local unsigned current;
    unsigned former = current;
    current = *mode;
    *mode = former;
    return 0;
}

/* NOLINTBEGIN(readability-non-const-parameter): the types are NVIDIA's. */
lbi_cu_result cuPointerGetAttributes(unsigned count, unsigned *attributes, void **values,
                                     lbi_cu_address address)
{
    int type = address == setting("FAKE_CUDA_HOST", 0) ? 0 : LBI_CU_MEMORYTYPE_DEVICE;
    for (unsigned i = 0; i < count; i++)
        *(int *)values[i] = attributes[i] == LBI_CU_POINTER_ATTRIBUTE_MEMORY_TYPE ? type : 0;
    return 0;
}

/* A library is a copy of a real cubin. */
lbi_cu_result cuLibraryLoadData(lbi_cu_library *library, const void *image, unsigned *jit_options,
                                void **jit_values, unsigned jit_count, unsigned *options,
                                void **values, unsigned count)
{
    const Elf64_Ehdr *head = image;
    bool is_elf = memcmp(image, ELFMAG, SELFMAG) == 0;
    *library = calloc(1, sizeof **library + (is_elf ? head->e_shoff : 0));
    (*library)->size = is_elf ? head->e_shoff : 0;
    memcpy((*library)->image, image, (*library)->size);
    return jit_options || jit_values || jit_count || options || values || count ? INVALID_VALUE : 0;
}
/* NOLINTEND(readability-non-const-parameter) */

lbi_cu_result cuLibraryGetKernel(lbi_cu_kernel *kernel, lbi_cu_library library, const char *name)
{
    *kernel = NULL;
    bool found = !library->size || memmem(library->image, library->size, name, strlen(name) + 1);
    return found ? 0 : NOT_FOUND;
}

lbi_cu_result cuKernelGetAttribute(int *value, unsigned attribute, lbi_cu_kernel kernel, int device)
{
    *value = 0;
    return !attribute || kernel || device ? INVALID_VALUE : 0;
}

lbi_cu_result cuKernelSetAttribute(unsigned attribute, int value, lbi_cu_kernel kernel, int device)
{
    return !attribute || value < 0 || kernel || device ? INVALID_VALUE : 0;
}

lbi_cu_result cuMemPoolCreate(lbi_cu_pool *pool, const struct CUmemPoolProps_st *properties)
{
    *pool = (void *)&primary;
    return properties ? 0 : INVALID_VALUE;
}

lbi_cu_result cuMemPoolSetAttribute(lbi_cu_pool pool, unsigned attribute, void *value)
{
    return pool && attribute && value ? 0 : INVALID_VALUE;
}

lbi_cu_result cuMemAllocFromPoolAsync(lbi_cu_address *address, size_t bytes, lbi_cu_pool pool,
                                      lbi_cu_stream stream)
{
    return !pool || stream ? INVALID_VALUE : cuMemAlloc_v2(address, bytes);
}

lbi_cu_result cuMemFreeAsync(lbi_cu_address address, lbi_cu_stream stream)
{
    return stream ? INVALID_VALUE : cuMemFree_v2(address);
}

lbi_cu_result cuMemsetD8Async(lbi_cu_address to, unsigned char value, size_t bytes,
                              lbi_cu_stream stream)
{
    return stream ? INVALID_VALUE : cuMemsetD8_v2(to, value, bytes);
}
