/* Conversions between the formats, for this target. See docs/internals/primitives.md. */
#ifndef LBI_TARGET_CONVERT_H
#define LBI_TARGET_CONVERT_H

#include <lastbit/kernel/target/target.h>

/* For scalars and for lanes: the nearest bfloat16 to a number, in the low half. */
#define LBI_ROUND_BF16(a) (((a) + 0x7fffU + ((a) >> 16 & 1)) >> 16)

#if defined(__CUDACC__)
#include <lastbit/kernel/target/convert_cuda.h>
#elif defined(LBI_SIMD) && defined(__x86_64__)
#include <lastbit/kernel/target/convert_x86.h>
#elif defined(LBI_SIMD) && defined(__aarch64__)
#include <lastbit/kernel/target/convert_neon.h>
#else
#include <lastbit/kernel/target/convert_integer.h>
#endif

#endif
