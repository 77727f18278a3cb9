/* cuBLAS as a peer, opened at run time. It accumulates in f32, or for f64 in f64. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/library.h"
#include "device/cuda/cuda.h"
#include "reduce/contender.h"

#define NEWEST_VERSION 13
#define OLDEST_VERSION 11
#define COMPUTE_32F 68
#define COMPUTE_64F 70
#define DEFAULT_ALGORITHM (-1)
#define RESULTS_ON_DEVICE 1

/* cudaDataType, by lb_type. */
static const int data_types[] = {[LB_F32] = 0, [LB_F16] = 2, [LB_BF16] = 14, [LB_F64] = 1};

typedef struct functions {
    int (*cublasCreate_v2)(void **handle);
    int (*cublasDestroy_v2)(void *handle);
    int (*cublasSetPointerMode_v2)(void *handle, int mode);
    int (*cublasDotEx)(void *handle, int n, const void *x, int x_type, int x_step, const void *y,
                       int y_type, int y_step, void *out, int out_type, int working_type);
    int (*cublasGemmEx)(void *handle, int turn_a, int turn_b, int m, int n, int k,
                        const void *alpha, const void *a, int a_type, int a_step, const void *b,
                        int b_type, int b_step, const void *beta, void *c, int c_type, int c_step,
                        int compute_type, int algorithm);
} functions;

#define BINDING(name) #name, offsetof(functions, name)
static const lbi_binding bindings[] = {
    {BINDING(cublasCreate_v2)}, {BINDING(cublasDestroy_v2)}, {BINDING(cublasSetPointerMode_v2)},
    {BINDING(cublasDotEx)},     {BINDING(cublasGemmEx)},     {0}};

typedef struct cublas {
    lbi_contender base;
    functions call;
    void *handle;
} cublas;

/* cuBLAS has no plain sum. The sum of squares reads as much, and so stands for it in timing. */
static int call_once(const cublas *self, const lbi_staged *staged)
{
    const lb_view *x = &staged->views.at[0], *y = &staged->views.at[1];
    const lb_view *out = &staged->views.at[LBI_OUT];
    int type = data_types[x->type], k = (int)staged->problem->terms;
    bool wide = x->type == LB_F64;
    if (staged->problem->op->form != LBI_PRODUCT)
        return self->call.cublasDotEx(self->handle, k, x->data, type, 1, (y->data ? y : x)->data,
                                      type, 1, out->data, data_types[out->type],
                                      data_types[wide ? LB_F64 : LB_F32]);
    static const float floats[] = {1, 0};
    static const double doubles[] = {1, 0};
    const void *alpha = wide ? (const void *)doubles : floats;
    const void *beta = wide ? (const void *)(doubles + 1) : floats + 1;
    int m = (int)out->shape[0], n = (int)out->shape[1];
    /* Its matrices are in Fortran's order, so it computes the transpose. */
    return self->call.cublasGemmEx(self->handle, 0, 0, n, m, k, alpha, y->data, type, n, x->data,
                                   type, k, beta, out->data, data_types[out->type], n,
                                   wide ? COMPUTE_64F : COMPUTE_32F, DEFAULT_ALGORITHM);
}

static lb_status leave(lb_device *device, int error, const char *action)
{
    LBI_TRY(lbi_cuda_leave(device, 0, action));
    if (error)
        return lbi_fail(LB_ERROR_DEVICE, "cuBLAS cannot %s (its status is %d)", action, error);
    return LB_OK;
}

static lb_status run(const lbi_staged *staged, unsigned passes)
{
    const cublas *self = (const cublas *)staged->contender;
    for (int view = 0; view < LBI_VIEWS; view++)
        if (lbi_problem_count(staged->problem, view) > INT_MAX)
            return lbi_fail(LB_ERROR_UNSUPPORTED, "cuBLAS takes fewer than 2^31 elements");
    LBI_TRY(lbi_cuda_enter(self->base.device));
    int error = 0;
    for (unsigned i = 0; i < passes && !error; i++)
        error = call_once(self, staged);
    return leave(self->base.device, error, "compute this in these types");
}

static void release(lbi_contender *contender)
{
    const cublas *self = (const cublas *)contender;
    if (self->handle && !lbi_cuda_enter_quietly(contender->device)) {
        (void)self->call.cublasDestroy_v2(self->handle);
        lbi_cuda_leave_quietly(contender->device);
    }
}

/* The one beside NVRTC suits the driver. It stays loaded. */
static void *open_library(const lb_device *device)
{
    const char *slash = device->nvrtc ? strrchr(device->nvrtc, '/') : NULL;
    void *library = NULL;
    for (int beside = slash != NULL; beside >= 0; beside--)
        for (int version = NEWEST_VERSION; !library && version >= OLDEST_VERSION; version--) {
            char path[PATH_MAX];
            (void)snprintf(path, sizeof path, "%.*slibcublas.so.%d",
                           beside ? (int)(slash + 1 - device->nvrtc) : 0,
                           beside ? device->nvrtc : "", version);
            library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
        }
    return library;
}

lb_status lbi_cublas_open(lb_device *device, const lbi_problem *problem, lbi_contender **contender)
{
    cublas *self = malloc(sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    *self = (cublas){.base = {device, "cuBLAS", false, run, release}};
    *contender = &self->base;
    void *library = open_library(device);
    if (!library || lbi_library_bind(library, bindings, &self->call))
        return lbi_fail(LB_ERROR_DEVICE, "cuBLAS is not beside NVRTC or on the loader's path");
    LBI_TRY(lbi_cuda_enter(device));
    int error = self->call.cublasCreate_v2(&self->handle);
    if (!error && problem->op->form != LBI_PRODUCT)
        error = self->call.cublasSetPointerMode_v2(self->handle, RESULTS_ON_DEVICE);
    return leave(device, error, "start");
}
