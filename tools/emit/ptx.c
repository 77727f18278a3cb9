#include "emit/ptx.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "emit/ptx_block.h"

#define OLDEST "sm_75"

/* What one run of NVRTC made. */
typedef struct compiled {
    char *text;
    lbi_ptx_module module;
} compiled;

/* A use of one block for each call that is wanted. */
typedef struct wrapping {
    bool vendor_only; /* and then once for each operation and working type */
    const char *operand;
    void (*write)(FILE *out, const lbi_call *call, const char *block);
} wrapping;

lb_status lbi_ptx_open(lbi_ptx_compiler *compiler)
{
    if (compiler->nvrtc.major)
        return LB_OK;
    return compiler->path ? lbi_nvrtc_open_path(&compiler->nvrtc, compiler->path)
                          : lbi_nvrtc_open(&compiler->nvrtc, LBI_CUDA_MAJOR);
}

static const char *architecture_of(const lbi_ptx_compiler *compiler)
{
    return compiler->architecture ? compiler->architecture : OLDEST;
}

/* Closes and frees `program`. The flags are those of an ordinary nvcc build. */
static lb_status compile(lbi_ptx_compiler *compiler, lbi_text *program, const char *what,
                         compiled *result)
{
    lb_status status = lbi_text_finish(program, lbi_ptx_open(compiler));
    lbi_source source = {.what = what,
                         .text = program->text,
                         .flags = "--fmad=true --ftz=false --prec-div=true --prec-sqrt=true"};
    if (status == LB_OK)
        status = lbi_nvrtc_ptx(&compiler->nvrtc, architecture_of(compiler), &source, &result->text);
    free(program->text);
    return status == LB_OK ? lbi_ptx_read(result->text, &result->module) : status;
}

static void free_compiled(compiled *result)
{
    lbi_ptx_free(&result->module);
    free(result->text);
}

lb_status lbi_ptx_inline(lbi_ptx_compiler *compiler, const lbi_ptx_kernel *kernel, char **text)
{
    lbi_text program;
    lb_status status = lbi_text_open(&program);
    if (status != LB_OK)
        return status;
    /* A body that forgets to return would give undefined bits. */
    (void)fputs("#pragma nv_diag_error implicit_return_from_non_void_function\n", program.out);
    lbi_write_ptx_kernel(program.out, kernel, "lbi_kernel");
    compiled result = {0};
    status = compile(compiler, &program, kernel->body ? "the body" : kernel->call->name, &result);
    lbi_block_style style = {
        .operand = "$", .pragmas = false, .faithful = kernel->call->mode == LB_VENDOR};
    if (status == LB_OK)
        status = lbi_ptx_block(&result.module, "lbi_kernel", style, text);
    free_compiled(&result);
    return status;
}

static bool is_wanted(const wrapping *how, const lbi_call *calls, const lbi_call *call)
{
    return !how->vendor_only || lbi_is_first_vendor_call(calls, call);
}

static lb_status compile_calls(lbi_ptx_compiler *compiler, const lbi_call *calls,
                               const wrapping *how, compiled *result)
{
    lbi_text program;
    lb_status status = lbi_text_open(&program);
    if (status != LB_OK)
        return status;
    for (const lbi_call *call = calls; call; call = call->next) {
        lbi_call made = *call;
        made.type = how->vendor_only ? lbi_working_type(call) : call->type;
        lbi_ptx_kernel kernel = {.call = &made, .arity = call->op->arity, .lanes = 1};
        if (is_wanted(how, calls, call))
            lbi_write_ptx_kernel(program.out, &kernel, call->name);
    }
    return compile(compiler, &program, "lastbit's code", result);
}

static lb_status wrap(lbi_ptx_compiler *compiler, const lbi_call *calls, const wrapping *how,
                      FILE *out)
{
    compiled result = {0};
    lb_status status = compile_calls(compiler, calls, how, &result);
    for (const lbi_call *call = calls; call && status == LB_OK; call = call->next) {
        if (!is_wanted(how, calls, call))
            continue;
        char *block = NULL;
        lbi_block_style style = {how->operand, .pragmas = true,
                                 .faithful = call->mode == LB_VENDOR};
        status = lbi_ptx_block(&result.module, call->name, style, &block);
        if (status == LB_OK)
            how->write(out, call, block);
        free(block);
    }
    free_compiled(&result);
    return status;
}

static void write_func(FILE *out, const lbi_call *call, const char *block)
{
    int bits = lbi_register_bits(call->type);
    int result_bits = lbi_register_bits(lbi_result_type(call));
    (void)fprintf(out, "\n.func (.param .b%d result) %s(", result_bits, call->name);
    for (int k = 0; k < call->op->arity; k++)
        (void)fprintf(out, "%s.param .b%d %c", k ? ", " : "", bits, LBI_OPERAND_NAMES[k]);
    (void)fprintf(out, ")\n{\n.reg .b%d a0;\n", result_bits);
    for (int k = 0; k < call->op->arity; k++)
        (void)fprintf(out, ".reg .b%d a%d;\nld.param.b%d a%d,[%c];\n", bits, k + 1, bits, k + 1,
                      LBI_OPERAND_NAMES[k]);
    (void)fprintf(out, "%sst.param.b%d [result],a0;\nret;\n}\n", block, result_bits);
}

static void write_vendor_function(FILE *out, const lbi_call *call, const char *block)
{
    const char *type = call->type == LB_F64 ? "double" : "lbi_u32";
    char place = call->type == LB_F64 ? 'd' : 'r';
    char name[64];
    (void)snprintf(name, sizeof name, "lbi_%s_%s_vendor", call->op->name,
                   lb_type_name(lbi_working_type(call)));
    (void)fprintf(out, "\n#ifndef LBI_HAS_%s\n#define LBI_HAS_%s\nLBI_INLINE %s %s(", name, name,
                  type, name);
    lbi_write_operands(out, type, call->op->arity);
    (void)fprintf(out, ")\n{\n    %s result;\n    asm(\"", type);
    for (const char *c = block; *c; c++) {
        if (*c == '\n')
            (void)fputs(c[1] ? "\\n\"\n        \"" : "", out);
        else
            (void)fprintf(out, "%s%c", *c == '"' ? "\\" : "", *c);
    }
    (void)fprintf(out, "\"\n        : \"=%c\"(result)\n        :", place);
    for (int k = 0; k < call->op->arity; k++)
        (void)fprintf(out, "%s \"%c\"(%c)", k ? "," : "", place, LBI_OPERAND_NAMES[k]);
    (void)fputs(");\n    return result;\n}\n#endif\n", out);
}

lb_status lbi_ptx_functions(lbi_ptx_compiler *compiler, const lbi_call *calls, char **text)
{
    static const wrapping how = {.operand = "a", .write = write_func};
    lbi_text made;
    lb_status status = lbi_ptx_open(compiler);
    if (status == LB_OK)
        status = lbi_text_open(&made);
    if (status != LB_OK)
        return status;
    lbi_write_notice(made.out, "// ", LB_TARGET_PTX,
                     lbi_has_vendor_call(calls) ? compiler->nvrtc.name : NULL);
    (void)fprintf(made.out, "// Compiled by %s for %s or later.\n", compiler->nvrtc.name,
                  architecture_of(compiler));
    status = lbi_text_finish(&made, wrap(compiler, calls, &how, made.out));
    *text = made.text;
    return status;
}

lb_status lbi_ptx_vendor_code(lbi_ptx_compiler *compiler, const lbi_call *calls,
                              lbi_vendor_code *code)
{
    static const wrapping how = {true, "%", write_vendor_function};
    lbi_text made;
    lb_status status = lbi_text_open(&made);
    if (status != LB_OK)
        return status;
    status = lbi_text_finish(&made, wrap(compiler, calls, &how, made.out));
    *code = (lbi_vendor_code){made.text, compiler->nvrtc.name};
    return status;
}
