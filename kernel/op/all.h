/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_ALL_H
#define LBI_OP_ALL_H

#include <lastbit/kernel/op/acos.h>
#include <lastbit/kernel/op/acosh.h>
#include <lastbit/kernel/op/add.h>
#include <lastbit/kernel/op/asin.h>
#include <lastbit/kernel/op/asinh.h>
#include <lastbit/kernel/op/atan.h>
#include <lastbit/kernel/op/atan2.h>
#include <lastbit/kernel/op/atanh.h>
#include <lastbit/kernel/op/cbrt.h>
#include <lastbit/kernel/op/cos.h>
#include <lastbit/kernel/op/cosh.h>
#include <lastbit/kernel/op/div.h>
#include <lastbit/kernel/op/erf.h>
#include <lastbit/kernel/op/erfc.h>
#include <lastbit/kernel/op/exp.h>
#include <lastbit/kernel/op/exp10.h>
#include <lastbit/kernel/op/exp2.h>
#include <lastbit/kernel/op/expm1.h>
#include <lastbit/kernel/op/floordiv.h>
#include <lastbit/kernel/op/fma.h>
#include <lastbit/kernel/op/fmod.h>
#include <lastbit/kernel/op/gelu.h>
#include <lastbit/kernel/op/gelu_tanh.h>
#include <lastbit/kernel/op/hypot.h>
#include <lastbit/kernel/op/log.h>
#include <lastbit/kernel/op/log10.h>
#include <lastbit/kernel/op/log1p.h>
#include <lastbit/kernel/op/log2.h>
#include <lastbit/kernel/op/mod.h>
#include <lastbit/kernel/op/mul.h>
#include <lastbit/kernel/op/pow.h>
#include <lastbit/kernel/op/rcp.h>
#include <lastbit/kernel/op/rsqrt.h>
#include <lastbit/kernel/op/sigmoid.h>
#include <lastbit/kernel/op/silu.h>
#include <lastbit/kernel/op/sin.h>
#include <lastbit/kernel/op/sinh.h>
#include <lastbit/kernel/op/softplus.h>
#include <lastbit/kernel/op/sqrt.h>
#include <lastbit/kernel/op/sub.h>
#include <lastbit/kernel/op/tan.h>
#include <lastbit/kernel/op/tanh.h>

#endif
