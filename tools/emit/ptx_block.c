#include "emit/ptx_block.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "emit/ptx_writer.h"

static const char *float_type(lbi_ptx_place s)
{
    return lbi_ptx_has(s, ".f64") ? ".f64" : ".f32";
}

/* Saves a product's factors, which may change before the sum. */
static void write_factors(lbi_ptx_writer *w, lbi_ptx_place s, ptrdiff_t number)
{
    for (int i = 1; i <= 2; i++) {
        (void)fprintf(w->out, "mov%s lbi%df%td_%d", float_type(s), w->depth, number, i);
        lbi_ptx_write_operand(w, ",", s, i, ";\n");
    }
}

static void write_fused(lbi_ptx_writer *w, lbi_ptx_place s, lbi_ptx_fusion fusion)
{
    const char *type = float_type(s);
    ptrdiff_t number = fusion.product - w->frames[w->depth].function->start;
    bool subtracts = lbi_ptx_is(s, "sub");
    bool negate_product = fusion.negated != (subtracts && fusion.operand == 2);
    (void)fprintf(w->out, "{.reg %s lbia,lbic; %s%s lbia,lbi%df%td_1; %s%s lbic", type,
                  negate_product ? "neg" : "mov", type, w->depth, number,
                  subtracts && fusion.operand == 1 ? "neg" : "mov", type);
    lbi_ptx_write_operand(w, ",", s, 3 - fusion.operand, "; fma.rn");
    (void)fprintf(w->out, "%.*s",
                  LBI_SPAN_ARGUMENTS(((lbi_span){s->word->start + 3, s->word->end})));
    lbi_ptx_write_operand(w, " ", s, 0, ",");
    (void)fprintf(w->out, "lbia,lbi%df%td_2,lbic;}\n", w->depth, number);
}

static void write_rounded(lbi_ptx_writer *w, lbi_ptx_place s)
{
    const lbi_ptx_frame *f = &w->frames[w->depth];
    lbi_ptx_fusion fusion = f->fusions[s - f->function->start];
    if (fusion.product) {
        write_fused(w, s, fusion);
        return;
    }
    if (fusion.factors_needed)
        write_factors(w, s, s - f->function->start);
    lbi_ptx_write_guard(w, s);
    (void)fprintf(w->out, "%.3s.rn%.*s ", s->word->start,
                  LBI_SPAN_ARGUMENTS(((lbi_span){s->word->start + 3, s->word->end})));
    lbi_ptx_write_tokens(w, s, (lbi_tokens){s->word + 1, s->tokens.end});
    (void)fputs(";\n", w->out);
}

static void enter(lbi_ptx_writer *w, const lbi_ptx_function *function)
{
    lbi_ptx_frame *f = &w->frames[++w->depth];
    *f = (lbi_ptx_frame){.function = function, .at = function->start};
    w->status = lbi_ptx_fuse(function, w->style.faithful, &f->fusions);
    (void)fputs("{\n", w->out);
    for (lbi_ptx_place s = function->start; w->status == LB_OK && s < function->end; s++)
        for (int i = 1; i <= 2 && f->fusions[s - function->start].factors_needed; i++)
            (void)fprintf(w->out, ".reg %s lbi%df%td_%d;\n", float_type(s), w->depth,
                          s - function->start, i);
}

static void leave(lbi_ptx_writer *w)
{
    (void)fprintf(w->out, "lbi%dend:\n}\n", w->depth);
    free(w->frames[w->depth--].fusions);
}

static void write_call(lbi_ptx_writer *w, lbi_ptx_place s)
{
    bool returns = *s->word[1].start == '(';
    const lbi_ptx_function *callee =
        lbi_ptx_find_function(w->module, *lbi_ptx_operand(s, returns).start);
    if (!callee || s->word != s->tokens.start || returns != (callee->result != NULL))
        lbi_ptx_give_up(w, "a call of a function that it does not define", s);
    else if (w->depth + 1 == LBI_DEEPEST_CALL)
        lbi_ptx_give_up(w, "calls that nest too deeply", s);
    else
        enter(w, callee);
}

/* ptxas works out an approximate instruction itself when it knows the operand, and need not get the
 * hardware's bits. So, unless an ordinary build would know it too, the operand is hidden behind a
 * zero that only the launch decides: the top bit of the size of its shared memory. */
static bool must_hide(const lbi_ptx_writer *w, lbi_ptx_place s)
{
    if (!w->style.faithful || !(lbi_ptx_has(s, ".approx") || lbi_ptx_has(s, ".full")))
        return false;
    const lbi_ptx_frame *f = &w->frames[w->depth];
    return !f->fusions[s - f->function->start].constant;
}

static void write_hidden(lbi_ptx_writer *w, lbi_ptx_place s)
{
    if (!lbi_ptx_has(s, ".f32") && !lbi_ptx_has(s, ".f64"))
        lbi_ptx_give_up(w, "an approximate instruction on 16-bit values", s);
    int bits = lbi_ptx_has(s, ".f64") ? 64 : 32;
    (void)fprintf(w->out, "{.reg .b%d lbi,lbiz; mov.f%d lbi,", bits, bits);
    lbi_ptx_write_tokens(w, s, (lbi_tokens){s->tokens.end - 1, s->tokens.end});
    (void)fprintf(w->out, "; cvt.u%d.u32 lbiz,lbizero; xor.b%d lbi,lbi,lbiz; ", bits, bits);
    lbi_ptx_write_tokens(w, s, (lbi_tokens){s->tokens.start, s->tokens.end - 1});
    (void)fputs("lbi;}\n", w->out);
    w->hides_operands = true;
}

/* NVRTC 13.2 marks a thread's own memory volatile, which an older ptxas, such as Triton's, rejects.
 * The mark has done its work once NVRTC has kept the access (tests/python/test_nvrtc_versions.py).
 */
static void write_without_volatile(lbi_ptx_writer *w, lbi_ptx_place s)
{
    const char *mark = strstr(s->word->start, ".volatile");
    lbi_ptx_write_guard(w, s);
    (void)fprintf(w->out, "%.*s%.*s ", LBI_SPAN_ARGUMENTS(((lbi_span){s->word->start, mark})),
                  LBI_SPAN_ARGUMENTS(((lbi_span){mark + strlen(".volatile"), s->word->end})));
    lbi_ptx_write_tokens(w, s, (lbi_tokens){s->word + 1, s->tokens.end});
    (void)fputs(";\n", w->out);
}

static void write_statement(lbi_ptx_writer *w, lbi_ptx_place s)
{
    if (s->kind == LBI_PTX_OPEN || s->kind == LBI_PTX_CLOSE) {
        (void)fputs(s->kind == LBI_PTX_OPEN ? "{\n" : "}\n", w->out);
    } else if (lbi_ptx_is(s, ".param")) {
        lbi_ptx_declare_parameter(w, s);
    } else if (lbi_ptx_is(s, "ld.param") || lbi_ptx_is(s, "st.param")) {
        lbi_ptx_write_parameter_access(w, s);
    } else if (lbi_ptx_is(s, "call")) {
        write_call(w, s);
    } else if (lbi_ptx_is(s, "ret")) {
        lbi_ptx_write_guard(w, s);
        (void)fprintf(w->out, "bra lbi%dend;\n", w->depth);
    } else if (lbi_ptx_is(s, "exit")) {
        lbi_ptx_give_up(w, "the end of a thread", s);
    } else if (lbi_ptx_has(s, ".volatile") && lbi_ptx_has(s, ".local")) {
        write_without_volatile(w, s);
    } else if (must_hide(w, s)) {
        write_hidden(w, s);
    } else if (lbi_ptx_is_loose(s)) {
        write_rounded(w, s);
    } else if (s->kind == LBI_PTX_PRAGMA && !w->style.pragmas) {
        /* This only signals a profiler, but ptxas does not unroll a loop that holds it. Unrolled,
         * the accurate passes cost a kernel 8 more registers (tests/lower/test_ptx.py). */
        (void)fputs(lbi_span_is(s->word[1], "\"nounroll\"") ? "pmevent 0;\n" : "", w->out);
    } else {
        lbi_ptx_write_tokens(w, s, s->tokens);
        (void)fputs(s->kind == LBI_PTX_LABEL ? ":\n" : ";\n", w->out);
    }
}

static void write_code(lbi_ptx_writer *w, const lbi_ptx_function *kernel)
{
    enter(w, kernel);
    while (w->depth >= 0) {
        lbi_ptx_frame *f = &w->frames[w->depth];
        if (w->status == LB_OK && ++f->at + 1 < f->function->end)
            write_statement(w, f->at);
        else
            leave(w);
    }
}

/* Only the code tells which variables it needs, and they must precede it. */
static void write_whole(lbi_ptx_writer *w, const char *code)
{
    (void)fputs("{\n", w->out);
    if (w->hides_operands)
        (void)fprintf(w->out,
                      ".reg .b32 lbizero;\nmov.u32 lbizero,%sdynamic_smem_size;\n"
                      "shr.u32 lbizero,lbizero,31;\n",
                      *w->style.operand == '%' ? "%%" : "%");
    for (lbi_ptx_place s = w->module->variables; s; s = s->visible)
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
    lbi_ptx_writer w = {.module = module, .style = style, .depth = -1};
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
