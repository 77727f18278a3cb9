#include "check/shards/shard.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"

#define THIS_RUN "this run"

/* Keeps the file's document instead of the shard's own, if the two agree. */
static lb_status take_up(lbi_shard *shard)
{
    lbi_shard_file old;
    lb_status status = lbi_shard_file_load(&old, shard->path);
    if (status == LB_OK)
        status = lbi_shard_files_match(&old, &shard->file, THIS_RUN);
    if (status == LB_OK && old.index != shard->file.index)
        status = lbi_fail(LB_ERROR_FILE, "'%s' holds shard %u, not shard %u", shard->path,
                          old.index + 1, shard->file.index + 1);
    json_decref(status == LB_OK ? shard->file.document : old.document);
    if (status == LB_OK)
        shard->file = old;
    return status;
}

lb_status lbi_shard_open(lbi_shard *shard, const char *path, uint32_t index, uint32_t count,
                         const lbi_record *records, size_t record_count)
{
    *shard = (lbi_shard){.path = strdup(path)};
    lb_status status = shard->path ? lbi_shard_file_create(&shard->file, shard->path, index, count)
                                   : lbi_out_of_memory();
    for (size_t i = 0; i < record_count && status == LB_OK; i++)
        status = records[i].request.options.digests
                     ? lbi_fail(LB_ERROR_UNSUPPORTED,
                                "a check by digests has no shards; drop the digests, or give each "
                                "machine its own blocks")
                     : lbi_shard_file_set(&shard->file, i, &records[i]);
    if (status == LB_OK)
        status = access(path, F_OK) != 0 && errno == ENOENT ? lbi_shard_file_save(&shard->file)
                                                            : take_up(shard);
    if (status != LB_OK)
        lbi_shard_close(shard);
    return status;
}

void lbi_shard_close(lbi_shard *shard)
{
    json_decref(shard->file.document);
    free(shard->path);
    *shard = (lbi_shard){0};
}

/* Whether the platform and the inputs are still what the file has. */
static lb_status match_setting(const lbi_shard *shard, size_t index, const lbi_record *record)
{
    lbi_shard_file now = shard->file;
    now.document = json_deep_copy(shard->file.document);
    now.checks = json_object_get(now.document, "checks");
    lb_status status = lbi_shard_file_set(&now, index, record);
    if (status == LB_OK)
        status = lbi_shard_files_match(&shard->file, &now, THIS_RUN);
    json_decref(now.document);
    return status;
}

lb_status lbi_shard_resume(lbi_shard *shard, size_t index, lbi_record *record)
{
    lbi_record *old = malloc(sizeof *old);
    json_t *progress = json_copy(json_array_get(shard->file.checks, index));
    bool crashed = json_object_del(progress, "crash") == 0;
    lb_status status =
        old && progress ? lbi_shard_file_read(&shard->file, progress, old) : lbi_out_of_memory();
    if (status == LB_OK && old->started)
        status = match_setting(shard, index, record);
    if (status == LB_OK && old->started && old->share != record->share)
        status = lbi_fail(LB_ERROR_FILE,
                          "the shard '%s' is damaged: its share is not that of its place; delete "
                          "it, and run that shard again",
                          shard->path);
    if (status == LB_OK && old->started) {
        record->findings = old->findings;
        record->finished = old->finished;
        record->milliseconds = old->milliseconds;
    }
    /* Nothing else will write a finished record again. */
    if (status == LB_OK && crashed && record->finished)
        status = lbi_shard_save(shard, index, record);
    json_decref(progress);
    free(old);
    return status;
}

lb_status lbi_shard_save(lbi_shard *shard, size_t index, const lbi_record *record)
{
    lb_status status = lbi_shard_file_set(&shard->file, index, record);
    return status == LB_OK ? lbi_shard_file_save(&shard->file) : status;
}
