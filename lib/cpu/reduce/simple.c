/* The functions of <lastbit/sums.h>. */
#include <lastbit/sums.h>

#include "line.h"

#define DEFINE(name, T, type)                                                                      \
    static T sum_##name(size_t n, const T *x, const T *y, uint64_t divisor)                        \
    {                                                                                              \
        T out;                                                                                     \
        lbi_line_sum((int64_t)n, (lbi_line){x, type, 1}, y ? &(lbi_line){y, type, 1} : NULL,       \
                     divisor, type, &out);                                                         \
        return out;                                                                                \
    }                                                                                              \
    T lb_sum_##name(size_t n, const T *x)                                                          \
    {                                                                                              \
        return sum_##name(n, x, NULL, 1);                                                          \
    }                                                                                              \
    T lb_mean_##name(size_t n, const T *x)                                                         \
    {                                                                                              \
        return sum_##name(n, x, NULL, n);                                                          \
    }                                                                                              \
    T lb_dot_##name(size_t n, const T *x, const T *y)                                              \
    {                                                                                              \
        return sum_##name(n, x, y, 1);                                                             \
    }                                                                                              \
    T lb_sum_squares_##name(size_t n, const T *x)                                                  \
    {                                                                                              \
        return sum_##name(n, x, x, 1);                                                             \
    }

DEFINE(f32, float, LB_F32)
DEFINE(f16, lb_f16, LB_F16)
DEFINE(bf16, lb_bf16, LB_BF16)
DEFINE(f64, double, LB_F64)
