/* A record in a shard's file. docs/shards.md describes the format. */
#ifndef LBI_CHECK_SHARDS_RECORD_JSON_H
#define LBI_CHECK_SHARDS_RECORD_JSON_H

#include <jansson.h>

#include "check/record.h"

/* Grows whenever a reader of the last version would misread a file. Old ones stay readable. */
#define LBI_SHARD_VERSION 2

/* NULL if memory ran out, or a text is not UTF-8. */
json_t *lbi_record_write(const lbi_record *record);

/* Returns NULL, or the name of a member that is missing, unknown or impossible in this version of
 * the format. The record and the name point into `object`, and the record into itself. */
const char *lbi_record_read(lbi_record *record, json_t *object, int version);

#endif
