/* The primitives for this target. docs/internals/primitives.md gives their contracts.
 *
 * Target conditionals live in this folder and nowhere else in kernel/.
 */
#ifndef LBI_TARGET_TARGET_H
#define LBI_TARGET_TARGET_H

#if defined(__CUDACC__)
#include <lastbit/kernel/target/cuda.h>
#elif defined(__OPENCL_C_VERSION__)
#include <lastbit/kernel/target/opencl.h>
#elif defined(LBI_SIMD) && defined(__x86_64__)
#include <lastbit/kernel/target/x86.h>
#elif defined(LBI_SIMD) && defined(__aarch64__)
#include <lastbit/kernel/target/neon.h>
#else
#include <lastbit/kernel/target/c.h>
#endif

LBI_INLINE lbi_u32 lbi_top(lbi_u64 a)
{
    return (lbi_u32)(a >> 32);
}

/* Those on which the catalogue may put an estimate in pairs first. */
#ifndef LBI_ON_AVX512
#define LBI_ON_AVX512 0
#endif
#ifndef LBI_ON_AVX2
#define LBI_ON_AVX2 0
#endif
#ifndef LBI_ON_PTX
#define LBI_ON_PTX 0
#endif

#ifndef LBI_PLACE
#define LBI_PLACE(type) type *
#define LBI_PLACE_OF(pointer) (pointer)
#define LBI_AT(type, place) (place)
#endif

#ifndef LBI_TRIES_DOUBLES
#define LBI_TRIES_DOUBLES 0
#endif
#ifndef LBI_HAS_FLOATS
#define LBI_HAS_FLOATS 0
#endif
#ifndef LBI_HAS_FUSED
#define LBI_HAS_FUSED 0
#endif
#ifndef LBI_HAS_MUL_HIGH
#define LBI_HAS_MUL_HIGH 0
#endif
#ifndef LBI_HAS_APPROX
#define LBI_HAS_APPROX 0
#endif
#ifndef LBI_HAS_WIDE_SEEDS
#define LBI_HAS_WIDE_SEEDS 0
#endif
#ifndef LBI_HAS_NATIVE
#define LBI_HAS_NATIVE 0
#endif
#define LBI_HAS_FAST (LBI_HAS_FLOATS || LBI_HAS_NATIVE)
/* An exact result may rest on floats only where it could on doubles: under known modes. */
#if LBI_HAS_FLOATS && LBI_HAS_WIDE && !defined(LB_INTEGER_ONLY)
#define LBI_HAS_SINGLE 1
#else
#define LBI_HAS_SINGLE 0
#endif

#endif
