/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ADD_H
#define LBI_OP_ADD_H

#include <lastbit/kernel/op/add_f32.h>
#include <lastbit/kernel/op/join_16.h>

#include <lastbit/kernel/single/add.h>
#if defined(LBI_SINGLE_ADD)
#define lbi_add_if_single(yes, no) yes
LBI_JOIN_SINGLE(lbi_add, 2, 1)
#else
#define lbi_add_if_single(yes, no) no
LBI_JOIN_16(lbi_add, 2, 1)
#endif

#define lbi_add_if_fast(yes, no) no
LBI_FAST_IS_EXACT(lbi_add, 2)

#if defined(__OPENCL_C_VERSION__)
LBI_JOIN_BUILT_IN(lbi_add, 2, x + y)
#endif

#endif
