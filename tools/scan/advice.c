#include "scan/advice.h"

#include <stdio.h>

#include <lastbit/tools/catalog.h>
#include <lastbit/tools/scan.h>

#include "scan/names.h"

static const struct {
    const char *name, *summary;
} rules[LBI_RULE_COUNT] = {
    {"approximate-division", "A division or a reciprocal is not correctly rounded"},
    {"approximate-root", "A square root or its reciprocal is a hardware approximation"},
    {"approximate-function", "A transcendental function is a fast approximation"},
    {"integer-argument", "A float passes through an integer on its way to a math function"},
    {"flush-to-zero", "Subnormal numbers are flushed to zero"},
    {"fast-math", "Flags or attributes let the compiler change results"},
    {"tf32", "A matrix product of floats keeps only 11 bits of each operand"},
    {"double-rounding", "A conversion goes through a third type, and so rounds twice"},
    {"library-flush", "The math library's functions flush subnormal numbers"},
    {"device-precision", "The precision is left to the options of the final build"},
};

/* The bounds of the PTX manual, and those of catalog/fast.tsv. */
static const char *const nvidia_costs[] = {
    [LBI_FUNCTION_DIV] = "up to 2 ULP, and 0 or NaN for a divisor beyond 2^126",
    [LBI_FUNCTION_RCP] = "up to 1 ULP",
    [LBI_FUNCTION_SQRT] = "up to 2 ULP",
    [LBI_FUNCTION_RSQRT] = "up to 2 ULP",
    [LBI_FUNCTION_EXP] = "2 ULP, and about 1.2 more for each unit of |x|",
    [LBI_FUNCTION_EXP2] = "up to 2 ULP",
    [LBI_FUNCTION_EXP10] = "2 ULP, and about 3 more for each unit of |x|",
    [LBI_FUNCTION_LOG] = "an absolute error of about 2^-21 near 1, where few bits are right",
    [LBI_FUNCTION_LOG2] = "an absolute error of about 2^-22 near 1, where few bits are right",
    [LBI_FUNCTION_LOG10] = "an absolute error of about 2^-24 near 1, where few bits are right",
    [LBI_FUNCTION_SIN] = "an absolute error of about 2^-20.5 within pi, which grows beyond",
    [LBI_FUNCTION_COS] = "an absolute error of about 2^-20.5 within pi, which grows beyond",
    [LBI_FUNCTION_TAN] = "a quotient of approximations: no bound near the poles or beyond pi",
    [LBI_FUNCTION_TANH] = "only 11 bits are right",
    [LBI_FUNCTION_POW] = "tens to hundreds of ULP, and NaN for a negative base",
};

static const struct {
    const char *cost, *fix;
} causes[] = {
    [LBI_CAUSE_NVIDIA] = {"a hardware approximation",
                          "use the precise function without --use_fast_math; in Triton, "
                          "libdevice's"},
    [LBI_CAUSE_AMD] = {"1 ULP at best, and more for an argument that was not reduced",
                       "use the precise function without -ffast-math; in Triton, libdevice's"},
    [LBI_CAUSE_FULL_RANGE] = {"up to 2 ULP", "use tl.div_rn in Triton, or nvcc's -prec-div=true"},
    [LBI_CAUSE_FAST_CALL] = {"a hardware approximation",
                             "call the function without 'fast_', and drop the fast-math flags"},
    [LBI_CAUSE_NATIVE] = {"native_ has no bound, and half_ may be 8192 ULP off", "drop the prefix"},
    [LBI_CAUSE_ESTIMATE] = {"only 8 to 14 bits are right", "refine the estimate"},
    [LBI_CAUSE_FPMATH] = {"the device may be 2.5 ULP off in a division, and 3 in a root",
                          "build with -cl-fp32-correctly-rounded-divide-sqrt, or HIP's "
                          "-fhip-fp32-correctly-rounded-divide-sqrt"},
    [LBI_CAUSE_FLAGS] = {"the back end may put any approximation in its place",
                         "drop -ffast-math, -freciprocal-math, -fapprox-func or "
                         "-cl-fast-relaxed-math"},
    [LBI_CAUSE_DEVICE] = {"OpenCL allows 2.5 ULP in a division, and 3 in a root",
                          "pass -cl-fp32-correctly-rounded-divide-sqrt to the driver"},
    [LBI_CAUSE_FLUSH] = {"subnormal operands and results (in f32, below 1.2e-38) become zero",
                         "drop -ftz=true, --use_fast_math, -ffast-math or -cl-denorms-are-zero; in "
                         "Triton, pass enable_reflect_ftz=False"},
    [LBI_CAUSE_LIBRARY_FLUSH] = {"inside those functions, values below 1.2e-38 may become zero",
                                 "call lastbit's functions, or in Triton pass "
                                 "enable_reflect_ftz=False"},
    [LBI_CAUSE_FAST_MATH] = {"the compiler may reorder arithmetic, or assume that there is no "
                             "NaN, infinity or -0",
                             "drop -ffast-math, -Ofast, -cl-fast-relaxed-math and their parts"},
    [LBI_CAUSE_INTEGER] = {"the argument loses its fraction: pow(2.5, 1.5) becomes pow(2, 1)",
                           "pass the float, without the cast"},
    [LBI_CAUSE_TF32] = {"each operand keeps 11 of its 24 bits",
                        "in Triton, pass input_precision=\"ieee\" to tl.dot; in PyTorch, call "
                        "torch.set_float32_matmul_precision(\"highest\")"},
    [LBI_CAUSE_TWO_ROUNDINGS] = {"a value near a midpoint goes to the wrong neighbour",
                                 "convert in one step; for Triton's fp8, use Triton 3.9, or "
                                 "compile for sm_90 or later"},
};

const char *lb_scan_rule_name(size_t index)
{
    return index < LBI_RULE_COUNT ? rules[index].name : NULL;
}

const char *lb_scan_rule_summary(size_t index)
{
    return index < LBI_RULE_COUNT ? rules[index].summary : NULL;
}

lbi_rule lbi_rule_of(const lbi_operation *operation)
{
    switch (operation->cause) {
    case LBI_CAUSE_DEVICE:
        return LBI_RULE_DEVICE;
    case LBI_CAUSE_FLUSH:
        return LBI_RULE_FLUSH;
    case LBI_CAUSE_LIBRARY_FLUSH:
        return LBI_RULE_LIBRARY_FLUSH;
    case LBI_CAUSE_FAST_MATH:
        return LBI_RULE_FAST_MATH;
    case LBI_CAUSE_INTEGER:
        return LBI_RULE_INTEGER;
    case LBI_CAUSE_TF32:
        return LBI_RULE_TF32;
    case LBI_CAUSE_TWO_ROUNDINGS:
        return LBI_RULE_TWO_ROUNDINGS;
    default:
        if (operation->function <= LBI_FUNCTION_RCP)
            return LBI_RULE_DIVISION;
        return operation->function <= LBI_FUNCTION_RSQRT ? LBI_RULE_ROOT : LBI_RULE_FUNCTION;
    }
}

static lb_type type_of(const lbi_operation *operation)
{
    if (operation->cause == LBI_CAUSE_TF32)
        return LB_F32;
    if (operation->width == 16)
        return operation->brain ? LB_BF16 : LB_F16;
    return operation->width == 64 ? LB_F64 : LB_F32;
}

const char *lbi_operation_name(const lbi_operation *operation)
{
    if (operation->cause == LBI_CAUSE_TF32)
        return "matmul";
    return operation->cause == LBI_CAUSE_TWO_ROUNDINGS ? "convert"
                                                       : lbi_function_name(operation->function);
}

const char *lbi_operation_type(const lbi_operation *operation)
{
    return lbi_operation_name(operation) ? lb_type_name(type_of(operation)) : NULL;
}

static const char *cost_of(const lbi_operation *operation)
{
    bool nvidia = operation->cause == LBI_CAUSE_NVIDIA || operation->cause == LBI_CAUSE_FAST_CALL;
    if ((nvidia || operation->cause == LBI_CAUSE_AMD) && operation->width == 64)
        return "only about 20 of the 53 bits are right";
    if (nvidia && operation->width == 32 && operation->function <= LBI_FUNCTION_POW)
        return nvidia_costs[operation->function];
    return causes[operation->cause].cost;
}

static const char *fix_of(const lbi_operation *operation)
{
    if (operation->cause == LBI_CAUSE_NVIDIA && operation->function <= LBI_FUNCTION_RCP)
        return "write x / y, without --use_fast_math or -prec-div=false; in Triton, tl.div_rn";
    if (operation->cause == LBI_CAUSE_NVIDIA && operation->function == LBI_FUNCTION_SQRT)
        return "drop --use_fast_math and -prec-sqrt=false; in Triton, use tl.sqrt_rn";
    return causes[operation->cause].fix;
}

lbi_advice lbi_advise(const lbi_operation *operation)
{
    lbi_advice advice = {.cost = cost_of(operation)};
    const char *name = lbi_function_name(operation->function);
    const lb_op *op = NULL;
    if (name && lb_op_find(name, &op) == LB_OK &&
        lb_op_function_name(op, type_of(operation), LB_EXACT))
        (void)snprintf(advice.fix, sizeof advice.fix, "call lb_%s_%s (lastbit.triton.%s), or %s",
                       name, lbi_operation_type(operation), name, fix_of(operation));
    else
        (void)snprintf(advice.fix, sizeof advice.fix, "%s", fix_of(operation));
    return advice;
}
