/* Conversions between the formats, for this target. docs/primitives.md gives the contracts. */
#ifndef LBI_PRIM_CONVERT_H
#define LBI_PRIM_CONVERT_H

#include <lastbit/kernel/prim/prim.h>

/* For scalars and for lanes: the nearest bfloat16 to a number, in the low half. */
#define LBI_ROUND_BF16(a) (((a) + 0x7fffU + ((a) >> 16 & 1)) >> 16)

#if defined(__CUDACC__)
#include <lastbit/kernel/prim/convert_cuda.h>
#elif defined(LBI_SIMD) && defined(__x86_64__)
#include <lastbit/kernel/prim/convert_x86.h>
#elif defined(LBI_SIMD) && defined(__aarch64__)
#include <lastbit/kernel/prim/convert_neon.h>
#else
#include <lastbit/kernel/prim/convert_integer.h>
#endif

#endif
