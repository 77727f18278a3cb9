/* Telling whether bytes have changed, by FNV-1a in 64 bits. A change to any one byte always shows,
 * but it resists no attacker. Shard files hold these hashes, so the function is fixed. */
#ifndef LBI_BASE_HASH_H
#define LBI_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define LBI_HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t lbi_hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

#endif
