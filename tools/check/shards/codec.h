/* Members of a JSON object, each read or written by the same call. */
#ifndef LBI_CHECK_SHARDS_CODEC_H
#define LBI_CHECK_SHARDS_CODEC_H

#include <jansson.h>

#include "oracle/question.h"

typedef struct lbi_codec {
    bool reading;
    int version;           /* of the file's format */
    const char *fault;     /* the first member that could not be read or written */
    lbi_question question; /* of the record at hand */
} lbi_codec;

void lbi_codec_require(lbi_codec *self, const char *key, bool condition);

void lbi_codec_put(lbi_codec *self, json_t *object, const char *key, json_t *value);

/* NULL, and no fault, if the member is absent: when writing, that is unless `present`. */
json_t *lbi_codec_optional(lbi_codec *self, json_t *object, const char *key, bool present);

json_t *lbi_codec_part(lbi_codec *self, json_t *object, const char *key);

/* These return the value: the one that is given, or when reading the file's. */
uint64_t lbi_code_count(lbi_codec *self, json_t *object, const char *key, uint64_t count);

bool lbi_code_flag(lbi_codec *self, json_t *object, const char *key, bool flag);

const char *lbi_code_text(lbi_codec *self, json_t *object, const char *key, const char *text);

void lbi_code_label(lbi_codec *self, json_t *object, const char *key, char *label, size_t size);

uint64_t lbi_code_bits(lbi_codec *self, json_t *object, const char *key, lbi_encoding type,
                       uint64_t bits);

double lbi_code_real(lbi_codec *self, json_t *object, const char *key, double value);

/* An array of 32-bit or 64-bit counts, of which there are `length`, or when reading at most that
 * many. Returns how many. */
size_t lbi_code_array(lbi_codec *self, json_t *object, const char *key, lbi_encoding width,
                      void *counts, size_t length);

#endif
