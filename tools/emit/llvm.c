#include "emit/llvm.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "compile/clang.h"
#include "emit/llvm_tidy.h"
#include "emit/outline.h"

#if defined(__x86_64__)
#define HOST "x86_64"
#elif defined(__aarch64__)
#define HOST "aarch64"
#else
#define HOST ""
#endif

#define C_FLAGS                                                                                    \
    "-x c -std=gnu11 -D_GNU_SOURCE -ffreestanding -nogpulib -O2 -fno-vectorize "                   \
    "-fno-slp-vectorize -ffp-contract=off -fno-stack-protector -fno-asynchronous-unwind-tables "   \
    "-Werror=ignored-pragmas"
/* llvm-spirv 15 makes invalid SPIR-V of optimised loops (tests/lower/test_llvm.py). */
#define OPENCL_FLAGS                                                                               \
    "-x cl -cl-std=CL1.2 -Xclang -finclude-default-header -O0 -Xclang -disable-O0-optnone"

static bool is_for(const char *triple, const char *machine)
{
    return triple && strcspn(triple, "-") == strlen(machine) &&
           strncmp(triple, machine, strlen(machine)) == 0;
}

bool lbi_llvm_is_nvptx(const char *triple)
{
    return is_for(triple, "nvptx64");
}

static bool is_host(const char *triple)
{
    return !triple || (is_for(triple, HOST) && strstr(triple, "-linux"));
}

lb_status lbi_llvm_require(const char *triple, lb_mode mode)
{
    if (triple && (!isalpha((unsigned char)*triple) || strncmp(triple, "sm_", 3) == 0 ||
                   strncmp(triple, "gfx", 3) == 0))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' is no LLVM triple; name one such as nvptx64, amdgcn-amd-amdhsa or "
                        "spir64",
                        triple);
    if (mode == LB_VENDOR && !is_host(triple) && !lbi_llvm_is_nvptx(triple))
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "vendor mode is not available for %s, where the host's flags decide what "
                        "the platform's functions give; use exact",
                        triple);
    return LB_OK;
}

/* The arithmetic is in constrained intrinsics, which no later pipeline fuses or approximates, and
 * the calls are not builtins. The function stays apart, between the changes of mode. */
static void write_libm_function(FILE *out, const lbi_call *call)
{
    const lb_op *op = call->op;
    const char *type = lb_type_name(lbi_working_type(call));
    const char *value = lbi_source_type(lbi_working_type(call));
    (void)fprintf(out, "static __attribute__((noinline)) %s lbi_%s_%s_native(", value, op->name,
                  type);
    lbi_write_operands(out, value, op->arity);
    (void)fprintf(out,
                  ")\n{\n#pragma clang fp exceptions(strict)\nreturn %s;\n}\n"
                  "LBI_LIBM_%s(lbi_%s_%s, %d)\n",
                  lbi_native_expression(call, LB_TARGET_C), type, op->name, type, op->arity);
}

static lb_status write_libm_functions(const lbi_call *calls, char **text)
{
    lbi_text made;
    lb_status status = lbi_text_open(&made);
    if (status != LB_OK)
        return status;
    (void)fputs("#include \"tools/emit/sources/libm.h\"\n", made.out);
    for (const lbi_call *call = calls; call; call = call->next)
        if (lbi_is_first_vendor_call(calls, call))
            write_libm_function(made.out, call);
    status = lbi_text_finish(&made, LB_OK);
    *text = made.text;
    return status;
}

/* A 16-bit value is an i16 everywhere; each ABI would pass a struct in its own way. */
static const char *exported_type(lb_type type)
{
    return lb_type_size(type) == 2 ? "unsigned short" : lbi_source_type(type);
}

static void write_export(FILE *out, const lbi_call *call)
{
    lb_type result = lbi_result_type(call);
    (void)fprintf(out, "%s " LBI_EXPORTED "%s(", exported_type(result), call->name);
    lbi_write_operands(out, exported_type(call->type), call->op->arity);
    (void)fprintf(out, ")\n{\nreturn %s(", call->name);
    for (int k = 0; k < call->op->arity; k++) {
        (void)fputs(k ? ", " : "", out);
        if (lb_type_size(call->type) == 2)
            (void)fprintf(out, "lbi_%s_value", lb_type_name(call->type));
        (void)fprintf(out, "(%c)", LBI_OPERAND_NAMES[k]);
    }
    (void)fprintf(out, ")%s;\n}\n", lb_type_size(result) == 2 ? ".bits" : "");
}

static lb_status write_program(lb_target language, const lbi_call *calls, lbi_vendor_code vendor,
                               char **program)
{
    char *functions = NULL;
    lbi_text made;
    lb_status status = lbi_source_code(language, calls, vendor, &functions);
    if (status == LB_OK)
        status = lbi_text_open(&made);
    if (status == LB_OK) {
        (void)fputs(functions, made.out);
        for (const lbi_call *call = calls; call; call = call->next) {
            /* Without the optimiser clang would mark it noinline. */
            (void)fputs(language == LB_TARGET_OPENCL ? "__attribute__((always_inline)) " : "",
                        made.out);
            write_export(made.out, call);
        }
        status = lbi_text_finish(&made, LB_OK);
        *program = made.text;
    }
    free(functions);
    return status;
}

static const char *whole_triple(const char *triple)
{
    if (triple && strcmp(triple, "nvptx64") == 0)
        return "nvptx64-nvidia-cuda";
    if (triple && strcmp(triple, "amdgcn") == 0)
        return "amdgcn-amd-amdhsa";
    return triple;
}

lb_status lbi_llvm_code(const char *triple, lbi_ptx_compiler *compiler, const lbi_call *calls,
                        char **text)
{
    lbi_vendor_code vendor = {0};
    lb_status status = LB_OK;
    if (lbi_has_vendor_call(calls))
        status = lbi_llvm_is_nvptx(triple) ? lbi_ptx_vendor_code(compiler, calls, &vendor)
                                           : write_libm_functions(calls, &vendor.text);
    /* SPIR has no inline assembly, which the C primitives use. */
    bool spir = triple && strncmp(triple, "spir", 4) == 0;
    char *program = NULL;
    if (status == LB_OK)
        status = write_program(spir ? LB_TARGET_OPENCL : LB_TARGET_C, calls, vendor, &program);
    lbi_source source = {.what = "lastbit's code",
                         .text = program,
                         .flags = spir ? OPENCL_FLAGS : C_FLAGS,
                         .headers = lbi_llvm_sources};
    char *ir = NULL;
    if (status == LB_OK)
        status = lbi_clang_ir(&source, whole_triple(triple), &ir);
    if (status == LB_OK)
        status = lbi_llvm_tidy(ir, vendor.provider, text);
    free(vendor.text);
    free(program);
    free(ir);
    return status;
}
