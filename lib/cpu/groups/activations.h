/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/gelu_tanh.h>
#include <lastbit/kernel/generated/ops/sigmoid.h>
#include <lastbit/kernel/generated/ops/silu.h>
#include <lastbit/kernel/generated/ops/softplus.h>
#endif

#define LBI_GROUP(X) \
    X(sigmoid, 1, 0, 1.0f / (1.0f + expf(-x))) \
    X(silu, 1, 0, x / (1.0f + expf(-x))) \
    X(gelu_tanh, 1, 0, 0.5f * x * (1.0f + tanhf(0.797884561f * fmaf(0.044715f, x * x * x, x)))) \
    X(softplus, 1, 0, x > 20.0f ? x : log1pf(expf(x)))

#endif
