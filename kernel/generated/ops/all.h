/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ALL_H
#define LBI_OP_ALL_H

#include <lastbit/kernel/generated/ops/acos.h>
#include <lastbit/kernel/generated/ops/acosh.h>
#include <lastbit/kernel/generated/ops/add.h>
#include <lastbit/kernel/generated/ops/asin.h>
#include <lastbit/kernel/generated/ops/asinh.h>
#include <lastbit/kernel/generated/ops/atan.h>
#include <lastbit/kernel/generated/ops/atan2.h>
#include <lastbit/kernel/generated/ops/atanh.h>
#include <lastbit/kernel/generated/ops/cbrt.h>
#include <lastbit/kernel/generated/ops/cos.h>
#include <lastbit/kernel/generated/ops/cosh.h>
#include <lastbit/kernel/generated/ops/div.h>
#include <lastbit/kernel/generated/ops/erf.h>
#include <lastbit/kernel/generated/ops/erfc.h>
#include <lastbit/kernel/generated/ops/exp.h>
#include <lastbit/kernel/generated/ops/exp10.h>
#include <lastbit/kernel/generated/ops/exp2.h>
#include <lastbit/kernel/generated/ops/expm1.h>
#include <lastbit/kernel/generated/ops/floordiv.h>
#include <lastbit/kernel/generated/ops/fma.h>
#include <lastbit/kernel/generated/ops/fmod.h>
#include <lastbit/kernel/generated/ops/gelu.h>
#include <lastbit/kernel/generated/ops/gelu_tanh.h>
#include <lastbit/kernel/generated/ops/hypot.h>
#include <lastbit/kernel/generated/ops/log.h>
#include <lastbit/kernel/generated/ops/log10.h>
#include <lastbit/kernel/generated/ops/log1p.h>
#include <lastbit/kernel/generated/ops/log2.h>
#include <lastbit/kernel/generated/ops/mod.h>
#include <lastbit/kernel/generated/ops/mul.h>
#include <lastbit/kernel/generated/ops/pow.h>
#include <lastbit/kernel/generated/ops/rcp.h>
#include <lastbit/kernel/generated/ops/rsqrt.h>
#include <lastbit/kernel/generated/ops/sigmoid.h>
#include <lastbit/kernel/generated/ops/silu.h>
#include <lastbit/kernel/generated/ops/sin.h>
#include <lastbit/kernel/generated/ops/sinh.h>
#include <lastbit/kernel/generated/ops/softplus.h>
#include <lastbit/kernel/generated/ops/sqrt.h>
#include <lastbit/kernel/generated/ops/sub.h>
#include <lastbit/kernel/generated/ops/tan.h>
#include <lastbit/kernel/generated/ops/tanh.h>

#endif
