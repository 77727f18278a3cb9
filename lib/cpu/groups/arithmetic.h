/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/add.h>
#include <lastbit/kernel/generated/ops/floordiv.h>
#include <lastbit/kernel/generated/ops/fma.h>
#include <lastbit/kernel/generated/ops/fmod.h>
#include <lastbit/kernel/generated/ops/mod.h>
#include <lastbit/kernel/generated/ops/mul.h>
#include <lastbit/kernel/generated/ops/sub.h>
#endif

#define LBI_GROUP(X) \
    X(add, 2, 1, x + y) \
    X(sub, 2, 1, x - y) \
    X(mul, 2, 1, x * y) \
    X(fma, 3, 0, fmaf(x, y, z)) \
    X(fmod, 2, 1, fmodf(x, y)) \
    X(mod, 2, 1, (fmodf(x, y)) != 0.0f && (y < 0.0f) != ((fmodf(x, y)) < 0.0f) ? (fmodf(x, y)) + y : (fmodf(x, y))) \
    X(floordiv, 2, 1, y == 0.0f ? x / y : ((x - (fmodf(x, y))) / y - ((fmodf(x, y)) != 0.0f && (y < 0.0f) != ((fmodf(x, y)) < 0.0f) ? 1.0f : 0.0f)) == 0.0f ? copysignf(0.0f, x / y) : ((x - (fmodf(x, y))) / y - ((fmodf(x, y)) != 0.0f && (y < 0.0f) != ((fmodf(x, y)) < 0.0f) ? 1.0f : 0.0f)) - (floorf(((x - (fmodf(x, y))) / y - ((fmodf(x, y)) != 0.0f && (y < 0.0f) != ((fmodf(x, y)) < 0.0f) ? 1.0f : 0.0f)))) > 0.5f ? (floorf(((x - (fmodf(x, y))) / y - ((fmodf(x, y)) != 0.0f && (y < 0.0f) != ((fmodf(x, y)) < 0.0f) ? 1.0f : 0.0f)))) + 1.0f : (floorf(((x - (fmodf(x, y))) / y - ((fmodf(x, y)) != 0.0f && (y < 0.0f) != ((fmodf(x, y)) < 0.0f) ? 1.0f : 0.0f)))))

#endif
