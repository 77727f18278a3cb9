/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ERF_F32_H
#define LBI_OP_ERF_F32_H

#include <lastbit/kernel/accurate/erf_f32.h>
#include <lastbit/kernel/op/join.h>

#if LBI_HAS_WIDE
#include <lastbit/kernel/func/erf_f32.h>
#endif
#if LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE)
#include <lastbit/kernel/fixed/erf_f32.h>
#endif
#endif

#if LBI_CHOOSE_WIDE
#define lbi_erf_f32_estimate lbi_erf_f32_float_estimate
#define lbi_erf_f32_edges lbi_erf_f32_float_edges
#elif LBI_LANES == 1
#define lbi_erf_f32_estimate lbi_erf_f32_fixed_estimate
#define lbi_erf_f32_edges lbi_erf_f32_fixed_edges
#else
LBI_NO_ESTIMATE(lbi_erf, 1)
#endif

LBI_JOIN_F32(lbi_erf, 1)

#endif
