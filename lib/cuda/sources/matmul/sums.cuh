/* Where the products of residues are read from and stored. A plane is one modulus of one entry of
 * the batch. */
#pragma once

#include <lastbit/kernel/target/target.h>

#include "matmul/arguments.h"

#define DEVICE __device__ __forceinline__

DEVICE const unsigned char *blocks_of(const lbi_mm_side &side, int depth, int plane, int block)
{
    return side.residues + ((lbi_i64)plane * side.blocks + block) * depth * LBI_MM_BLOCK_BYTES;
}

DEVICE unsigned shared_address(const void *pointer)
{
    return __cvta_generic_to_shared(pointer);
}

/* Reduces a warp's 16 rows by 32 columns, and adds them to the sums over earlier factors. They stay
 * in the tensor cores' order: word j of lane 4 g + t has columns 8 j + 2 t and the next, of row g
 * and then of row g + 8. */
DEVICE void store_sums(const lbi_mm_panel &panel, const lbi_mm_modulus &modulus, int moduli,
                       int plane, int row, int column, const lbi_u32 *sums)
{
    constexpr int PATCHES = LBI_MM_BLOCK / LBI_MM_PATCH;
    lbi_i64 strip = (lbi_i64)(plane / moduli) * panel.a.blocks * PATCHES + row / LBI_MM_PATCH;
    lbi_i64 patch = strip * panel.b.blocks * PATCHES + column / LBI_MM_PATCH;
    uint4 *to = (uint4 *)panel.sums + (patch * moduli + plane % moduli) * 64 +
                row % LBI_MM_PATCH * 2 + threadIdx.x % 32;
    uint4 old = panel.start ? *to : uint4{};
    lbi_u32 words[4] = {old.x, old.y, old.z, old.w};
    LBI_UNROLL
    for (int j = 0; j < 4; j++) {
        lbi_u32 bytes[4];
        LBI_UNROLL
        for (int i = 0; i < 4; i++) {
            lbi_u32 sum = sums[4 * j + i] + __byte_perm(words[j], 0, 0x4440 + i);
            /* The quotient may be one too many, and then the difference wraps around. */
            lbi_u32 rest = sum - __umulhi(sum, modulus.inverse) * modulus.value;
            bytes[i] = min(rest, rest + modulus.value);
        }
        words[j] = __byte_perm(__byte_perm(bytes[0], bytes[1], 0x40),
                               __byte_perm(bytes[2], bytes[3], 0x40), 0x5410);
    }
    *to = {words[0], words[1], words[2], words[3]};
}
