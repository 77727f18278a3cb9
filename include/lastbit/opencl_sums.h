/* Sums and dot products in global memory, for OpenCL C 1.2 and later. By default they use only
 * integers, so no build flag changes a bit, and even f64 needs no doubles from the device. Under
 * LB_STRICT_FLAGS (see lastbit.h) the other types use doubles, unless LB_USE_FP64 is 0.
 *
 * Every work-item of a group calls one of these with the same arguments. `group` is a variable of
 * the kernel, declared `local lb_group`. On return group->sum holds the exact result, whatever it
 * held before. Copy it to private memory to round it.
 *
 *   void lb_group_sum_f32(local lb_group *group, ulong n, global const float *x);
 *   void lb_group_dot_f32(local lb_group *group, ulong n, global const float *x,
 *                         global const float *y);
 *   void lb_group_merge(local lb_group *group, ulong n, global const lb_accumulator *parts);
 *
 * The line LB_SUM_KERNELS(f32) defines kernels for a sum in two passes. Launch one of the first two
 * in one dimension, with any number of groups, each of which writes one part. Then launch the third
 * as one group. It rounds the sum of the parts over the divisor, and may be of another type.
 *
 *   kernel void lb_sum_parts_f32(ulong n, global const float *x, global lb_accumulator *parts);
 *   kernel void lb_dot_parts_f32(ulong n, global const float *x, global const float *y,
 *                                global lb_accumulator *parts);
 *   kernel void lb_round_parts_f32(ulong n, global const lb_accumulator *parts, ulong divisor,
 *                                  global float *out);
 *
 * In place of f32 there are also f16 on lb_f16, bf16 on lb_bf16, and f64 on double, or on its bits
 * as ulong where the device has no doubles.
 */
#ifndef LASTBIT_OPENCL_SUMS_H
#define LASTBIT_OPENCL_SUMS_H

#include <lastbit/accumulator.h>
#include <lastbit/kernel/reduce/group.h>

typedef struct lb_group {
    lb_accumulator sum;
    int scratch[LBI_GROUP_SCRATCH];
} lb_group;

#define LBI_STORED_f32 float
#define LBI_STORED_f16 lb_f16
#define LBI_STORED_bf16 lb_bf16
#if LBI_HAS_F64
#define LBI_STORED_f64 double
#else
#define LBI_STORED_f64 ulong
#endif

#define LBI_GROUP_FUNCTIONS(type, kind, word)                                                      \
    LBI_INLINE void lb_group_sum_##type(local lb_group *group, ulong n,                            \
                                        global const LBI_STORED_##type *x)                         \
    {                                                                                              \
        lbi_group_sum(group->sum.words, group->scratch, n, x, x, 0, kind);                         \
    }                                                                                              \
    LBI_INLINE void lb_group_dot_##type(local lb_group *group, ulong n,                            \
                                        global const LBI_STORED_##type *x,                         \
                                        global const LBI_STORED_##type *y)                         \
    {                                                                                              \
        lbi_group_sum(group->sum.words, group->scratch, n, x, y, 1, kind);                         \
    }                                                                                              \
    LBI_INLINE void lbi_store_quotient_##type(lb_accumulator sum, ulong divisor, global void *out) \
    {                                                                                              \
        *(global word *)out = (word)lbi_total_round(sum.words, divisor, kind);                     \
    }
LBI_GROUP_FUNCTIONS(f32, LB_F32, uint)
LBI_GROUP_FUNCTIONS(f16, LB_F16, ushort)
LBI_GROUP_FUNCTIONS(bf16, LB_BF16, ushort)
LBI_GROUP_FUNCTIONS(f64, LB_F64, ulong)

LBI_INLINE void lb_group_merge(local lb_group *group, ulong n, global const lb_accumulator *parts)
{
    lbi_group_merge(group->sum.words, group->scratch, n, (global const long *)parts);
}

#define LB_SUM_KERNELS(type)                                                                       \
    kernel void lb_sum_parts_##type(ulong n, global const LBI_STORED_##type *x,                    \
                                    global lb_accumulator *parts)                                  \
    {                                                                                              \
        local lb_group group;                                                                      \
        ulong first = lbi_share_start(n, 0);                                                       \
        lb_group_sum_##type(&group, lbi_share_start(n, 1) - first, x + first);                     \
        lbi_group_store(parts[get_group_id(0)].words, group.sum.words);                            \
    }                                                                                              \
    kernel void lb_dot_parts_##type(ulong n, global const LBI_STORED_##type *x,                    \
                                    global const LBI_STORED_##type *y,                             \
                                    global lb_accumulator *parts)                                  \
    {                                                                                              \
        local lb_group group;                                                                      \
        ulong first = lbi_share_start(n, 0);                                                       \
        lb_group_dot_##type(&group, lbi_share_start(n, 1) - first, x + first, y + first);          \
        lbi_group_store(parts[get_group_id(0)].words, group.sum.words);                            \
    }                                                                                              \
    kernel void lb_round_parts_##type(ulong n, global const lb_accumulator *parts, ulong divisor,  \
                                      global LBI_STORED_##type *out)                               \
    {                                                                                              \
        local lb_group group;                                                                      \
        lb_group_merge(&group, n, parts);                                                          \
        if (lbi_item() == 0)                                                                       \
            lbi_store_quotient_##type(group.sum, divisor, out);                                    \
    }

#endif
