/* lastbit: math that is right to the last bit.
 *
 * Each function returns the exact result rounded once, to nearest even, subnormals included.
 * Special values follow C Annex F, and every NaN result is the positive quiet one. No compiler flag
 * or floating-point mode of the thread changes a call's result, and the modes are left as found. No
 * function sets errno, allocates, prints or aborts. Floating-point exception flags are unspecified.
 *
 * Your own arithmetic between the calls still depends on the flags. For a whole program to keep its
 * bits, build it without fast math and with -ffp-contract=off. For nvcc that is -fmad=false. OpenCL
 * needs the pragma OPENCL FP_CONTRACT OFF, and -cl-fp32-correctly-rounded-divide-sqrt.
 *
 *   float lb_exp_f32(float x);                                      host and device (scalar.h)
 *   void  lb_exp_f32_array(size_t n, const float *x, float *out);   host (array.h)
 *   lb_f16 lb_f32_to_f16(float x);                                  between any two types
 *   float lb_sum_f32(size_t n, const float *x);                     host (sums.h)
 *
 * The types are f32, f16 and bf16 (types.h), and f64 for the operations that scalar.h declares in
 * it; lb_exp(x) picks one (generic.h). Two more modes trade the promise: lb_exp_f32_vendor is the
 * platform's own precise function, bit for bit, and lb_exp_f32_fast an approximation with a
 * documented bound.
 *
 * In the array functions `out` may be an input of its own size; it may not overlap one otherwise.
 * Host code links with -llastbit. CUDA and OpenCL device code needs the headers alone, and there
 * macros choose how the same bits are reached:
 *
 *   LB_USE_FP64       0: without doubles. 1: with them. By default CUDA uses them for f64, and for
 *                     the other types where they are fast; OpenCL uses them under LB_STRICT_FLAGS.
 *   LB_STRICT_FLAGS   OpenCL: you vouch that no flag relaxes the arithmetic, and that the device
 *                     keeps subnormal floats.
 *   LB_INTEGER_ONLY   Trust no floating-point operation: OpenCL's default outside NVIDIA.
 */
#ifndef LASTBIT_H
#define LASTBIT_H

#include <lastbit/api.h>

#if !defined(__CUDACC_RTC__) && !defined(__OPENCL_C_VERSION__)
#include <stddef.h>

#include <lastbit/array.h>
#include <lastbit/sums.h>

/* The library's version, as "MAJOR.MINOR.PATCH". */
LB_API const char *lb_version(void);

/* The CPU path in use: "avx512", "avx2", "neon" or "portable". All give the same bits. It is the
 * one that the environment variable LASTBIT_CPU names at the first call into the library, if this
 * processor can run it, and otherwise the fastest that it can. */
LB_API const char *lb_cpu_path(void);

/* The paths that this processor can run, fastest first; NULL past the last. */
LB_API const char *lb_cpu_path_at(size_t index);

/* What supplies vendor mode on the host, and its version, such as "glibc 2.36". */
LB_API const char *lb_vendor_provider(void);
#endif

#if defined(__CUDACC__)
#include <lastbit/cuda.h>
#elif defined(__OPENCL_C_VERSION__)
#include <lastbit/opencl.h>
#else
#include <lastbit/scalar.h>
#endif

#if defined(__cplusplus)
#if __cplusplus >= 201103L && !defined(__OPENCL_C_VERSION__)
#include <lastbit/generic.h>
#endif
#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L && !defined(__OPENCL_C_VERSION__)
#include <lastbit/generic.h>
#endif

#endif
