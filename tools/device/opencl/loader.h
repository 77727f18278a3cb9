/* The part of OpenCL 1.2 that we use, declared here so that a build needs no OpenCL headers.
 * tests/opencl/test_declarations.c holds it against Khronos's. */
#ifndef LBI_DEVICE_OPENCL_LOADER_H
#define LBI_DEVICE_OPENCL_LOADER_H

#include <stddef.h>
#include <stdint.h>

#include <lastbit/tools/status.h>

/* Khronos's own tags and integer types, so that the two sets of declarations are compatible. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
typedef struct _cl_platform_id *lbi_cl_platform;
typedef struct _cl_device_id *lbi_cl_device;
typedef struct _cl_context *lbi_cl_context;
typedef struct _cl_command_queue *lbi_cl_queue;
typedef struct _cl_mem *lbi_cl_memory;
typedef struct _cl_program *lbi_cl_program;
typedef struct _cl_kernel *lbi_cl_kernel;
typedef struct _cl_event *lbi_cl_event;
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
typedef int32_t lbi_cl_result; /* zero for success */

/* clang-format off */
#define LBI_CL_CONSTANTS(X) \
    X(CL_TRUE, 1) \
    X(CL_PLATFORM_VERSION, 0x901) \
    X(CL_PLATFORM_NAME, 0x902) \
    X(CL_DEVICE_TYPE_CPU, 2) \
    X(CL_DEVICE_TYPE_GPU, 4) \
    X(CL_DEVICE_TYPE_ACCELERATOR, 8) \
    X(CL_DEVICE_TYPE, 0x1000) \
    X(CL_DEVICE_MAX_COMPUTE_UNITS, 0x1002) \
    X(CL_DEVICE_MAX_MEM_ALLOC_SIZE, 0x1010) \
    X(CL_DEVICE_SINGLE_FP_CONFIG, 0x101b) \
    X(CL_DEVICE_GLOBAL_MEM_SIZE, 0x101f) \
    X(CL_DEVICE_PROFILING_TIMER_RESOLUTION, 0x1025) \
    X(CL_DEVICE_NAME, 0x102b) \
    X(CL_DRIVER_VERSION, 0x102d) \
    X(CL_DEVICE_VERSION, 0x102f) \
    X(CL_DEVICE_EXTENSIONS, 0x1030) \
    X(CL_DEVICE_OPENCL_C_VERSION, 0x103d) \
    X(CL_FP_DENORM, 1) \
    X(CL_CONTEXT_PLATFORM, 0x1084) \
    X(CL_QUEUE_PROFILING_ENABLE, 2) \
    X(CL_MEM_READ_WRITE, 1) \
    X(CL_PROGRAM_BUILD_LOG, 0x1183) \
    X(CL_KERNEL_WORK_GROUP_SIZE, 0x11b0) \
    X(CL_PROFILING_COMMAND_END, 0x1283)

/* The failures that our calls can meet without a mistake of ours. */
#define LBI_CL_FAILURES(X) \
    X(CL_DEVICE_NOT_AVAILABLE, -2) \
    X(CL_COMPILER_NOT_AVAILABLE, -3) \
    X(CL_MEM_OBJECT_ALLOCATION_FAILURE, -4) \
    X(CL_OUT_OF_RESOURCES, -5) \
    X(CL_OUT_OF_HOST_MEMORY, -6) \
    X(CL_PROFILING_INFO_NOT_AVAILABLE, -7) \
    X(CL_BUILD_PROGRAM_FAILURE, -11) \
    X(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, -14) \
    X(CL_INVALID_VALUE, -30) \
    X(CL_INVALID_COMMAND_QUEUE, -36) \
    X(CL_INVALID_BINARY, -42) \
    X(CL_INVALID_BUILD_OPTIONS, -43) \
    X(CL_INVALID_PROGRAM_EXECUTABLE, -45) \
    X(CL_INVALID_KERNEL_NAME, -46) \
    X(CL_INVALID_WORK_GROUP_SIZE, -54) \
    X(CL_INVALID_OPERATION, -59) \
    X(CL_INVALID_BUFFER_SIZE, -61) \
    X(CL_INVALID_GLOBAL_WORK_SIZE, -63) \
    X(CL_INVALID_COMPILER_OPTIONS, -66)

/* How every query ends, and every command. */
#define LBI_CL_ANSWER uint32_t what, size_t size, void *value, size_t *full_size
#define LBI_CL_EVENTS uint32_t wait_count, const lbi_cl_event *wait_for, lbi_cl_event *event

/* Applies X to each function's type, name and parameters. */
#define LBI_CL_FUNCTIONS(X) \
    X(lbi_cl_result, clGetPlatformIDs, uint32_t room, lbi_cl_platform *platforms, uint32_t *count) \
    X(lbi_cl_result, clGetPlatformInfo, lbi_cl_platform platform, LBI_CL_ANSWER) \
    X(lbi_cl_result, clGetDeviceIDs, lbi_cl_platform platform, uint64_t types, uint32_t room, \
      lbi_cl_device *devices, uint32_t *count) \
    X(lbi_cl_result, clGetDeviceInfo, lbi_cl_device device, LBI_CL_ANSWER) \
    X(lbi_cl_context, clCreateContext, const intptr_t *properties, uint32_t count, \
      const lbi_cl_device *devices, void (*notify)(const char *, const void *, size_t, void *), \
      void *user, lbi_cl_result *result) \
    X(lbi_cl_result, clReleaseContext, lbi_cl_context context) \
    X(lbi_cl_queue, clCreateCommandQueue, lbi_cl_context context, lbi_cl_device device, \
      uint64_t properties, lbi_cl_result *result) \
    X(lbi_cl_result, clReleaseCommandQueue, lbi_cl_queue queue) \
    X(lbi_cl_result, clFinish, lbi_cl_queue queue) \
    X(lbi_cl_program, clCreateProgramWithSource, lbi_cl_context context, uint32_t count, \
      const char **texts, const size_t *lengths, lbi_cl_result *result) \
    X(lbi_cl_result, clBuildProgram, lbi_cl_program program, uint32_t count, \
      const lbi_cl_device *devices, const char *options, void (*notify)(lbi_cl_program, void *), \
      void *user) \
    X(lbi_cl_result, clGetProgramBuildInfo, lbi_cl_program program, lbi_cl_device device, \
      LBI_CL_ANSWER) \
    X(lbi_cl_result, clReleaseProgram, lbi_cl_program program) \
    X(lbi_cl_kernel, clCreateKernel, lbi_cl_program program, const char *name, \
      lbi_cl_result *result) \
    X(lbi_cl_result, clGetKernelWorkGroupInfo, lbi_cl_kernel kernel, lbi_cl_device device, \
      LBI_CL_ANSWER) \
    X(lbi_cl_result, clSetKernelArg, lbi_cl_kernel kernel, uint32_t index, size_t size, \
      const void *value) \
    X(lbi_cl_result, clReleaseKernel, lbi_cl_kernel kernel) \
    X(lbi_cl_memory, clCreateBuffer, lbi_cl_context context, uint64_t flags, size_t bytes, \
      void *host, lbi_cl_result *result) \
    X(lbi_cl_result, clReleaseMemObject, lbi_cl_memory memory) \
    X(lbi_cl_result, clEnqueueWriteBuffer, lbi_cl_queue queue, lbi_cl_memory to, \
      uint32_t blocking, size_t offset, size_t bytes, const void *from, LBI_CL_EVENTS) \
    X(lbi_cl_result, clEnqueueReadBuffer, lbi_cl_queue queue, lbi_cl_memory from, \
      uint32_t blocking, size_t offset, size_t bytes, void *to, LBI_CL_EVENTS) \
    X(lbi_cl_result, clEnqueueFillBuffer, lbi_cl_queue queue, lbi_cl_memory memory, \
      const void *pattern, size_t pattern_size, size_t offset, size_t bytes, LBI_CL_EVENTS) \
    X(lbi_cl_result, clEnqueueNDRangeKernel, lbi_cl_queue queue, lbi_cl_kernel kernel, \
      uint32_t axes, const size_t *offset, const size_t *threads, const size_t *group_size, \
      LBI_CL_EVENTS) \
    X(lbi_cl_result, clGetEventProfilingInfo, lbi_cl_event event, LBI_CL_ANSWER) \
    X(lbi_cl_result, clReleaseEvent, lbi_cl_event event)
/* clang-format on */

#define LBI_CL_ENUMERATOR(name, value) LBI_##name = (value),
enum {
    LBI_CL_CONSTANTS(LBI_CL_ENUMERATOR) LBI_CL_FAILURES(LBI_CL_ENUMERATOR)
};

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member. */
#define LBI_CL_MEMBER(type, name, ...) type (*name)(__VA_ARGS__);
typedef struct lbi_opencl_loader {
    LBI_CL_FUNCTIONS(LBI_CL_MEMBER)
} lbi_opencl_loader;

/* Opens the system's loader. It stays loaded, so there is nothing to close. */
lb_status lbi_opencl_loader_open(lbi_opencl_loader *loader);

/* Khronos's name for a failure. */
const char *lbi_opencl_explain(lbi_cl_result result);

#endif
