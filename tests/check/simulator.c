#include "check/simulator.h"

#include <stdlib.h>

#include "device/runtime.h"
#include "oracle/answer.h"
#include "oracle/named.h"
#include "sweep/judge.h"

static uint32_t running_thread;
static lbi_question built_question;
static lbi_promise built_promise;

#define LBI_KERNEL static
#define LBI_THREAD running_thread
#define LBI_TAKE_NEXT(counter) ((*(counter))++)
#define LBI_KERNEL_QUESTION built_question
#define LBI_KERNEL_PROMISE built_promise
#include "sweep/digest_kernels.h"
#include "sweep/kernels.h"

struct lbi_buffer {
    size_t size;
    void *bytes;
};

struct lbi_function {
    const char *name;
    void (*run)(const lbi_launch *launch);
};

static simulated_function under_test;
static lbi_question shape;
static _Atomic int held;

static const void *value_at(const lbi_launch *launch, int index, size_t size)
{
    assert_int_equal(launch->arguments[index].size, size);
    return launch->arguments[index].value;
}

#define VALUE(index, type) (*(const type *)value_at(launch, index, sizeof(type)))
#define BUFFER(index) (launch->arguments[index].buffer->bytes)
/* Whole groups, as on a real device, so that a missing bounds check shows. */
#define EACH_THREAD                                                                                \
    for (running_thread = 0;                                                                       \
         running_thread < launch->threads || running_thread % launch->group_size != 0;             \
         running_thread++)

static void map(const lbi_launch *launch, simulated_function function)
{
    int arity = lbi_arity_of(shape.function);
    for (uint64_t i = 0, n = VALUE(0, uint64_t); i < n; i++) {
        lbi_operands operands = {lbi_element(shape.from, BUFFER(1), i),
                                 arity > 1 ? lbi_element(shape.from, BUFFER(2), i) : 0,
                                 arity > 2 ? lbi_element(shape.from, BUFFER(3), i) : 0};
        lbi_set_element(shape.to, BUFFER(4), i, function(shape, operands));
    }
}

static void run_map(const lbi_launch *launch)
{
    map(launch, under_test);
}

static void run_native(const lbi_launch *launch)
{
    map(launch, lbi_answer);
}

static void run_make_inputs(const lbi_launch *launch)
{
    uint32_t count = VALUE(0, uint32_t);
    uint64_t first = VALUE(2, uint64_t);
    EACH_THREAD
    {
        lbi_make_inputs(count, BUFFER(1), first, BUFFER(3), BUFFER(4), BUFFER(5));
    }
}

static void run_make_blocks(const lbi_launch *launch)
{
    uint32_t count = VALUE(0, uint32_t);
    uint64_t first = VALUE(2, uint64_t);
    uint32_t pair = VALUE(5, uint32_t);
    EACH_THREAD
    {
        lbi_make_blocks(count, BUFFER(1), first, BUFFER(3), BUFFER(4), pair);
    }
}

static void run_judge_results(const lbi_launch *launch)
{
    EACH_THREAD
    {
        lbi_judge_results(VALUE(0, uint32_t), VALUE(1, uint32_t), BUFFER(2), BUFFER(3), BUFFER(4),
                          BUFFER(5), BUFFER(6), BUFFER(7), BUFFER(8), BUFFER(9), BUFFER(10),
                          BUFFER(11));
    }
}

static void run_digest_results(const lbi_launch *launch)
{
    EACH_THREAD
    {
        lbi_digest_results(VALUE(0, uint32_t), VALUE(1, uint32_t), BUFFER(2), BUFFER(3), BUFFER(4),
                           BUFFER(5), VALUE(6, uint32_t), VALUE(7, uint32_t), VALUE(8, uint32_t));
    }
}

/* Reads the number after the next cast. */
static long next_constant(const char **text)
{
    *text = strchr(*text, ')') + 1;
    return strtol(*text, NULL, 10);
}

/* Handles that are only ever compared. */
#define NATIVE_MODULE ((lbi_module *)&built_question)
#define OTHER_MODULE ((lbi_module *)&built_promise)

static lb_status build(lb_device *device, const lbi_source *source, lbi_module **module)
{
    (void)device;
    const char *text = strstr(source->text, "LBI_KERNEL_QUESTION");
    if (text) {
        built_question.function = (lbi_fn)next_constant(&text);
        built_question.from = (lbi_encoding)next_constant(&text);
        built_question.to = (lbi_encoding)next_constant(&text);
        built_promise = (lbi_promise)next_constant(&text);
    }
    *module = strstr(source->text, SIMULATED) ? OTHER_MODULE : NATIVE_MODULE;
    held++;
    return LB_OK;
}

static void unload(lb_device *device, lbi_module *module)
{
    (void)device;
    held -= module != NULL;
}

static lb_status find(lb_device *device, lbi_module *module, const char *name,
                      const lbi_function **function)
{
    static const lbi_function functions[] = {{"lbi_map", run_map},
                                             {"lbi_map", run_native},
                                             {"lbi_make_inputs", run_make_inputs},
                                             {"lbi_make_blocks", run_make_blocks},
                                             {"lbi_judge_results", run_judge_results},
                                             {"lbi_digest_results", run_digest_results},
                                             {NULL, NULL}};
    (void)device;
    for (*function = functions + (module == NATIVE_MODULE); (*function)->name; ++*function)
        if (strcmp((*function)->name, name) == 0)
            return LB_OK;
    return LB_ERROR_DEVICE;
}

static lb_status largest_allocation(lb_device *device, uint64_t *bytes)
{
    *bytes = device->memory;
    return LB_OK;
}

static lb_status allocate(lb_device *device, size_t bytes, lbi_buffer **buffer)
{
    (void)device;
    *buffer = malloc(sizeof **buffer + bytes);
    if (!*buffer)
        return LB_ERROR_MEMORY;
    /* A device's memory does not start as zeros. */
    **buffer = (lbi_buffer){bytes, memset(*buffer + 1, 0x5a, bytes)};
    held++;
    return LB_OK;
}

static void release(lb_device *device, lbi_buffer *buffer)
{
    (void)device;
    held -= buffer != NULL;
    free(buffer);
}

static void *start_of(lb_device *device, const lbi_buffer *buffer, size_t bytes)
{
    (void)device;
    assert_in_range(bytes, 1, buffer->size);
    return buffer->bytes;
}

static lb_status upload(lb_device *device, lbi_buffer *to, const void *from, size_t bytes)
{
    memcpy(start_of(device, to, bytes), from, bytes);
    return LB_OK;
}

static lb_status download(lb_device *device, void *to, const lbi_buffer *from, size_t bytes)
{
    memcpy(to, start_of(device, from, bytes), bytes);
    return LB_OK;
}

static lb_status zero(lb_device *device, lbi_buffer *buffer, size_t bytes)
{
    memset(start_of(device, buffer, bytes), 0, bytes);
    return LB_OK;
}

static lb_status run(lb_device *device, const lbi_launch *launch)
{
    (void)device;
    launch->function->run(launch);
    return LB_OK;
}

lb_device simulated_device(lbi_question question, simulated_function function, uint64_t memory)
{
    static const lbi_runtime runtime = {.build = build,
                                        .unload = unload,
                                        .find = find,
                                        .largest_allocation = largest_allocation,
                                        .allocate = allocate,
                                        .release = release,
                                        .upload = upload,
                                        .download = download,
                                        .zero = zero,
                                        .launch = run};
    under_test = function;
    shape = question;
    return (lb_device){.kind = LBI_DEVICE_CUDA,
                       .spec = "simulator",
                       .fp64 = true,
                       .subnormals = true,
                       .memory = memory,
                       .runtime = &runtime};
}

int simulator_leaks(void)
{
    return held;
}
