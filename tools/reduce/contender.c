#include "reduce/contender.h"

#include <stdlib.h>
#include <string.h>

#include <lastbit/cuda_backend.h>

#include "base/error.h"
#include "device/cuda/cuda.h"
#include "device/sources/storage.inc"
#include "tensor/shape.h"

typedef struct own {
    lbi_contender base;
    lb_context context;
} own;

static lb_status run_own(const lbi_staged *staged, unsigned passes)
{
    const own *self = (const own *)staged->contender;
    for (unsigned i = 0; i < passes; i++)
        LBI_TRY(staged->problem->op->call(&self->context, &staged->views));
    return LB_OK;
}

static lb_status open_own(lb_device *device, lbi_contender **contender)
{
    own *self = malloc(sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    *self = (own){{.device = device, .run = run_own}, {.size = sizeof self->context}};
    *contender = &self->base;
    if (device->kind == LBI_DEVICE_CPU)
        return LB_OK;
    int ordinal = (int)strtol(strchr(device->spec, ':') + 1, NULL, 10);
    return lb_cuda_backend(ordinal, &self->context.backend);
}

lb_status lbi_contender_open(lb_device *device, const lb_reduce_options *options,
                             const lbi_problem *problem, lbi_contender **contender)
{
    *contender = NULL;
    const lb_kernel_options code = {.type = problem->tensors[0].type,
                                    .impl = options->impl,
                                    .flags = options->flags,
                                    .includes = options->includes,
                                    .library = options->library};
    LBI_TRY(lbi_kernel_check_code(&code));
    bool foreign = lbi_is_foreign(&code), built = lbi_has_build_options(&code);
    if (!foreign && device->kind == LBI_DEVICE_OPENCL)
        return lbi_opencl_sums_open(device, code.flags, problem, contender);
    if (!foreign && built)
        return lbi_fail(LB_ERROR_ARGUMENT, "lastbit's %s is already compiled, and takes no flags",
                        problem->op->name);
    if (!foreign)
        return open_own(device, contender);
    if (!problem->op->has_peers)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "other code can stand for sum, dot or matmul, not %s",
                        problem->op->name);
    if (device->kind == LBI_DEVICE_CPU)
        return lbi_foreign_open(device, &code, problem, contender);
    if (device->kind == LBI_DEVICE_CUDA && !built && code.impl && strcmp(code.impl, "native") == 0)
        return problem->op->least == 2 ? lbi_cublas_open(device, problem, contender)
                                       : lbi_fail(LB_ERROR_UNSUPPORTED, "cuBLAS has no sum");
    return lbi_fail(LB_ERROR_UNSUPPORTED,
                    "your own %s runs on the cpu; to judge one from %s, save its result",
                    problem->op->name, device->spec);
}

void lbi_contender_close(lbi_contender *contender)
{
    if (contender && contender->release)
        contender->release(contender);
    free(contender);
}

static lb_status widen(lbi_staged *staged, int view)
{
    lb_view *wide = &staged->views.at[view];
    const unsigned short *narrow = wide->data;
    uint64_t count = lbi_problem_count(staged->problem, view);
    float *floats = staged->widened[view] = malloc((count + 1) * sizeof *floats);
    if (!floats)
        return lbi_out_of_memory();
    for (uint64_t i = 0; i < count; i++)
        floats[i] = (wide->type == LB_F16 ? lbi_from_stored_f16 : lbi_from_stored_bf16)(narrow[i]);
    wide->data = floats;
    wide->type = LB_F32;
    return LB_OK;
}

static lb_status upload(lbi_staged *staged, int view)
{
    lb_device *device = staged->contender->device;
    lbi_buffer **buffer = &staged->buffers[view];
    void **data = &staged->views.at[view].data;
    size_t bytes = lbi_tensor_bytes(&staged->problem->tensors[view]);
    LBI_TRY(device->runtime->allocate(device, bytes ? bytes : 1, buffer));
    if (bytes && view != LBI_OUT)
        LBI_TRY(device->runtime->upload(device, *buffer, *data, bytes));
    *data = device->kind == LBI_DEVICE_CUDA ? lbi_cuda_pointer(*buffer) : NULL;
    return LB_OK;
}

lb_status lbi_stage(lbi_staged *staged, const lbi_contender *contender, const lbi_problem *problem)
{
    *staged = (lbi_staged){.contender = contender, .problem = problem, .views = problem->views};
    if (contender->plain_only)
        LBI_TRY(lbi_problem_need_plain(problem, contender->plain_only));
    for (int view = 0; view < LBI_VIEWS; view++) {
        const lb_view *given = &problem->views.at[view];
        if (given->data && contender->device->runtime)
            LBI_TRY(upload(staged, view));
        else if (given->data && contender->takes_floats && lb_type_size(given->type) == 2)
            LBI_TRY(widen(staged, view));
    }
    return LB_OK;
}

void lbi_staged_free(lbi_staged *staged)
{
    for (int view = 0; view < LBI_VIEWS; view++) {
        if (staged->buffers[view])
            staged->contender->device->runtime->release(staged->contender->device,
                                                        staged->buffers[view]);
        free(staged->widened[view]);
    }
}

lb_status lbi_staged_run(const lbi_staged *staged, unsigned passes)
{
    lb_device *device = staged->contender->device;
    LBI_TRY(staged->contender->run(staged, passes));
    return device->runtime ? device->runtime->finish(device) : LB_OK;
}

static lb_status fetch(const lbi_staged *staged)
{
    lb_device *device = staged->contender->device;
    const lb_view *out = &staged->problem->views.at[LBI_OUT];
    const float *floats = staged->widened[LBI_OUT];
    uint64_t count = lbi_problem_count(staged->problem, LBI_OUT);
    for (uint64_t i = 0; floats && i < count; i++)
        ((unsigned short *)out->data)[i] =
            (out->type == LB_F16 ? lbi_to_stored_f16 : lbi_to_stored_bf16)(floats[i]);
    if (!device->runtime || !count)
        return LB_OK;
    return device->runtime->download(device, out->data, staged->buffers[LBI_OUT],
                                     count * lb_type_size(out->type));
}

lb_status lbi_solve(const lbi_contender *contender, const lbi_problem *problem)
{
    lbi_staged staged;
    lb_status status = lbi_stage(&staged, contender, problem);
    if (status == LB_OK)
        status = lbi_staged_run(&staged, 1);
    if (status == LB_OK)
        status = fetch(&staged);
    lbi_staged_free(&staged);
    return status;
}
