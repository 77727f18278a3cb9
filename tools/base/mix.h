/* Scrambling bits: for shuffles, seeded random numbers and digests. Each step can be undone, so
 * each function is a bijection. The multipliers are the fractions of the square roots of 3, 5
 * and 7, made odd. */
#ifndef LBI_BASE_MIX_H
#define LBI_BASE_MIX_H

#include "base/dialect.h"

#define LBI_ROOT_3 UINT64_C(0xbb67ae8584caa73b)
#define LBI_ROOT_5 UINT64_C(0x3c6ef372fe94f82b)
#define LBI_ROOT_7 UINT64_C(0xa54ff53a5f1d36f1)

/* The committed digests depend on this function. */
LBI_SHARED uint64_t lbi_mix(uint64_t word)
{
    word *= LBI_ROOT_3;
    word ^= word >> 32;
    word *= LBI_ROOT_7;
    return word ^ (word >> 32);
}

/* Permutes the numbers below 2^width, for a width up to 32. */
LBI_SHARED uint32_t lbi_shuffle(uint32_t index, unsigned width)
{
    uint32_t mask = 0xffffffffU >> (32 - width);
    index = (index * (uint32_t)LBI_ROOT_3) & mask;
    index ^= index >> (width / 2);
    index = (index * (uint32_t)LBI_ROOT_7) & mask;
    return index ^ (index >> (width / 2));
}

typedef struct lbi_random {
    uint64_t state;
} lbi_random;

/* A seed has many streams, so that any input can be made without those before it. */
LBI_SHARED lbi_random lbi_random_stream(uint64_t seed, uint64_t stream)
{
    lbi_random random = {lbi_mix(lbi_mix(seed + LBI_ROOT_5) + stream)};
    return random;
}

LBI_SHARED uint32_t lbi_random_bits(lbi_random *random)
{
    random->state += LBI_ROOT_5;
    return (uint32_t)(lbi_mix(random->state ^ (random->state >> 32)) >> 32);
}

/* From `least` to `greatest`, both included. */
LBI_SHARED int lbi_random_int(lbi_random *random, int least, int greatest)
{
    uint64_t choices = (uint32_t)(greatest - least + 1);
    return least + (int)((lbi_random_bits(random) * choices) >> 32);
}

#endif
