/* Sums, products, both together, and hypotenuses that are ties, or as near to one as they can be.
 */
#include "sampling/cases.h"

#define DRAWS 8192

static double either_sign(lbi_random *random, double magnitude)
{
    return lbi_random_bits(random) & 1 ? -magnitude : magnitude;
}

/* Often a power of two or all ones, where a carry or a borrow changes the binade. */
static double random_significand(const lbi_cases *cases, lbi_random *random)
{
    double least = (double)lbi_least_normal_of(cases->type);
    int kind = lbi_random_int(random, 0, 7);
    if (kind < 2)
        return kind ? least : 2 * least - 1;
    return least + floor(lbi_random_fine(random, cases->type, 0, least));
}

/* The exponent of a result's ULP; one in four is at an end of the range. */
static int random_ulp(const lbi_cases *cases, lbi_random *random)
{
    int least = lbi_least_ulp_of(cases->type);
    int greatest = lbi_cases_greatest_ulp(cases);
    int kind = lbi_random_int(random, 0, 7);
    if (kind < 2)
        return kind ? least : greatest;
    return lbi_random_int(random, least, greatest);
}

void lbi_add_sum_cases(lbi_cases *cases, lbi_random *random)
{
    for (int draw = 0; draw < 2 * DRAWS; draw++) {
        int ulp = random_ulp(cases, random);
        double large = either_sign(random, ldexp(random_significand(cases, random), ulp));
        double odd = (double)(lbi_random_short(random, lbi_cases_precision(cases)) | 1);
        double small = either_sign(random, ldexp(odd, ulp - lbi_random_int(random, 0, 2)));
        lbi_cases_add_around(cases,
                             draw % 2 ? lbi_cases_round(cases, large, small, 0)
                                      : lbi_cases_round(cases, small, large, 0),
                             2);
    }
}

typedef struct factors {
    double x, y;
} factors;

/* Scales whole significands so that their product gains 2^exponent, if both then fit the type. */
static factors spread(const lbi_cases *cases, lbi_random *random, factors whole, int exponent)
{
    int least = lbi_least_ulp_of(cases->type);
    int greatest = lbi_cases_greatest_ulp(cases);
    int low = exponent - greatest > least ? exponent - greatest : least;
    int high = exponent - least < greatest ? exponent - least : greatest;
    int share = lbi_random_int(random, low, high > low ? high : low);
    whole.x = either_sign(random, ldexp(whole.x, share));
    whole.y = either_sign(random, ldexp(whole.y, exponent - share));
    return whole;
}

/* Odd factors whose product has `length` bits, or one fewer. */
static factors short_product(const lbi_cases *cases, lbi_random *random, int length)
{
    int precision = lbi_cases_precision(cases);
    int first = lbi_random_int(random, length > precision ? length - precision : 1, length - 1);
    first = first < precision ? first : precision;
    factors whole = {(double)lbi_random_odd(random, first), 0};
    whole.y = (double)lbi_random_odd(random, length - first);
    return whole;
}

/* Factors whose product is a few units from an odd multiple of 2^(lost - 1). */
static factors near_tie_product(const lbi_cases *cases, lbi_random *random, int lost)
{
    uint64_t x = lbi_random_odd(random, lbi_cases_precision(cases));
    uint64_t solved = (UINT64_C(1) << lost) - 1;
    uint64_t ending = solved / 2 + 1 + (uint64_t)(2 * lbi_random_int(random, -4, 3) + 1);
    uint64_t y = (ending * lbi_odd_inverse(x) & solved) |
                 (lbi_random_odd(random, lbi_cases_precision(cases)) & ~solved);
    return (factors){(double)x, (double)y};
}

/* A product at a tie of a normal result, or of a subnormal one. */
static factors tied_product(const lbi_cases *cases, lbi_random *random)
{
    int precision = lbi_cases_precision(cases);
    int ulp = random_ulp(cases, random);
    int length = lbi_random_int(random, ulp == lbi_least_ulp_of(cases->type) ? 2 : precision + 1,
                                precision + 2);
    return spread(cases, random, short_product(cases, random, length), ulp - 1);
}

void lbi_add_mul_cases(lbi_cases *cases, lbi_random *random)
{
    for (int draw = 0; draw < 2 * DRAWS; draw++) {
        factors tied = tied_product(cases, random);
        lbi_cases_add_around(cases, lbi_cases_round(cases, tied.x, tied.y, 0), 2);
        for (int lost = lbi_cases_precision(cases) - 1; lost <= lbi_cases_precision(cases);
             lost++) {
            factors whole = near_tie_product(cases, random, lost);
            factors near = spread(cases, random, whole, random_ulp(cases, random) - lost);
            lbi_cases_add(cases, lbi_cases_round(cases, near.x, near.y, 0));
        }
    }
}

/* A tied product that an addend of any smallness decides. */
static void add_tipped(lbi_cases *cases, lbi_random *random)
{
    factors tied = tied_product(cases, random);
    int field = lbi_pattern_field(cases->type, lbi_pattern_of(cases->type, tied.x * tied.y));
    lbi_operands triple = lbi_cases_round(cases, tied.x, tied.y, 0);
    lbi_cases_add(cases, triple);
    field -= lbi_cases_precision(cases);
    triple.z =
        lbi_random_in_binade(random, cases->type, lbi_random_int(random, 0, field > 0 ? field : 0));
    lbi_cases_add(cases, triple);
}

/* A product at or just under half of the addend's ULP: (2^n + d)(2^n - d) = 4^n - d^2. */
static void add_half_ulp(lbi_cases *cases, lbi_random *random)
{
    int n = lbi_fraction_of(cases->type);
    double d = (double)lbi_random_short(random, n / 2);
    int ulp = random_ulp(cases, random);
    factors half =
        spread(cases, random, (factors){ldexp(1, n) + d, ldexp(1, n) - d}, ulp - 1 - 2 * n);
    double z = either_sign(random, ldexp(random_significand(cases, random), ulp));
    lbi_cases_add(cases, lbi_cases_round(cases, half.x, half.y, z));
}

/* A long product whose addend leaves a tie, or only its rounding error, or undoes its overflow. */
static void add_cancelling(lbi_cases *cases, lbi_random *random)
{
    factors whole = {random_significand(cases, random), 0};
    whole.y = random_significand(cases, random);
    int exponent = random_ulp(cases, random) - lbi_fraction_of(cases->type);
    factors both = spread(cases, random, whole, exponent);
    double product = both.x * both.y;
    double ulp = lbi_ulp_at(cases->type, product);
    double greatest = lbi_value_of(cases->type, lbi_infinity_of(cases->type) - 1);
    double lost = fma(both.x, both.y, -product); /* only in f64 */
    double to_tie = floor(product / ulp) * ulp - product + 0.5 * ulp - lost;
    double opposite = fabs(product) < greatest ? -product : copysign(greatest, -product);
    lbi_cases_add_around(cases, lbi_cases_round(cases, both.x, both.y, to_tie), 3);
    lbi_cases_add(cases, lbi_cases_round(cases, both.x, both.y, opposite));
}

void lbi_add_fma_cases(lbi_cases *cases, lbi_random *random)
{
    for (int draw = 0; draw < DRAWS; draw++) {
        add_tipped(cases, random);
        add_half_ulp(cases, random);
        add_cancelling(cases, random);
    }
}

static void add_legs(lbi_cases *cases, lbi_random *random, double a, double b, int arity)
{
    int ulp = random_ulp(cases, random);
    double x = either_sign(random, ldexp(a, ulp));
    double y = either_sign(random, ldexp(b, ulp));
    lbi_cases_add_around(cases,
                         lbi_random_bits(random) & 1 ? lbi_cases_round(cases, x, y, 0)
                                                     : lbi_cases_round(cases, y, x, 0),
                         arity);
}

/* Euclid's triple, times the odd number that makes its hypotenuse exact, or a bit too long. */
static void add_pythagorean(lbi_cases *cases, lbi_random *random)
{
    int precision = lbi_cases_precision(cases);
    double m = 2 + (double)lbi_random_short(random, precision / 2);
    double n = m - 1 - 2 * floor(lbi_random_real(random, 0, (m - 1) / 2));
    double aim = ldexp(lbi_random_real(random, 0.75, 1.25), precision);
    double times = 2 * floor(aim / (m * m + n * n) / 2) + 1;
    double a = times * (m * m - n * n);
    double b = times * 2 * m * n;
    if (lbi_cases_can_hold(cases, a) && lbi_cases_can_hold(cases, b))
        add_legs(cases, random, a, b, 2);
}

/* The short leg that best reaches a tie a few ULP above the long one. */
static void add_thin_triangle(lbi_cases *cases, lbi_random *random)
{
    double a = random_significand(cases, random);
    double rise = 0.5 + (double)lbi_random_short(random, 6);
    add_legs(cases, random, a, sqrt(rise * (2 * a + rise)), 0);
}

void lbi_add_hypot_cases(lbi_cases *cases, lbi_random *random)
{
    for (int draw = 0; draw < 2 * DRAWS; draw++) {
        add_pythagorean(cases, random);
        add_thin_triangle(cases, random);
    }
}
