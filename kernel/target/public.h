/* LBI_PUBLIC(marks, result, name, operand, n, value) defines a public function of n operands. */
#ifndef LBI_TARGET_PUBLIC_H
#define LBI_TARGET_PUBLIC_H

#include <lastbit/kernel/target/target.h>

#if defined(__CUDACC__) && !defined(__CUDACC_RTC__)
#define LBI_ANYWHERE static __host__ __device__ __forceinline__ __attribute__((unused))
/* Host code calls liblastbit. CUDA cannot overload a name by where it runs, so the library's
 * symbols are declared apart. */
#define LBI_DECLARE_HOST(result, name, operand, n)                                                 \
    namespace lbi_host                                                                             \
    {                                                                                              \
    extern "C" __attribute__((visibility("default"))) result name(LBI_PARAMS_##n(operand));        \
    }
#else
#define LBI_ANYWHERE LBI_INLINE
#define LBI_DECLARE_HOST(result, name, operand, n)
#endif

#if defined(__CUDACC__) && !defined(__CUDA_ARCH__)
#define LBI_EITHER_SIDE(device, host) host
#else
#define LBI_EITHER_SIDE(device, host) device
#endif

#define LBI_PUBLIC(marks, result, name, operand, n, value)                                         \
    LBI_DECLARE_HOST(result, name, operand, n)                                                     \
    marks LBI_ANYWHERE result name(LBI_PARAMS_##n(operand))                                        \
    {                                                                                              \
        return LBI_EITHER_SIDE(value, lbi_host::name(LBI_ARGS_##n()));                             \
    }

/* -cl-single-precision-constant rounds every constant of an f64 estimate, and sets no macro. */
#if defined(__OPENCL_C_VERSION__)
#define LBI_IF_DOUBLE_CONSTANTS(yes, no) (sizeof(1.0) == 8 ? (yes) : (no))
#else
#define LBI_IF_DOUBLE_CONSTANTS(yes, no) (yes)
#endif

#if defined(__OPENCL_C_VERSION__) && (defined(__FAST_RELAXED_MATH__) || __FINITE_MATH_ONLY__)
#define LBI_NEEDS_STRICT_FLAGS                                                                     \
    __attribute__((unavailable("vendor mode needs strict flags; remove -cl-fast-relaxed-math "     \
                               "and -cl-finite-math-only, or use exact mode")))
#else
#define LBI_NEEDS_STRICT_FLAGS
#endif

#endif
