/* One value of a list: from the ways that people write it to that of lb_number_parse. */
#include <string.h>

#include <lastbit/tools/eval.h>

#include "inputs/list/list.h"
#include "oracle/doubles.h"

/* The minus sign, the en dash, the infinity sign, curly quotes, and the modules of inf and nan. */
static const char *const respellings[][2] = {
    {"\xe2\x88\x92", "-"}, {"\xe2\x80\x93", "-"}, {"\xe2\x88\x9e", "inf"}, {"\xe2\x80\x98", ""},
    {"\xe2\x80\x99", ""},  {"\xe2\x80\x9c", ""},  {"\xe2\x80\x9d", ""},    {"np.", ""},
    {"numpy.", ""},        {"math.", ""},         {"torch.", ""}};

typedef struct spelling {
    char text[LBI_LONGEST_VALUE + 1];
    bool single; /* it had C's suffix f */
} spelling;

static size_t digits_at(const char *at, const char *end)
{
    const char *start = at;
    while (at < end && *at >= '0' && *at <= '9')
        at++;
    return (size_t)(at - start);
}

static const char *after_sign(lbi_field field)
{
    if (field.length >= 3 && memcmp(field.text, respellings[0][0], 3) == 0)
        return field.text + 3;
    return field.text + (field.length && (*field.text == '-' || *field.text == '+'));
}

bool lbi_field_is_grouped(lbi_field field, char mark, char point)
{
    const char *at = after_sign(field), *end = field.text + field.length;
    size_t leading = digits_at(at, end), groups = 0;
    if (leading < 1 || leading > 3 || *at == '0')
        return false;
    for (at += leading; at < end && *at == mark && digits_at(at + 1, end) == 3; at += 4)
        groups++;
    if (at < end && *at == point)
        at += 1 + digits_at(at + 1, end);
    return groups > 0 && at == end;
}

bool lbi_field_has_decimal_comma(lbi_field field)
{
    const char *at = after_sign(field), *end = field.text + field.length;
    size_t whole = digits_at(at, end);
    at += whole;
    if (!whole || at == end || *at != ',' || !digits_at(at + 1, end))
        return false;
    at += 1 + digits_at(at + 1, end);
    if (at < end && (*at | ' ') == 'e') {
        at = after_sign((lbi_field){at + 1, (size_t)(end - at - 1), 0});
        at += digits_at(at, end);
    }
    return at == end;
}

/* The length of what was respelt at `at`; 0 if nothing was. Only a sign may lie inside a number. */
static size_t respell_one(const char *at, const char *end, const char *start, char **to)
{
    for (size_t i = 0; i < sizeof respellings / sizeof *respellings; i++) {
        size_t size = strlen(respellings[i][0]), new_size = strlen(respellings[i][1]);
        if (size > (size_t)(end - at) || memcmp(at, respellings[i][0], size) != 0)
            continue;
        bool leads = *to == start || (*to == start + 1 && (*start == '-' || *start == '+'));
        if (!new_size && !leads && !(at + size == end && *at == '\xe2'))
            return 0;
        memcpy(*to, respellings[i][1], new_size);
        *to += new_size;
        return size;
    }
    return 0;
}

/* The field is no longer than LBI_LONGEST_VALUE, and nothing lengthens it. */
static void respell(lbi_field field, spelling *out)
{
    char *to = out->text;
    for (const char *at = field.text, *end = at + field.length; at < end;) {
        size_t taken = *at >= '+' && *at <= '9' ? 0 : respell_one(at, end, out->text, &to);
        bool pythons_mark =
            *at == '_' && at > field.text && digits_at(at - 1, at) && digits_at(at + 1, end);
        if (!taken && !pythons_mark)
            *to++ = *at;
        at += taken ? taken : 1;
    }
    *to = '\0';
    /* In hexadecimal, f is a digit until the exponent. */
    bool decimal = !strpbrk(out->text, "xX:");
    out->single = to - out->text > 1 && (to[-1] | ' ') == 'f' &&
                  strchr("." LBI_LIST_DIGITS, to[-2]) && (decimal || strpbrk(out->text, "pP"));
    to[-out->single] = '\0';
}

bool lbi_list_is_value(lbi_field field)
{
    spelling plain;
    uint64_t bits = 0;
    if (field.length > LBI_LONGEST_VALUE)
        return false;
    respell(field, &plain);
    return lb_number_parse(LB_F64, plain.text, &bits) == LB_OK;
}

static lb_status note_marks(lbi_list *list, lbi_field field, spelling *plain)
{
    char *comma = strchr(plain->text, ',');
    lbi_field *first = comma ? &list->comma : strchr(plain->text, '.') ? &list->point : NULL;
    if (comma && !lbi_field_has_decimal_comma(field))
        return lbi_list_refuse(list, field, "is not one number; write one like 1234.5");
    if (comma && lbi_field_is_grouped(field, ',', '.'))
        first = &list->doubtful;
    if (comma)
        *comma = '.';
    if (first && !first->text)
        *first = field;
    return LB_OK;
}

lb_status lbi_list_check_commas(const lbi_list *list)
{
    if (list->doubtful.text && !list->comma.text)
        return lbi_list_refuse(list, list->doubtful,
                               "may have a decimal comma or a thousands' comma; write it with a "
                               "point, or without the comma");
    if (list->comma.text && list->point.text)
        return lbi_list_refuse(list, list->comma,
                               "has a decimal comma, but line %zu has a point; use points only",
                               list->point.line);
    return LB_OK;
}

static lb_status check_suffix(const lbi_list *list, lbi_field field, const char *text,
                              uint64_t bits)
{
    uint64_t single = 0;
    lb_status status = lb_number_parse(LB_F32, text, &single);
    if (status == LB_OK && lbi_value_of(LBI_AS_F32, single) == lbi_value_of(LBI_AS_F64, bits))
        return LB_OK;
    return lbi_list_refuse(list, field,
                           "means one f64 with its suffix and another without; drop the suffix, "
                           "or write a hex float");
}

lb_status lbi_list_value(lbi_list *list, lbi_field field, uint64_t *bits)
{
    if (field.length == 0)
        return lbi_list_refuse(list, field, "a value is missing; write nan if that is meant");
    if (field.length > LBI_LONGEST_VALUE)
        return lbi_list_refuse(list, field, "is over the limit of %d bytes for a value",
                               LBI_LONGEST_VALUE);
    if (lbi_field_is_among(field, "... \xe2\x80\xa6 "))
        return lbi_list_refuse(list, field,
                               "stands for values that were left out; print them all, or save "
                               "them with numpy.save");
    spelling plain;
    respell(field, &plain);
    lb_status status = note_marks(list, field, &plain);
    if (status != LB_OK)
        return status;
    status = lb_number_parse(list->inputs->type, plain.text, bits);
    if (status == LB_ERROR_ARGUMENT) {
        /* The parser's message starts with the text in quotes, which may not be fit to print. */
        return lbi_list_refuse(list, field, "%s", strrchr(lb_last_error(), '\'') + 2);
    }
    if (status == LB_OK && plain.single && list->inputs->type == LB_F64)
        status = check_suffix(list, field, plain.text, *bits);
    return status;
}
