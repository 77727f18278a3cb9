/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/cos_f64.h>
#include <lastbit/kernel/generated/ops/div_f64.h>
#include <lastbit/kernel/generated/ops/exp10_f64.h>
#include <lastbit/kernel/generated/ops/exp2_f64.h>
#include <lastbit/kernel/generated/ops/exp_f64.h>
#include <lastbit/kernel/generated/ops/log10_f64.h>
#include <lastbit/kernel/generated/ops/log2_f64.h>
#include <lastbit/kernel/generated/ops/log_f64.h>
#include <lastbit/kernel/generated/ops/pow_f64.h>
#include <lastbit/kernel/generated/ops/rcp_f64.h>
#include <lastbit/kernel/generated/ops/rsqrt_f64.h>
#include <lastbit/kernel/generated/ops/sin_f64.h>
#include <lastbit/kernel/generated/ops/sqrt_f64.h>
#include <lastbit/kernel/generated/ops/tan_f64.h>
#endif

#define LBI_GROUP(X) \
    X(div, 2, x / y) \
    X(rcp, 1, 1.0 / x) \
    X(sqrt, 1, sqrt(x)) \
    X(rsqrt, 1, 1.0 / sqrt(x)) \
    X(exp, 1, exp(x)) \
    X(exp2, 1, exp2(x)) \
    X(exp10, 1, exp10(x)) \
    X(log, 1, log(x)) \
    X(log2, 1, log2(x)) \
    X(log10, 1, log10(x)) \
    X(sin, 1, sin(x)) \
    X(cos, 1, cos(x)) \
    X(tan, 1, tan(x)) \
    X(pow, 2, pow(x, y))

#endif
