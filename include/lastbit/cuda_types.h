/* Lets the 16-bit functions take CUDA's own types, alone or in packed pairs. Only templates touch
 * them, so <cuda_fp16.h> and <cuda_bf16.h> may come before this, after it, or not at all. */
#ifndef LASTBIT_CUDA_TYPES_H
#define LASTBIT_CUDA_TYPES_H

#include <lastbit/kernel/stages/define.h>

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

#define LBI_OVERLOAD_CONVERSION(from, to)                                                          \
    template <class T, class = typename lbi_holds<lb_##from, T>::one>                              \
    LBI_ANYWHERE LBI_TYPE_##to lb_##from##_to_##to(T x)                                            \
    {                                                                                              \
        return lb_##from##_to_##to(lbi_first_of<lb_##from>(x));                                    \
    }

#endif
