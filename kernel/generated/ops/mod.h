/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_MOD_H
#define LBI_OP_MOD_H

#include <lastbit/kernel/generated/ops/mod_f32.h>
#include <lastbit/kernel/stages/f16.h>

#define lbi_mod_if_single(yes, no) no
LBI_JOIN_16(lbi_mod, 2, 1)

#define lbi_mod_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_mod, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_mod, 2, (fmod(x, y)) != 0.0f && (y < 0.0f) != ((fmod(x, y)) < 0.0f) ? (fmod(x, y)) + y : (fmod(x, y)))
#endif

#endif
