/* The scalar functions for CUDA. Include <lastbit/lastbit.h>, which includes this.
 *
 * Device code gets them inline. The same names in host code call liblastbit.
 */
#ifndef LASTBIT_CUDA_H
#define LASTBIT_CUDA_H

#if defined(__CUDACC_RTC__) && __cplusplus < 201703L
#error "lastbit's hex floats need C++17 under NVRTC; pass --std=c++17"
#endif

#include <lastbit/cuda_types.h>
#include <lastbit/kernel/generated/catalog.h>

/* Parsing is most of this header's cost. The device needs only the estimates that it chooses, and
 * the host only the constants, which nvcc wants to see in every pass. */
#if defined(__CUDA_ARCH__)
#define LBI_ONLY_CHOSEN
#include <lastbit/kernel/generated/ops/all.h>
#include <lastbit/kernel/generated/ops/all_f64.h>
#else
#include <lastbit/kernel/generated/constants/all.h>
#endif

/* Vendor mode's device code is compiled from the user's own toolkit, by `lastbit emit`. Its plain
 * functions are preferred to these templates, wherever it is included. */
#define LBI_NOT_EMITTED(name, op, type, n)                                                         \
    LBI_DECLARE_HOST(LBI_TYPE_##type, name, LBI_TYPE_##type, n)                                    \
    template <class T = LBI_TYPE_##type>                                                           \
    LBI_ANYWHERE LBI_TYPE_##type name(LBI_PARAMS_##n(LBI_TYPE_##type))                             \
    {                                                                                              \
        LBI_EITHER_SIDE(LBI_REFUSE(op, type), return lbi_host::name(LBI_ARGS_##n()));              \
    }

#if defined(__CUDACC_RTC__)
#define LBI_REFUSE(op, type)                                                                       \
    static_assert(sizeof(T) == 0,                                                                  \
                  "lastbit: for vendor mode in device code, include the output of: "               \
                  "lastbit emit " op " --type " #type " --mode vendor --target cuda");             \
    return x
#else
/* nvcc instantiates the host's calls for the device too, so only the assembler can tell. */
#define LBI_REFUSE(op, type)                                                                       \
    asm volatile("include_the_output_of__lastbit_emit_" op "__type_" #type                         \
                 "__mode_vendor__target_cuda;");                                                   \
    return x
#endif

#define LBI_CUDA_OP(op, n)                                                                         \
    LBI_DEFINE_TYPES(lb_##op, , lbi_##op, exact, n)                                                \
    LBI_DEFINE_TYPES(lb_##op, _fast, lbi_##op, fast, n)                                            \
    LBI_NOT_EMITTED(lb_##op##_f32_vendor, #op, f32, n)                                             \
    LBI_NOT_EMITTED(lb_##op##_f16_vendor, #op, f16, n)                                             \
    LBI_NOT_EMITTED(lb_##op##_bf16_vendor, #op, bf16, n)                                           \
    LBI_OVERLOAD_FLOATS(lb_##op##_f32, lbi_##op, n)                                                \
    LBI_OVERLOAD_MODES(lb_##op##_f16, lbi_##op##_f16, lb_f16, n)                                   \
    LBI_OVERLOAD_MODES(lb_##op##_bf16, lbi_##op##_bf16, lb_bf16, n)
LBI_OPS(LBI_CUDA_OP)

#define LBI_CUDA_F64_OP(op, n)                                                                     \
    LBI_DEFINE(lb_##op##_f64, lbi_##op, f64, exact, n)                                             \
    LBI_DEFINE(lb_##op##_f64_fast, lbi_##op, f64, fast, n)                                         \
    LBI_NOT_EMITTED(lb_##op##_f64_vendor, #op, f64, n)
LBI_F64_OPS(LBI_CUDA_F64_OP)

LBI_CONVERSIONS(LBI_DEFINE_CONVERSION)
LBI_F64_CONVERSIONS(LBI_DEFINE_CONVERSION)
LBI_OVERLOAD_CONVERSION(f16, f32)
LBI_OVERLOAD_CONVERSION(f16, bf16)
LBI_OVERLOAD_CONVERSION(f16, f64)
LBI_OVERLOAD_CONVERSION(bf16, f32)
LBI_OVERLOAD_CONVERSION(bf16, f16)
LBI_OVERLOAD_CONVERSION(bf16, f64)

#endif
