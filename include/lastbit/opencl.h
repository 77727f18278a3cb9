/* The scalar functions for OpenCL C 1.2 and later. Include <lastbit/lastbit.h>, which includes
 * this. */
#ifndef LASTBIT_OPENCL_H
#define LASTBIT_OPENCL_H

#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/generated/ops/all.h>
#include <lastbit/kernel/generated/ops/all_f64.h>
#include <lastbit/kernel/stages/convert.h>
#include <lastbit/kernel/stages/define.h>

#define LBI_OPENCL_OP(op, n)                                                                       \
    LBI_DEFINE_TYPES(lb_##op, , lbi_##op, exact, n)                                                \
    LBI_DEFINE_TYPES(lb_##op, _vendor, lbi_##op, vendor, n)                                        \
    LBI_DEFINE_TYPES(lb_##op, _fast, lbi_##op, fast, n)
LBI_OPS(LBI_OPENCL_OP)

LBI_CONVERSIONS(LBI_DEFINE_CONVERSION)

#if LBI_HAS_F64
#define LBI_OPENCL_F64_OP(op, n)                                                                   \
    LBI_DEFINE(lb_##op##_f64, lbi_##op, f64, exact, n)                                             \
    LBI_DEFINE(lb_##op##_f64_vendor, lbi_##op, f64, vendor, n)                                     \
    LBI_DEFINE(lb_##op##_f64_fast, lbi_##op, f64, fast, n)
LBI_F64_OPS(LBI_OPENCL_F64_OP)

LBI_F64_CONVERSIONS(LBI_DEFINE_CONVERSION)
#endif

#endif
