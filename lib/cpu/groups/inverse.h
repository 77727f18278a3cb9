/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/acos.h>
#include <lastbit/kernel/generated/ops/acosh.h>
#include <lastbit/kernel/generated/ops/asin.h>
#include <lastbit/kernel/generated/ops/asinh.h>
#include <lastbit/kernel/generated/ops/atan.h>
#include <lastbit/kernel/generated/ops/atan2.h>
#include <lastbit/kernel/generated/ops/atanh.h>
#include <lastbit/kernel/generated/ops/log1p.h>
#endif

#define LBI_GROUP(X) \
    X(log1p, 1, 0, log1pf(x)) \
    X(asinh, 1, 0, asinhf(x)) \
    X(acosh, 1, 0, acoshf(x)) \
    X(atanh, 1, 0, atanhf(x)) \
    X(asin, 1, 0, asinf(x)) \
    X(acos, 1, 0, acosf(x)) \
    X(atan, 1, 0, atanf(x)) \
    X(atan2, 2, 0, atan2f(x, y))

#endif
