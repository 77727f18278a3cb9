#include "tensor/npy_header.h"

#include <stdlib.h>
#include <string.h>

#include "tensor/shape.h"

#define BLANKS " \t\r\n"

/* Moves past `token`, and the blanks around it, if it comes next. */
static bool take(const char **at, const char *token)
{
    *at += strspn(*at, BLANKS);
    if (strncmp(*at, token, strlen(token)) != 0)
        return false;
    *at += strlen(token);
    *at += strspn(*at, BLANKS);
    return true;
}

static bool take_string(const char **at, char *text, size_t size)
{
    char quote = **at;
    if (quote != '\'' && quote != '"')
        return false;
    const char *from = *at + 1;
    size_t length = 0;
    for (; from[length] != quote; length++) {
        if (length + 1 == size || from[length] < ' ' || from[length] > '~')
            return false;
        text[length] = from[length];
    }
    text[length] = '\0';
    *at = from + length + 1;
    return true;
}

static const char *take_descr(const char **at, lbi_npy_header *header)
{
    header->structured = **at == '[' || **at == '(';
    if (header->structured || take_string(at, header->descr, sizeof header->descr))
        return NULL;
    return "'descr' is not a dtype";
}

static const char *take_order(const char **at, lbi_npy_header *header)
{
    header->fortran = take(at, "True");
    return header->fortran || take(at, "False") ? NULL : "'fortran_order' is not True or False";
}

static const char *take_shape(const char **at, lbi_npy_header *header)
{
    static const char malformed[] = "'shape' is not a tuple of whole numbers";
    lbi_shape *shape = &header->shape;
    if (!take(at, "("))
        return malformed;
    for (bool more = true; !take(at, ")"); more = take(at, ",")) {
        if (!more || **at < '0' || **at > '9')
            return malformed;
        if (shape->rank == LB_MAX_RANK)
            return "'shape' has more than 64 axes";
        char *end = NULL;
        /* An overflow gives the largest value, which does not fit either. */
        shape->extent[shape->rank++] = strtoull(*at, &end, 10);
        *at = end + (*end == 'L'); /* Python 2 wrote long integers so. */
    }
    return lbi_shape_fits(shape) ? NULL : "'shape' is too large for any file";
}

static const struct {
    const char *key;
    const char *(*take)(const char **at, lbi_npy_header *header);
} fields[] = {{"descr", take_descr}, {"fortran_order", take_order}, {"shape", take_shape}};

#define FIELD_COUNT (sizeof fields / sizeof *fields)

static const char wrong_keys[] = "it is not a dictionary of 'descr', 'fortran_order' and 'shape'";

/* `seen` has a bit for each field read so far. */
static const char *take_field(const char **at, lbi_npy_header *header, unsigned *seen)
{
    char key[16];
    if (!take_string(at, key, sizeof key) || !take(at, ":"))
        return wrong_keys;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (strcmp(key, fields[i].key) == 0 && !(*seen & 1U << i)) {
            *seen |= 1U << i;
            return fields[i].take(at, header);
        }
    }
    return wrong_keys;
}

const char *lbi_npy_parse_header(const char *text, size_t length, lbi_npy_header *header)
{
    *header = (lbi_npy_header){0};
    const char *at = text;
    unsigned seen = 0;
    if (!take(&at, "{"))
        return wrong_keys;
    for (bool more = true; !take(&at, "}"); more = take(&at, ",")) {
        const char *fault = more ? take_field(&at, header, &seen) : wrong_keys;
        if (fault || header->structured)
            return fault;
    }
    if (seen != (1U << FIELD_COUNT) - 1)
        return wrong_keys;
    return at == text + length ? NULL : "something follows the dictionary";
}
