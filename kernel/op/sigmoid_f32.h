/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_SIGMOID_F32_H
#define LBI_OP_SIGMOID_F32_H

#include <lastbit/kernel/accurate/logistic_f32.h>
#include <lastbit/kernel/op/join.h>

#if LBI_HAS_WIDE
#include <lastbit/kernel/func/sigmoid_f32.h>
#endif
#if LBI_HAS_PAIRS
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE)
#include <lastbit/kernel/pair/sigmoid_f32.h>
#endif
#endif
#if LBI_LANES == 1
#if !defined(LBI_ONLY_CHOSEN) || !(LBI_CHOOSE_WIDE || LBI_CHOOSE_PAIRS)
#include <lastbit/kernel/fixed/sigmoid_f32.h>
#endif
#endif

#if LBI_CHOOSE_WIDE
#define lbi_sigmoid_f32_estimate lbi_sigmoid_f32_float_estimate
#define lbi_sigmoid_f32_edges lbi_sigmoid_f32_float_edges
#elif LBI_CHOOSE_PAIRS
#define lbi_sigmoid_f32_estimate lbi_sigmoid_f32_pair_estimate
#define lbi_sigmoid_f32_edges lbi_sigmoid_f32_pair_edges
#elif LBI_LANES == 1
#define lbi_sigmoid_f32_estimate lbi_sigmoid_f32_fixed_estimate
#define lbi_sigmoid_f32_edges lbi_sigmoid_f32_fixed_edges
#else
LBI_NO_ESTIMATE(lbi_sigmoid, 1)
#endif

LBI_JOIN_F32(lbi_sigmoid, 1)

#endif
