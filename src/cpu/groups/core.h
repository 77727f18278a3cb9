/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/op/cos.h>
#include <lastbit/kernel/op/div.h>
#include <lastbit/kernel/op/exp.h>
#include <lastbit/kernel/op/exp10.h>
#include <lastbit/kernel/op/exp2.h>
#include <lastbit/kernel/op/log.h>
#include <lastbit/kernel/op/log10.h>
#include <lastbit/kernel/op/log2.h>
#include <lastbit/kernel/op/pow.h>
#include <lastbit/kernel/op/rcp.h>
#include <lastbit/kernel/op/rsqrt.h>
#include <lastbit/kernel/op/sin.h>
#include <lastbit/kernel/op/sqrt.h>
#include <lastbit/kernel/op/tan.h>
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
