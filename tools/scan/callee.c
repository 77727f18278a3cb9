#include "scan/callee.h"

#include <ctype.h>

#include "scan/names.h"
#include "scan/opcode.h"

/* The first that fits decides. */
static const struct {
    const char *prefix;
    lbi_cause cause;
} families[] = {
    {"__nv_fast_", LBI_CAUSE_FAST_CALL},
    {"__nv_", LBI_CAUSE_NONE},
    {"__internal_accurate_", LBI_CAUSE_NONE},
    {"__ocml_native_", LBI_CAUSE_NATIVE},
    {"__ocml_", LBI_CAUSE_NONE},
    {"__spirv_ocl_native_", LBI_CAUSE_NATIVE},
    {"__spirv_ocl_half_", LBI_CAUSE_NATIVE},
    {"__spirv_ocl_", LBI_CAUSE_NONE},
    {"native_", LBI_CAUSE_NATIVE},
    {"half_", LBI_CAUSE_NATIVE},
    {"llvm.amdgcn.", LBI_CAUSE_AMD},
    {"llvm.x86.sse.", LBI_CAUSE_ESTIMATE},
    {"llvm.x86.avx.", LBI_CAUSE_ESTIMATE},
    {"llvm.x86.avx512.", LBI_CAUSE_ESTIMATE},
    {"llvm.aarch64.neon.", LBI_CAUSE_ESTIMATE},
    {"llvm.experimental.constrained.", LBI_CAUSE_NONE},
    {"llvm.", LBI_CAUSE_NONE},
    {"lb_", LBI_CAUSE_NONE},
    {"", LBI_CAUSE_NONE},
};

/* The identifier of a mangled function that is in no namespace, or in std. */
static lbi_span demangle(lbi_span name)
{
    lbi_span rest = name;
    if (!lbi_span_take(&rest, "_Z"))
        return name;
    (void)(lbi_span_take(&rest, "L") || lbi_span_take(&rest, "St"));
    size_t length = lbi_span_take_number(&rest);
    return length && length <= lbi_span_length(rest) ? (lbi_span){rest.start, rest.start + length}
                                                     : name;
}

/* "exp.f32", "exp_f32" and "expf" all give exp. */
static lbi_operation stem_operation(lbi_span name)
{
    lbi_span stem = lbi_span_take_part(&name, '.');
    const char *suffix = lbi_span_find(stem, "_f");
    if (suffix && (isdigit(suffix[2] & 0xff) || suffix[2] == 'a'))
        stem.end = suffix;
    for (int attempt = 0; attempt < 2 && stem.start < stem.end; attempt++) {
        uint8_t function = lbi_function_by_name(stem);
        lbi_step step = function ? LBI_STEP_FUNCTION : lbi_step_named(stem);
        if (step >= LBI_STEP_NEGATE && step <= LBI_STEP_INTEGER_SIGN)
            return (lbi_operation){.step = (uint8_t)step, .function = function};
        if (*--stem.end != 'f')
            break;
    }
    return (lbi_operation){.step = LBI_STEP_OPAQUE};
}

/* Calls that are no math function. The first row decides whose prefix starts the name, and whose
 * part comes later. */
static const struct {
    const char *prefix, *part;
    lbi_operation operation;
} others[] = {
    {"llvm.is.fpclass", "", {.step = LBI_STEP_COMPARE}},
    {"llvm.amdgcn.class", "", {.step = LBI_STEP_COMPARE}},
    {"llvm.amdgcn.", "xf32", {.step = LBI_STEP_OPAQUE, .cause = LBI_CAUSE_TF32}},
    {"llvm.x86.", "tf32", {.step = LBI_STEP_OPAQUE, .cause = LBI_CAUSE_TF32}},
    {"intel_sub_group_tf32_tf32", "", {.step = LBI_STEP_OPAQUE, .cause = LBI_CAUSE_TF32}},
    {"__spirv_RoundFToTF32", "", {.step = LBI_STEP_OPAQUE, .cause = LBI_CAUSE_TF32}},
    {"llvm.amdgcn.cvt.pkrtz", "", {.step = LBI_STEP_OPAQUE, .traits = LBI_NARROWS | LBI_DIRECTED}},
    {"llvm.amdgcn.cvt.", "8.f16", {.step = LBI_STEP_OPAQUE, .traits = LBI_NARROWS | LBI_TO_BYTE}},
    {"llvm.amdgcn.cvt.", "8.bf16", {.step = LBI_STEP_OPAQUE, .traits = LBI_NARROWS | LBI_TO_BYTE}},
};

lbi_operation lbi_call_operation(lbi_span callee, lbi_span *plain)
{
    lbi_span name = *plain = demangle(callee);
    if (lbi_span_take(&name, "llvm.nvvm."))
        return lbi_ptx_operation(name);
    for (size_t i = 0; i < LBI_COUNT(others); i++) {
        lbi_span rest = name;
        if (lbi_span_take(&rest, others[i].prefix) && lbi_span_find(rest, others[i].part))
            return others[i].operation;
    }
    size_t family = 0;
    while (!lbi_span_take(&name, families[family].prefix))
        family++;
    lbi_operation operation = stem_operation(name);
    lbi_cause cause = families[family].cause;
    bool is_root = operation.function == LBI_FUNCTION_SQRT;
    if (!operation.function || !cause || (cause == LBI_CAUSE_ESTIMATE && is_root))
        return operation;
    operation.step = LBI_STEP_APPROXIMATE;
    operation.cause = (uint8_t)cause;
    if (cause == LBI_CAUSE_AMD) {
        operation.traits = LBI_FLUSHES;
        if (operation.function == LBI_FUNCTION_LOG)
            operation.function = LBI_FUNCTION_LOG2;
    }
    return operation;
}

lbi_function lbi_cuda_intrinsic(lbi_span name)
{
    if (!lbi_span_take(&name, "__") || name.start == name.end || *--name.end != 'f')
        return LBI_FUNCTION_NONE;
    lbi_function function = (lbi_function)lbi_function_by_name(name);
    return function <= LBI_FUNCTION_POW ? function : LBI_FUNCTION_NONE;
}
