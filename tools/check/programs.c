#include "check/programs.h"

#include <stdio.h>
#include <stdlib.h>

#include <lastbit/lastbit.h>

#include "base/error.h"
#include "base/workers.h"
#include "device/kernel.h"

/* Above this many inputs, running a kernel takes a CPU longer than building it. */
#define BRIEF_TRIAL (1U << 23)
/* The platform's function as vendor mode has it on the CPU. */
#define STRICT_C_FLAGS "-fno-fast-math -ffp-contract=off -fno-builtin"

typedef struct entry {
    const lbi_request *request;
    lbi_trial *trial;
    bool settled; /* it needs no programs */
    bool shares;  /* one program with the others that do */
} entry;

typedef struct builder {
    lb_device *device;
    entry *entries;
    size_t count;
} builder;

typedef enum part {
    SUBJECT,
    REFERENCE,
    JUDGE,
    PARTS
} part;

void lbi_programs_release(lbi_trial *trial)
{
    lb_kernel_destroy(trial->kernel);
    lb_kernel_destroy(trial->reference);
    if (trial->judge)
        trial->device->runtime->unload(trial->device, trial->judge);
    trial->kernel = trial->reference = NULL;
    trial->judge = NULL;
}

static lb_kernel **kernel_of(entry *one, part which)
{
    return which == SUBJECT ? &one->trial->kernel : &one->trial->reference;
}

static bool needs(const entry *one, part which)
{
    if (one->settled)
        return false;
    if (which == JUDGE)
        return lbi_trial_needs_judge(one->trial, &one->request->options);
    return which == SUBJECT || lbi_has_reference(&one->trial->rules);
}

static lb_kernel_options options_of(const entry *one, part which)
{
    const lb_kernel_options *subject = &one->request->kernel;
    if (which == SUBJECT)
        return *subject;
    lb_kernel_options options = {
        .size = sizeof options, .op = subject->op, .type = subject->type, .mode = subject->mode};
    if (one->trial->rules.promise == LBI_PROMISE_ACCURATE) {
        options.flags = "-DLB_INTEGER_ONLY -DLBI_NO_GUESS";
    } else {
        options.impl = "native";
        options.flags = one->trial->device->runtime ? NULL : STRICT_C_FLAGS;
    }
    return options;
}

static bool builds_alike(const lbi_request *one, const lbi_request *other)
{
    const lb_kernel_options *a = &one->kernel, *b = &other->kernel;
    return one->options.against_accurate == other->options.against_accurate && a->type == b->type &&
           strcmp(a->flags ? a->flags : "", b->flags ? b->flags : "") == 0;
}

/* An OpenCL runtime for the CPU takes half a second over the smallest program, and builds one at a
 * time. A user's expression stays apart, so that a failure names it. */
static void choose_sharers(builder *list)
{
    const entry *first = NULL;
    for (entry *one = list->entries; one < list->entries + list->count; one++) {
        const lb_kernel_options *kernel = &one->request->kernel;
        one->shares = list->device->runtime && list->device->on_host &&
                      !lbi_include_count(kernel) &&
                      (!kernel->impl || strcmp(kernel->impl, "native") == 0) &&
                      lbi_trial_size(one->trial, &one->request->options) <= BRIEF_TRIAL &&
                      (!first || builds_alike(one->request, first->request));
        first = !first && one->shares ? one : first;
    }
}

static lb_status build_shared(builder *list, part which)
{
    lb_kernel_options *options = calloc(list->count, sizeof *options);
    lb_kernel **kernels = calloc(list->count, sizeof(lb_kernel *));
    lb_status status = options && kernels ? LB_OK : lbi_out_of_memory();
    size_t count = 0;
    for (size_t i = 0; i < list->count && status == LB_OK; i++)
        if (list->entries[i].shares && needs(&list->entries[i], which))
            options[count++] = options_of(&list->entries[i], which);
    if (count)
        status = lbi_accelerator_kernels_create(list->device, options, count, kernels);
    for (size_t i = 0, taken = 0; taken < count; i++)
        if (list->entries[i].shares && needs(&list->entries[i], which))
            *kernel_of(&list->entries[i], which) = kernels[taken++];
    free(options);
    free(kernels);
    return status;
}

/* The subjects come first: only they can hold a mistake of the user's. */
static lb_status build_part(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    builder *list = context;
    entry *one = &list->entries[job % list->count];
    part which = (part)(job / list->count);
    if (!needs(one, which) || one->shares)
        return LB_OK;
    if (which == JUDGE)
        return lbi_sweep_build_judge(one->trial);
    lb_kernel_options options = options_of(one, which);
    return lb_kernel_create(list->device, &options, kernel_of(one, which));
}

static int offer_to_stop(void *context, uint64_t done, uint64_t total)
{
    (void)done;
    const lbi_trial *trial = context;
    return trial->progress && trial->progress(trial->progress_user, 0, total);
}

lb_status lbi_programs_build(lbi_trial *trials, const lbi_record *records, size_t count)
{
    builder list = {trials->device, calloc(count, sizeof(entry)), count};
    if (!list.entries)
        return lbi_out_of_memory();
    for (size_t i = 0; i < count; i++)
        list.entries[i] = (entry){
            .request = &records[i].request, .trial = &trials[i], .settled = records[i].finished};
    choose_sharers(&list);
    lb_status status = build_shared(&list, SUBJECT);
    if (status == LB_OK)
        status = build_shared(&list, REFERENCE);
    if (status == LB_OK)
        status = lbi_work_run(&(lbi_work){.jobs = PARTS * count,
                                          .run = build_part,
                                          .context = &list,
                                          .progress = offer_to_stop,
                                          .progress_user = trials});
    free(list.entries);
    return status;
}

void lbi_note_device(const lb_device *device, lb_check_origin *origin)
{
    (void)snprintf(origin->device, sizeof origin->device, "%s", device->spec);
    (void)snprintf(origin->device_name, sizeof origin->device_name, "%s", device->name);
    (void)snprintf(origin->cpu_path, sizeof origin->cpu_path, "%s",
                   device->kind == LBI_DEVICE_CPU ? lb_cpu_path() : "");
}

void lbi_note_origin(const lb_kernel *kernel, lb_check_origin *origin)
{
    lbi_note_device(kernel->device, origin);
    lbi_kernel_toolchain(kernel, origin->toolchain, sizeof origin->toolchain);
}
