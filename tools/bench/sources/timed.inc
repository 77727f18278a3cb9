/* The two workloads around LBI_IMPL, the same text for every contender. Launches are whole groups
 * of threads, so neither checks bounds. program.c defines:
 *
 *   LBI_FROM(name), LBI_TO(name)   add the operands' type, or the result's, to a name
 *   LBI_RESULTS                      the results of a streaming thread
 *   LBI_CONVERTS                   1 for a conversion
 *   LBI_FUNCTION                   lastbit's function; or else LBI_EXPRESSION, which is on floats
 *                                  or doubles
 */
#include "bench/sources/casts.h"
#include "bench/sources/inputs.h"

#if defined(__OPENCL_VERSION__)
#define LBI_WORD uint
#define LBI_STORAGE_f16 ushort
#else
#define LBI_WORD uint32_t
#define LBI_STORAGE_f16 unsigned short
#endif
#define LBI_STORAGE_bf16 LBI_STORAGE_f16
#define LBI_STORAGE_f32 float
#define LBI_STORAGE_f64 double

#if LBI_ARITY == 1
#define LBI_OPERANDS(as, x, y, z) as(x)
#elif LBI_ARITY == 2
#define LBI_OPERANDS(as, x, y, z) as(x), as(y)
#else
#define LBI_OPERANDS(as, x, y, z) as(x), as(y), as(z)
#endif

/* The kernels work in units: a packed pair where operands and results have 16 bits, and otherwise
 * one number. LBI_APPLY takes and gives units. */
#define LBI_IN_PAIRS (LBI_RESULTS == 8 && !LBI_CONVERTS)
#define LBI_ON(part, x, y, z) LBI_IMPL(part(x), part(y), part(z))
#ifdef LBI_EXPRESSION
#define LBI_WIDE LBI_FROM(lbi_cast_from)
#else
#define LBI_WIDE(value) (value)
#endif
#define LBI_FIRST(pair) LBI_WIDE((unsigned short)(pair))
#define LBI_SECOND(pair) LBI_WIDE((unsigned short)((pair) >> 16))

#if !LBI_IN_PAIRS && defined(LBI_EXPRESSION)
#define LBI_APPLY(x, y, z) LBI_TO(lbi_cast_to)(LBI_ON(LBI_WIDE, x, y, z))
#elif !LBI_IN_PAIRS
#define LBI_APPLY LBI_IMPL
#elif defined(LBI_EXPRESSION)
#define LBI_APPLY(x, y, z)                                                                         \
    LBI_TO(lbi_cast_pair_to)(LBI_ON(LBI_FIRST, x, y, z), LBI_ON(LBI_SECOND, x, y, z))
#elif defined(__CUDACC_RTC__)
/* NVRTC may lack the headers that define these, and lastbit's overloads need only their bits. */
struct __half2 {
    uint32_t bits;
};
struct __nv_bfloat162 {
    uint32_t bits;
};
#define LBI_PACKED_f16(word)                                                                       \
    __half2                                                                                        \
    {                                                                                              \
        word                                                                                       \
    }
#define LBI_PACKED_bf16(word)                                                                      \
    __nv_bfloat162                                                                                 \
    {                                                                                              \
        word                                                                                       \
    }
#define LBI_AS_PAIR LBI_FROM(LBI_PACKED)
#define LBI_APPLY(x, y, z) LBI_FUNCTION(LBI_OPERANDS(LBI_AS_PAIR, x, y, z)).bits
#else
#define LBI_APPLY(x, y, z)                                                                         \
    (LBI_ON(LBI_FIRST, x, y, z) | (uint32_t)LBI_ON(LBI_SECOND, x, y, z) << 16)
#endif

#if LBI_IN_PAIRS
#define LBI_UNITS 4
#define LBI_OPERAND_UNIT LBI_WORD
#define LBI_RESULT_UNIT LBI_WORD
#else
#define LBI_UNITS LBI_RESULTS
#define LBI_OPERAND_UNIT LBI_FROM(LBI_STORAGE)
#define LBI_RESULT_UNIT LBI_TO(LBI_STORAGE)
#endif

/* Each moves in one instruction. */
#if defined(__OPENCL_VERSION__)
#define LBI_VECTOR_NAMED(unit, count) unit##count
#define LBI_VECTOR_OF(unit, count) LBI_VECTOR_NAMED(unit, count)
#define LBI_BUNCH(name, unit) typedef LBI_VECTOR_OF(unit, LBI_UNITS) name
#define LBI_AT(bunch, i) (bunch).s##i
#else
#define LBI_BUNCH(name, unit)                                                                      \
    struct alignas(LBI_UNITS * sizeof(unit)) name {                                                \
        unit at[LBI_UNITS];                                                                        \
    }
#define LBI_AT(bunch, i) (bunch).at[i]
#endif
LBI_BUNCH(lbi_operand_bunch, LBI_OPERAND_UNIT);
LBI_BUNCH(lbi_result_bunch, LBI_RESULT_UNIT);

#define LBI_UNIT(i) LBI_AT(results, i) = LBI_APPLY(LBI_AT(x, i), LBI_AT(y, i), LBI_AT(z, i))
#define LBI_FLOAT4(bunch) make_float4((bunch).at[0], (bunch).at[1], (bunch).at[2], (bunch).at[3])

/* In CUDA lastbit's functions take four floats at once. The others get the same four in turn. */
LBI_SHARED lbi_result_bunch lbi_apply_all(lbi_operand_bunch x, lbi_operand_bunch y,
                                          lbi_operand_bunch z)
{
#if defined(__CUDACC_RTC__) && defined(LBI_FUNCTION) && LBI_RESULTS == 4 && !LBI_CONVERTS
    float4 all = LBI_FUNCTION(LBI_OPERANDS(LBI_FLOAT4, x, y, z));
    return {{all.x, all.y, all.z, all.w}};
#else
    lbi_result_bunch results;
    LBI_UNIT(0);
    LBI_UNIT(1);
#if LBI_UNITS > 2
    LBI_UNIT(2);
    LBI_UNIT(3);
#endif
#if LBI_UNITS > 4
    LBI_UNIT(4);
    LBI_UNIT(5);
    LBI_UNIT(6);
    LBI_UNIT(7);
#endif
    return results;
#endif
}

LBI_KERNEL void lbi_streaming(LBI_GLOBAL const lbi_operand_bunch *xs,
                              LBI_GLOBAL const lbi_operand_bunch *ys,
                              LBI_GLOBAL const lbi_operand_bunch *zs,
                              LBI_GLOBAL lbi_result_bunch *out)
{
    uint32_t i = (uint32_t)LBI_THREAD;
    lbi_operand_bunch x = xs[i];
    lbi_operand_bunch y = LBI_ARITY > 1 ? ys[i] : x;
    lbi_operand_bunch z = LBI_ARITY > 2 ? zs[i] : x;
    out[i] = lbi_apply_all(x, y, z);
}

#define LBI_STEP(bunch, walk, i) (LBI_AT(bunch, i) = (walk).start, (walk).start += (walk).step)
#define LBI_WALK(i) LBI_STEP(xs, x, i), LBI_STEP(ys, y, i), LBI_STEP(zs, z, i)
#define LBI_BITS_AT(i) lbi_bits_of_float(LBI_AT(results, i))

/* Beside each call: one instruction for each operand, and an exclusive or that keeps the result
 * alive and, unlike a sum, cannot fuse with the contender's last multiplication. */
LBI_KERNEL void lbi_compute(LBI_GLOBAL const lbi_bench_input *walks, LBI_GLOBAL uint32_t *out)
{
    uint32_t i = (uint32_t)LBI_THREAD;
    uint32_t folded = 0;
#if LBI_IN_PAIRS
    LBI_GLOBAL const lbi_bench_pair_walk *own = (LBI_GLOBAL const lbi_bench_pair_walk *)&walks[i];
    lbi_bench_pair_walk x = own[0], y = own[1], z = own[2];
#pragma unroll 4
    for (uint32_t both = 0; both < LBI_BENCH_CALLS / 2 * 0x10001; both += 0x10001)
        folded ^= LBI_APPLY(x.start & ~(x.loose & both), y.start & ~(y.loose & both),
                            z.start & ~(z.loose & both));
#elif !LBI_CONVERTS && LBI_RESULTS == 2
    lbi_bench_input input = walks[i];
    double x = LBI_BENCH_FINE(double, input.at[0]), x_step = input.at[0].step;
    double y = LBI_BENCH_FINE(double, input.at[1]), y_step = input.at[1].step;
    double z = LBI_BENCH_FINE(double, input.at[2]), z_step = input.at[2].step;
#pragma unroll 4
    for (int call = 0; call < LBI_BENCH_CALLS; call++) {
        uint64_t bits = lbi_bits_of_double(LBI_APPLY(x, y, z));
        folded ^= (uint32_t)bits ^ (uint32_t)(bits >> 32);
        x += x_step;
        y += y_step;
        z += z_step;
    }
#elif !LBI_CONVERTS /* a conversion is only streamed */
    lbi_bench_walk x = walks[i].at[0], y = walks[i].at[1], z = walks[i].at[2];
#pragma unroll 1
    for (int call = 0; call < LBI_BENCH_CALLS; call += 4) {
        lbi_operand_bunch xs, ys, zs;
        LBI_WALK(0);
        LBI_WALK(1);
        LBI_WALK(2);
        LBI_WALK(3);
        lbi_result_bunch results = lbi_apply_all(xs, ys, zs);
        folded ^= LBI_BITS_AT(0) ^ LBI_BITS_AT(1) ^ LBI_BITS_AT(2) ^ LBI_BITS_AT(3);
    }
#endif
    out[i] = folded;
}
