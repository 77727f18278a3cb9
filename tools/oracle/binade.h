/* The binade of the exact result, whose ULP measures an error. Beside a power of two the filter
 * cannot tell: for a tiny x its cos(x) is 1, where the ULP is twice that of the exact value. */
#ifndef LBI_ORACLE_BINADE_H
#define LBI_ORACLE_BINADE_H

#include "oracle/formulas.h"

/* In a double's ULP. That is at least 2^-35, relative, and so more than any guess's margin. */
#define LBI_BINADE_DOUBT ((uint64_t)1 << 18)

/* The power of two at or below a magnitude, or the one that is within doubt above it. */
LBI_SHARED double lbi_power_near(double value)
{
    return lbi_double_of_bits((lbi_bits_of_double(value) + LBI_BINADE_DOUBT) &
                              lbi_infinity_of(LBI_AS_F64));
}

/* Whether the filter's value is so near a power of two. The ULP is the same on both sides of the
 * least normal. */
LBI_SHARED bool lbi_binade_in_doubt(lbi_encoding type, double value)
{
    uint64_t fraction = (lbi_bits_of_double(value) + LBI_BINADE_DOUBT) << 12 >> 12;
    uint64_t large = fabs(value) > 1.5 * lbi_two_to(1 - lbi_bias_of(type));
    return (fraction < 2 * LBI_BINADE_DOUBT) & large;
}

/* The guess, moved to its side of `power`. */
LBI_SHARED double lbi_on_side(double value, double power, bool below)
{
    double before = lbi_double_of_bits(lbi_bits_of_double(power) - 1);
    return copysign(below ? fmin(fabs(value), before) : fmax(fabs(value), power), value);
}

/* For a guess whose binade is in doubt: one as good that has the exact result's binade, or 0 if
 * only MPFR can tell. The cases here are those where a function stays beside a power of two over
 * whole binades of an operand. What is left are single inputs, such as sin(2^-40) and cbrt(8). */
LBI_SHARED double lbi_guess_in_binade(lbi_fn function, double x, double y, double value)
{
    double power = lbi_power_near(value);
    bool at_one = power == 1;
    bool known = at_one;
    bool below = false;
    switch (function) {
    case LBI_FN_exp:
    case LBI_FN_exp2:
    case LBI_FN_exp10:
        below = x < 0;
        break;
    case LBI_FN_sin:
    case LBI_FN_cos:
    case LBI_FN_tanh:
    case LBI_FN_erf:
        below = x != 0 && !lbi_is_infinite(x);
        break;
    case LBI_FN_cosh:
        break;
    case LBI_FN_expm1:
        known = at_one && x < 0;
        below = !lbi_is_infinite(x);
        break;
    case LBI_FN_erfc:
        known = power >= 1;
        below = at_one ? x > 0 : !lbi_is_infinite(x);
        break;
    case LBI_FN_sigmoid:
        known = power >= 0.5;
        below = at_one ? !lbi_is_infinite(x) : x < 0;
        break;
    case LBI_FN_pow:
        below = (fabs(x) < 1 && y > 0) || (fabs(x) > 1 && y < 0);
        break;
    case LBI_FN_atan2:
        known = fabs(x) == power * y;
        below = true;
        break;
    case LBI_FN_hypot:
        known = fabs(x) == power || fabs(y) == power;
        break;
    /* These guesses are never on the wrong side. */
    case LBI_FN_add:
    case LBI_FN_sub:
    case LBI_FN_mul:
    case LBI_FN_div:
    case LBI_FN_fma:
    case LBI_FN_fmod:
    case LBI_FN_mod:
    case LBI_FN_floordiv:
    case LBI_FN_convert:
        return value;
    default:
        known = false;
    }
    return known ? lbi_on_side(value, power, below) : 0;
}

#endif
