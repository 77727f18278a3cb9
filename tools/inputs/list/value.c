/* One value of a list: from the ways that languages write it to that of lb_number_parse. */
#include <ctype.h>
#include <string.h>

#include <lastbit/tools/eval.h>

#include "inputs/list/list.h"
#include "oracle/doubles.h"

/* The exact decimal of any double is shorter. */
#define LONGEST_VALUE 2000

typedef struct spelling {
    char text[LONGEST_VALUE + 1];
    bool single; /* it had C's suffix f */
} spelling;

/* The length of the "np." in np.inf; 0 if there is no such module. */
static size_t module_length(const char *text)
{
    static const char *const modules[] = {"np.", "numpy.", "math.", "torch."};
    for (size_t i = 0; i < sizeof modules / sizeof *modules; i++)
        if (strncmp(text, modules[i], strlen(modules[i])) == 0)
            return strlen(modules[i]);
    return 0;
}

/* Leaves out a module, the _ between digits and the suffix. The field is no longer than a value. */
static void respell(lbi_field field, spelling *out)
{
    const char *at = field.text, *end = at + field.length;
    char *to = out->text;
    if (*at == '-' || *at == '+')
        *to++ = *at++;
    for (at += module_length(at); at < end; at++)
        if (*at != '_' || at == field.text || !isdigit((unsigned char)at[-1]) ||
            !isdigit((unsigned char)at[1]))
            *to++ = *at;
    *to = '\0';
    /* In hexadecimal, f is a digit until the exponent. */
    bool decimal = !strpbrk(out->text, "xX:");
    out->single = to - out->text > 1 && (to[-1] | ' ') == 'f' && strchr(".0123456789", to[-2]) &&
                  (decimal || strpbrk(out->text, "pP"));
    to[-out->single] = '\0';
}

bool lbi_list_is_value(lbi_field field)
{
    spelling plain;
    uint64_t bits = 0;
    if (field.length > LONGEST_VALUE)
        return false;
    respell(field, &plain);
    return lb_number_parse(LB_F64, plain.text, &bits) == LB_OK;
}

static lb_status note_marks(lbi_list *list, lbi_field field, spelling *plain)
{
    char *comma = strchr(plain->text, ',');
    lbi_field *first = comma ? &list->comma : strchr(plain->text, '.') ? &list->point : NULL;
    if (comma && !lbi_field_is(field, LBI_FORM_DECIMAL_COMMA))
        return lbi_list_refuse(list, field, "is not one number; write one like 1234.5");
    if (comma && lbi_field_is(field, LBI_FORM_COMMA_GROUPS))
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
    if (field.length > LONGEST_VALUE)
        return lbi_list_refuse(list, field, "is over the limit of %d bytes for a value",
                               LONGEST_VALUE);
    if (strncmp(field.text, "...", 3) == 0)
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
