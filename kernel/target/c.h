/* Primitives in plain C, one lane.
 *
 * The default is integer arithmetic, which no flag or floating-point mode can touch. Floats then
 * serve as seeds alone, which the integers check. liblastbit sets the modes around each call, and
 * says so with LBI_DEFAULT_FP_MODES; it gets doubles, unless LB_USE_FP64 is 0.
 */
#ifndef LBI_TARGET_C_H
#define LBI_TARGET_C_H

#include <lastbit/kernel/target/host.h>

#include <lastbit/kernel/target/one_lane.h>

#include <lastbit/kernel/target/by_bits.h>

#if defined(LBI_DEFAULT_FP_MODES) && (!defined(LB_USE_FP64) || LB_USE_FP64)
#define LBI_HAS_WIDE 1
#elif defined(LB_USE_FP64) && LB_USE_FP64
#error "lastbit: in C, doubles depend on the thread's modes; remove LB_USE_FP64, or link liblastbit"
#else
#define LBI_HAS_WIDE 0
#endif
#define LBI_USE_WIDE LBI_HAS_WIDE
#define LBI_HAS_DIVISION LBI_HAS_WIDE
#define LBI_HAS_PAIRS 0

/* Other code can still try doubles first, where c_modes.h allows them (stages/f64.h). */
#if !LBI_HAS_WIDE && !defined(LB_USE_FP64) && !defined(LB_INTEGER_ONLY) &&                         \
    !defined(LBI_PLAIN_C) && defined(__GNUC__) && defined(__linux__) && __STDC_HOSTED__ &&         \
    !defined(__HIP__) && (defined(__aarch64__) || (defined(__x86_64__) && defined(__SSE2_MATH__)))
#define LBI_TRIES_DOUBLES 1
#endif

LBI_INLINE lbi_u32 lbi_rcp_seed(lbi_u32 a)
{
    return lbi_f32_bits(1.0F / lbi_f32_value(a));
}

/* Halving the exponent is within 9%, and three of Newton's steps then need no libm. */
LBI_INLINE lbi_u32 lbi_rsqrt_seed(lbi_u32 a)
{
    float half = 0.5F * lbi_f32_value(a);
    float r = lbi_f32_value(0x3f800000U / 2 * 3 - a / 2);
    for (int step = 0; step < 3; step++)
        r += r * (0.5F - half * r * r);
    return lbi_f32_bits(r);
}

#if defined(__GNUC__) && (defined(__FMA__) || defined(__aarch64__)) && !defined(LBI_PLAIN_C)
#include <lastbit/kernel/target/c_floats.h>
#endif

#if LBI_HAS_WIDE
#include <lastbit/kernel/target/c_wide.h>

#include <lastbit/kernel/target/c_f32.h>
#endif

#endif
