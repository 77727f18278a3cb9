/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FMOD_H
#define LBI_OP_FMOD_H

#include <lastbit/kernel/generated/ops/fmod_f32.h>
#include <lastbit/kernel/stages/f16.h>

#define lbi_fmod_if_single(yes, no) no
LBI_JOIN_16(lbi_fmod, 2, 1)

#define lbi_fmod_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_fmod, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_fmod, 2, fmod(x, y))
#endif

#endif
