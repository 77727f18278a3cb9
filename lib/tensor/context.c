#include <stdlib.h>
#include <string.h>

#include "../base/sized.h"
#include "backend.h"

#define WORKSPACE_ALIGNMENT 256

lb_view lb_dense_view(const void *data, lb_type type, int rank, const int64_t *shape)
{
    lb_view view = {.data = (void *)data, .type = type, .rank = rank};
    uint64_t step = 1;
    for (int axis = rank > LB_VIEW_RANK ? -1 : rank - 1; axis >= 0; axis--) {
        view.shape[axis] = shape[axis];
        view.strides[axis] = (int64_t)step;
        step *= (uint64_t)shape[axis];
    }
    return view;
}

size_t lb_workspace_bytes(const lb_backend *backend)
{
    backend = backend ? backend : &lbi_cpu_backend;
    return backend->workspace_bytes + backend->tile_bytes;
}

static lb_status estimate_from_environment(lb_estimate *estimate)
{
    static const char *const names[] = {"auto", "doubles", "int8", "none"};
    const char *name = getenv("LASTBIT_ESTIMATE");
    if (!name || !*name)
        return LB_OK;
    for (*estimate = LB_ESTIMATE_AUTO; *estimate <= LB_ESTIMATE_NONE; ++*estimate)
        if (strcmp(name, names[*estimate]) == 0)
            return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT,
                    "LASTBIT_ESTIMATE is '%s', and must be auto, doubles, int8 or none", name);
}

lb_status lbi_context_read(const lb_context *theirs, lb_context *ours)
{
    *ours = (lb_context){.size = sizeof *ours};
    if (theirs)
        LBI_TRY(lbi_sized_read(ours, sizeof *ours, theirs, "lb_context"));
    if (!ours->backend && ours->stream)
        return lbi_fail(LB_ERROR_ARGUMENT, "the context has a stream, but no backend for a GPU");
    if (ours->allocator && !ours->backend)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "the context has an allocator, but no backend for a GPU");
    if (ours->allocator && (!ours->allocator->allocate || !ours->allocator->release))
        return lbi_fail(LB_ERROR_ARGUMENT, "the context's allocator lacks a function");
    ours->backend = ours->backend ? ours->backend : &lbi_cpu_backend;
    lbi_any_alignment = ours->backend->any_alignment;
    if ((unsigned)ours->estimate > LB_ESTIMATE_NONE)
        return lbi_fail(LB_ERROR_ARGUMENT, "the context has the unknown estimate %d",
                        ours->estimate);
    if (ours->workspace && (ours->workspace_bytes < lb_workspace_bytes(ours->backend) ||
                            (uintptr_t)ours->workspace % WORKSPACE_ALIGNMENT))
        return lbi_fail(LB_ERROR_ARGUMENT, "a workspace on %s must have %zu bytes, aligned to %d",
                        ours->backend->name, lb_workspace_bytes(ours->backend),
                        WORKSPACE_ALIGNMENT);
    return ours->estimate ? LB_OK : estimate_from_environment(&ours->estimate);
}
