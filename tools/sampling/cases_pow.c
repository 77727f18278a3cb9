/* Powers that are exact, ties, or very near a tie. */
#include <stdlib.h>

#include "sampling/cases.h"

#define NEAR_ONE_DRAWS 16384
#define LARGEST_MISS 1024

/* If the type has x: the pair, its neighbours, and the pair with the base negated. */
static void add_family(lbi_cases *cases, double x, double y)
{
    if (!lbi_cases_can_hold(cases, x))
        return;
    lbi_cases_add_around(cases, lbi_cases_round(cases, x, y, 0), 2);
    lbi_cases_add(cases, lbi_cases_round(cases, -x, y, 0));
}

/* (2^e)^(t/e) = 2^t: wherever the type has t/e, and as nearly as can be at the ends of its range.
 * Doubles have too many, and get a share. */
static void add_powers_of_two(lbi_cases *cases, lbi_random *random)
{
    int least = lbi_least_ulp_of(cases->type);
    int bias = lbi_bias_of(cases->type);
    for (int e = least; e <= bias; e++)
        for (int t = least - 2; e != 0 && t <= bias + 1; t++) {
            double y = (double)t / e;
            bool exact = t % (e / (e & -e)) == 0 && lbi_cases_can_hold(cases, y);
            bool at_end = t <= least || t == 1 - bias || t > bias;
            if ((exact || at_end) && (cases->type != LBI_AS_F64 || (exact && at_end) ||
                                      lbi_random_int(random, 0, 31) == 0))
                add_family(cases, ldexp(1, e), y);
        }
}

/* Exact below 2^53, and only compared beyond. */
static double whole_power(int base, int exponent)
{
    double power = 1;
    while (exponent-- > 0)
        power *= base;
    return power;
}

/* Doubles have too many to take each. They get more of those whose power may be a tie. */
static int next_odd(const lbi_cases *cases, lbi_random *random, int odd, int n)
{
    if (cases->type != LBI_AS_F64)
        return odd + 2;
    return odd +
           2 * lbi_random_int(random, 1, 1 + odd / (whole_power(odd, n) < 0x1p52 ? 16 : 1024));
}

/* ((odd * 2^e)^root)^(n / root) = odd^n * 2^(e n), which is exact or a tie up to one more bit. */
static void add_perfect_powers(lbi_cases *cases, lbi_random *random, int root, int n)
{
    double bound = ldexp(1, lbi_cases_precision(cases));
    for (int odd = 3; whole_power(odd, root) < bound && whole_power(odd, n) < 2 * bound;
         odd = next_odd(cases, random, odd, n)) {
        int reach = lbi_bias_of(cases->type) / (n > root ? n : root);
        const int scales[] = {0, lbi_random_int(random, -reach, reach),
                              lbi_cases_subnormal_tie(cases) / n};
        for (int i = 0; i < 3; i++)
            add_family(cases, ldexp(whole_power(odd, root), scales[i] * root), (double)n / root);
    }
}

/* A square root, modulo 2^bits, of a number that is 1 modulo 8. It is below 2^(bits - 1). */
static uint64_t modular_root(uint64_t square, int bits)
{
    uint64_t root = 1;
    for (int bit = 3; bit < bits; bit++)
        if (((root * root - square) >> bit) & 1)
            root += UINT64_C(1) << (bit - 1);
    return root;
}

/* With p for the precision: tie^2 - miss is a multiple of 2^(p + 1), and its root is near `tie`,
 * which has p + 1 bits. */
static double hard_radicand(const lbi_cases *cases, lbi_random *random, int miss)
{
    int p = lbi_cases_precision(cases);
    int reach = (lbi_bias_of(cases->type) + 1) / 2;
    lbi_product tie = (UINT64_C(2) << p) - modular_root((uint64_t)miss, p + 1);
    return ldexp((double)(tie * tie - miss),
                 2 * lbi_random_int(random, 1 - reach - p, reach - p - 2));
}

/* Squares and square roots that miss a tie by `miss` parts in 4^p or so, at any magnitude. */
static void add_modular(lbi_cases *cases, lbi_random *random, int miss)
{
    /* The square of `base` ends in a one, p - 1 zeros and `miss`, and so is near a tie. */
    int p = lbi_cases_precision(cases);
    int reach = (lbi_bias_of(cases->type) + 1) / 2;
    uint64_t half = lbi_least_normal_of(cases->type);
    double base = (double)(2 * half - modular_root(half + (uint64_t)miss, p));
    add_family(cases, ldexp(base, lbi_random_int(random, 2 - reach - p, reach - p)), 2);
    add_family(cases, hard_radicand(cases, random, miss), 0.5);
}

void lbi_add_root_cases(lbi_cases *cases, lbi_random *random)
{
    for (int miss = 1 - 16 * LARGEST_MISS; miss < 16 * LARGEST_MISS; miss += 8) {
        double root = (double)lbi_random_odd(random, lbi_cases_precision(cases) / 2);
        lbi_cases_add_around(cases, lbi_cases_round(cases, root * root, 0, 0), 1);
        lbi_cases_add(cases, lbi_cases_round(cases, hard_radicand(cases, random, miss), 0, 0));
    }
}

/* (1 + d)^y = 1 + y d + O(d^2). For d of a few ULP and a short y, 1 + y d is often a tie. */
static void add_binomials(lbi_cases *cases, lbi_random *random)
{
    for (int steps = -16; steps <= 16; steps++) {
        double x = lbi_value_of(cases->type, lbi_one_of(cases->type) + (uint64_t)steps);
        for (int eighths = -64; eighths <= 64; eighths++) {
            int reach = (lbi_bias_of(cases->type) - 1) / (abs(eighths) > 8 ? abs(eighths) : 8);
            double scaled = ldexp(x, 8 * lbi_random_int(random, -reach, reach));
            lbi_cases_add(cases, lbi_cases_round(cases, x, eighths / 8.0, 0));
            lbi_cases_add(cases, lbi_cases_round(cases, scaled, eighths / 8.0, 0));
        }
    }
}

/* Aims at a tie 1 + d. Rounding y moves the result by under d ULP, and often by far less. */
static void add_near_one(lbi_cases *cases, lbi_random *random)
{
    double odd = 2 * (double)lbi_random_short(random, 10) + 1;
    double d = ldexp(lbi_random_bits(random) & 1 ? odd : -odd / 2, -lbi_cases_precision(cases));
    double x = lbi_value_of(cases->type, lbi_random_base(random, cases->type));
    double aim = cases->type == LBI_AS_F64 ? (d - d * d / 2) / M_LN2 : lbi_plain_log2(1 + d);
    lbi_cases_add(cases, lbi_cases_round(cases, x, aim / lbi_plain_log2(x), 0));
}

void lbi_add_pow_cases(lbi_cases *cases, lbi_random *random)
{
    add_powers_of_two(cases, random);
    /* 3^16 has more than 25 bits, and 3^35 more than 54. With a root, an even n would repeat a
     * smaller root's cases. */
    int too_high = cases->type == LBI_AS_F64 ? 35 : 16;
    for (int root = 1; root < too_high; root *= 2)
        for (int n = root == 1 ? 2 : 1; n < too_high; n += root == 1 ? 1 : 2)
            add_perfect_powers(cases, random, root, n);
    bool wide = lbi_width_of(cases->type) > 16;
    for (int miss = 1 - LARGEST_MISS; wide && miss < LARGEST_MISS; miss += 8)
        for (int magnitudes = 0; magnitudes < 4; magnitudes++)
            add_modular(cases, random, miss);
    add_binomials(cases, random);
    for (int draw = 0; wide && draw < NEAR_ONE_DRAWS; draw++)
        add_near_one(cases, random);
}
