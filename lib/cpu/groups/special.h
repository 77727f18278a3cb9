/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/cbrt.h>
#include <lastbit/kernel/generated/ops/erf.h>
#include <lastbit/kernel/generated/ops/erfc.h>
#include <lastbit/kernel/generated/ops/gelu.h>
#include <lastbit/kernel/generated/ops/hypot.h>
#endif

#define LBI_GROUP(X) \
    X(cbrt, 1, 0, cbrtf(x)) \
    X(hypot, 2, 0, hypotf(x, y)) \
    X(erf, 1, 0, erff(x)) \
    X(erfc, 1, 0, erfcf(x)) \
    X(gelu, 1, 0, x * 0.5f * (1.0f + erff(x * 0.70710678f)))

#endif
