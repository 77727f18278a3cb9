/* Lets the functions take CUDA's own types: float2, float4, and the 16-bit ones, alone or in packed
 * pairs. Only templates touch them, so <cuda_fp16.h> and <cuda_bf16.h> may come before this, after
 * it, or not at all. */
#ifndef LASTBIT_CUDA_TYPES_H
#define LASTBIT_CUDA_TYPES_H

#include <lastbit/kernel/stages/cuda_lanes.h>
#include <lastbit/kernel/stages/define.h>

struct float2;
struct float4;
struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

/* If T holds numbers of the type Plain: `any` is T, and so is `one` unless T is a pair. */
template <class Plain, class T> struct lbi_holds {
};
#define LBI_HOLDS(type, single, pair)                                                              \
    template <> struct lbi_holds<type, single> {                                                   \
        typedef single any, one;                                                                   \
    };                                                                                             \
    template <> struct lbi_holds<type, pair> {                                                     \
        typedef pair any;                                                                          \
    };
LBI_HOLDS(lb_f16, __half, __half2)
LBI_HOLDS(lb_bf16, __nv_bfloat16, __nv_bfloat162)
template <> struct lbi_holds<float, float2> {
    typedef float2 any;
    typedef float lane;
};
template <> struct lbi_holds<float, float4> {
    typedef float4 any;
    typedef float lane;
};

template <class T> struct lbi_word_for {
    typedef unsigned short type;
};
template <> struct lbi_word_for<__half2> {
    typedef lbi_u32 type;
};
template <> struct lbi_word_for<__nv_bfloat162> {
    typedef lbi_u32 type;
};

template <class T> LBI_ANYWHERE lbi_u32 lbi_word_of(const T &x)
{
    typename lbi_word_for<T>::type word;
    memcpy(&word, (const void *)&x, sizeof word);
    return word;
}

template <class T> LBI_ANYWHERE T lbi_from_word(lbi_u32 bits)
{
    typename lbi_word_for<T>::type word = (typename lbi_word_for<T>::type)bits;
    T x;
    memcpy((void *)&x, &word, sizeof word);
    return x;
}

template <class Plain, class T> LBI_ANYWHERE Plain lbi_first_of(const T &x)
{
    return lbi_from_word<Plain>(lbi_word_of(x));
}

template <class Plain, class T> LBI_ANYWHERE Plain lbi_second_of(const T &x)
{
    return lbi_from_word<Plain>(lbi_word_of(x) >> 16);
}

/* The result's word: from a call for each number, or from the device's functions on words. */
#define LBI_APART(name, plain, n)                                                                  \
    (name(LBI_ARGS_##n(lbi_first_of<plain>)).bits |                                                \
     (sizeof(T) == 4 ? (lbi_u32)name(LBI_ARGS_##n(lbi_second_of<plain>)).bits << 16 : 0))
#define LBI_TOGETHER(inner, n)                                                                     \
    (sizeof(T) == 4 ? inner##_2(LBI_ARGS_##n(lbi_word_of)) : inner(LBI_ARGS_##n(lbi_word_of)))

#define LBI_OVERLOAD(name, plain, n, word)                                                         \
    template <class T> LBI_ANYWHERE typename lbi_holds<plain, T>::any name(LBI_PARAMS_##n(T))      \
    {                                                                                              \
        return lbi_from_word<T>(word);                                                             \
    }
#define LBI_OVERLOAD_MODES(name, op, plain, n)                                                     \
    LBI_OVERLOAD(name, plain, n,                                                                   \
                 LBI_EITHER_SIDE(LBI_TOGETHER(op##_exact, n), LBI_APART(name, plain, n)))          \
    LBI_OVERLOAD(name##_fast, plain, n,                                                            \
                 LBI_EITHER_SIDE(LBI_TOGETHER(op##_fast, n), LBI_APART(name##_fast, plain, n)))    \
    LBI_OVERLOAD(name##_vendor, plain, n, LBI_APART(name##_vendor, plain, n))

/* Of generic.h: through it a call also finds a vendor function that is emitted later. */
template <class T> struct lbi_late;

/* A lane of a float2 or a float4. */
template <class T>
LBI_ANYWHERE lbi_late<typename lbi_holds<float, T>::lane> lbi_lane(const T &x, unsigned i)
{
    return {((const float *)&x)[i]};
}
#define LBI_LANE(x) lbi_lane(x, i)

/* Gives x the results of a call for each lane. */
#define LBI_LANES_APART(name, n)                                                                   \
    for (unsigned i = 0; i < sizeof x / sizeof(float); i++)                                        \
    ((float *)&x)[i] = name(LBI_ARGS_##n(LBI_LANE))

/* The same for an exact function on the device, with one branch. */
template <int few, class Estimate, class Exact, class T, class... Rest>
LBI_INLINE T lbi_together(Estimate estimate, Exact exact, T x, Rest... rest)
{
    constexpr int lanes = sizeof x / sizeof(float);
    lbi_u32 in[lanes][1 + sizeof...(Rest)];
    lbi_u32 out[lanes];
    LBI_EACH(i, lanes)
    {
        const float operands[] = {lbi_lane(x, i), lbi_lane(rest, i)...};
        memcpy(in[i], operands, sizeof operands);
    }
    lbi_join_few<few>(in, out, estimate, exact);
    memcpy(&x, out, sizeof x);
    return x;
}

#define LBI_LANES_TOGETHER(op, n)                                                                  \
    x = lbi_together<op##_f32_marks_few>(LBI_STAGE(op##_f32_estimate, n),                          \
                                         LBI_STAGE(op##_f32_exact, n), LBI_ARGS_##n())

#define LBI_OVERLOAD_LANES(name, n, work)                                                          \
    template <class T> LBI_ANYWHERE typename lbi_holds<float, T>::any name(LBI_PARAMS_##n(T))      \
    {                                                                                              \
        work;                                                                                      \
        return x;                                                                                  \
    }
#define LBI_OVERLOAD_FLOATS(name, op, n)                                                           \
    LBI_OVERLOAD_LANES(name, n,                                                                    \
                       LBI_EITHER_SIDE(LBI_LANES_TOGETHER(op, n), LBI_LANES_APART(name, n)))       \
    LBI_OVERLOAD_LANES(                                                                            \
        name##_fast, n,                                                                            \
        LBI_EITHER_SIDE(op##_if_fast(LBI_LANES_APART(name##_fast, n), x = name(LBI_ARGS_##n())),   \
                        LBI_LANES_APART(name##_fast, n)))                                          \
    LBI_OVERLOAD_LANES(name##_vendor, n, LBI_LANES_APART(name##_vendor, n))

#define LBI_OVERLOAD_CONVERSION(from, to)                                                          \
    template <class T, class = typename lbi_holds<lb_##from, T>::one>                              \
    LBI_ANYWHERE LBI_TYPE_##to lb_##from##_to_##to(T x)                                            \
    {                                                                                              \
        return lb_##from##_to_##to(lbi_first_of<lb_##from>(x));                                    \
    }

#endif
