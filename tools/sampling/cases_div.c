/* Quotients that are exact, ties, or as near to a tie or an integer as a quotient can be. */
#include "sampling/cases.h"

#define EXACT_DRAWS 8192
#define HARD_DRAWS 131072

/* Numbers with these significands, whose quotient is +-(top / bottom) * 2^gap. */
static lbi_operands place(const lbi_cases *cases, lbi_random *random, uint64_t top, uint64_t bottom,
                          int gap)
{
    int least = lbi_least_ulp_of(cases->type) - (gap < 0 ? gap : 0);
    int greatest = lbi_cases_greatest_ulp(cases) - (gap > 0 ? gap : 0);
    int exponent = lbi_random_int(random, least, greatest > least ? greatest : least);
    lbi_operands pair = lbi_cases_round(cases, ldexp((double)top, exponent + gap),
                                        ldexp((double)bottom, exponent), 0);
    pair.x = lbi_random_sign(random, cases->type, pair.x);
    pair.y = lbi_random_sign(random, cases->type, pair.y);
    return pair;
}

static void add_exact(lbi_cases *cases, lbi_random *random, int gap)
{
    int length = lbi_random_int(random, 1, lbi_cases_precision(cases) - 1);
    uint64_t quotient = lbi_random_odd(random, length);
    uint64_t bottom = lbi_random_odd(random, lbi_cases_precision(cases) - length);
    lbi_cases_add_around(cases, place(cases, random, quotient * bottom, bottom, gap), 2);
}

/* Solves top * 2^shift = bottom * odd + miss for a small `miss`. The quotient is then
 * (odd + miss / bottom) * 2^scale, where `odd` has `length` bits. */
static void add_hard(lbi_cases *cases, lbi_random *random, int length, int scale)
{
    uint64_t bound = UINT64_C(1) << lbi_cases_precision(cases);
    uint64_t odd = lbi_random_odd(random, length);
    int miss = 2 * lbi_random_int(random, -4, 3) + 1;
    int shift = lbi_random_int(random, length - 1, length);
    uint64_t solved = (UINT64_C(1) << shift) - 1;
    uint64_t any = lbi_random_pattern(random, cases->type == LBI_AS_F64 ? LBI_AS_F64 : LBI_AS_F32);
    uint64_t bottom = ((uint64_t)-miss * lbi_odd_inverse(odd) & solved) | (any % bound & ~solved);
    uint64_t top = (uint64_t)(((lbi_product)bottom * odd + miss) >> shift);
    if (bottom < bound && top < bound)
        lbi_cases_add(cases, place(cases, random, top, bottom, scale + shift));
}

void lbi_add_div_cases(lbi_cases *cases, lbi_random *random)
{
    int precision = lbi_cases_precision(cases);
    int least = lbi_cases_subnormal_tie(cases);
    int greatest = lbi_cases_greatest_ulp(cases);
    for (int draw = 0; draw < EXACT_DRAWS; draw++) {
        add_exact(cases, random, lbi_random_int(random, least + 1, greatest));
        add_exact(cases, random, least);
    }
    for (int draw = 0; draw < HARD_DRAWS; draw++) {
        if (draw % 4)
            add_hard(cases, random, precision + 1, lbi_random_int(random, least, greatest - 1));
        else
            add_hard(cases, random, lbi_random_int(random, 2, precision), least);
    }
}

/* Multiples, with quotients up to the greatest; quotients beside an integer; and those beside a tie
 * among the integers, where the floor may be the tie itself. */
void lbi_add_remainder_cases(lbi_cases *cases, lbi_random *random)
{
    int precision = lbi_cases_precision(cases);
    int widest = lbi_cases_greatest_ulp(cases) - lbi_least_ulp_of(cases->type);
    for (int draw = 0; draw < EXACT_DRAWS; draw++) {
        add_exact(cases, random, lbi_random_int(random, -1, 1));
        add_exact(cases, random, lbi_random_int(random, 0, widest));
    }
    for (int draw = 0; draw < HARD_DRAWS / 4; draw++) {
        add_hard(cases, random, lbi_random_int(random, 2, precision), 0);
        add_hard(cases, random, precision + 1, lbi_random_int(random, 0, precision + 2));
    }
}
