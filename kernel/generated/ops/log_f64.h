/* Generated from catalog/ops/ by gen/generate.py. Do not edit. */
#ifndef LBI_OP_LOG_F64_H
#define LBI_OP_LOG_F64_H

#include <lastbit/kernel/math/log/f64_accurate.h>
#include <lastbit/kernel/stages/f64.h>

#if LBI_HAS_FUSED
#include <lastbit/kernel/math/log/f64_doubles.h>
#include <lastbit/kernel/math/log/f64_fast.h>
#endif

#if LBI_CHOOSE_F64
#define lbi_log_f64_if_estimate(yes, no) yes
LBI_JOIN_F64(lbi_log, 1)
#else
#define lbi_log_f64_if_estimate(yes, no) no
#include <lastbit/kernel/math/log/f64_integers.h>
#include <lastbit/kernel/math/log/f64_scalar.h>
#define lbi_log_f64_usual(x) \
    (LBI_POSITIVE_IN(x, 0x01700000U, 0x7e700000U))
LBI_F64_ROUGH_FIRST(lbi_log, 1)
#endif

#if defined(LBI_FAST_LOG_F64)
#define lbi_log_f64_if_fast(yes, no) yes
#else
#define lbi_log_f64_if_fast(yes, no) no
LBI_F64_FAST_IS_EXACT(lbi_log, 1)
#endif

#if defined(__OPENCL_C_VERSION__)
LBI_F64_BUILT_IN(lbi_log, 1, log(x))
#endif

#endif
