/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/cosh.h>
#include <lastbit/kernel/generated/ops/expm1.h>
#include <lastbit/kernel/generated/ops/sinh.h>
#include <lastbit/kernel/generated/ops/tanh.h>
#endif

#define LBI_GROUP(X) \
    X(expm1, 1, 0, expm1f(x)) \
    X(sinh, 1, 0, sinhf(x)) \
    X(cosh, 1, 0, coshf(x)) \
    X(tanh, 1, 0, tanhf(x))

#endif
