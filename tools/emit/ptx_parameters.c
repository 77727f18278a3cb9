/* A parameter becomes a row of 32-bit registers, which the caller declares. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "emit/ptx_writer.h"

/* The width of the first type among some tokens, as 32 for ld.param.f32; 0 if there is none. */
static long type_bits(lbi_tokens tokens)
{
    for (const char *c = tokens.start->start; c < tokens.end[-1].end; c++)
        if (c[0] == '.' && c[1] && strchr("bfsu", c[1]) && isdigit((unsigned char)c[2]))
            return strtol(c + 2, NULL, 10);
    return 0;
}

static const lbi_span *declared_name(lbi_ptx_place declaration)
{
    const lbi_span *token = declaration->tokens.start;
    while (token + 1 < declaration->tokens.end && !lbi_ptx_is_name(*token))
        token++;
    return token;
}

void lbi_ptx_declare_parameter(lbi_ptx_writer *w, lbi_ptx_place s)
{
    const lbi_span *name = declared_name(s);
    long count = *name[1].start == '[' ? strtol(name[2].start, NULL, 10) : 1;
    (void)fputs(".reg .b32 ", w->out);
    lbi_ptx_write_name(w, w->depth, *name);
    (void)fprintf(w->out, "_w<%ld>;\n", (count * type_bits(s->tokens) + 31) / 32);
}

/* The caller's name for one of this function's parameters or its result, or NULL. */
static const lbi_span *callers_name(const lbi_ptx_writer *w, lbi_ptx_place declaration)
{
    const lbi_ptx_function *function = w->frames[w->depth].function;
    if (w->depth == 0 || declaration >= function->start)
        return NULL;
    lbi_ptx_place call = w->frames[w->depth - 1].at;
    lbi_tokens list = lbi_ptx_operand(call, 0);
    ptrdiff_t index = 0;
    if (declaration != function->result) {
        list = lbi_ptx_operand(call, function->result ? 2 : 1);
        index = declaration - function->parameters;
    }
    return 1 + 2 * index < list.end - list.start ? list.start + 1 + 2 * index : NULL;
}

static void write_word(lbi_ptx_writer *w, lbi_ptx_place s, lbi_span parameter, long index)
{
    lbi_ptx_place declaration = lbi_ptx_find_declaration(s, parameter);
    const lbi_span *outer = declaration ? callers_name(w, declaration) : NULL;
    if (outer)
        lbi_ptx_write_name(w, w->depth - 1, *outer);
    else if (declaration && declaration >= w->frames[w->depth].function->start)
        lbi_ptx_write_name(w, w->depth, parameter);
    else
        lbi_ptx_give_up(w, "a parameter that no call gives", s);
    (void)fprintf(w->out, "_w%ld", index);
}

/* A parameter's words, as one operand of `bits` bits. */
static void write_words(lbi_ptx_writer *w, lbi_ptx_place s, lbi_span parameter, long offset,
                        long bits)
{
    (void)fputs(bits == 64 ? "{" : "", w->out);
    write_word(w, s, parameter, offset / 4);
    if (bits == 64) {
        (void)fputc(',', w->out);
        write_word(w, s, parameter, offset / 4 + 1);
        (void)fputc('}', w->out);
    }
}

/* One register or number, and its place in a parameter. */
typedef struct {
    lbi_tokens value;
    lbi_span parameter;
    long offset, bits;
} element;

/* Part of a word, or a word for a wider register. */
static void write_extending_load(lbi_ptx_writer *w, lbi_ptx_place s, element at, long register_bits)
{
    char kind = memmem(s->word->start, lbi_span_length(*s->word), ".s", 2) ? 's' : 'u';
    (void)fputs("{.reg .b32 lbi; shr.b32 lbi,", w->out);
    write_words(w, s, at.parameter, at.offset, at.bits);
    (void)fprintf(w->out, ",%ld; cvt.%c%ld.%c%ld ", at.offset % 4 * 8, kind, register_bits, kind,
                  at.bits);
    lbi_ptx_write_tokens(w, s, at.value);
    (void)fputs(",lbi;}\n", w->out);
}

static void write_element(lbi_ptx_writer *w, lbi_ptx_place s, element at)
{
    lbi_ptx_place holder = lbi_ptx_find_declaration(s, *at.value.start);
    long register_bits = holder ? type_bits(holder->tokens) : at.bits;
    if (!lbi_ptx_is(s, "ld")) {
        (void)fprintf(w->out, "{.reg .b%ld lbi; ", at.bits);
        (void)fprintf(w->out, register_bits == at.bits ? "mov.b%ld lbi," : "cvt.u%ld.u64 lbi,",
                      at.bits);
        lbi_ptx_write_tokens(w, s, at.value);
        (void)fprintf(w->out, "; mov.b%ld ", at.bits);
        write_words(w, s, at.parameter, at.offset, at.bits);
        (void)fputs(",lbi;}\n", w->out);
    } else if (at.bits < 32 || register_bits != at.bits) {
        write_extending_load(w, s, at, register_bits);
    } else {
        (void)fprintf(w->out, "mov.b%ld ", at.bits);
        lbi_ptx_write_tokens(w, s, at.value);
        (void)fputc(',', w->out);
        write_words(w, s, at.parameter, at.offset, at.bits);
        (void)fputs(";\n", w->out);
    }
}

void lbi_ptx_write_parameter_access(lbi_ptx_writer *w, lbi_ptx_place s)
{
    bool load = lbi_ptx_is(s, "ld");
    lbi_tokens address = lbi_ptx_operand(s, load);
    lbi_tokens value = lbi_ptx_operand(s, !load);
    long bits = type_bits((lbi_tokens){s->word, s->word + 1});
    long offset = address.end - address.start == 5 ? strtol(address.start[3].start, NULL, 10) : 0;
    bool vector = memmem(s->word->start, lbi_span_length(*s->word), ".v", 2) != NULL;
    if ((bits < 32 && !load) || s->word != s->tokens.start ||
        vector != (*value.start->start == '{') || address.end - address.start < 3) {
        lbi_ptx_give_up(w, "a parameter that is not in whole words", s);
        return;
    }
    const lbi_span *end = value.end - vector;
    for (const lbi_span *start = value.start + vector; start < end; offset += bits / 8) {
        const lbi_span *comma = start;
        while (comma < end && *comma->start != ',')
            comma++;
        if (!lbi_span_is(*start, "_")) /* a load may skip an element */
            write_element(w, s, (element){{start, comma}, address.start[1], offset, bits});
        start = comma + (comma < end);
    }
}
