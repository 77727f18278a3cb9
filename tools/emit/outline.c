#include "emit/outline.h"

#include <stdlib.h>

#include <lastbit/lastbit.h>

#include "base/text.h"
#include "compile/flatten.h"

const char *lbi_source_type(lb_type type)
{
    static const char *const names[] = {
        [LB_F32] = "float", [LB_F16] = "lb_f16", [LB_BF16] = "lb_bf16", [LB_F64] = "double"};
    return names[type];
}

/* Pieces share include guards, so one of another version or target would borrow the wrong parts. */
static void write_head(FILE *out, lb_target target, const lbi_call *calls, const char *provider)
{
    (void)fputs("/*\n", out);
    lbi_write_notice(out, " * ", target, provider);
    (void)fputs(" *\n", out);
    for (const lbi_call *call = calls; call; call = call->next) {
        (void)fprintf(out, " *   %s %s(", lbi_source_type(lbi_result_type(call)), call->name);
        lbi_write_operands(out, lbi_source_type(call->type), call->op->arity);
        (void)fputs(");\n", out);
    }
    char mark[64];
    (void)snprintf(mark, sizeof mark, "LBI_EMITTED_%d_%d_%d_%s", LB_VERSION_MAJOR, LB_VERSION_MINOR,
                   LB_VERSION_PATCH, lb_target_name(target));
    (void)fprintf(out,
                  " */\n#ifndef LBI_EMITTED\n#define LBI_EMITTED\n#define %s\n#elif !defined(%s)\n"
                  "#error \"these pieces of lastbit differ in version or target; emit them "
                  "again\"\n#endif\n",
                  mark, mark);
    if (target == LB_TARGET_CUDA)
        (void)fputs("#if defined(__CUDACC_RTC__) && __cplusplus < 201703L\n"
                    "#error \"lastbit's hex floats need C++17 under NVRTC; pass --std=c++17\"\n"
                    "#endif\n",
                    out);
}

static void write_definition(FILE *out, const lbi_call *call)
{
    const char *type = lb_type_name(call->type);
    (void)fprintf(out, "\n#ifndef LBI_HAS_%s\n#define LBI_HAS_%s\n", call->name, call->name);
    if (call->op->converts)
        (void)fprintf(out, "LBI_DEFINE_CONVERSION(%s, %s)\n", type, lb_type_name(call->op->result));
    else
        (void)fprintf(out, "LBI_DEFINE(%s, lbi_%s, %s, %s, %d)\n", call->name, call->op->name, type,
                      lb_mode_name(call->mode), call->op->arity);
    (void)fputs("#endif\n", out);
}

static bool has_doubles(const lbi_call *calls)
{
    while (calls && calls->type != LB_F64 && lbi_result_type(calls) != LB_F64)
        calls = calls->next;
    return calls != NULL;
}

static bool needs_conversions(const lbi_call *calls)
{
    while (calls && calls->type == LB_F32 && calls->mode == LB_EXACT && !calls->op->converts)
        calls = calls->next;
    return calls != NULL;
}

static void write_body(FILE *out, lb_target target, const lbi_call *calls, lbi_vendor_code vendor)
{
    (void)fputs("#include <lastbit/kernel/stages/define.h>\n", out);
    if (needs_conversions(calls))
        (void)fputs("#include <lastbit/kernel/stages/convert.h>\n", out);
    if (target == LB_TARGET_OPENCL && has_doubles(calls))
        (void)fputs("#if !LBI_HAS_F64\n"
                    "#error \"lastbit: f64 is not available on a device without fp64\"\n#endif\n",
                    out);
    for (const lbi_call *call = calls; call; call = call->next)
        if (call->mode != LB_VENDOR || !vendor.text)
            lbi_write_include(out, call);
    if (vendor.provider)
        (void)fprintf(out,
                      "\n#ifndef LB_VENDOR_PROVIDER\n#define LB_VENDOR_PROVIDER \"%s\"\n#endif\n",
                      vendor.provider);
    if (vendor.text)
        (void)fputs(vendor.text, out);
    for (const lbi_call *call = calls; call; call = call->next)
        write_definition(out, call);
}

lb_status lbi_source_code(lb_target target, const lbi_call *calls, lbi_vendor_code vendor,
                          char **text)
{
    lbi_text outline;
    lb_status status = lbi_text_open(&outline);
    if (status != LB_OK)
        return status;
    write_head(outline.out, target, calls, vendor.provider);
    write_body(outline.out, target, calls, vendor);
    status = lbi_text_finish(&outline, LB_OK);
    if (status == LB_OK)
        status = lbi_flatten(outline.text, NULL, target, text);
    free(outline.text);
    return status;
}
