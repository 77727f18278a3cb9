/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CATALOG_H
#define LBI_CATALOG_H

/* Applies X to the name and arity of each operation, in catalogue order. */
#define LBI_OPS(X) \
    X(div, 2) \
    X(rcp, 1) \
    X(sqrt, 1) \
    X(rsqrt, 1) \
    X(exp, 1) \
    X(exp2, 1) \
    X(exp10, 1) \
    X(log, 1) \
    X(log2, 1) \
    X(log10, 1) \
    X(sin, 1) \
    X(cos, 1) \
    X(tan, 1) \
    X(pow, 2) \
    X(add, 2) \
    X(sub, 2) \
    X(mul, 2) \
    X(fma, 3) \
    X(fmod, 2) \
    X(mod, 2) \
    X(floordiv, 2) \
    X(expm1, 1) \
    X(sinh, 1) \
    X(cosh, 1) \
    X(tanh, 1) \
    X(log1p, 1) \
    X(asinh, 1) \
    X(acosh, 1) \
    X(atanh, 1) \
    X(asin, 1) \
    X(acos, 1) \
    X(atan, 1) \
    X(atan2, 2) \
    X(cbrt, 1) \
    X(hypot, 2) \
    X(erf, 1) \
    X(erfc, 1) \
    X(gelu, 1) \
    X(sigmoid, 1) \
    X(silu, 1) \
    X(gelu_tanh, 1) \
    X(softplus, 1)

/* The same for those that have f64, and for the others. */
#define LBI_F64_OPS(X) \
    X(div, 2) \
    X(rcp, 1) \
    X(sqrt, 1) \
    X(rsqrt, 1) \
    X(exp, 1) \
    X(exp2, 1) \
    X(exp10, 1) \
    X(log, 1) \
    X(log2, 1) \
    X(log10, 1) \
    X(sin, 1) \
    X(cos, 1) \
    X(tan, 1) \
    X(pow, 2) \
    X(add, 2) \
    X(sub, 2) \
    X(mul, 2) \
    X(fma, 3) \
    X(fmod, 2) \
    X(mod, 2) \
    X(floordiv, 2) \
    X(expm1, 1) \
    X(tanh, 1) \
    X(log1p, 1) \
    X(erf, 1)
#define LBI_NO_F64_OPS(X) \
    X(sinh, 1) \
    X(cosh, 1) \
    X(asinh, 1) \
    X(acosh, 1) \
    X(atanh, 1) \
    X(asin, 1) \
    X(acos, 1) \
    X(atan, 1) \
    X(atan2, 2) \
    X(cbrt, 1) \
    X(hypot, 2) \
    X(erfc, 1) \
    X(gelu, 1) \
    X(sigmoid, 1) \
    X(silu, 1) \
    X(gelu_tanh, 1) \
    X(softplus, 1)

/* Applies X to the source and result of each conversion, without f64 and with. */
#define LBI_CONVERSIONS(X) \
    X(f16, f32) \
    X(bf16, f32) \
    X(f32, f16) \
    X(bf16, f16) \
    X(f32, bf16) \
    X(f16, bf16)
#define LBI_F64_CONVERSIONS(X) \
    X(f64, f32) \
    X(f64, f16) \
    X(f64, bf16) \
    X(f32, f64) \
    X(f16, f64) \
    X(bf16, f64)

#endif
