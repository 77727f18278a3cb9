/* CUDA's approximate instructions on a CPU, each as far off as the PTX manual allows. Bit i of
 * `nudges` says in which direction the i-th of them errs. */
#ifndef LBI_TESTS_NUDGED_H
#define LBI_TESTS_NUDGED_H

#include <lastbit/kernel/target/target.h>

#include <math.h>

#undef LBI_HAS_APPROX
#define LBI_HAS_APPROX 1
#define NUDGE_COUNT 16

static unsigned nudges;

LBI_INLINE float flushed(float a)
{
    return fpclassify(a) == FP_SUBNORMAL ? copysignf(0, a) : a;
}

/* So many floats away from the correctly rounded result. */
LBI_INLINE float off_by_steps(double exact, int instruction, lbi_u32 steps)
{
    float y = flushed((float)exact);
    if (!isnormal(y))
        return y;
    return flushed(lbi_f32_value(lbi_f32_bits(y) + (nudges >> instruction & 1 ? steps : -steps)));
}

/* The farthest float within a relative error. */
LBI_INLINE float off_by_ratio(double exact, int instruction, double error)
{
    double end = exact * (nudges >> instruction & 1 ? 1 + error : 1 - error);
    float y = (float)end;
    return fabs(y - exact) > fabs(end - exact) ? nextafterf(y, (float)exact) : y;
}

LBI_INLINE float lbi_approx_rcp(float a)
{
    return off_by_steps(1.0 / flushed(a), 0, 1);
}

LBI_INLINE float lbi_approx_exp2(float a)
{
    return off_by_steps(exp2((double)a), 1, 2);
}

LBI_INLINE float lbi_approx_sqrt(float a)
{
    return off_by_ratio(sqrt((double)flushed(a)), 2, 0x1p-23);
}

LBI_INLINE float lbi_approx_rsqrt(float a)
{
    return off_by_ratio(1 / sqrt((double)flushed(a)), 3, exp2(-22.9));
}

/* The estimates take only its special values. */
LBI_INLINE float lbi_approx_log2(float a)
{
    return log2f(flushed(a));
}

#endif
