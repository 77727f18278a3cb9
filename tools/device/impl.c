#include "device/impl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/text.h"
#include "device/vendor.h"

#define LONGEST_QUOTE 100

typedef struct language {
    const char *prelude;
    const char *qualifiers;
} language;

static const language languages[] = {
    [LBI_DEVICE_CPU] = {"#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n"
                        "#include <float.h>\n#include <math.h>\n#include <stddef.h>\n"
                        "#include <stdint.h>\n#include <string.h>\n",
                        "static inline"},
    /* NVRTC has the math functions built in, but not these two macros. */
    [LBI_DEVICE_CUDA] = {"#define INFINITY __int_as_float(0x7f800000)\n"
                         "#define NAN __int_as_float(0x7fc00000)\n",
                         "static __device__ __forceinline__"},
    [LBI_DEVICE_OPENCL] =
        {"#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#endif\n"
         "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n",
         "static inline"},
};

static const char *const operand_lists[] = {"", "x", "x, y", "x, y, z"};

static bool is_narrow(lb_type type)
{
    return lb_type_size(type) == 2;
}

static const char *value_type(lb_type type)
{
    return type == LB_F64 ? "double" : "float";
}

static const char *stored_type(lb_type type)
{
    return is_narrow(type) ? "unsigned short" : value_type(type);
}

/* NULL for lastbit's own function. */
static const char *expression_of(lbi_device_kind kind, const lb_kernel_options *options)
{
    if (!options->impl || strcmp(options->impl, "native") != 0)
        return options->impl;
    const lb_op *op = options->op;
    const char *const natives[] = {[LBI_DEVICE_CPU] = op->native_c,
                                   [LBI_DEVICE_CUDA] = op->native_cuda,
                                   [LBI_DEVICE_OPENCL] = op->native_opencl};
    if (op->converts)
        return "x";
    return options->type == LB_F64 ? op->native_f64[kind] : natives[kind];
}

static void write_operands(FILE *out, const lb_kernel_options *options)
{
    const char *type = lb_type_name(options->type);
    for (char name = 'x'; is_narrow(options->type) && name < 'x' + options->op->arity; name++) {
        if (options->impl)
            (void)fprintf(out, "float %c = lbi_from_stored_%s(lbi_%c); ", name, type, name);
        else
            (void)fprintf(out, "lb_%s %c = {lbi_%c}; ", type, name, name);
    }
}

static void write_result(FILE *out, lbi_device_kind kind, const lb_kernel_options *options)
{
    const lb_op *op = options->op;
    lb_type result = lb_op_result_type(op, options->type);
    if (!options->impl) {
        (void)fprintf(out, "return %s(%s)%s;",
                      lb_op_function_name(op, options->type, options->mode),
                      operand_lists[op->arity], is_narrow(result) ? ".bits" : "");
        return;
    }
    (void)fprintf(out, "return %s%s((\n#line 1 \"expression\"\n%s\n));",
                  is_narrow(result) ? "lbi_to_stored_" : "",
                  is_narrow(result) ? lb_type_name(result) : "", expression_of(kind, options));
}

static void write_impl(FILE *out, lbi_device_kind kind, const lb_kernel_options *options,
                       size_t index, bool alone)
{
    int arity = options->op->arity;
    /* PoCL takes much longer over one huge kernel than over its parts. */
    const char *qualifiers = alone || kind != LBI_DEVICE_OPENCL
                                 ? languages[kind].qualifiers
                                 : "static __attribute__((noinline))";
    (void)fprintf(out, "%s %s lbi_impl_%zu(", qualifiers,
                  stored_type(lb_op_result_type(options->op, options->type)), index);
    for (int i = 0; i < arity; i++)
        (void)fprintf(out, "%s%s %s%c", i ? ", " : "", stored_type(options->type),
                      is_narrow(options->type) ? "lbi_" : "", 'x' + i);
    (void)fputs(") { ", out);
    write_operands(out, options);
    write_result(out, kind, options);
    (void)fprintf(out, " }\n#line 1 \"kernel\"\n#define LBI_IMPL_%zu(x, y, z) lbi_impl_%zu(%s)\n",
                  index, index, operand_lists[arity]);
}

static void write_macros(FILE *out, const lb_kernel_options *options, size_t count)
{
    (void)fprintf(out,
                  "#define LBI_IMPL LBI_IMPL_0\n#define LBI_ARITY %d\n#define LBI_OPERAND %s\n"
                  "#define LBI_RESULT %s\n#define LBI_IMPLS(X)",
                  options->op->arity, stored_type(options->type),
                  stored_type(lb_op_result_type(options->op, options->type)));
    for (size_t i = 0; i < count; i++)
        (void)fprintf(out, " X(%zu, %s)", i,
                      stored_type(lb_op_result_type(options[i].op, options[i].type)));
    (void)fputc('\n', out);
}

/* On the CPU a caller takes liblastbit's function, which no macro changes. So this one takes the
 * headers' in its place. */
static void offer_accurate_pass(FILE *out, const char *op)
{
    (void)fprintf(out,
                  "#ifdef LB_INTEGER_ONLY\n#include <lastbit/kernel/generated/ops/%s_f64.h>\n"
                  "#define lb_%s_f64 lbi_%s_f64_exact\n#endif\n",
                  op, op, op);
}

static lb_status write_prelude(FILE *out, const lb_device *device, const lb_kernel_options *options,
                               size_t count, const lbi_includes *includes)
{
    bool needs_lastbit = includes->call_lastbit;
    bool needs_storage = false;
    for (const lb_kernel_options *one = options; one < options + count; one++) {
        needs_lastbit |= !one->impl || strstr(one->impl, "lb_");
        needs_storage |=
            one->impl && (is_narrow(one->type) || is_narrow(lb_op_result_type(one->op, one->type)));
    }
    (void)fputs(languages[device->kind].prelude, out);
    /* On a GPU lastbit's headers are most of the compiler's work. */
    if (needs_lastbit)
        (void)fputs("#include <lastbit/lastbit.h>\n", out);
    if (device->kind == LBI_DEVICE_CPU && !options->impl && lbi_in_doubles(options))
        offer_accurate_pass(out, options->op->name);
    if (needs_storage)
        (void)fputs(lbi_embedded_text(lbi_device_sources, "device/sources/storage.inc"), out);
    lb_status status = lbi_vendor_prepare(out, device, options, count);
    lbi_includes_write(includes, out);
    return status;
}

static void describe(lbi_program *program, lbi_device_kind kind, const lb_kernel_options *options,
                     size_t count)
{
    static const char *const names[] = {"", "x", "x and y", "x, y and z"};
    const char *code = expression_of(kind, options);
    if (count > 1)
        (void)snprintf(program->what, sizeof program->what, "the program of %zu operations", count);
    else if (!code)
        (void)snprintf(program->what, sizeof program->what, "the call of %s",
                       lb_op_function_name(options->op, options->type, options->mode));
    else
        (void)snprintf(program->what, sizeof program->what, "the expression '%.*s%s' in %s",
                       LONGEST_QUOTE, code, strlen(code) > LONGEST_QUOTE ? "..." : "",
                       names[options->op->arity]);
}

lb_status lbi_program_create(lbi_program *program, const lb_device *device,
                             const lb_kernel_options *options, size_t count, const char *body)
{
    *program = (lbi_program){0};
    lbi_text text;
    lb_status status = lbi_includes_read(&program->includes, device->kind, options);
    if (status == LB_OK)
        status = lbi_text_open(&text);
    if (status != LB_OK)
        return status;
    status = write_prelude(text.out, device, options, count, &program->includes);
    for (size_t i = 0; i < count; i++)
        write_impl(text.out, device->kind, &options[i], i, count == 1);
    if (count)
        write_macros(text.out, options, count);
    else if (strstr(body, "lb_"))
        (void)fputs("#include <lastbit/lastbit.h>\n", text.out);
    (void)fputs(body, text.out);
    status = lbi_text_finish(&text, status);

    if (count)
        describe(program, device->kind, options, count);
    program->text = text.text;
    program->source = (lbi_source){.what = program->what,
                                   .text = text.text,
                                   .flags = options->flags,
                                   .plain_c = program->includes.count > 0};
    if (status == LB_OK)
        status = lbi_program_add_headers(program, lbi_device_sources);
    return status == LB_OK ? lbi_program_add_headers(program, program->includes.files) : status;
}

lb_status lbi_program_add_headers(lbi_program *program, const lbi_text_file *files)
{
    size_t count = lbi_count_files(program->headers);
    lbi_text_file *all =
        realloc(program->headers, (count + lbi_count_files(files) + 1) * sizeof *all);
    if (!all)
        return lbi_out_of_memory();
    all[count] = (lbi_text_file){0};
    for (; files && files->name; files++)
        if (!lbi_embedded_text(all, files->name)) {
            all[count++] = *files;
            all[count] = (lbi_text_file){0};
        }
    program->source.headers = program->headers = all;
    return LB_OK;
}

void lbi_program_free(lbi_program *program)
{
    free(program->text);
    free(program->headers);
    lbi_includes_free(&program->includes);
}
