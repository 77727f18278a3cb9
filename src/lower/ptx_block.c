/* A callee becomes a nested block, and a parameter a row of 32-bit registers. Names carry the depth
 * of the call, so that a callee's do not hide its caller's. */
#include "lower/ptx_block.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "lower/ptx_fuse.h"
#include "lower/text.h"

#define DEEPEST_CALL 8

typedef const lbi_ptx_statement *place;

/* One copy of a function. */
typedef struct frame {
    const lbi_ptx_function *function;
    lbi_ptx_fusion *fusions;
    place at;
} frame;

typedef struct writer {
    const lbi_ptx_module *module;
    lbi_block_style style;
    FILE *out;
    bool *used; /* for each statement of the module: whether the block names what it declares */
    bool hides_operands;
    frame frames[DEEPEST_CALL];
    int depth;
    lb_status status;
} writer;

static void refuse(writer *w, const char *why, place s)
{
    if (w->status == LB_OK)
        w->status = lbi_ptx_refuse(why, s->tokens.start->start);
}

static bool is_variable(place declaration)
{
    return lbi_ptx_is(declaration, ".const") || lbi_ptx_is(declaration, ".global");
}

/* %r1 becomes lbi0_r1, $L1 becomes lbi0n_SL1, and the variable t becomes lbi_t. */
static void write_name(writer *w, int depth, lbi_span name)
{
    if (depth < 0)
        (void)fputs("lbi_", w->out);
    else
        (void)fprintf(w->out, "lbi%d%s_", depth, lbi_take(&name, "%") ? "" : "n");
    for (const char *c = name.start; c < name.end; c++)
        (void)fputc(*c == '$' ? 'S' : *c, w->out);
}

static bool has_label(const lbi_ptx_function *function, lbi_span name)
{
    for (place s = function->start; s < function->end; s++)
        if (s->kind == LBI_PTX_LABEL && lbi_span_equal(*s->word, name))
            return true;
    return false;
}

static void write_use(writer *w, place s, lbi_span name)
{
    lbi_span number = name;
    place declaration = lbi_ptx_find_declaration(s, name);
    if (declaration && !lbi_ptx_is(declaration, ".param")) {
        w->used[declaration - w->module->statements] = true;
        write_name(w, is_variable(declaration) ? -1 : w->depth, name);
    } else if (lbi_take(&number, LBI_PTX_OPERAND)) {
        (void)fprintf(w->out, "%s%.*s", w->style.operand, LBI_SPAN_ARGUMENTS(number));
    } else if (has_label(w->frames[w->depth].function, name)) {
        write_name(w, w->depth, name);
    } else {
        refuse(w, "a name that is no register, label or constant", s);
    }
}

static bool is_word(const lbi_span *token)
{
    return isalnum((unsigned char)*token->start) || strchr("_$%.", *token->start);
}

static void write_tokens(writer *w, place s, lbi_tokens tokens)
{
    for (const lbi_span *token = tokens.start; token < tokens.end; token++) {
        if (token > tokens.start &&
            (token - 1 == s->word || (is_word(token) && is_word(token - 1))))
            (void)fputc(' ', w->out);
        if (*token->start == '"' && s->kind != LBI_PTX_PRAGMA)
            refuse(w, "a string", s);
        if (!lbi_ptx_is_name(*token) || (token == s->word && s->kind == LBI_PTX_INSTRUCTION))
            (void)fprintf(w->out, "%.*s", LBI_SPAN_ARGUMENTS(*token));
        else if (s->kind != LBI_PTX_DECLARATION)
            write_use(w, s, *token);
        else if (token[-1].start[0] == '=' || token[-1].start[0] == '{')
            refuse(w, "a table of addresses", s);
        else
            write_name(w, is_variable(s) ? -1 : w->depth, *token);
    }
}

static void write_operand(writer *w, const char *before, place s, int index, const char *after)
{
    (void)fputs(before, w->out);
    write_tokens(w, s, lbi_ptx_operand(s, index));
    (void)fputs(after, w->out);
}

static void write_guard(writer *w, place s)
{
    write_tokens(w, s, (lbi_tokens){s->tokens.start, s->word});
    if (s->word != s->tokens.start)
        (void)fputc(' ', w->out);
}

/* The width of the first type among some tokens, as 32 for ld.param.f32; 0 if there is none. */
static long type_bits(lbi_tokens tokens)
{
    for (const char *c = tokens.start->start; c < tokens.end[-1].end; c++)
        if (c[0] == '.' && c[1] && strchr("bfsu", c[1]) && isdigit((unsigned char)c[2]))
            return strtol(c + 2, NULL, 10);
    return 0;
}

static const lbi_span *declared_name(place declaration)
{
    const lbi_span *token = declaration->tokens.start;
    while (token + 1 < declaration->tokens.end && !lbi_ptx_is_name(*token))
        token++;
    return token;
}

static void declare_parameter(writer *w, place s)
{
    const lbi_span *name = declared_name(s);
    long count = *name[1].start == '[' ? strtol(name[2].start, NULL, 10) : 1;
    (void)fputs(".reg .b32 ", w->out);
    write_name(w, w->depth, *name);
    (void)fprintf(w->out, "_w<%ld>;\n", (count * type_bits(s->tokens) + 31) / 32);
}

/* The caller's name for one of this function's parameters or its result, or NULL. */
static const lbi_span *callers_name(const writer *w, place declaration)
{
    const lbi_ptx_function *function = w->frames[w->depth].function;
    if (w->depth == 0 || declaration >= function->start)
        return NULL;
    place call = w->frames[w->depth - 1].at;
    lbi_tokens list = lbi_ptx_operand(call, 0);
    ptrdiff_t index = 0;
    if (declaration != function->result) {
        list = lbi_ptx_operand(call, function->result ? 2 : 1);
        index = declaration - function->parameters;
    }
    return 1 + 2 * index < list.end - list.start ? list.start + 1 + 2 * index : NULL;
}

static void write_word(writer *w, place s, lbi_span parameter, long index)
{
    place declaration = lbi_ptx_find_declaration(s, parameter);
    const lbi_span *outer = declaration ? callers_name(w, declaration) : NULL;
    if (outer)
        write_name(w, w->depth - 1, *outer);
    else if (declaration && declaration >= w->frames[w->depth].function->start)
        write_name(w, w->depth, parameter);
    else
        refuse(w, "a parameter that no call gives", s);
    (void)fprintf(w->out, "_w%ld", index);
}

/* A parameter's words, as one operand of `bits` bits. */
static void write_words(writer *w, place s, lbi_span parameter, long offset, long bits)
{
    (void)fputs(bits == 64 ? "{" : "", w->out);
    write_word(w, s, parameter, offset / 4);
    if (bits == 64) {
        (void)fputc(',', w->out);
        write_word(w, s, parameter, offset / 4 + 1);
        (void)fputc('}', w->out);
    }
}

/* Part of a word, or a word for a wider register. */
static void write_extending_load(writer *w, place s, lbi_span parameter, long offset, long bits,
                                 long register_bits)
{
    char kind = memmem(s->word->start, lbi_span_length(*s->word), ".s", 2) ? 's' : 'u';
    (void)fputs("{.reg .b32 lbi; shr.b32 lbi,", w->out);
    write_words(w, s, parameter, offset, bits);
    (void)fprintf(w->out, ",%ld; cvt.%c%ld.%c%ld", offset % 4 * 8, kind, register_bits, kind, bits);
    write_operand(w, " ", s, 0, ",lbi;}\n");
}

static void write_parameter_access(writer *w, place s)
{
    bool load = lbi_ptx_is(s, "ld");
    lbi_tokens address = lbi_ptx_operand(s, load);
    lbi_tokens value = lbi_ptx_operand(s, !load);
    long bits = type_bits((lbi_tokens){s->word, s->word + 1});
    long offset = address.end - address.start == 5 ? strtol(address.start[3].start, NULL, 10) : 0;
    place holder = lbi_ptx_find_declaration(s, *value.start);
    long register_bits = holder ? type_bits(holder->tokens) : bits;
    if ((bits < 32 && !load) || s->word != s->tokens.start || *value.start->start == '{' ||
        address.end - address.start < 3) {
        refuse(w, "a parameter that is not in whole words", s);
    } else if (load && (bits < 32 || register_bits != bits)) {
        write_extending_load(w, s, address.start[1], offset, bits, register_bits);
    } else if (load) {
        (void)fprintf(w->out, "mov.b%ld", bits);
        write_operand(w, " ", s, 0, ",");
        write_words(w, s, address.start[1], offset, bits);
        (void)fputs(";\n", w->out);
    } else {
        (void)fprintf(w->out, "{.reg .b%ld lbi; ", bits);
        (void)fprintf(w->out, register_bits == bits ? "mov.b%ld" : "cvt.u%ld.u64", bits);
        write_operand(w, " lbi,", s, 1, "; ");
        (void)fprintf(w->out, "mov.b%ld ", bits);
        write_words(w, s, address.start[1], offset, bits);
        (void)fputs(",lbi;}\n", w->out);
    }
}

static const char *float_type(place s)
{
    return lbi_ptx_has(s, ".f64") ? ".f64" : ".f32";
}

/* Saves a product's factors, which may change before the sum. */
static void write_factors(writer *w, place s, ptrdiff_t number)
{
    for (int i = 1; i <= 2; i++) {
        (void)fprintf(w->out, "mov%s lbi%df%td_%d", float_type(s), w->depth, number, i);
        write_operand(w, ",", s, i, ";\n");
    }
}

static void write_fused(writer *w, place s, lbi_ptx_fusion fusion)
{
    const char *type = float_type(s);
    ptrdiff_t number = fusion.product - w->frames[w->depth].function->start;
    bool subtracts = lbi_ptx_is(s, "sub");
    bool negate_product = fusion.negated != (subtracts && fusion.operand == 2);
    (void)fprintf(w->out, "{.reg %s lbia,lbic; %s%s lbia,lbi%df%td_1; %s%s lbic", type,
                  negate_product ? "neg" : "mov", type, w->depth, number,
                  subtracts && fusion.operand == 1 ? "neg" : "mov", type);
    write_operand(w, ",", s, 3 - fusion.operand, "; fma.rn");
    (void)fprintf(w->out, "%.*s",
                  LBI_SPAN_ARGUMENTS(((lbi_span){s->word->start + 3, s->word->end})));
    write_operand(w, " ", s, 0, ",");
    (void)fprintf(w->out, "lbia,lbi%df%td_2,lbic;}\n", w->depth, number);
}

static void write_rounded(writer *w, place s)
{
    const frame *f = &w->frames[w->depth];
    lbi_ptx_fusion fusion = f->fusions[s - f->function->start];
    if (fusion.product) {
        write_fused(w, s, fusion);
        return;
    }
    if (fusion.factors_needed)
        write_factors(w, s, s - f->function->start);
    write_guard(w, s);
    (void)fprintf(w->out, "%.3s.rn%.*s ", s->word->start,
                  LBI_SPAN_ARGUMENTS(((lbi_span){s->word->start + 3, s->word->end})));
    write_tokens(w, s, (lbi_tokens){s->word + 1, s->tokens.end});
    (void)fputs(";\n", w->out);
}

static void enter(writer *w, const lbi_ptx_function *function)
{
    frame *f = &w->frames[++w->depth];
    *f = (frame){.function = function, .at = function->start};
    w->status = lbi_ptx_fuse(function, w->style.faithful, &f->fusions);
    (void)fputs("{\n", w->out);
    for (place s = function->start; w->status == LB_OK && s < function->end; s++)
        for (int i = 1; i <= 2 && f->fusions[s - function->start].factors_needed; i++)
            (void)fprintf(w->out, ".reg %s lbi%df%td_%d;\n", float_type(s), w->depth,
                          s - function->start, i);
}

static void leave(writer *w)
{
    (void)fprintf(w->out, "lbi%dend:\n}\n", w->depth);
    free(w->frames[w->depth--].fusions);
}

static void write_call(writer *w, place s)
{
    bool returns = *s->word[1].start == '(';
    const lbi_ptx_function *callee =
        lbi_ptx_find_function(w->module, *lbi_ptx_operand(s, returns).start);
    if (!callee || s->word != s->tokens.start || returns != (callee->result != NULL))
        refuse(w, "a call of a function that it does not define", s);
    else if (w->depth + 1 == DEEPEST_CALL)
        refuse(w, "calls that nest too deeply", s);
    else
        enter(w, callee);
}

/* ptxas works out an approximate instruction itself when it knows the operand, and need not get the
 * hardware's bits. It does not look into constant memory, so a zero from there hides an operand. */
static bool approximates(const lbi_ptx_module *module, const lbi_ptx_function *kernel)
{
    bool calls = false;
    for (place s = kernel->start; s < kernel->end; s++)
        calls |= lbi_ptx_is(s, "call");
    place end = calls ? module->statements + module->statement_count : kernel->end;
    for (place s = calls ? module->statements : kernel->start; s < end; s++)
        if (lbi_ptx_has(s, ".approx") || lbi_ptx_has(s, ".full"))
            return true;
    return false;
}

static bool reads_operand(place s)
{
    lbi_span last = s->tokens.end[-1];
    return lbi_ptx_is(s, "mov") && lbi_take(&last, LBI_PTX_OPERAND);
}

static void write_hidden_read(writer *w, place s)
{
    const char *type = lbi_ptx_has(s, ".b64") ? ".b64" : ".b32";
    (void)fprintf(w->out, "{.reg %s lbi; ld.const%s lbi,[lbizero]; xor%s", type, type, type);
    write_operand(w, " ", s, 0, ",");
    write_operand(w, "", s, 1, ",lbi;}\n");
}

static void write_statement(writer *w, place s)
{
    if (s->kind == LBI_PTX_OPEN || s->kind == LBI_PTX_CLOSE) {
        (void)fputs(s->kind == LBI_PTX_OPEN ? "{\n" : "}\n", w->out);
    } else if (lbi_ptx_is(s, ".param")) {
        declare_parameter(w, s);
    } else if (lbi_ptx_is(s, "ld.param") || lbi_ptx_is(s, "st.param")) {
        write_parameter_access(w, s);
    } else if (lbi_ptx_is(s, "call")) {
        write_call(w, s);
    } else if (lbi_ptx_is(s, "ret")) {
        write_guard(w, s);
        (void)fprintf(w->out, "bra lbi%dend;\n", w->depth);
    } else if (lbi_ptx_is(s, "exit")) {
        refuse(w, "the end of a thread", s);
    } else if (w->hides_operands && reads_operand(s)) {
        write_hidden_read(w, s);
    } else if (lbi_ptx_is_loose(s)) {
        write_rounded(w, s);
    } else if (s->kind == LBI_PTX_PRAGMA && !w->style.pragmas) {
        /* This only signals a profiler, but ptxas does not unroll a loop that holds it. Unrolled,
         * the accurate passes cost a kernel 8 more registers (tests/lower/test_inline.py). */
        (void)fputs(lbi_span_is(s->word[1], "\"nounroll\"") ? "pmevent 0;\n" : "", w->out);
    } else {
        write_tokens(w, s, s->tokens);
        (void)fputs(s->kind == LBI_PTX_LABEL ? ":\n" : ";\n", w->out);
    }
}

static void write_code(writer *w, const lbi_ptx_function *kernel)
{
    enter(w, kernel);
    while (w->depth >= 0) {
        frame *f = &w->frames[w->depth];
        if (w->status == LB_OK && ++f->at + 1 < f->function->end)
            write_statement(w, f->at);
        else
            leave(w);
    }
}

/* Only the code tells which variables it needs, and they must precede it. */
static void write_whole(writer *w, const char *code)
{
    (void)fputs("{\n", w->out);
    if (w->hides_operands)
        (void)fputs(".const .align 8 .b64 lbizero=0;\n", w->out);
    for (place s = w->module->variables; s; s = s->visible)
        if (w->used[s - w->module->statements])
            write_statement(w, s);
    (void)fputs(code + strlen("{\n"), w->out);
}

lb_status lbi_ptx_block(const lbi_ptx_module *module, const char *kernel, lbi_block_style style,
                        char **block)
{
    *block = NULL;
    const lbi_ptx_function *root =
        lbi_ptx_find_function(module, (lbi_span){kernel, kernel + strlen(kernel)});
    if (!root)
        return lbi_ptx_refuse("a missing kernel", kernel);
    writer w = {.module = module, .style = style, .depth = -1};
    w.hides_operands = style.faithful && approximates(module, root);
    w.used = calloc(module->statement_count, sizeof *w.used);
    lbi_text code = {0};
    lbi_text whole = {0};
    lb_status status = w.used ? lbi_text_open(&code) : lbi_out_of_memory();
    if (status == LB_OK) {
        w.out = code.out;
        write_code(&w, root);
        status = lbi_text_finish(&code, w.status);
    }
    if (status == LB_OK)
        status = lbi_text_open(&whole);
    if (status == LB_OK) {
        w.out = whole.out;
        write_whole(&w, code.text);
        status = lbi_text_finish(&whole, w.status);
    }
    free(w.used);
    free(code.text);
    *block = whole.text;
    return status;
}
