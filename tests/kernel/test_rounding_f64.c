/* The rounding tests of binary64's estimates, on intervals that lie about a midpoint. Inputs of a
 * function come so near too rarely to tell whether a test is sound. */
#include <lastbit/kernel/number/f64_edges.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>
#include <mpfr.h>

#include "inputs_f64.h"

#define SAMPLES 40000
#define ERROR 0x1p-70
#define PRECISION 256

/* A midpoint of binary64 over 2^k, in [1/2, 2]. Some are the first or the last of their binade. */
static void draw_midpoint(mpfr_t out, lbi_random *random, int k)
{
    int choice = lbi_random_int(random, 0, 3);
    double size = choice == 0 ? 1 : choice == 1 ? 1 - 0x1p-53 : draw_between(random, 0.5, 1.99);
    int place = (int)fmax(ilogb(size) - 52, -1074 - k);
    mpfr_set_d(out, floor(ldexp(size, -place)), MPFR_RNDN);
    mpfr_add_d(out, out, 0.5, MPFR_RNDN);
    mpfr_mul_2si(out, out, place, MPFR_RNDN);
}

/* Within 8 errors of the midpoint, with a low part as large as an exponential's may be. */
static lbi_unrounded draw_beside(const mpfr_t midpoint, lbi_random *random, int k)
{
    MPFR_DECL_INIT(rest, PRECISION);
    double hi = mpfr_get_d(midpoint, MPFR_RNDN);
    hi += hi * draw_binade(random, -60, -20);
    mpfr_sub_d(rest, midpoint, hi, MPFR_RNDN);
    mpfr_add_d(rest, rest, hi * ERROR * draw_binade(random, -4, 2), MPFR_RNDN);
    return (lbi_unrounded){hi, mpfr_get_d(rest, MPFR_RNDN), hi, ERROR, (lbi_u32)k << 20, 1};
}

/* An end of the interval that y vouches for (kernel/number/f64.h), rounded once. */
static double rounded_end(lbi_unrounded y, int k, int side)
{
    MPFR_DECL_INIT(end, PRECISION);
    double reach = y.error * y.size;
    mpfr_set_d(end, side * (reach - 0x1p-53 * (fabs(y.lo) + 4 * reach)), MPFR_RNDN);
    mpfr_add_d(end, end, y.hi, MPFR_RNDN);
    mpfr_add_d(end, end, y.lo, MPFR_RNDN);
    mpfr_mul_2si(end, end, k, MPFR_RNDN);
    return mpfr_get_d(end, MPFR_RNDN);
}

/* Gives how many results are sure. */
static int check_scales(int least, int most, int at_ends)
{
    MPFR_DECL_INIT(midpoint, PRECISION);
    lbi_random random = lbi_random_stream(1, (uint64_t)least);
    int sure = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int k = lbi_random_int(&random, least, most);
        draw_midpoint(midpoint, &random, k);
        lbi_unrounded y = draw_beside(midpoint, &random, k);
        lbi_estimate64 out = at_ends ? lbi_round_ends_f64(y, lbi_round_f64(y)) : lbi_round_f64(y);
        sure += !out.unsure;
        for (int side = -1; side <= 1 && !out.unsure; side += 2)
            if (out.value != rounded_end(y, k, side))
                fail_msg("(%a + %a) 2^%d gives %a, but may round to %a", y.hi, y.lo, k, out.value,
                         rounded_end(y, k, side));
    }
    return sure;
}

static void normal_results(void **state)
{
    (void)state;
    assert_true(check_scales(-1021, 1022, 0) > SAMPLES / 3);
}

static void overflowing_results(void **state)
{
    (void)state;
    assert_true(check_scales(1022, 1026, 1) > SAMPLES / 3);
}

/* A subnormal's error is as large as the least normal number's, so few of these are sure. */
static void subnormal_results(void **state)
{
    (void)state;
    assert_true(check_scales(-1024, -1020, 1) > SAMPLES / 6);
    check_scales(-1075, -1025, 1);
}

int main(void)
{
    if (lacks_instructions())
        return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_results),
        cmocka_unit_test(overflowing_results),
        cmocka_unit_test(subnormal_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
