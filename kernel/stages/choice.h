/* Which estimates are in use, of those that the target has. Each operation takes the first that it
 * has of: doubles or the hardware's division, pairs of floats, integers. On the targets that its
 * row of the catalogue names, the pairs go first.
 */
#ifndef LBI_STAGES_CHOICE_H
#define LBI_STAGES_CHOICE_H

#include <lastbit/kernel/target/target.h>

#if !defined(LB_INTEGER_ONLY)
#define LBI_CHOOSE_WIDE LBI_USE_WIDE
#define LBI_CHOOSE_DIVISION LBI_HAS_DIVISION
#define LBI_CHOOSE_PAIRS LBI_HAS_PAIRS
#elif LBI_LANES > 1
#error "lastbit: the integer estimates have one lane; remove LB_INTEGER_ONLY from this build"
#elif defined(LB_USE_FP64) && LB_USE_FP64
#error "lastbit: LB_INTEGER_ONLY and LB_USE_FP64=1 contradict each other; remove one of them"
#else
#define LBI_CHOOSE_WIDE 0
#define LBI_CHOOSE_DIVISION 0
#define LBI_CHOOSE_PAIRS 0
#endif

/* In f64 the other choice is the accurate pass, which even slow doubles beat. */
#if defined(LB_INTEGER_ONLY) || (defined(LB_USE_FP64) && !LB_USE_FP64)
#define LBI_CHOOSE_F64 0
#else
#define LBI_CHOOSE_F64 LBI_HAS_FUSED
#endif

#endif
