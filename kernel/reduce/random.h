/* What every device needs to turn Philox's words into a random tensor. Scalar, in integers. */
#ifndef LBI_REDUCE_RANDOM_H
#define LBI_REDUCE_RANDOM_H

#include <lastbit/kernel/reduce/philox.h>

/* The first three are the variates of variates.h. */
typedef enum {
    LBI_UNIFORM,
    LBI_NORMAL,
    LBI_EXPONENTIAL,
    LBI_RANDOM_INTEGERS,
    LBI_BERNOULLI,
    LBI_DROPOUT,
    LBI_DROPOUT_BACKWARD
} lbi_random_kind;

enum {
    LBI_RANDOM_OUT,
    LBI_RANDOM_X,
    LBI_RANDOM_MASK,
    LBI_RANDOM_VIEWS
};

typedef struct {
    /* Element i takes its words from lbi_philox(key[0], key[1], ...), after those of i - 1. */
    lbi_u64 key[2];
    const lbi_u64 *key_at; /* NULL, or the key in the device's memory */
    /* The bits of numbers in the working type. For integers, the count and the least. */
    lbi_u64 scale, shift;
    lbi_u64 least, greatest;
    lbi_u64 threshold; /* a chance times 2^32 */
} lbi_random_options;

/* Whether the event that has the threshold's chance happens. */
LBI_INLINE int lbi_happens(lbi_u32 word, lbi_u64 threshold)
{
    return (word < (lbi_u32)threshold) | (int)(threshold >> 32);
}

LBI_INLINE lbi_u64 lbi_joined_words(const lbi_u32 *words)
{
    return (lbi_u64)words[1] << 32 | words[0];
}

/* floor(count * the four words / 2^128), where a count of 0 stands for 2^64. */
LBI_INLINE lbi_u64 lbi_integer_below(const lbi_u32 *words, lbi_u64 count)
{
    lbi_u64 high = lbi_joined_words(words + 2);
    lbi_u64 middle = lbi_mul_high(lbi_joined_words(words), count);
    return count ? lbi_mul_high(high, count) + (high * count + middle < middle) : high;
}

/* Keeps the bits of a number, which is not NaN, between those of two others. */
#define LBI_DEFINE_CLAMP(name, Word, Signed)                                                       \
    LBI_INLINE Word name(Word a, Word least, Word greatest)                                        \
    {                                                                                              \
        Word size = (Word)-1 >> 1;                                                                 \
        Signed order = (Signed)((Signed)a < 0 ? a ^ size : a);                                     \
        Signed lowest = (Signed)((Signed)least < 0 ? least ^ size : least);                        \
        Signed highest = (Signed)((Signed)greatest < 0 ? greatest ^ size : greatest);              \
        return order < lowest ? least : order > highest ? greatest : a;                            \
    }
LBI_DEFINE_CLAMP(lbi_clamp_32, lbi_u32, int)
LBI_DEFINE_CLAMP(lbi_clamp_64, lbi_u64, lbi_i64)

#endif
