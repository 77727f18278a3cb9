#include "check/shards/codec.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "oracle/arrays.h"
#include "sampling/course.h"
#include "sweep/peaks.h"

void lbi_codec_require(lbi_codec *self, const char *key, bool condition)
{
    if (!condition && !self->fault)
        self->fault = key;
}

void lbi_codec_put(lbi_codec *self, json_t *object, const char *key, json_t *value)
{
    lbi_codec_require(self, key, json_object_set_new(object, key, value) == 0);
}

json_t *lbi_codec_optional(lbi_codec *self, json_t *object, const char *key, bool present)
{
    if (!self->reading && present)
        lbi_codec_put(self, object, key, json_object());
    json_t *member = json_object_get(object, key);
    lbi_codec_require(self, key, !member || json_is_object(member));
    return member;
}

json_t *lbi_codec_part(lbi_codec *self, json_t *object, const char *key)
{
    json_t *member = lbi_codec_optional(self, object, key, true);
    lbi_codec_require(self, key, member != NULL);
    return member;
}

static uint64_t read_count(lbi_codec *self, const char *key, const json_t *number, uint64_t most)
{
    uint64_t count = (uint64_t)json_integer_value(number);
    lbi_codec_require(self, key, json_is_integer(number) && count <= most);
    return count <= most ? count : 0;
}

uint64_t lbi_code_count(lbi_codec *self, json_t *object, const char *key, uint64_t count)
{
    if (self->reading)
        return read_count(self, key, json_object_get(object, key), 2 * LBI_MOST_INPUTS);
    lbi_codec_put(self, object, key, json_integer((json_int_t)count));
    return count;
}

bool lbi_code_flag(lbi_codec *self, json_t *object, const char *key, bool flag)
{
    if (!self->reading)
        lbi_codec_put(self, object, key, json_boolean(flag));
    lbi_codec_require(self, key, json_is_boolean(json_object_get(object, key)));
    return json_is_true(json_object_get(object, key));
}

const char *lbi_code_text(lbi_codec *self, json_t *object, const char *key, const char *text)
{
    if (!self->reading)
        lbi_codec_put(self, object, key, text ? json_string(text) : json_null());
    const json_t *member = json_object_get(object, key);
    lbi_codec_require(self, key, json_is_string(member) || json_is_null(member));
    return self->reading ? json_string_value(member) : text;
}

void lbi_code_label(lbi_codec *self, json_t *object, const char *key, char *label, size_t size)
{
    const char *text = lbi_code_text(self, object, key, label);
    if (self->reading)
        (void)snprintf(label, size, "%s", text ? text : "");
}

uint64_t lbi_code_bits(lbi_codec *self, json_t *object, const char *key, lbi_encoding type,
                       uint64_t bits)
{
    char written[24];
    (void)snprintf(written, sizeof written, "0x%" PRIx64, bits);
    const char *text = lbi_code_text(self, object, key, written);
    char *end = NULL;
    bits = text ? strtoull(text, &end, 16) : 0;
    lbi_codec_require(self, key,
                      text && strncmp(text, "0x", 2) == 0 && !*end && strlen(text) <= 18 &&
                          lbi_pattern_wrapped(type, bits) == bits);
    return bits;
}

double lbi_code_real(lbi_codec *self, json_t *object, const char *key, double value)
{
    value =
        lbi_double_of_bits(lbi_code_bits(self, object, key, LBI_AS_F64, lbi_bits_of_double(value)));
    lbi_codec_require(self, key, value >= 0);
    return value;
}

size_t lbi_code_array(lbi_codec *self, json_t *object, const char *key, lbi_encoding width,
                      void *counts, size_t length)
{
    if (!self->reading)
        lbi_codec_put(self, object, key, json_array());
    json_t *array = json_object_get(object, key);
    lbi_codec_require(self, key, json_is_array(array) && json_array_size(array) <= length);
    if (self->reading && json_array_size(array) < length)
        length = json_array_size(array);
    uint64_t most = width == LBI_AS_F32 ? LBI_INFINITE_PEAK : 2 * LBI_MOST_INPUTS;
    for (size_t i = 0; i < length; i++) {
        if (self->reading)
            lbi_set_element(width, counts, i,
                            read_count(self, key, json_array_get(array, i), most));
        else
            lbi_codec_require(self, key,
                              !json_array_append_new(
                                  array, json_integer((json_int_t)lbi_element(width, counts, i))));
    }
    return length;
}
