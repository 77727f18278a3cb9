/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/erf_f64.h>
#endif

#define LBI_GROUP(X) \
    X(erf, 1, erf(x))

#endif
