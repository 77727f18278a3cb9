/* lastbit's sums on OpenCL, by the two passes of <lastbit/opencl_sums.h>. */
#include <stdio.h>
#include <stdlib.h>

#include <lastbit/accumulator.h>

#include "base/error.h"
#include "reduce/contender.h"

#define GROUP_SIZE 64
#define GROUPS_PER_CORE 8
#define LEAST_SHARE 16384

typedef struct sums {
    lbi_contender base;
    lbi_module *module;
    const lbi_function *first, *second;
    lbi_buffer *parts;
} sums;

static bool has_products(const lbi_reducer *op)
{
    return op->least == 2 || lbi_reducer_is(op, "sum_squares");
}

static lb_status run(const lbi_staged *staged, unsigned passes)
{
    const sums *self = (const sums *)staged->contender;
    lb_device *device = self->base.device;
    const lbi_reducer *op = staged->problem->op;
    lbi_buffer *const *buffers = staged->buffers;
    uint64_t n = staged->problem->terms, divisor = lbi_reducer_is(op, "mean") ? n : 1;
    uint64_t most = (uint64_t)device->cores * GROUPS_PER_CORE;
    uint64_t groups = n / LEAST_SHARE < most ? n / LEAST_SHARE + 1 : most;
    /* A processor runs a group's items one after another, so one item reads best. */
    unsigned size = device->on_host ? 1 : GROUP_SIZE;
    lbi_launch first = {self->first,
                        groups * size,
                        size,
                        {LBI_VALUE(n), LBI_BUFFER(buffers[0]), LBI_BUFFER(self->parts)}};
    if (has_products(op)) {
        first.arguments[3] = first.arguments[2];
        first.arguments[2] = LBI_BUFFER(buffers[op->least - 1]);
    }
    lbi_launch second = {self->second,
                         size,
                         size,
                         {LBI_VALUE(groups), LBI_BUFFER(self->parts), LBI_VALUE(divisor),
                          LBI_BUFFER(buffers[LBI_OUT])}};
    for (unsigned i = 0; i < passes; i++) {
        LBI_TRY(device->runtime->launch(device, &first));
        LBI_TRY(device->runtime->launch(device, &second));
    }
    return LB_OK;
}

static void release(lbi_contender *contender)
{
    const sums *self = (const sums *)contender;
    contender->device->runtime->release(contender->device, self->parts);
    contender->device->runtime->unload(contender->device, self->module);
}

static lb_status find(sums *self, const char *stem, const char *type, const lbi_function **function)
{
    char name[32];
    (void)snprintf(name, sizeof name, "lb_%s_parts_%s", stem, type);
    return self->base.device->runtime->find(self->base.device, self->module, name, function);
}

lb_status lbi_opencl_sums_open(lb_device *device, const char *flags, const lbi_problem *problem,
                               lbi_contender **contender)
{
    const lbi_reducer *op = problem->op;
    if (op->form != LBI_SUMS)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "OpenCL has sum, mean, sum_squares and dot; %s runs on cpu or cuda",
                        op->name);
    sums *self = malloc(sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    *self = (sums){.base = {device, "OpenCL", false, run, release}};
    *contender = &self->base;
    const char *from = lb_type_name(problem->tensors[0].type);
    const char *to = lb_type_name(problem->tensors[LBI_OUT].type);
    char text[128];
    (void)snprintf(text, sizeof text,
                   "#include <lastbit/opencl_sums.h>\nLB_SUM_KERNELS(%s)\n"
                   "#if %d\nLB_SUM_KERNELS(%s)\n#endif\n",
                   from, from != to, to);
    lbi_source source = {.what = "the sum", .text = text, .flags = flags};
    LBI_TRY(device->runtime->build(device, &source, &self->module));
    LBI_TRY(find(self, has_products(op) ? "dot" : "sum", from, &self->first));
    LBI_TRY(find(self, "round", to, &self->second));
    size_t bytes = (size_t)device->cores * GROUPS_PER_CORE * sizeof(lb_accumulator);
    return device->runtime->allocate(device, bytes, &self->parts);
}
