/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/expm1_f64.h>
#include <lastbit/kernel/generated/ops/tanh_f64.h>
#endif

#define LBI_GROUP(X) \
    X(expm1, 1, expm1(x)) \
    X(tanh, 1, tanh(x))

#endif
