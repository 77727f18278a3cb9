/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_CPU_GROUP_H
#define LBI_CPU_GROUP_H

#if defined(LBI_PATH)
#include <lastbit/kernel/generated/ops/add_f64.h>
#include <lastbit/kernel/generated/ops/floordiv_f64.h>
#include <lastbit/kernel/generated/ops/fma_f64.h>
#include <lastbit/kernel/generated/ops/fmod_f64.h>
#include <lastbit/kernel/generated/ops/mod_f64.h>
#include <lastbit/kernel/generated/ops/mul_f64.h>
#include <lastbit/kernel/generated/ops/sub_f64.h>
#endif

#define LBI_GROUP(X) \
    X(add, 2, x + y) \
    X(sub, 2, x - y) \
    X(mul, 2, x * y) \
    X(fma, 3, fma(x, y, z)) \
    X(fmod, 2, fmod(x, y)) \
    X(mod, 2, (fmod(x, y)) != 0.0 && (y < 0.0) != ((fmod(x, y)) < 0.0) ? (fmod(x, y)) + y : (fmod(x, y))) \
    X(floordiv, 2, y == 0.0 ? x / y : ((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0 && (y < 0.0) != ((fmod(x, y)) < 0.0) ? 1.0 : 0.0)) == 0.0 ? copysign(0.0, x / y) : ((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0 && (y < 0.0) != ((fmod(x, y)) < 0.0) ? 1.0 : 0.0)) - (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0 && (y < 0.0) != ((fmod(x, y)) < 0.0) ? 1.0 : 0.0)))) > 0.5 ? (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0 && (y < 0.0) != ((fmod(x, y)) < 0.0) ? 1.0 : 0.0)))) + 1.0 : (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0 && (y < 0.0) != ((fmod(x, y)) < 0.0) ? 1.0 : 0.0)))))

#endif
