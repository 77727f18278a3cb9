/* Rough estimates of binary64, for a scalar call on usual operands (target/c_modes.h). They go
 * ahead of the others, and take a third fewer instructions than those in doubles. */
#ifndef LBI_NUMBER_ROUGH_H
#define LBI_NUMBER_ROUGH_H

#include <lastbit/kernel/number/f64.h>

#if LBI_TRIES_DOUBLES || (defined(LBI_DEFAULT_FP_MODES) && LBI_HAS_FUSED && LBI_LANES == 1)
#define LBI_HAS_ROUGH 1
#else
#define LBI_HAS_ROUGH 0
#endif

#if LBI_HAS_ROUGH

#include <lastbit/kernel/target/c_modes.h>
#include <lastbit/kernel/target/c_wide.h>

#include <lastbit/kernel/number/dd.h>

/* The result is hi + v, or hi (1 + v) if it is `relative`, for some v from lo to lo + width. */
typedef struct {
    double hi, lo, width;
    int relative, edge;
} lbi_rough;

/* Whether that decides the rounded result. */
LBI_INLINE int lbi_rough_settles(lbi_rough y, double *result)
{
    double more = lbi_wide_add(y.lo, y.width);
    double below = y.relative ? lbi_wide_mad(y.lo, y.hi, y.hi) : lbi_wide_add(y.hi, y.lo);
    double above = y.relative ? lbi_wide_mad(more, y.hi, y.hi) : lbi_wide_add(y.hi, more);
    *result = below;
    return !LBI_RARELY(y.edge) && !LBI_RARELY(lbi_operand(below) < lbi_operand(above));
}

#define LBI_TRY_ROUGH(op, n)                                                                       \
    {                                                                                              \
        double result;                                                                             \
        if (lbi_rough_settles(op##_f64_rough(LBI_ARGS_##n()), &result))                            \
            return result;                                                                         \
    }

#endif

#endif
