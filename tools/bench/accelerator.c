/* The benchmark on an accelerator: one workload bound by memory, and one by arithmetic. */
#include <stdlib.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/workers.h"
#include "bench/hard.h"
#include "bench/modules.h"
#include "bench/program.h"
#include "bench/race.h"
#include "bench/report.h"
#include "watch/watch.h"

#define ELEMENTS ((size_t)1 << 28)
/* For a runtime on the host's own cores, which would take seconds over each pass of the above. */
#define HOST_ELEMENTS ((size_t)1 << 18)
/* Hard inputs take so much longer that this share of those is enough. */
#define HARD_SHARE 32
/* Eight times what a multiprocessor holds at once, so that the last, partial wave hardly counts. */
#define WALKS_PER_CORE 16384
#define SAMPLE_SECONDS 1e-3
#define ROUNDS 7

typedef struct input_buffers {
    lbi_buffer *operands[3]; /* for streaming; NULL beyond the highest arity */
    lbi_buffer *walks;       /* for the compute-bound threads */
} input_buffers;

typedef struct arena {
    const lbi_bench *bench;
    lbi_bench_modules modules;
    int arity;                        /* the highest */
    size_t operand_size, result_size; /* the largest */
    size_t elements;
    unsigned walk_count;
    input_buffers inputs[2]; /* ordinary, special */
    lbi_buffer *plan, *out;
} arena;

typedef struct contender {
    lb_device *device;
    lbi_launch launch;
    lbi_suspect *suspect; /* NULL for a peer */
} contender;

/* One operation's race on one workload. */
typedef struct heat {
    const arena *arena;
    const lb_op *op;
    const char *workload;
    bool streaming; /* the hard workload runs that kernel too */
    lbi_race race;
    contender contenders[LBI_MOST_ENTRANTS];
} heat;

static void survey(arena *self)
{
    const lb_bench_options *options = &self->bench->options;
    self->operand_size = lb_type_size(options->type);
    for (size_t i = 0; i < options->op_count; i++) {
        const lb_op *op = options->ops[i];
        size_t size = lb_type_size(lb_op_result_type(op, options->type));
        self->arity = op->arity > self->arity ? op->arity : self->arity;
        self->result_size = size > self->result_size ? size : self->result_size;
    }
}

/* Two sets of operands and the results stream, and each set of walks is about as large as an array
 * of floats at most. As much again, or more, is left to the kernels' stacks. */
static lb_status choose_sizes(arena *self)
{
    lb_device *device = self->bench->device;
    uint64_t available = 0;
    lb_status status = device->runtime->largest_allocation(device, &available);
    if (status != LB_OK)
        return status;
    size_t planned = device->on_host ? HOST_ELEMENTS : ELEMENTS;
    planned /= lbi_bench_wants(self->bench, "hard") ? HARD_SHARE : 1;
    self->elements = planned;
    size_t fewest = (size_t)LBI_BENCH_THREAD_BYTES * LBI_BENCH_LARGEST_GROUP / self->operand_size;
    size_t arrays = self->arity > 2 ? 6 : 4;
    size_t bytes_each = arrays * self->operand_size + self->result_size + 3 * sizeof(float);
    while (self->elements > fewest && self->elements * bytes_each > available)
        self->elements /= 2;
    if (self->elements < ELEMENTS && lbi_bench_wants(self->bench, "streaming"))
        lbi_bench_note(self->bench->report, "%s %s, so it streams %zu elements instead of %zu",
                       device->spec,
                       self->elements < planned ? "is short of memory" : "runs on the processor",
                       self->elements, ELEMENTS);
    size_t wanted = device->on_host ? (size_t)lbi_core_count() * LBI_BENCH_LARGEST_GROUP
                                    : (size_t)device->cores * WALKS_PER_CORE;
    size_t most =
        self->elements / 8 > LBI_BENCH_LARGEST_GROUP ? self->elements / 8 : LBI_BENCH_LARGEST_GROUP;
    self->walk_count = (unsigned)(wanted && wanted < most ? wanted : most);
    return LB_OK;
}

static lb_status allocate(arena *self)
{
    lb_device *device = self->bench->device;
    size_t bytes = self->elements * self->operand_size;
    lb_status status =
        device->runtime->allocate(device, self->elements * self->result_size, &self->out);
    if (status == LB_OK)
        status = device->runtime->allocate(device, sizeof(lbi_bench_plan), &self->plan);
    for (input_buffers *set = self->inputs; set < self->inputs + 2 && status == LB_OK; set++) {
        for (int k = 0; k < self->arity && status == LB_OK; k++)
            status = device->runtime->allocate(device, bytes, &set->operands[k]);
        if (status == LB_OK)
            status = device->runtime->allocate(device, self->walk_count * sizeof(lbi_bench_input),
                                               &set->walks);
    }
    return status;
}

static void release(arena *self)
{
    lb_device *device = self->bench->device;
    device->runtime->release(device, self->out);
    device->runtime->release(device, self->plan);
    for (input_buffers *set = self->inputs; set < self->inputs + 2; set++) {
        for (int k = 0; k < self->arity; k++)
            device->runtime->release(device, set->operands[k]);
        device->runtime->release(device, set->walks);
    }
}

/* The kernels take three, and leave alone those that their operation lacks. */
static lbi_argument operand(const input_buffers *set, int k)
{
    return LBI_BUFFER(set->operands[set->operands[k] ? k : 0]);
}

static lb_status fill(const arena *self, const lb_op *op, bool special)
{
    lb_device *device = self->bench->device;
    const input_buffers *set = &self->inputs[special];
    lbi_bench_plan plan = lbi_bench_plan_for(&self->bench->options, op);
    plan.special = special;
    lbi_launch launch = {.threads = self->elements,
                         .group_size = LBI_BENCH_LARGEST_GROUP,
                         .arguments = {LBI_BUFFER(self->plan), operand(set, 0), operand(set, 1),
                                       operand(set, 2), LBI_VALUE(self->walk_count),
                                       LBI_BUFFER(set->walks)}};
    lb_status status = device->runtime->upload(device, self->plan, &plan, sizeof plan);
    if (status == LB_OK)
        status = device->runtime->find(device, self->modules.fill, "lbi_fill", &launch.function);
    return status == LB_OK ? device->runtime->launch(device, &launch) : status;
}

static lb_status fill_hard(const arena *self, const lb_op *op)
{
    lb_device *device = self->bench->device;
    size_t count = self->elements;
    double *both = malloc(2 * count * sizeof *both);
    if (!both)
        return lbi_out_of_memory();
    lb_status status = lbi_bench_hard_inputs(&self->bench->options, op, count, both, both + count);
    for (int k = 0; k < op->arity && status == LB_OK; k++)
        status = device->runtime->upload(device, self->inputs[0].operands[k],
                                         both + (size_t)k * count, count * sizeof *both);
    free(both);
    return status;
}

static lb_status time_passes(const void *context, unsigned passes, double *seconds)
{
    const contender *self = context;
    lbi_watch_enter(self->suspect, LB_WHILE_RUNNING, 0, NULL);
    lb_status status = self->device->runtime->time(self->device, &self->launch, passes, seconds);
    if (status == LB_ERROR_DEVICE && self->suspect)
        lbi_watch_fault();
    lbi_watch_leave(self->suspect);
    return status;
}

static lbi_launch plan_launch(const heat *self, const input_buffers *set)
{
    const arena *space = self->arena;
    unsigned group_size = (unsigned)space->bench->options.group_size;
    if (self->streaming)
        return (lbi_launch){.threads = space->elements /
                                       lbi_bench_lanes(self->op, space->bench->options.type),
                            .group_size = group_size,
                            .arguments = {operand(set, 0), operand(set, 1), operand(set, 2),
                                          LBI_BUFFER(space->out)}};
    return (lbi_launch){.threads = space->walk_count,
                        .group_size = group_size,
                        .arguments = {LBI_BUFFER(set->walks), LBI_BUFFER(space->out)}};
}

static lb_status add_resources(lb_device *device, const lbi_function *function, lb_bench_row *row)
{
    lbi_resources needs = {0};
    lb_status status = device->runtime->resources(device, function, &needs);
    row->registers = (int)needs.registers;
    row->local_bytes = (int)needs.local_bytes;
    row->spill_bytes = needs.spill_bytes;
    return status;
}

static lb_status enter(heat *self, const char *name, lbi_module *module, bool special)
{
    const arena *space = self->arena;
    lb_device *device = space->bench->device;
    lbi_launch launch = plan_launch(self, &space->inputs[special]);
    lb_bench_row row =
        lbi_bench_row_for(space->bench, self->op, self->workload, name,
                          self->streaming ? space->elements : launch.threads * LBI_BENCH_CALLS);
    lb_status status = device->runtime->find(
        device, module, self->streaming ? "lbi_streaming" : "lbi_compute", &launch.function);
    if (status == LB_OK && device->runtime->resources)
        status = add_resources(device, launch.function, &row);
    if (status != LB_OK)
        return status;
    size_t place = self->race.count++;
    lb_kernel_options subject = lbi_bench_subject(space->bench, self->op);
    bool is_subject = strcmp(name, lbi_bench_subject_name(space->bench)) == 0;
    self->contenders[place] =
        (contender){device, launch, is_subject ? lbi_suspect_of(device, &subject) : NULL};
    self->race.entrants[place] = (lbi_entrant){row, special, &self->contenders[place]};
    return LB_OK;
}

static lb_status run_heat(const arena *space, size_t index, const char *workload)
{
    bool traffic = strcmp(workload, "streaming") == 0;
    const lb_bench_options *options = &space->bench->options;
    lbi_module *const *modules = space->modules.ops[index];
    const char *subject = lbi_bench_subject_name(space->bench);
    const lb_op *op = options->ops[index];
    size_t bytes = (size_t)op->arity * space->operand_size +
                   lb_type_size(lb_op_result_type(op, options->type));
    heat self = {.arena = space,
                 .op = op,
                 .workload = workload,
                 .streaming = strcmp(workload, "compute") != 0,
                 .race = {.time = time_passes,
                          .sample_seconds = SAMPLE_SECONDS,
                          .rounds = ROUNDS,
                          .bytes_per_element = traffic ? (unsigned)bytes : 0}};
    lb_status status = enter(&self, subject, modules[LBI_ROLE_SUBJECT], false);
    if (status == LB_OK)
        status = enter(&self, "native", modules[LBI_ROLE_NATIVE], false);
    if (status == LB_OK && modules[LBI_ROLE_FAST_MATH])
        status = enter(&self, "fast_math", modules[LBI_ROLE_FAST_MATH], false);
    if (status == LB_OK && traffic && !op->converts)
        status = enter(&self, "copy", space->modules.copies[op->arity - 1], false);
    if (status == LB_OK && !options->skip_special)
        status = enter(&self, subject, modules[LBI_ROLE_SUBJECT], true);
    return status == LB_OK ? lbi_race_run(&self.race, space->bench->report) : status;
}

static lb_status run_op(const arena *self, size_t index)
{
    const lb_bench_options *options = &self->bench->options;
    const lb_op *op = options->ops[index];
    if (lbi_bench_skips(self->bench, op))
        return LB_OK;
    bool hard = lbi_bench_wants(self->bench, "hard");
    lb_status status = hard ? fill_hard(self, op) : fill(self, op, false);
    if (status == LB_OK && !options->skip_special)
        status = fill(self, op, true);
    if (status == LB_OK && hard)
        status = run_heat(self, index, "hard");
    if (status == LB_OK && lbi_bench_wants(self->bench, "streaming"))
        status = run_heat(self, index, "streaming");
    if (status == LB_OK && lbi_bench_wants(self->bench, "compute") && !op->converts)
        status = run_heat(self, index, "compute");
    if (status == LB_OK)
        status =
            lbi_bench_progress(self->bench, options->op_count + index + 1, 2 * options->op_count);
    return status;
}

lb_status lbi_bench_accelerator(const lbi_bench *bench)
{
    arena self = {.bench = bench};
    survey(&self);
    lb_status status = lbi_bench_modules_build(bench, &self.modules);
    if (status == LB_OK)
        status = choose_sizes(&self);
    if (status == LB_OK)
        status = allocate(&self);
    for (size_t i = 0; i < bench->options.op_count && status == LB_OK; i++)
        status = run_op(&self, i);
    release(&self);
    lbi_bench_modules_unload(bench, &self.modules);
    return status;
}
