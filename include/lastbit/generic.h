/* lb_pow(x, y), lb_pow_fast(x, y) and so on for C11 and C++, which pick the function by the type.
 * Include <lastbit/lastbit.h>, which includes this.
 *
 * All operands must have one type. Nothing is converted, so nothing can be rounded or truncated on
 * the way in.
 */
#ifndef LASTBIT_GENERIC_H
#define LASTBIT_GENERIC_H

#include <lastbit/types.h>

#define LBI_GENERIC_RULE                                                                           \
    "lastbit: the operands must be all double, all float, all f16 or all bf16; integers have no "  \
    "functions, so write 2.0 or 2.0f for 2, or convert with lb_f64_to_f32, lb_f16_to_f32 and so "  \
    "on"
#define LBI_NO_F64(name)                                                                           \
    "lastbit: " #name " is not available for double; write 2.0f for 2.0, or convert with "         \
    "lb_f64_to_f32"

#if defined(__cplusplus)

#include <lastbit/kernel/generated/catalog.h>

#if defined(__CUDACC__)
#define LBI_GENERIC_INLINE LBI_ANYWHERE
#else
#define LBI_GENERIC_INLINE static inline
#endif

/* Spares the templates an enclosing extern "C". */
extern "C++" {

/* The number of a type's format, or 0. */
template <class T> struct lbi_format_of {
    enum {
        value = 0
    };
};
#define LBI_FORMAT_OF(type, number)                                                                \
    template <> struct lbi_format_of<type> {                                                       \
        enum {                                                                                     \
            value = (number)                                                                       \
        };                                                                                         \
    };
LBI_FORMAT_OF(float, 1)
LBI_FORMAT_OF(lb_f16, 2)
LBI_FORMAT_OF(lb_bf16, 3)
LBI_FORMAT_OF(double, 4)
#if defined(__CUDACC__)
LBI_FORMAT_OF(float2, 1)
LBI_FORMAT_OF(float4, 1)
LBI_FORMAT_OF(__half, 2)
LBI_FORMAT_OF(__half2, 2)
LBI_FORMAT_OF(__nv_bfloat16, 3)
LBI_FORMAT_OF(__nv_bfloat162, 3)
#endif

template <class X, class Y = X, class Z = X> struct lbi_common_format : lbi_format_of<void> {
};
template <class X> struct lbi_common_format<X, X, X> : lbi_format_of<X> {
};

template <bool chosen, class T> struct lbi_only_if {
};
template <class T> struct lbi_only_if<true, T> {
    typedef T type;
};

/* `type` is X if the operands have that format. */
template <int format, class X, class... Rest>
struct lbi_pick : lbi_only_if<lbi_common_format<X, Rest...>::value == format, X> {
    static_assert(format != 1 || lbi_common_format<X, Rest...>::value != 0, LBI_GENERIC_RULE);
};

/* A number that has a namespace, so that a call also finds a function that is emitted later. */
template <class T> struct lbi_late {
    T value;
#if defined(__CUDACC_RTC__)
    __device__
#elif defined(__CUDACC__)
    __host__ __device__
#endif
    operator T() const
    {
        return value;
    }
};

/* How an operand of format 1 is passed on. */
template <class T> struct lbi_passed {
    typedef T type;
};
template <> struct lbi_passed<float> {
    typedef lbi_late<float> type;
};
#define LBI_PASSED(x)                                                                              \
    typename lbi_passed<X>::type                                                                   \
    {                                                                                              \
        x                                                                                          \
    }

#define LBI_GENERIC_AS(name, format, call)                                                         \
    template <class X, class... Rest>                                                              \
    LBI_GENERIC_INLINE typename lbi_pick<format, X, Rest...>::type name(X x, Rest... rest)         \
    {                                                                                              \
        return call;                                                                               \
    }
#define LBI_GENERIC(name, mode)                                                                    \
    LBI_GENERIC_AS(name##mode, 1, name##_f32##mode(LBI_PASSED(x), LBI_PASSED(rest)...))            \
    LBI_GENERIC_AS(name##mode, 2, name##_f16##mode(x, rest...))                                    \
    LBI_GENERIC_AS(name##mode, 3, name##_bf16##mode(x, rest...))
#define LBI_GENERIC_OP(op, n)                                                                      \
    LBI_GENERIC(lb_##op, ) LBI_GENERIC(lb_##op, _vendor) LBI_GENERIC(lb_##op, _fast)
LBI_OPS(LBI_GENERIC_OP)

#define LBI_GENERIC_F64(name, mode)                                                                \
    LBI_GENERIC_AS(name##mode, 4, name##_f64##mode(lbi_late<X>{x}, lbi_late<X>{rest}...))
#define LBI_GENERIC_F64_OP(op, n)                                                                  \
    LBI_GENERIC_F64(lb_##op, ) LBI_GENERIC_F64(lb_##op, _vendor) LBI_GENERIC_F64(lb_##op, _fast)
LBI_F64_OPS(LBI_GENERIC_F64_OP)

#define LBI_REFUSE_F64(name)                                                                       \
    template <class X, class... Rest>                                                              \
    LBI_GENERIC_INLINE typename lbi_pick<4, X, Rest...>::type name(X x, Rest...)                   \
    {                                                                                              \
        static_assert(sizeof(X) == 0, LBI_NO_F64(name));                                           \
        return x;                                                                                  \
    }
#define LBI_REFUSE_F64_OP(op, n)                                                                   \
    LBI_REFUSE_F64(lb_##op) LBI_REFUSE_F64(lb_##op##_vendor) LBI_REFUSE_F64(lb_##op##_fast)
LBI_NO_F64_OPS(LBI_REFUSE_F64_OP)
}

#else

/* One bit for each type. */
#define LBI_TYPE_BIT(x) _Generic((x), float : 1, lb_f16 : 2, lb_bf16 : 4, double : 8, default : 16)

/* `widest` is 64 if the operation has f64, and otherwise 32. */
#define LBI_GENERIC(name, mode, widest, x, type_bits)                                              \
    ((void)sizeof(struct {                                                                         \
         _Static_assert((1U << (type_bits) & (1 << 1 | 1 << 2 | 1 << 4 | 1 << 8)) != 0,            \
                        LBI_GENERIC_RULE);                                                         \
         _Static_assert((widest) == 64 || (type_bits) != 8, LBI_NO_F64(name));                     \
         char unused;                                                                              \
     }),                                                                                           \
     _Generic((x), lb_f16                                                                          \
              : name##_f16##mode, lb_bf16                                                          \
              : name##_bf16##mode, double                                                          \
              : name##_f##widest##mode, default                                                    \
              : name##_f32##mode))
#define LBI_GENERIC_1(name, mode, widest, x) LBI_GENERIC(name, mode, widest, x, LBI_TYPE_BIT(x))(x)
#define LBI_GENERIC_2(name, mode, widest, x, y)                                                    \
    LBI_GENERIC(name, mode, widest, x, LBI_TYPE_BIT(x) | LBI_TYPE_BIT(y))(x, y)
#define LBI_GENERIC_3(name, mode, widest, x, y, z)                                                 \
    LBI_GENERIC(name, mode, widest, x, LBI_TYPE_BIT(x) | LBI_TYPE_BIT(y) | LBI_TYPE_BIT(z))(x, y, z)

#include <lastbit/generic_names.h>

#endif

#endif
