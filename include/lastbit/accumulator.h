/* A sum that loses nothing, in C, C++, CUDA and OpenCL C.
 *
 *   lb_accumulator sum = {{0}};
 *   lb_accumulator_add_f32(&sum, x);
 *   lb_accumulator_add_product_f64(&sum, y, z);
 *   float result = lb_accumulator_round_f32(&sum);
 *
 * Terms of all types may be mixed. Their order, and how they are split among accumulators that are
 * then merged, change no bit of the result. Nor do compiler flags or floating-point modes.
 *
 * Host code links with -llastbit, and device code needs the headers alone. In CUDA the 16-bit
 * operands may also be __half and __nv_bfloat16. In OpenCL the pointers are to private memory, and
 * the f64 functions exist where the device has doubles.
 */
#ifndef LASTBIT_ACCUMULATOR_H
#define LASTBIT_ACCUMULATOR_H

#include <lastbit/api.h>
#include <lastbit/types.h>

#define LB_ACCUMULATOR_WORDS 138

/* Adding the words of up to this many accumulators, as 64-bit integers, merges them. The outcome
 * counts as all of those until something is added or merged to it. */
#define LB_ACCUMULATOR_RANKS (1 << 20)

/* All zeros is the empty sum. It may be copied, and sent between devices. But the words are no
 * stored format: their meaning may change in any release, and equal sums may differ in them. */
typedef struct lb_accumulator {
#if defined(__CUDACC__)
    long long words[LB_ACCUMULATOR_WORDS];
#elif defined(__OPENCL_C_VERSION__)
    long words[LB_ACCUMULATOR_WORDS];
#else
    __INT64_TYPE__ words[LB_ACCUMULATOR_WORDS];
#endif
} lb_accumulator;

#if !defined(__CUDACC_RTC__) && !defined(__OPENCL_C_VERSION__)
#include <stddef.h>
#include <stdint.h>

/* On the host alone: these add n numbers, or n products, much faster than n calls would. */
LB_API void lb_accumulator_add_f32_array(lb_accumulator *sum, size_t n, const float *x);
LB_API void lb_accumulator_add_f16_array(lb_accumulator *sum, size_t n, const lb_f16 *x);
LB_API void lb_accumulator_add_bf16_array(lb_accumulator *sum, size_t n, const lb_bf16 *x);
LB_API void lb_accumulator_add_f64_array(lb_accumulator *sum, size_t n, const double *x);
LB_API void lb_accumulator_add_product_f32_array(lb_accumulator *sum, size_t n, const float *x,
                                                 const float *y);
LB_API void lb_accumulator_add_product_f16_array(lb_accumulator *sum, size_t n, const lb_f16 *x,
                                                 const lb_f16 *y);
LB_API void lb_accumulator_add_product_bf16_array(lb_accumulator *sum, size_t n, const lb_bf16 *x,
                                                  const lb_bf16 *y);
LB_API void lb_accumulator_add_product_f64_array(lb_accumulator *sum, size_t n, const double *x,
                                                 const double *y);

/* Devices have all of the rest too, under the same names. */
#if defined(__CUDACC__)
namespace lbi_host
{
#endif

LB_API void lb_accumulator_add_f32(lb_accumulator *sum, float x);
LB_API void lb_accumulator_add_f16(lb_accumulator *sum, lb_f16 x);
LB_API void lb_accumulator_add_bf16(lb_accumulator *sum, lb_bf16 x);
LB_API void lb_accumulator_add_f64(lb_accumulator *sum, double x);

/* The product is not rounded. */
LB_API void lb_accumulator_add_product_f32(lb_accumulator *sum, float x, float y);
LB_API void lb_accumulator_add_product_f16(lb_accumulator *sum, lb_f16 x, lb_f16 y);
LB_API void lb_accumulator_add_product_bf16(lb_accumulator *sum, lb_bf16 x, lb_bf16 y);
LB_API void lb_accumulator_add_product_f64(lb_accumulator *sum, double x, double y);

/* Adds `other`, which may be `sum` itself. Nothing wraps around, however often this is done: a sum
 * is exact below 2^2142, or 2^94 times the largest product, and beyond that becomes an infinity.
 *
 * CUDA device code also has lb_accumulator_merge_atomic. Any number of threads may call that at
 * once on one `sum` in global or shared memory, while nothing else uses it. */
LB_API void lb_accumulator_merge(lb_accumulator *sum, const lb_accumulator *other);

/* The sum rounded once, to nearest even. An exact zero gives +0. A NaN term, or infinities of both
 * signs, give the positive quiet NaN. */
LB_API float lb_accumulator_round_f32(const lb_accumulator *sum);
LB_API lb_f16 lb_accumulator_round_f16(const lb_accumulator *sum);
LB_API lb_bf16 lb_accumulator_round_bf16(const lb_accumulator *sum);
LB_API double lb_accumulator_round_f64(const lb_accumulator *sum);

/* The sum over the divisor, rounded once, as for a mean. A divisor of 0 gives NaN. */
LB_API float lb_accumulator_quotient_f32(const lb_accumulator *sum, uint64_t divisor);
LB_API lb_f16 lb_accumulator_quotient_f16(const lb_accumulator *sum, uint64_t divisor);
LB_API lb_bf16 lb_accumulator_quotient_bf16(const lb_accumulator *sum, uint64_t divisor);
LB_API double lb_accumulator_quotient_f64(const lb_accumulator *sum, uint64_t divisor);

#if defined(__CUDACC__)
}
#endif
#endif

#if defined(__CUDACC__) || defined(__OPENCL_C_VERSION__)
#include <lastbit/kernel/stages/accumulate.h>
LBI_DEFINE_ACCUMULATOR(LBI_ANYWHERE)
#endif

#if defined(__CUDACC__)
#include <lastbit/cuda_types.h>
#include <lastbit/kernel/reduce/total_atomic.h>

LBI_INLINE void lb_accumulator_merge_atomic(lb_accumulator *sum, const lb_accumulator *other)
{
    lbi_total_merge_atomic(sum->words, other->words);
}

#define LBI_OVERLOAD_ADDITIONS(type)                                                               \
    template <class T, class = typename lbi_holds<lb_##type, T>::one>                              \
    LBI_ANYWHERE void lb_accumulator_add_##type(lb_accumulator *sum, T x)                          \
    {                                                                                              \
        lb_accumulator_add_##type(sum, lbi_first_of<lb_##type>(x));                                \
    }                                                                                              \
    template <class T, class = typename lbi_holds<lb_##type, T>::one>                              \
    LBI_ANYWHERE void lb_accumulator_add_product_##type(lb_accumulator *sum, T x, T y)             \
    {                                                                                              \
        lb_accumulator_add_product_##type(sum, LBI_ARGS_2(lbi_first_of<lb_##type>));               \
    }
LBI_OVERLOAD_ADDITIONS(f16)
LBI_OVERLOAD_ADDITIONS(bf16)
#endif

#endif
