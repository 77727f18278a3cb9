/* The scalar functions for CUDA. Include <lastbit/lastbit.h>, which includes this.
 *
 * Device code gets them inline. The same names in host code call liblastbit.
 */
#ifndef LASTBIT_CUDA_H
#define LASTBIT_CUDA_H

#include <lastbit/kernel/data/ops.h>
#include <lastbit/kernel/op/all.h>
#include <lastbit/kernel/op/define.h>

#define LBI_CUDA_OP(op, n)                                                                         \
    LBI_DEFINE_TYPES(lb_##op, , lbi_##op, exact, n)                                                \
    LBI_DEFINE_TYPES(lb_##op, _fast, lbi_##op, fast, n)
LBI_OPS(LBI_CUDA_OP)

LBI_CONVERSIONS(LBI_DEFINE_CONVERSION)
LBI_F64_CONVERSIONS(LBI_DEFINE_CONVERSION)

#endif
