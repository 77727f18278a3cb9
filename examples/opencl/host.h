/* The OpenCL calls that both examples make. They leave it to the end of the process to release
 * what they create. */
#ifndef HOST_H
#define HOST_H

#include <stdio.h>
#include <stdlib.h>

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#define MOST_PLATFORMS 16

typedef struct host {
    cl_context context;
    cl_command_queue queue;
    cl_program program;
    char name[256]; /* the device's */
} host;

static void require(cl_int status, const char *step)
{
    if (status != CL_SUCCESS) {
        fprintf(stderr, "cannot %s (OpenCL error %d)\n", step, status);
        exit(2);
    }
}

static cl_device_id first_device(void)
{
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    require(clGetPlatformIDs(MOST_PLATFORMS, platforms, &count), "find an OpenCL runtime");
    cl_device_id device = NULL;
    cl_int status = CL_DEVICE_NOT_FOUND;
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS && status != CL_SUCCESS; i++)
        status = clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    require(status, "find a device");
    return device;
}

/* Builds the source for the first device. */
static host start(const char *source, const char *flags)
{
    static char log[1 << 20];
    host on;
    cl_device_id device = first_device();
    cl_int status = clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof on.name, on.name, NULL);
    require(status, "name the device");
    on.context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    require(status, "create a context");
    on.queue = clCreateCommandQueue(on.context, device, 0, &status);
    require(status, "create a queue");
    on.program = clCreateProgramWithSource(on.context, 1, &source, NULL, &status);
    require(status, "create the program");
    status = clBuildProgram(on.program, 1, &device, flags, NULL, NULL);
    if (status != CL_SUCCESS && clGetProgramBuildInfo(on.program, device, CL_PROGRAM_BUILD_LOG,
                                                      sizeof log, log, NULL) == CL_SUCCESS)
        fputs(log, stderr);
    require(status, "build the source");
    return on;
}

static cl_kernel find_kernel(const host *on, const char *name)
{
    cl_int status = CL_SUCCESS;
    cl_kernel kernel = clCreateKernel(on->program, name, &status);
    require(status, "find a kernel in the source");
    return kernel;
}

static cl_mem pass_array(const host *on, cl_kernel kernel, cl_uint index, void *array, size_t size)
{
    cl_int status = CL_SUCCESS;
    cl_mem buffer = clCreateBuffer(on->context, CL_MEM_COPY_HOST_PTR, size, array, &status);
    require(status, "create a buffer");
    require(clSetKernelArg(kernel, index, sizeof(cl_mem), &buffer), "pass a buffer");
    return buffer;
}

static void launch(const host *on, cl_kernel kernel, size_t items, size_t group_size)
{
    require(clEnqueueNDRangeKernel(on->queue, kernel, 1, NULL, &items, &group_size, 0, NULL, NULL),
            "launch a kernel");
}

static void read_array(const host *on, cl_mem buffer, void *array, size_t size)
{
    require(clEnqueueReadBuffer(on->queue, buffer, CL_TRUE, 0, size, array, 0, NULL, NULL),
            "read the results");
}

#endif
