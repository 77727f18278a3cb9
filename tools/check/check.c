/* Checklists: running their trials one by one, whole or as a shard, or reading them from shards. */
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>

#include <lastbit/lastbit.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/sized.h"
#include "check/patterns/probes.h"
#include "check/programs.h"
#include "check/publish.h"
#include "check/shards/shard.h"
#include "device/kernel.h"

struct lb_checklist {
    lb_device *device; /* NULL, and so no trials, if the list was merged */
    lbi_record *records;
    lbi_trial *trials;
    size_t count;
    size_t built; /* the checks before this have their programs, or have run */
    size_t next;
    lbi_module *digester;
    lbi_shard shard; /* of a merged list, only the document that its records point into */
    double clocked;  /* the time up to which the running check's record counts */
};

lb_status lb_checklist_create(lb_device *device, lb_checklist **list)
{
    *list = NULL;
    if (!device)
        return lbi_fail(LB_ERROR_ARGUMENT, "no device was given; open one with lb_device_open");
    *list = calloc(1, sizeof **list);
    if (!*list)
        return lbi_out_of_memory();
    (*list)->device = device;
    return LB_OK;
}

void lb_checklist_destroy(lb_checklist *list)
{
    if (!list)
        return;
    for (size_t i = 0; list->trials && i < list->count; i++)
        lbi_programs_release(&list->trials[i]);
    if (list->digester)
        list->device->runtime->unload(list->device, list->digester);
    lbi_shard_close(&list->shard);
    free(list->records);
    free(list->trials);
    free(list);
}

/* Within lb_isolate, finishes the record if an earlier process finished it or crashed on it. */
static void recall(const lb_device *device, lbi_record *record)
{
    const lbi_record *kept = record->keepsake = lbi_watch_keepsake(sizeof *record);
    const lb_crash *crash = lbi_suspect_crash(lbi_suspect_of(device, &record->request.kernel));
    if (crash) {
        lbi_note_device(device, &record->origin);
        record->crash = *crash;
    } else if (kept && kept->finished) {
        record->origin = kept->origin;
        record->findings = kept->findings;
        record->milliseconds = kept->milliseconds;
    }
    record->finished = crash || (kept && kept->finished);
}

lb_status lb_checklist_add(lb_checklist *list, const lb_kernel_options *kernel,
                           const lb_check_options *options)
{
    if (list->shard.file.document)
        return lbi_fail(LB_ERROR_ARGUMENT, "a shard or a merged list takes no more checks");
    lbi_request request;
    lb_status status = lbi_request_read(&request, list->device, kernel, options);
    if (status != LB_OK)
        return status;
    lbi_record *records = realloc(list->records, (list->count + 1) * sizeof *records);
    list->records = records ? records : list->records;
    lbi_trial *trials = realloc(list->trials, (list->count + 1) * sizeof *trials);
    list->trials = trials ? trials : list->trials;
    if (!records || !trials)
        return lbi_out_of_memory();
    memset(&records[list->count], 0, sizeof *records);
    records[list->count].request = request;
    recall(list->device, &records[list->count]);
    trials[list->count++] = (lbi_trial){.device = list->device,
                                        .rules = request.rules,
                                        .digester = &list->digester,
                                        .progress = request.options.progress,
                                        .progress_user = request.options.progress_user};
    return LB_OK;
}

lb_status lb_checklist_shard(lb_checklist *list, uint32_t shard, uint32_t shards, const char *path)
{
    if (shard < 1 || shard > shards || shards > LB_MAX_SHARDS)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "there is no shard %u of %u; they count from 1, and a run has at most %d",
                        shard, shards, LB_MAX_SHARDS);
    if (!path || !list->count || list->next || list->shard.file.document)
        return lbi_fail(LB_ERROR_ARGUMENT, "a list becomes a shard once, with a file's name, after "
                                           "its checks are added and before any runs");
    return lbi_shard_open(&list->shard, path, shard - 1, shards, list->records, list->count);
}

lb_status lb_checklist_merge(const char *const *paths, size_t count, lb_checklist **list)
{
    lb_checklist *merged = calloc(1, sizeof *merged);
    lb_status status = merged
                           ? lbi_shards_merge(paths, count, &merged->shard.file, &merged->records)
                           : lbi_out_of_memory();
    if (status == LB_OK)
        merged->count = merged->built = json_array_size(merged->shard.file.checks);
    else
        lb_checklist_destroy(merged);
    *list = status == LB_OK ? merged : NULL;
    return status;
}

size_t lb_checklist_count(const lb_checklist *list)
{
    return list->count;
}

lb_status lb_checklist_describe(const lb_checklist *list, size_t index, lb_kernel_options *kernel,
                                lb_check_options *options)
{
    if (index >= list->count)
        return lbi_fail(LB_ERROR_ARGUMENT, "the list has no check %zu", index);
    const lbi_request *request = &list->records[index].request;
    lb_status status =
        lbi_sized_write(kernel, &request->kernel, sizeof *kernel, "lb_kernel_options");
    return status == LB_OK
               ? lbi_sized_write(options, &request->options, sizeof *options, "lb_check_options")
               : status;
}

size_t lb_checklist_errors(const lb_checklist *list, size_t index, int operand,
                           double errors[LB_MAX_BINADES])
{
    const lbi_record *record = index < list->count ? &list->records[index] : NULL;
    if (!record || !record->finished || record->crash.kind || !lbi_measures_all(&record->request) ||
        operand < 0 || operand >= lb_op_arity(record->request.kernel.op))
        return 0;
    int count = lbi_binades_of(record->request.rules.question.from);
    for (int i = 0; i < count; i++)
        errors[i] = lbi_peak_error(record->findings.peaks[operand * LBI_BINADES + i]);
    return (size_t)count;
}

static lb_status build(lb_checklist *list)
{
    /* Where one has crashed so may the next, and the programs after it would be lost again. */
    size_t count = lbi_watch_restarted() ? 1 : list->count - list->built;
    lb_status status =
        lbi_programs_build(list->trials + list->built, list->records + list->built, count);
    list->built += count;
    if (status != LB_OK)
        list->next = list->built = list->count;
    return status;
}

/* Brings the running check's time, and its file if it has one, up to date. */
static lb_status save(void *context)
{
    lb_checklist *list = context;
    lbi_record *record = &list->records[list->next];
    double now = lbi_seconds();
    record->milliseconds += (uint64_t)(1000 * (now - list->clocked) + 0.5);
    list->clocked = now;
    return list->shard.path ? lbi_shard_save(&list->shard, list->next, record) : LB_OK;
}

/* Takes up the shard's progress, if that was with the same inputs and the same code. */
static lb_status resume(lb_checklist *list, const lbi_course *course)
{
    lbi_record *record = &list->records[list->next];
    const lbi_trial *trial = &list->trials[list->next];
    lb_status status = lbi_course_fingerprint(course, &record->fingerprint);
    if (status == LB_OK)
        status = lbi_kernel_digest(trial->kernel, &record->code);
    if (status == LB_OK && trial->reference)
        status = lbi_kernel_digest(trial->reference, &record->code);
    return status == LB_OK ? lbi_shard_resume(&list->shard, list->next, record) : status;
}

static lb_status run_course(lb_checklist *list, const lbi_course *course)
{
    lbi_record *record = &list->records[list->next];
    lbi_trial *trial = &list->trials[list->next];
    const lb_check_options *options = &record->request.options;
    const lbi_share place = {list->shard.file.index, list->shard.file.count, save, list};
    const lbi_share *share = list->shard.path ? &place : NULL;
    lbi_note_origin(trial->kernel, &record->origin);
    record->started = true;
    record->all_inputs = lbi_share_size(course, NULL);
    record->share = lbi_share_size(course, share);
    record->findings.exhaustive = course->exhaustive;
    lb_status status = share ? resume(list, course) : LB_OK;
    if (status != LB_OK || record->finished)
        return status;
    status = lbi_trial_run(trial, options, course, share, &record->findings);
    if (status == LB_OK && lbi_has_failing_case(&record->findings.tally, options->max_ulp > 0))
        status = lbi_diagnose(trial->kernel, course, options->max_ulp > 0, &record->findings);
    record->finished = status == LB_OK;
    return status == LB_OK ? save(list) : status;
}

static lb_status run(lb_checklist *list)
{
    const lbi_record *record = &list->records[list->next];
    if (record->finished)
        return record->crash.kind && list->shard.path
                   ? lbi_shard_save(&list->shard, list->next, record)
                   : LB_OK;
    const lbi_request *request = &record->request;
    lbi_course course;
    lb_status status = lbi_course_make(&course, request->rules.question, &request->options);
    if (status == LB_OK)
        status = run_course(list, &course);
    lbi_course_free(&course);
    if (status == LB_OK && record->keepsake)
        *record->keepsake = *record;
    lbi_programs_release(&list->trials[list->next]);
    return status;
}

/* One shard may judge nothing, but a whole run may not. */
static lb_status require_verdict(const lbi_record *record)
{
    if (record->crash.kind || lbi_has_judged(&record->findings))
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT,
                    "there is nothing to judge: every input of %s is outside the domain of fast "
                    "mode's bound; choose other inputs, or exact mode",
                    lb_op_name(record->request.kernel.op));
}

/* Written before the work too: a bad size is refused early, and a failure never passes. */
static lb_status give(lb_check_result *result, lb_check_result found)
{
    return lbi_sized_write(result, &found, sizeof found, "lb_check_result");
}

static const lb_check_result nothing = {
    .max_ulp = -1, .normal.max_ulp = -1, .bound_used = -1, .max_absolute = -1};

lb_status lb_checklist_run_next(lb_checklist *list, lb_check_result *result)
{
    lb_status status = give(result, nothing);
    if (status == LB_OK && list->next == list->count)
        return lbi_fail(LB_ERROR_ARGUMENT, "the list has no check left to run");
    list->clocked = lbi_seconds();
    if (status == LB_OK && list->next == list->built)
        status = build(list);
    if (status != LB_OK)
        return status;
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    status = list->device ? run(list) : LB_OK;
    if (status == LB_OK)
        status = give(result, lbi_publish(&list->records[list->next]));
    if (status == LB_OK && !list->shard.path)
        status = require_verdict(&list->records[list->next]);
    list->next++;
    fesetenv(&callers);
    return status;
}

lb_status lb_check(lb_device *device, const lb_kernel_options *kernel,
                   const lb_check_options *options, lb_check_result *result)
{
    lb_checklist *list = NULL;
    lb_status status = give(result, nothing);
    if (status == LB_OK)
        status = lb_checklist_create(device, &list);
    if (status == LB_OK)
        status = lb_checklist_add(list, kernel, options);
    if (status == LB_OK)
        status = lb_checklist_run_next(list, result);
    lb_checklist_destroy(list);
    return status;
}
