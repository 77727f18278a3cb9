/* The accurate passes of binary64's transcendental functions: each result against MPFR, and both
 * runs' errors against their bounds.
 *
 * `test_accurate_f64 OP` does the same for the pairs of doubles on its standard input.
 */
#include <lastbit/kernel/math/erf/f64_accurate.h>
#include <lastbit/kernel/math/hyperbolic/f64_accurate.h>
#include <lastbit/kernel/math/pow/f64_accurate.h>
#include <lastbit/kernel/math/trig/f64_accurate.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>
#include <mpfr.h>

#include "base/mix.h"

#define SAMPLES 2000
#define PRECISION 300
#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    const char *name;
    lbi_u64 (*rounded)(lbi_u64 x, lbi_u64 y);
    void (*run)(lbi_big *out, lbi_u64 x, lbi_u64 y, int limbs);
    int (*exact)(mpfr_t out, const mpfr_t x, const mpfr_t y);
    lbi_u32 bound;
    double least, beyond; /* the sizes of x that a run takes */
    double largest[2];    /* of the errors seen, in u */
    double nearest;       /* -log2 of the least relative distance from a midpoint, ties apart */
    long count, long_runs;
} pass;

#define ADAPT(op, ...)                                                                             \
    static lbi_u64 op##_rounded(lbi_u64 x, lbi_u64 y)                                              \
    {                                                                                              \
        (void)y;                                                                                   \
        return lbi_##op##_f64_rounded(__VA_ARGS__);                                                \
    }                                                                                              \
    static void op##_run(lbi_big *out, lbi_u64 x, lbi_u64 y, int limbs)                            \
    {                                                                                              \
        (void)y;                                                                                   \
        if (limbs == LBI_SHORT)                                                                    \
            lbi_##op##_f64_big(out, __VA_ARGS__, LBI_SHORT);                                       \
        else                                                                                       \
            lbi_##op##_f64_big(out, __VA_ARGS__, LBI_LONG);                                        \
    }                                                                                              \
    static int op##_exact(mpfr_t out, const mpfr_t x, const mpfr_t y)                              \
    {                                                                                              \
        (void)y;                                                                                   \
        return mpfr_##op(out, __VA_ARGS__, MPFR_RNDZ);                                             \
    }
ADAPT(exp, x)
ADAPT(exp2, x)
ADAPT(exp10, x)
ADAPT(expm1, x)
ADAPT(tanh, x)
ADAPT(log, x)
ADAPT(log2, x)
ADAPT(log10, x)
ADAPT(log1p, x)
ADAPT(sin, x)
ADAPT(cos, x)
ADAPT(tan, x)
ADAPT(erf, x)
ADAPT(pow, x, y)

#define PASS(op, error, from, to)                                                                  \
    {                                                                                              \
        .name = #op, .rounded = op##_rounded, .run = op##_run, .exact = op##_exact,                \
        .bound = LBI_BIG_##error##_ERR, .least = (from), .beyond = (to)                            \
    }
static pass passes[] = {
    PASS(exp, EXP, 0, INFINITY),
    PASS(exp2, POWER, 0, INFINITY),
    PASS(exp10, POWER, 0, INFINITY),
    PASS(expm1, EXPM1, 0, INFINITY),
    PASS(tanh, TANH, 0, 20),
    PASS(log, LOG, 0, INFINITY),
    PASS(log2, LOG, 0, INFINITY),
    PASS(log10, LOG, 0, INFINITY),
    PASS(log1p, LOG, 0x1p-54, INFINITY),
    PASS(sin, SINE, 0, INFINITY),
    PASS(cos, SINE, 0, INFINITY),
    PASS(tan, TAN, 0, INFINITY),
    PASS(erf, ERF, 0, 5.9375),
    PASS(pow, POW, 0, INFINITY),
};
#define UNARY (COUNT(passes) - 1)
#define POW (&passes[UNARY])

static pass *find(const char *name)
{
    for (size_t i = 0; i < COUNT(passes); i++)
        if (!strcmp(passes[i].name, name))
            return &passes[i];
    return NULL;
}

static lbi_u64 bits_of(double x)
{
    lbi_u64 bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static double value_of(lbi_u64 bits)
{
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* The relative error of a's size, in u. */
static double error_of(const lbi_big *a, int limbs, const mpfr_t exact)
{
    MPFR_DECL_INIT(got, PRECISION);
    mpfr_set_zero(got, 1);
    for (int i = limbs - 1; i >= 0; i--) {
        mpfr_add_ui(got, got, a->digits[i], MPFR_RNDN);
        mpfr_mul_2si(got, got, i ? -64 : a->exponent - 64, MPFR_RNDN);
    }
    mpfr_setsign(got, got, mpfr_signbit(exact), MPFR_RNDN);
    mpfr_sub(got, got, exact, MPFR_RNDN);
    MPFR_DECL_INIT(ratio, 53);
    mpfr_div(ratio, got, exact, MPFR_RNDN);
    return ldexp(fabs(mpfr_get_d(ratio, MPFR_RNDN)), 64 * limbs);
}

static void check_runs(pass *p, double x, double y, const mpfr_t exact)
{
    /* Those that have a limit leave the sign to their caller, as pow does. */
    int unsigned_run = isfinite(p->beyond) || p == POW;
    for (int i = 0; i < 2; i++) {
        int limbs = i ? LBI_LONG : LBI_SHORT;
        lbi_big_work work;
        lbi_big *out = work.stack;
        p->run(out, bits_of(unsigned_run ? fabs(x) : x), bits_of(y), limbs);
        double error = error_of(out, limbs, exact);
        if (!(error <= p->bound) || out->negative != (!unsigned_run && mpfr_signbit(exact)))
            fail_msg("%s(%a, %a) in %d words has the sign %d and is off by %gu; the bound is %u",
                     p->name, x, y, limbs, out->negative, error, p->bound);
        p->largest[i] = fmax(p->largest[i], error);
        p->long_runs += !i && lbi_big_unsure(out, p->bound);
    }
}

/* -log2 of a number's relative distance from the nearest midpoint of 53 bits. */
static double nearness(const mpfr_t exact)
{
    MPFR_DECL_INIT(rest, PRECISION);
    mpfr_abs(rest, exact, MPFR_RNDN);
    mpfr_set_exp(rest, 53);
    double size = mpfr_get_d(rest, MPFR_RNDN);
    mpfr_frac(rest, rest, MPFR_RNDN);
    mpfr_sub_d(rest, rest, 0.5, MPFR_RNDN);
    return log2(size / fabs(mpfr_get_d(rest, MPFR_RNDN)));
}

/* Gives the number of bits that the exact result needs, or PRECISION. */
static long check(pass *p, double x, double y)
{
    MPFR_DECL_INIT(first, 53);
    MPFR_DECL_INIT(second, 53);
    MPFR_DECL_INIT(exact, PRECISION);
    mpfr_set_d(first, x, MPFR_RNDN);
    mpfr_set_d(second, y, MPFR_RNDN);
    /* Rounded to odd, so that it rounds again correctly. */
    if (p->exact(exact, first, second) && mpfr_regular_p(exact) && mpfr_min_prec(exact) < PRECISION)
        (mpfr_signbit(exact) ? mpfr_nextbelow : mpfr_nextabove)(exact);
    lbi_u64 right = mpfr_nan_p(exact) ? LBI_F64_NAN : bits_of(mpfr_get_d(exact, MPFR_RNDN));
    lbi_u64 got = p->rounded(bits_of(x), bits_of(y));
    if (got != right)
        fail_msg("%s(%a, %a) gives %a (%#llx), not %a", p->name, x, y, value_of(got),
                 (unsigned long long)got, value_of(right));
    p->count++;

    int ordinary = x != 0 && fabs(x) >= p->least && fabs(x) < p->beyond &&
                   (p != POW || (y != 0 && isfinite(y) && fabs(x) != 1));
    if (ordinary && mpfr_regular_p(exact) && labs(mpfr_get_exp(exact)) < 1076)
        check_runs(p, x, y, exact);
    if (isnormal(value_of(right)) && mpfr_min_prec(exact) > 54)
        p->nearest = fmax(p->nearest, nearness(exact));
    return mpfr_min_prec(exact);
}

/* x and its neighbours, with both signs. */
static void check_around(pass *p, double x, int steps)
{
    for (int i = -steps; i <= steps; i++) {
        check(p, value_of(bits_of(x) + (lbi_u64)i), 0);
        check(p, -value_of(bits_of(x) + (lbi_u64)i), 0);
    }
}

static lbi_u64 random_word(lbi_random *random)
{
    lbi_u64 high = lbi_random_bits(random);
    return high << 32 | lbi_random_bits(random);
}

/* Of either sign, with an exponent in the range; one in four has a short significand. */
static double random_number(lbi_random *random, int least, int greatest)
{
    lbi_u64 bits = (random_word(random) & ~LBI_F64_INF) | LBI_F64_ONE;
    if (lbi_random_int(random, 0, 3) == 0)
        bits &= ~LBI_U64(0) << lbi_random_int(random, 0, 52);
    return ldexp(value_of(bits), lbi_random_int(random, least, greatest));
}

/* Their neighbours include NaNs of both kinds. */
static const double marks[] = {0,      0x1p-1022, 0x1p-54, 0x1p-53, 0x1p-27, 0x1p-4, 0.25,    0.5,
                               0.75,   1,         1.5,     2,       3,       20,     5.9375,  1024,
                               0x1p12, 0x1p52,    0x1p53,  0x1p63,  0x1p107, NAN,    INFINITY};

static void edges(void **state)
{
    (void)state;
    for (size_t i = 0; i < UNARY; i++)
        for (size_t k = 0; k < COUNT(marks); k++)
            check_around(&passes[i], marks[k], 3);
    for (int e = -1076; e <= 1025; e++) {
        check(find("exp2"), e, 0);
        check(find("log2"), ldexp(1, e), 0);
    }
    for (int e = -325; e <= 310; e++) {
        check(find("exp10"), e, 0);
        check(find("log10"), pow(10, e), 0);
    }
    static const double ends[] = {1022, 1024, 1074, 1075};
    for (size_t k = 0; k < COUNT(ends); k++) {
        check_around(find("exp"), ends[k] * log(2), 4);
        check_around(find("expm1"), ends[k] * log(2), 4);
        check_around(find("exp2"), ends[k], 4);
        check_around(find("exp10"), ends[k] * log10(2), 4);
    }
    /* The ends and the middle of each table's intervals. */
    for (int j = 1; j < 96; j++)
        check_around(find("erf"), j / 16.0, 1);
    for (int j = 85; j <= 171; j++) {
        check_around(find("log"), 128.0 / j, 1);
        check_around(find("log1p"), 128.0 / j - 1, 1);
    }
}

static void random_operands(void **state)
{
    (void)state;
    for (size_t i = 0; i < UNARY; i++) {
        lbi_random random = lbi_random_stream(1, i);
        for (int k = 0; k < SAMPLES; k++) {
            check(&passes[i], random_number(&random, -1074, 1023), 0);
            check(&passes[i], random_number(&random, -60, 10), 0);
            check(&passes[i], random_number(&random, -5, 2), 0);
            check(&passes[i], 1 + random_number(&random, -53, -1), 0);
        }
    }
}

/* The first terms of a series often make a tie where the operand is tiny and short. */
static void near_ties_of_tiny_operands(void **state)
{
    (void)state;
    for (size_t i = 0; i < UNARY; i++)
        for (int e = -56; e <= -24; e++)
            for (int n = 1; n < 16; n += 2)
                check_around(&passes[i], ldexp(n, e), n == 3 ? 3 : 0);
    assert_true(find("log1p")->nearest > 150);
}

/* With x and a midpoint both beside 1, the best y cancels two terms of the series, or three. */
static void near_ties_of_powers(void **state)
{
    (void)state;
    for (int n = -40; n <= 40; n++)
        for (int k = -12; k <= 12; k++) {
            check(POW, value_of(LBI_F64_ONE + (lbi_u64)n), k / 4.0);
            check(POW, value_of(bits_of(0x1p40) + (lbi_u64)n), k / 4.0);
        }
    MPFR_DECL_INIT(y, PRECISION);
    MPFR_DECL_INIT(logarithm, PRECISION);
    for (int n = -48; n <= 48; n++)
        for (int odd = -31; n && odd <= 31; odd += 2) {
            double x = value_of(LBI_F64_ONE + (lbi_u64)n);
            mpfr_set_d(logarithm, x, MPFR_RNDN);
            mpfr_log(logarithm, logarithm, MPFR_RNDN);
            mpfr_set_si_2exp(y, odd, odd < 0 ? -54 : -53, MPFR_RNDN);
            mpfr_log1p(y, y, MPFR_RNDN);
            mpfr_div(y, y, logarithm, MPFR_RNDN);
            check(POW, x, mpfr_get_d(y, MPFR_RNDN));
        }
    assert_true(POW->nearest > 150 && POW->nearest < 238);
}

/* The convergents p/q of 2^e 2/pi give the multiples q 2^e that are nearest to a multiple of pi/2,
 * and the last with q < 2^53 bounds the distance of all. */
static void angles_beside_quarter_turns(void **state)
{
    (void)state;
    MPFR_DECL_INIT(quarters, 1400);
    MPFR_DECL_INIT(whole, 1400);
    mpfr_const_pi(quarters, MPFR_RNDN);
    mpfr_ui_div(quarters, 2, quarters, MPFR_RNDN);
    double least = 1;
    for (int e = -53; e <= 971; e++) {
        MPFR_DECL_INIT(rest, 256);
        mpfr_mul_2si(whole, quarters, e, MPFR_RNDN);
        mpfr_frac(rest, whole, MPFR_RNDN);
        double before = 0;
        double q = 1;
        double distance = 1;
        for (;;) {
            distance *= mpfr_get_d(rest, MPFR_RNDN);
            mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
            double next = floor(mpfr_get_d(rest, MPFR_RNDZ)) * q + before;
            if (next >= 0x1p53)
                break;
            mpfr_frac(rest, rest, MPFR_RNDN);
            before = q;
            q = next;
        }
        least = fmin(least, distance);
        check(find("sin"), ldexp(q, e), 0);
        check(find("cos"), ldexp(q, e), 0);
        check(find("tan"), ldexp(-q, e), 0);
    }
    assert_true(least > 0x1p-62 && least < 0x1p-61);
}

static void powers(void **state)
{
    (void)state;
    for (size_t i = 0; i < 6 * COUNT(marks); i++)
        for (size_t k = 0; k < 6 * COUNT(marks); k++)
            check(POW, value_of((bits_of(marks[i / 6]) + i % 3 - 1) ^ (lbi_u64)i << 63),
                  value_of((bits_of(marks[k / 6]) + k % 3 - 1) ^ (lbi_u64)k << 63));
    lbi_random random = lbi_random_stream(2, 0);
    for (int k = 0; k < 2 * SAMPLES; k++) {
        /* Results of every exponent, and some beyond. */
        double x =
            k % 2 ? fabs(random_number(&random, -1074, 1023)) : 1 + random_number(&random, -53, -2);
        double y =
            (lbi_random_int(&random, -1080, 1030) + random_number(&random, -2, -1)) / log2(x);
        check(POW, x, y);
        check(POW, -x, round(y));
        check(POW, fabs(random_number(&random, -4, 4)), random_number(&random, -60, 4));
    }
}

/* Whenever x^y fits a word, integers must find it. */
static long check_dyadic(double x, double y)
{
    long needed = check(POW, x, y);
    if (isfinite(x) && x != 0 && fabs(x) != 1 && y != 0 && needed &&
        (lbi_pow_f64_dyadic(bits_of(x), bits_of(y)).odd != 0) != (needed <= 64))
        fail_msg("pow(%a, %a) needs %ld bits, but its integer test says otherwise", x, y, needed);
    return needed;
}

/* x = (m 2^e)^(2^k) and y = n / 2^k, with m^n of about 54 bits, or of few among the subnormals. */
static void exact_powers_and_midpoints(void **state)
{
    (void)state;
    lbi_random random = lbi_random_stream(3, 0);
    long midpoints = 0;
    for (int i = 0; i < 2 * SAMPLES; i++) {
        int k = lbi_random_int(&random, 0, 5);
        int n = lbi_random_int(&random, 1, 35) | (k > 0);
        double width = i % 2 ? 53.5 : lbi_random_int(&random, 1, 66);
        double m = 2 * floor(exp2(fmin(width / n, 53.0 / (1 << k)) - 1) *
                             (1 - lbi_random_int(&random, 0, 999) / (2000.0 * n))) +
                   1;
        int e = i % 3 ? lbi_random_int(&random, -1100, 1000) / n : -1075 / n;
        double x = ldexp(m, e);
        for (int step = 0; step < k; step++)
            x *= x;
        double y = ldexp(n, -k);
        midpoints += check_dyadic(x, y) == 54;
        check_dyadic(-x, y);
        check_dyadic(x, -y);
        check_dyadic(2 * x, y);
        check_dyadic(nextafter(x, 0), y);
    }
    assert_true(midpoints > SAMPLES / 20);
    /* Half the least subnormal is a power of 2^e for each e that divides 1075, times any 2^k. */
    for (int e = -1074; e <= 1023; e++) {
        check_dyadic(ldexp(1, e), e ? -1075.0 / e : 1);
        check_dyadic(ldexp(1, e), e ? -1074.0 / e : 1);
    }
    for (int m = 1; m < 2000; m += 2) {
        check_dyadic(ldexp(m, -215), 5);
        check_dyadic(ldexp(-m, -43), 25);
        check_dyadic(ldexp(m * m, -430), 2.5);
    }
}

/* The short run stands only if its whole interval lies on one side of every midpoint. */
static void doubt_beside_midpoints(void **state)
{
    (void)state;
    lbi_random random = lbi_random_stream(4, 0);
    for (int exponent = -1074; exponent <= 1024; exponent++) {
        int kept = exponent < -1021 ? exponent + 1074 : 53;
        lbi_u64 middle = ((random_word(&random) | LBI_TOP_BIT) >> (63 - kept) | 1) << (63 - kept);
        for (int off = -102; off <= 102; off += 2) {
            lbi_big a = {{middle - (off < 0), (lbi_u64)off}, exponent, 0};
            if (middle == LBI_TOP_BIT && off < 0)
                a = (lbi_big){{~LBI_U64(0), (lbi_u64)off}, exponent - 1, 0};
            assert_int_equal(lbi_big_unsure(&a, 100), abs(off) <= 100);
        }
    }
}

static int report(void **state)
{
    (void)state;
    for (const pass *p = passes; p <= POW; p++)
        if (p->count)
            print_message("%-5s %8ld inputs, %5ld long runs; off by %.0fu and %.0fu, of %u; "
                          "2^-%.1f from a tie\n",
                          p->name, p->count, p->long_runs, p->largest[0], p->largest[1], p->bound,
                          p->nearest);
    return 0;
}

static void listed_operands(void **state)
{
    double operands[2];
    while (fread(operands, sizeof operands, 1, stdin) == 1)
        check(*state, operands[0], operands[1]);
    assert_true(((pass *)*state)->count > 0);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        const struct CMUnitTest listed[] = {
            cmocka_unit_test_prestate(listed_operands, find(argv[1]))};
        if (find(argv[1]))
            return cmocka_run_group_tests(listed, NULL, report);
        print_error("no accurate pass is called %s\n", argv[1]);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges),
        cmocka_unit_test(random_operands),
        cmocka_unit_test(near_ties_of_tiny_operands),
        cmocka_unit_test(near_ties_of_powers),
        cmocka_unit_test(angles_beside_quarter_turns),
        cmocka_unit_test(powers),
        cmocka_unit_test(exact_powers_and_midpoints),
        cmocka_unit_test(doubt_beside_midpoints),
    };
    return cmocka_run_group_tests(tests, NULL, report);
}
