#include "emit/call.h"

#include <lastbit/lastbit.h>

lb_type lbi_result_type(const lbi_call *call)
{
    return lb_op_result_type(call->op, call->type);
}

bool lbi_has_vendor_call(const lbi_call *calls)
{
    while (calls && calls->mode != LB_VENDOR)
        calls = calls->next;
    return calls != NULL;
}

lb_type lbi_working_type(const lbi_call *call)
{
    return call->type == LB_F64 ? LB_F64 : LB_F32;
}

const char *lbi_native_expression(const lbi_call *call, lb_target language)
{
    bool cuda = language == LB_TARGET_CUDA;
    if (call->type == LB_F64)
        return call->op->native_f64[cuda];
    return cuda ? call->op->native_cuda : call->op->native_c;
}

bool lbi_is_first_vendor_call(const lbi_call *calls, const lbi_call *call)
{
    while (calls != call && (calls->op != call->op || calls->mode != LB_VENDOR ||
                             lbi_working_type(calls) != lbi_working_type(call)))
        calls = calls->next;
    return calls == call && call->mode == LB_VENDOR;
}

void lbi_write_include(FILE *out, const lbi_call *call)
{
    bool plain = call->type == LB_F32 && call->mode == LB_EXACT;
    const char *suffix = call->type == LB_F64 ? "_f64" : plain ? "_f32" : "";
    if (!call->op->converts)
        (void)fprintf(out, "#include <lastbit/kernel/generated/ops/%s%s.h>\n", call->op->name,
                      suffix);
}

void lbi_write_operands(FILE *out, const char *type, int arity)
{
    for (int k = 0; k < arity; k++)
        (void)fprintf(out, "%s%s%s%c", k ? ", " : "", type, *type ? " " : "", LBI_OPERAND_NAMES[k]);
}

void lbi_write_notice(FILE *out, const char *margin, lb_target target, const char *provider)
{
    (void)fprintf(out, "%slastbit %s for %s. Generated: do not edit.\n", margin, lb_version(),
                  lb_target_name(target));
    (void)fprintf(out, "%sCopyright (c) 2026 The lastbit authors. SPDX-License-Identifier: MIT\n",
                  margin);
    if (provider)
        (void)fprintf(out, "%sThe vendor functions come from %s, under NVIDIA's licence.\n", margin,
                      provider);
}
