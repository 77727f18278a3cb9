/* A shard's file: its place among the shards, and a record of each check. */
#ifndef LBI_CHECK_SHARDS_SHARD_FILE_H
#define LBI_CHECK_SHARDS_SHARD_FILE_H

#include "check/shards/record_json.h"

typedef struct lbi_shard_file {
    const char *path;
    uint32_t index; /* from 0 */
    uint32_t count;
    int version;      /* of the format */
    json_t *document; /* the owner gives it to json_decref, even after a failure */
    json_t *checks;   /* its array of records */
} lbi_shard_file;

/* A document without records. Nothing is written. */
lb_status lbi_shard_file_create(lbi_shard_file *file, const char *path, uint32_t index,
                                uint32_t count);

/* Tests the checksum, and leaves the records unread. */
lb_status lbi_shard_file_load(lbi_shard_file *file, const char *path);

/* Reads `object`, which is one of the file's records. */
lb_status lbi_shard_file_read(const lbi_shard_file *file, json_t *object, lbi_record *record);

/* Replaces a record in the document, or appends one. A crash is added to the record's progress. */
lb_status lbi_shard_file_set(lbi_shard_file *file, size_t index, const lbi_record *record);

/* After a kill or a crash, the file is the old one or the new. */
lb_status lbi_shard_file_save(const lbi_shard_file *file);

/* Fails, naming the first difference, unless both are shards of one run. The settings of checks
 * that either has not started are not compared. The message calls the second `other_name`. */
lb_status lbi_shard_files_match(const lbi_shard_file *file, const lbi_shard_file *other,
                                const char *other_name);

#endif
