/* Reading JSON, and writing its values as HTML. */
#include <math.h>
#include <string.h>

#include "report/page/page.h"
#include "report/parts/text.h"

const json_t *lbi_json_at(const json_t *object, const char *path)
{
    for (size_t length = 0; *path; path += length + (path[length] == '.')) {
        char key[32];
        length = strcspn(path, ".");
        snprintf(key, sizeof key, "%.*s", (int)length, path);
        object = json_object_get(object, key);
    }
    return json_is_null(object) ? NULL : object;
}

const char *lbi_json_text_at(const json_t *object, const char *path)
{
    const char *text = json_string_value(lbi_json_at(object, path));
    return text ? text : "";
}

double lbi_json_amount(const json_t *value)
{
    if (json_is_number(value))
        return json_number_value(value);
    return strcmp(lbi_json_text_at(value, ""), "inf") == 0 ? INFINITY : NAN;
}

/* Unicode has a picture of each control character. */
void lbi_html_text(FILE *out, const char *text)
{
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (strchr("<>&\"'", byte))
            fprintf(out, "&#%d;", byte);
        else if (byte < ' ' || byte == 0x7f)
            fprintf(out, "&#%d;", 0x2400 + (byte < ' ' ? byte : 0x21));
        else
            fputc(byte, out);
    }
}

void lbi_html_number(FILE *out, double value)
{
    if ((value != floor(value) && value < 1e5) || value < 0 || value > 0x1p53) {
        /* An error just over half an ULP must not look like correct rounding. */
        fprintf(out, "%.*g", value > 0.5 && value < 0.50001 ? 12 : 6, value);
        return;
    }
    char text[LBI_COUNT_TEXT_SIZE];
    fputs(lbi_count_text((uint64_t)nearbyint(value), text), out);
}

void lbi_html_value(FILE *out, const json_t *value)
{
    if (json_is_string(value)) {
        lbi_html_text(out, json_string_value(value));
    } else if (json_is_number(value)) {
        lbi_html_number(out, json_number_value(value));
    } else if (json_is_boolean(value)) {
        fputs(json_is_true(value) ? "yes" : "no", out);
    } else if (json_is_string(json_array_get(value, 0))) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            fputs(i ? ", " : "", out);
            lbi_html_text(out, lbi_json_text_at(json_array_get(value, i), ""));
        }
    } else if (json_is_array(value)) {
        fputc('(', out);
        for (size_t i = 0; i < json_array_size(value); i++)
            fprintf(out, "%s%.0f", i ? ", " : "", json_number_value(json_array_get(value, i)));
        fputc(')', out);
    }
}
