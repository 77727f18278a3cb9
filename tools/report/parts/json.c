#include "report/parts/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>
#include <lastbit/tools/eval.h>

/* The length of the UTF-8 character at `text`, or 0. Jansson is the judge of what is valid. */
static size_t character_length(const char *text)
{
    size_t longest = strnlen(text, 4);
    for (size_t length = 1; length <= longest; length++) {
        json_t *trial = json_stringn(text, length);
        if (trial) {
            json_decref(trial);
            return length;
        }
    }
    return 0;
}

json_t *lbi_json_text(const char *text)
{
    static const char replacement[3] = {'\xef', '\xbf', '\xbd'};
    if (!text)
        return json_null();
    char *mended = malloc(sizeof replacement * strlen(text) + 1);
    if (!mended)
        return NULL;
    size_t used = 0;
    while (*text) {
        size_t length = character_length(text);
        size_t written = length ? length : sizeof replacement;
        memcpy(mended + used, length ? text : replacement, written);
        used += written;
        text += length ? length : 1;
    }
    json_t *string = json_stringn(mended, used);
    free(mended);
    return string;
}

json_t *lbi_json_number(double value)
{
    if (isnan(value))
        return json_string("nan");
    if (isinf(value))
        return json_string(value < 0 ? "-inf" : "inf");
    return json_real(value);
}

char *lbi_json_document(const char *command, json_t *fields)
{
    json_t *document = json_pack("{s:i, s:s, s:s?}", "schema", LBI_SCHEMA_VERSION, "version",
                                 lb_version(), "command", command);
    char *text = json_object_update(document, fields) ? NULL : json_dumps(document, JSON_INDENT(2));
    json_decref(document);
    return text;
}

json_t *lbi_json_join(json_t *fields, json_t *more)
{
    if (json_object_update(fields, more) != 0) {
        json_decref(fields);
        fields = NULL;
    }
    json_decref(more);
    return fields;
}

static json_t *bin_json(int bin, uint64_t count)
{
    json_int_t to = ((json_int_t)1 << bin) / 2;
    return json_pack("{s:I, s:o?, s:I}", "from", bin ? to / 2 + 1 : 0, "to",
                     bin < LB_STEP_BINS - 1 ? json_integer(to) : NULL, "count", (json_int_t)count);
}

json_t *lbi_json_steps(const uint64_t bins[LB_STEP_BINS])
{
    int used = LB_STEP_BINS;
    while (used > 1 && !bins[used - 1])
        used--;
    json_t *list = json_array();
    for (int bin = 0; bin < used; bin++)
        json_array_append_new(list, bin_json(bin, bins[bin]));
    return list;
}

json_t *lbi_json_errors(const double *errors, size_t count)
{
    json_t *signs[] = {json_array(), json_array()};
    for (size_t i = 0; i < count; i++)
        json_array_append_new(signs[i >= count / 2],
                              errors[i] < 0 ? json_null() : lbi_json_number(errors[i]));
    return json_pack("{s:o, s:o}", "positive", signs[0], "negative", signs[1]);
}

json_t *lbi_json_count(uint64_t count)
{
    return count >> 63 ? json_real((double)count) : json_integer((json_int_t)count);
}

json_t *lbi_json_counts(const uint64_t *counts, size_t length)
{
    json_t *list = json_array();
    for (size_t i = 0; i < length; i++)
        json_array_append_new(list, lbi_json_count(counts[i]));
    return list;
}

json_t *lbi_json_bits(lb_type type, uint64_t value)
{
    char bits[LB_NUMBER_TEXT_SIZE];
    lb_number_format(type, value, LB_NOTATION_BITS, bits);
    return json_string(bits);
}

json_t *lbi_json_operands(const lb_op *op, lb_type type, const uint64_t operands[3])
{
    json_t *fields = json_object();
    for (int i = 0; i < 3 && i < lb_op_arity(op); i++)
        json_object_set_new(fields, (char[]){(char)('x' + i), '\0'},
                            lbi_json_bits(type, operands[i]));
    return fields;
}

json_t *lbi_json_texts(const char *const *texts)
{
    json_t *list = json_array();
    for (; texts && *texts; texts++)
        json_array_append_new(list, lbi_json_text(*texts));
    return list;
}
