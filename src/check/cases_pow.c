/* Powers that are exact, ties, or very near a tie. */
#include <stdlib.h>

#include "check/cases.h"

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
 */
static void add_powers_of_two(lbi_cases *cases)
{
    int least = lbi_least_ulp_of(cases->type);
    int bias = lbi_bias_of(cases->type);
    for (int e = least; e <= bias; e++)
        for (int t = least - 2; e != 0 && t <= bias + 1; t++)
            if (lbi_cases_can_hold(cases, (double)t / e) || t <= least || t == 1 - bias || t > bias)
                add_family(cases, ldexp(1, e), (double)t / e);
}

/* Exact below 2^53, and only compared beyond. */
static double whole_power(int base, int exponent)
{
    double power = 1;
    while (exponent-- > 0)
        power *= base;
    return power;
}

/* ((odd * 2^e)^root)^(n / root) = odd^n * 2^(e n), which is exact or a tie up to one more bit. */
static void add_perfect_powers(lbi_cases *cases, lbi_random *random, int root, int n)
{
    double bound = ldexp(1, lbi_cases_precision(cases));
    for (int odd = 3; whole_power(odd, root) < bound && whole_power(odd, n) < 2 * bound; odd += 2) {
        int reach = lbi_bias_of(cases->type) / (n > root ? n : root);
        const int scales[] = {0, lbi_random_int(random, -reach, reach),
                              lbi_cases_subnormal_tie(cases) / n};
        for (int i = 0; i < 3; i++)
            add_family(cases, ldexp(whole_power(odd, root), scales[i] * root), (double)n / root);
    }
}

/* A square root, modulo 2^bits, of a number that is 1 modulo 8. It is below 2^(bits - 1). */
static uint32_t modular_root(uint32_t square, int bits)
{
    uint32_t root = 1;
    for (int bit = 3; bit < bits; bit++)
        if (((root * root - square) >> bit) & 1)
            root += 1U << (bit - 1);
    return root;
}

/* Squares and square roots that miss a tie by `miss` parts in 2^48 or so, at any magnitude. */
static void add_modular(lbi_cases *cases, lbi_random *random, int miss)
{
    /* The 48-bit square of `base` ends in a one, 23 zeros and `miss`, and so is near a tie. */
    uint32_t base = (1U << 24) - modular_root((1U << 23) + (uint32_t)miss, 24);
    add_family(cases, ldexp(base, lbi_random_int(random, -86, 40)), 2);

    /* tie^2 - miss is a multiple of 2^25, and its root is near `tie`, which has 25 bits. */
    int64_t tie = (1 << 25) - modular_root((uint32_t)miss, 25);
    add_family(cases, ldexp((double)(tie * tie - miss), 2 * lbi_random_int(random, -87, 38)), 0.5);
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

/* Aims at a tie 1 + d. Rounding y moves the result by under d * 2^-24, and often by far less. */
static void add_near_one(lbi_cases *cases, lbi_random *random)
{
    double odd = 2 * (double)lbi_random_short(random, 10) + 1;
    double tie = lbi_random_bits(random) & 1 ? 1 + odd * 0x1p-24 : 1 - odd * 0x1p-25;
    double x = lbi_value_of(LBI_AS_F32, lbi_random_base(random));
    double y = lbi_plain_log2(tie) / lbi_plain_log2(x);
    lbi_cases_add(cases, lbi_cases_round(cases, x, y, 0));
}

void lbi_add_pow_cases(lbi_cases *cases, lbi_random *random)
{
    add_powers_of_two(cases);
    /* 3^16 has more than 25 bits. With a root, an even n would repeat a smaller root's cases. */
    for (int root = 1; root < 16; root *= 2)
        for (int n = root == 1 ? 2 : 1; n < 16; n += root == 1 ? 1 : 2)
            add_perfect_powers(cases, random, root, n);
    bool single = cases->type == LBI_AS_F32;
    for (int miss = 1 - LARGEST_MISS; single && miss < LARGEST_MISS; miss += 8)
        for (int magnitudes = 0; magnitudes < 4; magnitudes++)
            add_modular(cases, random, miss);
    add_binomials(cases, random);
    for (int draw = 0; single && draw < NEAR_ONE_DRAWS; draw++)
        add_near_one(cases, random);
}
