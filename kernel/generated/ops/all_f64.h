/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ALL_F64_H
#define LBI_OP_ALL_F64_H

#include <lastbit/kernel/generated/ops/add_f64.h>
#include <lastbit/kernel/generated/ops/cos_f64.h>
#include <lastbit/kernel/generated/ops/div_f64.h>
#include <lastbit/kernel/generated/ops/erf_f64.h>
#include <lastbit/kernel/generated/ops/exp10_f64.h>
#include <lastbit/kernel/generated/ops/exp2_f64.h>
#include <lastbit/kernel/generated/ops/exp_f64.h>
#include <lastbit/kernel/generated/ops/expm1_f64.h>
#include <lastbit/kernel/generated/ops/floordiv_f64.h>
#include <lastbit/kernel/generated/ops/fma_f64.h>
#include <lastbit/kernel/generated/ops/fmod_f64.h>
#include <lastbit/kernel/generated/ops/log10_f64.h>
#include <lastbit/kernel/generated/ops/log1p_f64.h>
#include <lastbit/kernel/generated/ops/log2_f64.h>
#include <lastbit/kernel/generated/ops/log_f64.h>
#include <lastbit/kernel/generated/ops/mod_f64.h>
#include <lastbit/kernel/generated/ops/mul_f64.h>
#include <lastbit/kernel/generated/ops/pow_f64.h>
#include <lastbit/kernel/generated/ops/rcp_f64.h>
#include <lastbit/kernel/generated/ops/rsqrt_f64.h>
#include <lastbit/kernel/generated/ops/sin_f64.h>
#include <lastbit/kernel/generated/ops/sqrt_f64.h>
#include <lastbit/kernel/generated/ops/sub_f64.h>
#include <lastbit/kernel/generated/ops/tan_f64.h>
#include <lastbit/kernel/generated/ops/tanh_f64.h>

#endif
