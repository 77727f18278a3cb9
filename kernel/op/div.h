/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_DIV_H
#define LBI_OP_DIV_H

#include <lastbit/kernel/op/div_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/div.h>
#if defined(LBI_SINGLE_DIV)
#define lbi_div_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_div, 2, 1)
#else
#define lbi_div_if_single(yes, no) no
LBI_JOIN_16(lbi_div, 2, 1)
#endif

#include <lastbit/kernel/fast/div_f32.h>
#if defined(LBI_FAST_DIV)
#define lbi_div_if_fast(yes, no) yes
LBI_JOIN_FAST(lbi_div, 2)
#else
#define lbi_div_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_div, 2)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_div, 2, x / y)
#endif

#endif
