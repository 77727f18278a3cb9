/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_HYPOT_H
#define LBI_OP_HYPOT_H

#include <lastbit/kernel/generated/ops/hypot_f32.h>
#include <lastbit/kernel/stages/f16.h>

#if LBI_HAS_SINGLE
#define lbi_hypot_if_single(yes, no) yes
#include <lastbit/kernel/math/hypot/f16_floats.h>
LBI_JOIN_SINGLE(lbi_hypot, 2, 0)
#else
#define lbi_hypot_if_single(yes, no) no
LBI_JOIN_16(lbi_hypot, 2, 0)
#endif

#define lbi_hypot_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_hypot, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_hypot, 2, hypot(x, y))
#endif

#endif
