/* Philox4x32-10, the counter-based generator of Salmon, Moraes, Dror and Shaw (SC 2011). Scalar.
 *
 * Its words depend only on the seed, the offset and the position, so any thread of any device can
 * make any of them.
 */
#ifndef LBI_REDUCE_PHILOX_H
#define LBI_REDUCE_PHILOX_H

#include <lastbit/kernel/target/target.h>

typedef struct {
    lbi_u32 words[4];
} lbi_random;

/* The key is the seed, and the counter is position + 2^64 offset. */
LBI_INLINE lbi_random lbi_philox(lbi_u64 seed, lbi_u64 offset, lbi_u64 position)
{
    lbi_u32 key[2] = {(lbi_u32)seed, (lbi_u32)(seed >> 32)};
    lbi_random x = {
        {(lbi_u32)position, (lbi_u32)(position >> 32), (lbi_u32)offset, (lbi_u32)(offset >> 32)}};
    LBI_UNROLL
    for (int i = 0; i < 10; i++) {
        lbi_u64 first = (lbi_u64)x.words[0] * 0xd2511f53U;
        lbi_u64 second = (lbi_u64)x.words[2] * 0xcd9e8d57U;
        x.words[0] = (lbi_u32)(second >> 32) ^ x.words[1] ^ key[0];
        x.words[1] = (lbi_u32)second;
        x.words[2] = (lbi_u32)(first >> 32) ^ x.words[3] ^ key[1];
        x.words[3] = (lbi_u32)first;
        key[0] += 0x9e3779b9U;
        key[1] += 0xbb67ae85U;
    }
    return x;
}

#endif
