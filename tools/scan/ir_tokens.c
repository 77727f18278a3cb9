#include "scan/ir_tokens.h"

#include <ctype.h>
#include <string.h>

#include "scan/number.h"

static bool is_name_character(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26 || (unsigned)(c - '0') < 10 || c == '.' || c == '_' ||
           c == '$' || c == '-' || c == '+';
}

static lbi_span take_name(lbi_span *rest)
{
    lbi_span name = {rest->start, rest->start};
    if (lbi_span_take(rest, "\"")) {
        const char *quote = memchr(rest->start, '"', (size_t)(rest->end - rest->start));
        name = (lbi_span){rest->start, quote ? quote : rest->end};
        rest->start = quote ? quote + 1 : rest->end;
        return name;
    }
    while (name.end < rest->end && is_name_character(*name.end))
        name.end++;
    rest->start = name.end;
    return name;
}

static lbi_ir_token take_word_or_number(lbi_span *rest)
{
    lbi_span name = take_name(rest);
    lbi_span text = name;
    bool signed_number = lbi_span_take(&text, "-") || lbi_span_take(&text, "+");
    /* A NaN's payload follows it in brackets. */
    if (signed_number && lbi_span_take(rest, "(0x")) {
        (void)take_name(rest);
        (void)lbi_span_take(rest, ")");
    }
    bool number = signed_number || isdigit(*name.start & 0xff) || lbi_span_take(&text, "f0x");
    return (lbi_ir_token){name, number ? '0' : 'w'};
}

lbi_ir_token lbi_ir_take(lbi_span *rest)
{
    while (rest->start < rest->end && (unsigned char)*rest->start <= ' ')
        rest->start++;
    if (rest->start == rest->end || *rest->start == ';')
        return (lbi_ir_token){{rest->start, rest->start}, 0};
    char first = *rest->start;
    if (first == '"')
        return (lbi_ir_token){take_name(rest), first};
    if (is_name_character(first))
        return take_word_or_number(rest);
    rest->start++;
    if (first == '%' || first == '@' || first == '!' || first == '#')
        return (lbi_ir_token){take_name(rest), first};
    return (lbi_ir_token){{rest->start, rest->start}, first};
}

bool lbi_ir_unescape(lbi_span text, char **buffer, size_t *room)
{
    if (!lbi_reserve(buffer, room, lbi_span_length(text) + 1, 1))
        return false;
    unsigned char *out = (unsigned char *)*buffer;
    while (text.start < text.end) {
        unsigned char next = (unsigned char)*text.start++;
        if (next == '\\' && !lbi_span_take(&text, "\\") && lbi_span_length(text) >= 2) {
            next = (unsigned char)lbi_hexadecimal((lbi_span){text.start, text.start + 2});
            text.start += 2;
        }
        *out++ = next ? next : ' ';
    }
    *out = '\0';
    return true;
}
