/* Random doubles for the functions of one operand. Raw bits alone would nearly all be tiny, huge or
 * outside the domain. */
#ifndef LBI_SAMPLING_SAMPLES_F64_H
#define LBI_SAMPLING_SAMPLES_F64_H

#include "oracle/question.h"
#include "sampling/draws.h"

#define LBI_NEAR_LN_2 0.6931471805599453
#define LBI_NEAR_LOG10_2 0.3010299956639812
#define LBI_NEAR_HALF_PI 1.5707963267948966

/* Where a function has work to do. */
typedef struct lbi_terrain {
    double low, high; /* the ends of its busiest range, where it often saturates */
    double landmark;  /* one more place where it changes course */
    double unit;      /* reductions split x at multiples of this over powers of two */
    int least;        /* the exponents of the magnitudes that matter, */
    int greatest;     /* which have either sign if `low` is negative */
} lbi_terrain;

LBI_SHARED lbi_terrain lbi_terrain_at(double low, double high, double landmark, double unit,
                                      int least, int greatest)
{
    lbi_terrain terrain = {low, high, landmark, unit, least, greatest};
    return terrain;
}

/* From underflow to overflow; the landmark gives the least normal result. */
LBI_SHARED lbi_terrain lbi_exponential_terrain(double unit)
{
    return lbi_terrain_at(-1075 * unit, 1024 * unit, -1022 * unit, unit, -56, 9);
}

LBI_SHARED lbi_terrain lbi_terrain_of(lbi_fn function)
{
    switch (function) {
    case LBI_FN_exp2:
        return lbi_exponential_terrain(1);
    case LBI_FN_exp10:
        return lbi_exponential_terrain(LBI_NEAR_LOG10_2);
    case LBI_FN_exp:
    case LBI_FN_sinh:
    case LBI_FN_cosh:
    case LBI_FN_sigmoid:
    case LBI_FN_silu:
    case LBI_FN_softplus:
        return lbi_exponential_terrain(LBI_NEAR_LN_2);
    case LBI_FN_expm1:
        return lbi_terrain_at(-54 * LBI_NEAR_LN_2, 54 * LBI_NEAR_LN_2, 1024 * LBI_NEAR_LN_2,
                              LBI_NEAR_LN_2, -56, 9);
    case LBI_FN_tanh:
        return lbi_terrain_at(-27.5 * LBI_NEAR_LN_2, 27.5 * LBI_NEAR_LN_2, 0, LBI_NEAR_LN_2, -30,
                              4);
    case LBI_FN_erf:
        return lbi_terrain_at(-5.9216, 5.9216, lbi_two_to(-1022), 1, -60, 2);
    case LBI_FN_erfc:
    case LBI_FN_gelu:
    case LBI_FN_gelu_tanh:
        return lbi_terrain_at(-39, 28, 0, 1, -56, 5);
    case LBI_FN_sin:
    case LBI_FN_cos:
    case LBI_FN_tan:
        return lbi_terrain_at(-8 * LBI_NEAR_HALF_PI, 8 * LBI_NEAR_HALF_PI, LBI_NEAR_HALF_PI,
                              LBI_NEAR_HALF_PI, -30, 64);
    case LBI_FN_log1p:
        return lbi_terrain_at(-1, 2, 0, 1, -56, 8);
    case LBI_FN_asin:
    case LBI_FN_acos:
    case LBI_FN_atanh:
        return lbi_terrain_at(-1, 1, 0.5, 1, -56, -1);
    case LBI_FN_log:
    case LBI_FN_log2:
    case LBI_FN_log10:
    case LBI_FN_sqrt:
    case LBI_FN_rsqrt:
    case LBI_FN_acosh:
        return lbi_terrain_at(0, 4, 1, 1, -1023, 1023);
    case LBI_FN_rcp:
        return lbi_terrain_at(-4, 4, lbi_two_to(1023), 1, -1023, 1023);
    default:
        return lbi_terrain_at(-4, 4, 1, 1, -60, 60);
    }
}

/* Mostly within the busiest range. A periodic function gets multiples of every length. */
LBI_SHARED double lbi_random_multiple(lbi_random *random, lbi_terrain terrain)
{
    double step = terrain.unit * lbi_two_to(-lbi_random_int(random, 0, 10));
    if (terrain.unit == LBI_NEAR_HALF_PI && lbi_random_bits(random) & 1)
        return terrain.unit * (double)(1 + lbi_random_short(random, 48));
    return step * rint(lbi_random_real(random, terrain.low, terrain.high) / step);
}

LBI_SHARED uint64_t lbi_sample_double(lbi_random *random, lbi_fn function)
{
    const lbi_encoding type = LBI_AS_F64;
    lbi_terrain terrain = lbi_terrain_of(function);
    int kind = lbi_random_int(random, 0, 15);
    if (kind < 3)
        return lbi_random_operand(random, type);
    if (kind < 7)
        return lbi_bits_of_double(lbi_random_fine(random, type, terrain.low, terrain.high));
    if (kind < 13) {
        int field = 1023 + lbi_random_int(random, terrain.least, terrain.greatest);
        uint64_t bits =
            kind == 7 ? lbi_random_step(random, type, lbi_random_in_binade(random, type, field))
                      : lbi_random_number(random, type, field, field);
        bits = lbi_pattern_abs(type, bits);
        return terrain.low < 0 ? lbi_random_sign(random, type, bits) : bits;
    }
    int which = lbi_random_int(random, 0, 3);
    double end = which ? terrain.high : terrain.low;
    double centre = which > 1 ? terrain.landmark : end;
    if (kind == 13)
        centre = lbi_random_multiple(random, terrain);
    /* A step below zero would make a NaN. */
    uint64_t near = lbi_random_near(random, type, lbi_bits_of_double(centre));
    return centre == 0 ? lbi_random_short(random, 54) : near;
}

#endif
