/* Seeded doubles, from where the error of an estimate may be at its largest, and what else the
 * tests of those estimates share. */
#ifndef LBI_TESTS_INPUTS_F64_H
#define LBI_TESTS_INPUTS_F64_H

#include <math.h>
#include <stdio.h>

#include <mpfr.h>

#include "base/mix.h"

typedef struct {
    double x, y;
} input;

enum {
    POSITIVE,
    SIGNED,
    SMALL,
    ORDINARY_KINDS,
    LARGE = ORDINARY_KINDS,
    ANY_EXPONENT,
    RANGE_END,
    NEAR_ONE,
    BOUNDARY,
    NEAR_ZERO_OF_TRIG,
    KINDS
};

static const char *const kind_names[ORDINARY_KINDS] = {"positive", "signed", "small"};

/* Every bit of the result is random, however near zero it is. */
static inline double draw_between(lbi_random *random, double least, double most)
{
    double coarse = least + (most - least) * ldexp(lbi_random_bits(random), -32);
    return coarse + (most - least) * ldexp(lbi_random_bits(random) + 1.0 / 3, -64);
}

/* Of either sign, in any binade from 2^least to 2^most. */
static inline double draw_binade(lbi_random *random, int least, int most)
{
    double size = draw_between(random, 1, 2);
    size = ldexp(size, lbi_random_int(random, least, most));
    return lbi_random_bits(random) & 1 ? -size : size;
}

/* Beside x: a few doubles away, or up to 2^-8 of it. */
static inline double draw_near(lbi_random *random, double x)
{
    return x + x * draw_binade(random, -54, lbi_random_bits(random) & 1 ? -50 : -9);
}

/* Tables step by a power of two times one of these. */
static inline double draw_unit(lbi_random *random)
{
    const double units[] = {1, log(2), log10(2), acos(-1)};
    return units[lbi_random_int(random, 0, 3)];
}

static inline double draw_x(lbi_random *random, int kind)
{
    switch (kind) {
    case POSITIVE:
        return draw_between(random, 0.01, 10);
    case SIGNED:
        return draw_between(random, -5, 5);
    case SMALL:
        return draw_binade(random, -20, -1);
    case LARGE:
        return draw_binade(random, 0, lbi_random_bits(random) & 1 ? 10 : 64);
    case ANY_EXPONENT:
        return lbi_random_bits(random) & 1 ? draw_binade(random, -1074, 1022)
                                           : draw_binade(random, -64, -10);
    case RANGE_END: {
        double power = lbi_random_bits(random) & 1 ? draw_between(random, -1080, -1018)
                                                   : draw_between(random, 1020, 1025);
        return power * draw_unit(random);
    }
    case NEAR_ONE: {
        double one = lbi_random_bits(random) & 3 ? 1 : -1;
        return one + draw_binade(random, -53, -2);
    }
    case BOUNDARY: {
        double steps = round(draw_binade(random, 0, lbi_random_bits(random) & 1 ? 10 : 19));
        steps = ldexp(steps, -lbi_random_int(random, 1, 11));
        return draw_near(random, steps * draw_unit(random));
    }
    default:
        return round(draw_binade(random, 0, 40)) * acos(0);
    }
}

/* Unless the input is ordinary, y takes x^y over the whole range; it is whole where x < 0. */
static inline input draw_input(lbi_random *random, int kind)
{
    input in = {draw_x(random, kind), 0};
    in.y = kind < ORDINARY_KINDS ? draw_between(random, -5, 5)
                                 : draw_between(random, -750, 715) / log(fabs(in.x));
    if (kind >= ORDINARY_KINDS && in.x < 0)
        in.y = round(in.y);
    return in;
}

typedef int exact_function(mpfr_t, const mpfr_t, const mpfr_t);

static inline void evaluate(mpfr_t result, exact_function *function, input in)
{
    MPFR_DECL_INIT(x, 53);
    MPFR_DECL_INIT(y, 53);
    mpfr_set_d(x, in.x, MPFR_RNDN);
    mpfr_set_d(y, in.y, MPFR_RNDN);
    function(result, x, y);
}

/* Says so, if this processor cannot run the estimates in doubles. */
static inline int lacks_instructions(void)
{
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
        puts("no such instruction set: AVX2 and FMA");
        return 1;
    }
#endif
    return 0;
}

#endif
