#include "scan/names.h"

#include <string.h>

static const char *const function_names[] = {
    NULL,    "div",  "rcp",   "sqrt",  "rsqrt",  "exp",    "exp2",  "exp10", "log",   "log2",
    "log10", "sin",  "cos",   "tan",   "tanh",   "pow",    "expm1", "log1p", "sinh",  "cosh",
    "asin",  "acos", "atan",  "atan2", "asinh",  "acosh",  "atanh", "cbrt",  "hypot", "erf",
    "erfc",  "fmod", "sinpi", "cospi", "lgamma", "tgamma", "erfinv"};

static const struct {
    const char *name;
    lbi_function function;
} other_function_names[] = {
    {"divide", LBI_FUNCTION_DIV}, {"fdivide", LBI_FUNCTION_DIV},   {"fdiv", LBI_FUNCTION_DIV},
    {"recip", LBI_FUNCTION_RCP},  {"rcp14", LBI_FUNCTION_RCP},     {"frecpe", LBI_FUNCTION_RCP},
    {"rsq", LBI_FUNCTION_RSQRT},  {"rsqrt14", LBI_FUNCTION_RSQRT}, {"frsqrte", LBI_FUNCTION_RSQRT},
    {"ex2", LBI_FUNCTION_EXP2},   {"lg2", LBI_FUNCTION_LOG2},      {"sincos", LBI_FUNCTION_SIN},
    {"powr", LBI_FUNCTION_POW},   {"powi", LBI_FUNCTION_POW},      {"pown", LBI_FUNCTION_POW},
};

/* PTX's names, LLVM's, and its intrinsics'. In PTX a type tells floats from integers. */
static const struct {
    const char *name;
    lbi_step step;
} steps[] = {
    {"mov", LBI_STEP_MOVE},
    {"freeze", LBI_STEP_MOVE},
    {"canonicalize", LBI_STEP_MOVE},
    {"fadd", LBI_STEP_ADD},
    {"fsub", LBI_STEP_SUBTRACT},
    {"fmul", LBI_STEP_MULTIPLY},
    {"fma", LBI_STEP_FMA},
    {"fmuladd", LBI_STEP_FMA},
    {"fdiv", LBI_STEP_DIVIDE},
    {"fneg", LBI_STEP_NEGATE},
    {"fabs", LBI_STEP_ABS},
    {"copysign", LBI_STEP_COPY_SIGN},
    {"add", LBI_STEP_INTEGER_ADD},
    {"sub", LBI_STEP_INTEGER_ADD},
    {"abs", LBI_STEP_INTEGER_SIGN},
    {"labs", LBI_STEP_INTEGER_SIGN},
    {"llabs", LBI_STEP_INTEGER_SIGN},
    {"neg", LBI_STEP_INTEGER_SIGN},
    {"mul", LBI_STEP_INTEGER_MULTIPLY},
    {"mad", LBI_STEP_INTEGER_MULTIPLY},
    {"and", LBI_STEP_LOGIC},
    {"or", LBI_STEP_LOGIC},
    {"xor", LBI_STEP_LOGIC},
    {"not", LBI_STEP_LOGIC},
    {"lop3", LBI_STEP_LOGIC},
    {"shl", LBI_STEP_SHIFT_LEFT},
    {"shr", LBI_STEP_SHIFT_RIGHT},
    {"lshr", LBI_STEP_SHIFT_RIGHT},
    {"ashr", LBI_STEP_SHIFT_RIGHT},
    {"bfe", LBI_STEP_SHIFT_RIGHT},
    {"prmt", LBI_STEP_PACK},
    {"d2i", LBI_STEP_PACK},
    {"lohi", LBI_STEP_PACK},
    {"zext", LBI_STEP_EXTEND},
    {"sext", LBI_STEP_EXTEND},
    {"fpext", LBI_STEP_RESIZE},
    {"fptrunc", LBI_STEP_RESIZE},
    {"d2f", LBI_STEP_RESIZE},
    {"fptosi", LBI_STEP_TO_INTEGER},
    {"fptoui", LBI_STEP_TO_INTEGER},
    {"f2i", LBI_STEP_TO_INTEGER},
    {"f2ui", LBI_STEP_TO_INTEGER},
    {"f2ll", LBI_STEP_TO_INTEGER},
    {"sitofp", LBI_STEP_FROM_INTEGER},
    {"uitofp", LBI_STEP_FROM_INTEGER},
    {"i2f", LBI_STEP_FROM_INTEGER},
    {"i2d", LBI_STEP_FROM_INTEGER},
    {"trunc", LBI_STEP_ROUND},
    {"floor", LBI_STEP_ROUND},
    {"ceil", LBI_STEP_ROUND},
    {"round", LBI_STEP_ROUND},
    {"roundeven", LBI_STEP_ROUND},
    {"rint", LBI_STEP_ROUND},
    {"nearbyint", LBI_STEP_ROUND},
    {"min", LBI_STEP_CLAMP},
    {"max", LBI_STEP_CLAMP},
    {"fmin", LBI_STEP_CLAMP},
    {"fmax", LBI_STEP_CLAMP},
    {"minnum", LBI_STEP_CLAMP},
    {"maxnum", LBI_STEP_CLAMP},
    {"smin", LBI_STEP_CLAMP},
    {"smax", LBI_STEP_CLAMP},
    {"umin", LBI_STEP_CLAMP},
    {"umax", LBI_STEP_CLAMP},
    {"saturate", LBI_STEP_CLAMP},
    {"ldexp", LBI_STEP_SCALE},
    {"setp", LBI_STEP_COMPARE},
    {"set", LBI_STEP_COMPARE},
    {"fcmp", LBI_STEP_COMPARE},
    {"icmp", LBI_STEP_COMPARE},
    {"selp", LBI_STEP_SELECT},
    {"slct", LBI_STEP_SELECT},
    {"select", LBI_STEP_SELECT},
    {"phi", LBI_STEP_MERGE},
    {"bra", LBI_STEP_BRANCH},
    {"ret", LBI_STEP_STOP},
    {"exit", LBI_STEP_STOP},
    {"trap", LBI_STEP_STOP},
    {"unreachable", LBI_STEP_STOP},
};

const char *lbi_function_name(unsigned function)
{
    return function_names[function];
}

uint8_t lbi_function_by_name(lbi_span name)
{
    for (size_t i = 1; i < LBI_COUNT(function_names); i++)
        if (lbi_span_is(name, function_names[i]))
            return (uint8_t)i;
    for (size_t i = 0; i < LBI_COUNT(other_function_names); i++)
        if (lbi_span_is(name, other_function_names[i].name))
            return (uint8_t)other_function_names[i].function;
    return LBI_FUNCTION_NONE;
}

lbi_step lbi_step_named(lbi_span name)
{
    for (size_t i = 0; i < LBI_COUNT(steps); i++)
        if (lbi_span_is(name, steps[i].name))
            return steps[i].step;
    return LBI_STEP_OPAQUE;
}

bool lbi_needs_spelling(const lbi_operation *operation)
{
    return operation->function || operation->cause ||
           operation->traits & (LBI_FLUSHES | LBI_NARROWS) ||
           operation->step == LBI_STEP_TO_INTEGER;
}

bool lbi_is_library_source(const char *path)
{
    static const char *const folders[] = {"include/lastbit/",
                                          "/site-packages/triton/",
                                          "/dist-packages/triton/",
                                          "-packages/nvidia/",
                                          "/torch/_inductor/runtime/",
                                          "/usr/include/",
                                          "/lib/clang/",
                                          "-linux/include/"};
    for (size_t i = 0; i < LBI_COUNT(folders); i++)
        if (strstr(path, folders[i]))
            return true;
    return false;
}
