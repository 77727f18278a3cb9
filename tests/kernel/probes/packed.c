/* A probe of the 16-bit functions on packed pairs. Each operand holds two numbers.
 * x, y, z -> the pair of f16 results, the pair of bf16 results, and a pair of the low halves'
 * results from the scalar functions, f16 below bf16.
 *
 * In CUDA it calls the generic names on CUDA's own types. In C it calls what they are made of.
 */
#if defined(__CUDACC__)

#include <lastbit/lastbit.h>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define AS_half(name) __ushort_as_half((unsigned short)OPERAND(name))
#define AS_bfloat16(name) __ushort_as_bfloat16((unsigned short)OPERAND(name))
#define AS_half2(name)                                                                             \
    __half2(AS_half(name), __ushort_as_half((unsigned short)(OPERAND(name) >> 16)))
#define AS_bfloat162(name)                                                                         \
    __nv_bfloat162(AS_bfloat16(name), __ushort_as_bfloat16((unsigned short)(OPERAND(name) >> 16)))

static __device__ unsigned word(__half a)
{
    return __half_as_ushort(a);
}

static __device__ unsigned word(__nv_bfloat16 a)
{
    return __bfloat16_as_ushort(a);
}

template <class Pair> static __device__ unsigned word(Pair a)
{
    return word(a.x) | word(a.y) << 16;
}

#define CALL(op, n, cuda_type, on_bits) word(lb_##op(LBI_ARGS_##n(AS_##cuda_type)))

#else

#include <lastbit/kernel/generated/ops/all.h>

#define CALL(op, n, cuda_type, on_bits) lbi_##op##_##on_bits(LBI_ARGS_##n(OPERAND))

#endif

#include <lastbit/kernel/generated/catalog.h>

#include "lanes.h"

#define DEFINE(op, n)                                                                              \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        lbi_u32 f16 = CALL(op, n, half2, f16_exact_2);                                             \
        lbi_u32 bf16 = CALL(op, n, bfloat162, bf16_exact_2);                                       \
        lbi_u32 alone = CALL(op, n, half, f16_exact) | CALL(op, n, bfloat16, bf16_exact) << 16;    \
        put_bits(rows, 0, f16);                                                                    \
        put_bits(rows, 1, bf16);                                                                   \
        put_bits(rows, 2, alone);                                                                  \
    }
LBI_OPS(DEFINE)

SERVE_OPS
