/* A list of checks as one shard of a run, which keeps its progress in a file. */
#ifndef LBI_CHECK_SHARDS_SHARD_H
#define LBI_CHECK_SHARDS_SHARD_H

#include "check/shards/shard_file.h"
#include "check/trial.h"

typedef struct lbi_shard {
    char *path; /* NULL if the list is no shard */
    lbi_shard_file file;
} lbi_shard;

/* Takes up the file if it is this shard's, and creates it if there is none. The records are new. */
lb_status lbi_shard_open(lbi_shard *shard, const char *path, uint32_t index, uint32_t count,
                         const lbi_record *records, size_t record_count);
void lbi_shard_close(lbi_shard *shard);

/* Gives record `index`, which has just started, the progress that the file has for it, from before
 * any crash. */
lb_status lbi_shard_resume(lbi_shard *shard, size_t index, lbi_record *record);

lb_status lbi_shard_save(lbi_shard *shard, size_t index, const lbi_record *record);

/* The records of a whole run, from all its shards. They point into `first`, which the caller
 * releases, as it does `*records`, even after a failure. */
lb_status lbi_shards_merge(const char *const *paths, size_t count, lbi_shard_file *first,
                           lbi_record **records);

#endif
