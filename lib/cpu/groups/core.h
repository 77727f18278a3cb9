/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/cos.h>
#include <lastbit/kernel/generated/ops/div.h>
#include <lastbit/kernel/generated/ops/exp.h>
#include <lastbit/kernel/generated/ops/exp10.h>
#include <lastbit/kernel/generated/ops/exp2.h>
#include <lastbit/kernel/generated/ops/log.h>
#include <lastbit/kernel/generated/ops/log10.h>
#include <lastbit/kernel/generated/ops/log2.h>
#include <lastbit/kernel/generated/ops/pow.h>
#include <lastbit/kernel/generated/ops/rcp.h>
#include <lastbit/kernel/generated/ops/rsqrt.h>
#include <lastbit/kernel/generated/ops/sin.h>
#include <lastbit/kernel/generated/ops/sqrt.h>
#include <lastbit/kernel/generated/ops/tan.h>
#endif

#define LBI_GROUP(X) \
    X(div, 2, 1, x / y) \
    X(rcp, 1, 1, 1.0f / x) \
    X(sqrt, 1, 1, sqrtf(x)) \
    X(rsqrt, 1, 0, 1.0f / sqrtf(x)) \
    X(exp, 1, 0, expf(x)) \
    X(exp2, 1, 0, exp2f(x)) \
    X(exp10, 1, 0, exp10f(x)) \
    X(log, 1, 0, logf(x)) \
    X(log2, 1, 0, log2f(x)) \
    X(log10, 1, 0, log10f(x)) \
    X(sin, 1, 0, sinf(x)) \
    X(cos, 1, 0, cosf(x)) \
    X(tan, 1, 0, tanf(x)) \
    X(pow, 2, 0, powf(x, y))

#endif
