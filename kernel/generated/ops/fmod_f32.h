/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_FMOD_F32_H
#define LBI_OP_FMOD_F32_H

#include <lastbit/kernel/math/remainder/f32_accurate.h>
#include <lastbit/kernel/stages/f32.h>

#if LBI_HAS_DIVISION
#include <lastbit/kernel/math/remainder/f32_floats.h>
#endif

#if LBI_CHOOSE_DIVISION
#define lbi_fmod_f32_estimate lbi_fmod_f32_floats_estimate
#define lbi_fmod_f32_edges lbi_fmod_f32_floats_edges
#else
LBI_NO_ESTIMATE(lbi_fmod, 2)
#endif
#define lbi_fmod_f32_marks_few 1

LBI_JOIN_F32(lbi_fmod, 2)

#endif
