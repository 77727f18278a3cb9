/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FLOORDIV_H
#define LBI_OP_FLOORDIV_H

#include <lastbit/kernel/generated/ops/floordiv_f32.h>
#include <lastbit/kernel/stages/f16.h>

#define lbi_floordiv_if_single(yes, no) no
LBI_JOIN_16(lbi_floordiv, 2, 1)

#define lbi_floordiv_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_floordiv, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_floordiv, 2, y == 0.0f ? x / y : ((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0f && (y < 0.0f) != ((fmod(x, y)) < 0.0f) ? 1.0f : 0.0f)) == 0.0f ? copysign(0.0f, x / y) : ((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0f && (y < 0.0f) != ((fmod(x, y)) < 0.0f) ? 1.0f : 0.0f)) - (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0f && (y < 0.0f) != ((fmod(x, y)) < 0.0f) ? 1.0f : 0.0f)))) > 0.5f ? (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0f && (y < 0.0f) != ((fmod(x, y)) < 0.0f) ? 1.0f : 0.0f)))) + 1.0f : (floor(((x - (fmod(x, y))) / y - ((fmod(x, y)) != 0.0f && (y < 0.0f) != ((fmod(x, y)) < 0.0f) ? 1.0f : 0.0f)))))
#endif

#endif
