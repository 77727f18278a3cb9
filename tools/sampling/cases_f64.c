/* The cases that only doubles need, since every float can be tried. MPFR rounds correctly, so these
 * too are the same on every machine. */
#include "oracle/oracle.h"
#include "sampling/cases.h"

#define SOLVED_DRAWS 4096
#define SCANNED_DRAWS 512
#define SCANNED_CLOSENESS 18
#define STEPS_BESIDE_ONE 1024

/* A continued fraction has fewer denominators than this below 2^53. */
#define MOST_CONVERGENTS 80
#define FRACTION_BITS 192

static void add_both_signs(lbi_cases *cases, double x)
{
    lbi_cases_add(cases, lbi_cases_round(cases, x, 0, 0));
    lbi_cases_add(cases, lbi_cases_round(cases, -x, 0, 0));
}

/* The whole q below 2^53 that bring q * ratio nearer to an integer than any smaller one does. */
static int find_convergents(mpfr_srcptr ratio, double denominators[MOST_CONVERGENTS])
{
    MPFR_DECL_INIT(rest, FRACTION_BITS);
    mpfr_frac(rest, ratio, MPFR_RNDN);
    int count = 0;
    for (double before = 0, last = 1; last < 0x1p53 && count < MOST_CONVERGENTS;) {
        denominators[count++] = last;
        mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
        last = fma(floor(mpfr_get_d(rest, MPFR_RNDZ)), last, before);
        before = denominators[count - 1];
        mpfr_frac(rest, rest, MPFR_RNDN);
    }
    return count;
}

/* In every binade, the doubles nearest to multiples of pi/2; and their halves, for pi/4. */
static void add_near_right_angles(lbi_cases *cases)
{
    MPFR_DECL_INIT(ratio, 1024 + FRACTION_BITS);
    mpfr_const_pi(ratio, MPFR_RNDN);
    mpfr_ui_div(ratio, 2, ratio, MPFR_RNDN);
    mpfr_mul_2si(ratio, ratio, -52, MPFR_RNDN);
    for (int ulp = -52; ulp <= lbi_cases_greatest_ulp(cases); ulp++) {
        double best[MOST_CONVERGENTS];
        int count = find_convergents(ratio, best);
        for (int i = count > 3 ? count - 3 : 0; i < count; i++) {
            double in_binade = best[i] * ceil(0x1p52 / best[i]);
            add_both_signs(cases, ldexp(best[i], ulp));
            add_both_signs(cases, ldexp(best[i], ulp - 1));
            add_both_signs(cases, ldexp(in_binade, ulp));
        }
        mpfr_mul_2si(ratio, ratio, 1, MPFR_RNDN);
    }
}

/* A tiny erf is x times 2 / sqrt(pi), so its near-ties recur in every tiny binade. */
static void add_tiny_erfs(lbi_cases *cases, lbi_random *random)
{
    MPFR_DECL_INIT(ratio, FRACTION_BITS);
    mpfr_const_pi(ratio, MPFR_RNDN);
    mpfr_rec_sqrt(ratio, ratio, MPFR_RNDN);
    for (int doublings = 0; doublings < 2; doublings++) {
        mpfr_mul_2si(ratio, ratio, 1, MPFR_RNDN);
        double best[MOST_CONVERGENTS];
        for (int i = find_convergents(ratio, best) - 1; i >= 0; i--) {
            double most = floor(0x1p53 / best[i]);
            for (int draw = 0; draw < 32; draw++) {
                double q = best[i] * (draw ? floor(lbi_random_real(random, 1, most + 1)) : 1);
                add_both_signs(cases, ldexp(q, -1074));
                add_both_signs(cases, ldexp(q, lbi_random_int(random, -1073, -110)));
            }
        }
    }
}

/* Where each exponential crosses a binade, overflows and underflows. */
static void add_thresholds(lbi_cases *cases, double unit)
{
    for (int power = -1076; power <= 1025; power++)
        lbi_cases_add_around(cases, lbi_cases_round(cases, power * unit, 0, 0), 1);
}

/* A series in a d of few bits has terms of few bits, and its second is often half a ULP. */
static void add_short_distances(lbi_cases *cases, lbi_random *random)
{
    for (int odd = -31; odd <= 31; odd += 2)
        for (int exponent = -60; exponent < -8; exponent++) {
            lbi_cases_add(cases, lbi_cases_round(cases, ldexp(odd, exponent), 0, 0));
            lbi_cases_add(cases, lbi_cases_round(cases, 1 + ldexp(odd, exponent), 0, 0));
        }
    for (int steps = -STEPS_BESIDE_ONE; steps <= STEPS_BESIDE_ONE; steps++) {
        double x = lbi_double_of_bits(lbi_one_of(LBI_AS_F64) + (uint64_t)steps);
        add_both_signs(cases, x);
        x = ldexp(x, 2 * lbi_random_int(random, -511, 511));
        lbi_cases_add(cases, lbi_cases_round(cases, x, 0, 0));
    }
}

/* Half of the searches start from a small x, where most functions are nearly 1, x or -x. */
static void add_near_ties(lbi_cases *cases, lbi_question question, lbi_random *random)
{
    uint64_t seed = lbi_random_pattern(random, LBI_AS_F64);
    for (uint64_t draw = 0; draw < SOLVED_DRAWS + SCANNED_DRAWS; draw++) {
        lbi_operands operands = lbi_sample(question, seed, draw);
        bool solved = draw < SOLVED_DRAWS;
        if (solved && draw % 2)
            operands.x =
                lbi_random_in_binade(random, LBI_AS_F64, 1023 - lbi_random_int(random, 5, 55));
        if (solved ? lbi_solve_for_tie(question, &operands)
                   : lbi_scan_for_tie(question, &operands, SCANNED_CLOSENESS))
            lbi_cases_add_around(cases, operands, 1);
    }
}

void lbi_add_f64_cases(lbi_cases *cases, lbi_question question, lbi_random *random)
{
    lbi_fn function = question.function;
    bool unary = lbi_arity_of(function) == 1;
    double unit = lbi_terrain_of(function).unit;
    if (unary)
        add_short_distances(cases, random);
    if (unary && unit != LBI_NEAR_HALF_PI)
        add_thresholds(cases, unit);
    if (unit == LBI_NEAR_HALF_PI)
        add_near_right_angles(cases);
    if (function == LBI_FN_erf)
        add_tiny_erfs(cases, random);
    if (function == LBI_FN_sqrt)
        lbi_add_root_cases(cases, random);
    if (unary || function == LBI_FN_pow || function == LBI_FN_atan2 || function == LBI_FN_hypot)
        add_near_ties(cases, question, random);
}
