/* Joining shards. Only two files are in memory at a time. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "check/shards/shard.h"

#define MISSING_NAMED 8

typedef struct merger {
    const lbi_shard_file *first;
    char first_name[LBI_ERROR_SIZE / 8];
    lbi_record *records;
    lbi_record *scratch;
    const char **owners; /* the path of each shard that has been seen */
} merger;

static bool is_same_case(lbi_case a, lbi_case b)
{
    return memcmp(&a.operands, &b.operands, sizeof a.operands) == 0 && a.result == b.result;
}

static void add_findings(lbi_findings *into, const lbi_findings *more, bool gated)
{
    into->inputs += more->inputs;
    lbi_tally_merge(&into->tally, &more->tally);
    lbi_peaks_merge(into->peaks, more->peaks);
    for (int kind = 0; kind < LBI_PATTERN_KINDS; kind++)
        if (!into->probed[kind].count)
            into->probed[kind] = more->probed[kind];
    if (lbi_has_failing_case(&more->tally, gated) &&
        is_same_case(lbi_failing_case(&into->tally, gated), lbi_failing_case(&more->tally, gated)))
        into->retrial = more->retrial;
}

/* A crash replaces all findings. Of several, the one with the least operands stands. */
static void add_crash(lbi_record *into, const lbi_record *more)
{
    const lb_crash *old = &into->crash, *found = &more->crash;
    int order = old->has_input - found->has_input;
    for (int i = 0; i < 3 && !order; i++)
        order = (found->operands[i] > old->operands[i]) - (found->operands[i] < old->operands[i]);
    if (found->kind && (!old->kind || order < 0)) {
        into->crash = *found;
        into->origin = more->origin;
    }
    memset(&into->findings, 0, sizeof into->findings);
    into->all_inputs = into->milliseconds = 0;
}

static lb_status read_finished(lbi_record *record, const lbi_shard_file *file, size_t index)
{
    lb_status status = lbi_shard_file_read(file, json_array_get(file->checks, index), record);
    if (status != LB_OK || record->finished)
        return status;
    return lbi_fail(LB_ERROR_FILE,
                    "shard %u of %u is unfinished: '%s' has judged %" PRIu64
                    " inputs of %s; run its command again, which resumes",
                    file->index + 1, file->count, file->path, record->findings.inputs,
                    lb_op_name(record->request.kernel.op));
}

static lb_status add_file(merger *all, const lbi_shard_file *file)
{
    lb_status status = lbi_shard_files_match(file, all->first, all->first_name);
    if (status == LB_OK && all->owners[file->index])
        return lbi_fail(LB_ERROR_FILE, "shard %u of %u is repeated, in '%s' and '%s'",
                        file->index + 1, file->count, all->owners[file->index], file->path);
    if (status == LB_OK)
        all->owners[file->index] = file->path;
    for (size_t i = 0; i < json_array_size(all->first->checks) && status == LB_OK; i++) {
        lbi_record *into = &all->records[i];
        status = read_finished(file == all->first ? into : all->scratch, file, i);
        if (status != LB_OK || file == all->first)
            continue;
        if (into->crash.kind || all->scratch->crash.kind) {
            add_crash(into, all->scratch);
            continue;
        }
        add_findings(&into->findings, &all->scratch->findings, into->request.options.max_ulp > 0);
        into->milliseconds += all->scratch->milliseconds;
        if (file->index == 0)
            into->origin = all->scratch->origin;
    }
    return status;
}

static lb_status require_all(const merger *all)
{
    char named[16 * MISSING_NAMED] = "";
    unsigned missing = 0;
    for (uint32_t i = 0; i < all->first->count; i++)
        if (!all->owners[i] && missing++ < MISSING_NAMED)
            (void)snprintf(named + strlen(named), sizeof named - strlen(named), "%s%u",
                           missing > 1 ? ", " : "", i + 1);
    if (missing)
        return lbi_fail(LB_ERROR_FILE, "%u of the %u shards %s missing: %s%s", missing,
                        all->first->count, missing > 1 ? "are" : "is", named,
                        missing > MISSING_NAMED ? " and more" : "");
    for (size_t i = 0; i < json_array_size(all->first->checks); i++)
        if (all->records[i].findings.inputs != all->records[i].all_inputs)
            return lbi_fail(
                LB_ERROR_FILE,
                "a shard is damaged: together they have %" PRIu64 " inputs of %s, and not %" PRIu64,
                all->records[i].findings.inputs, lb_op_name(all->records[i].request.kernel.op),
                all->records[i].all_inputs);
    return LB_OK;
}

lb_status lbi_shards_merge(const char *const *paths, size_t count, lbi_shard_file *first,
                           lbi_record **records)
{
    if (!paths || !count)
        return lbi_fail(LB_ERROR_ARGUMENT, "there is no shard to merge");
    lb_status status = lbi_shard_file_load(first, paths[0]);
    if (status != LB_OK)
        return status;
    merger all = {.first = first,
                  .records = calloc(json_array_size(first->checks), sizeof(lbi_record)),
                  .scratch = malloc(sizeof(lbi_record)),
                  .owners = calloc(first->count, sizeof(const char *))};
    (void)snprintf(all.first_name, sizeof all.first_name, "'%.1000s'", first->path);
    *records = all.records;
    status = all.records && all.scratch && all.owners ? add_file(&all, first) : lbi_out_of_memory();
    for (size_t i = 1; i < count && status == LB_OK; i++) {
        lbi_shard_file file;
        status = lbi_shard_file_load(&file, paths[i]);
        if (status == LB_OK)
            status = add_file(&all, &file);
        json_decref(file.document);
    }
    if (status == LB_OK)
        status = require_all(&all);
    free(all.scratch);
    free((void *)all.owners);
    return status;
}
