/* Every guess of binary64 (kernel/number/guess.h), held to its own bound by MPFR.
 *
 *   test_guesses_f64 [COUNT]    COUNT inputs of each kind
 */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
#include <mpfr.h>

#include <lastbit/kernel/math/erf/f64_integers.h>
#include <lastbit/kernel/math/hyperbolic/f64_integers.h>
#include <lastbit/kernel/math/pow/f64_integers.h>
#include <lastbit/kernel/math/trig/f64_integers.h>

#include "inputs_f64.h"

/* clang-format off */
#define GUESSES(X)                                                                                 \
    X(exp, 1) X(exp2, 1) X(exp10, 1) X(expm1, 1) X(tanh, 1) X(log, 1) X(log2, 1) X(log10, 1)       \
    X(log1p, 1) X(pow, 2) X(sin, 1) X(cos, 1) X(tan, 1) X(erf, 1)
/* clang-format on */

static long samples = 3000;

typedef struct {
    const char *name;
    lbi_guess (*guess)(lbi_u64 x, lbi_u64 y);
    exact_function *exact;
} operation;

#define OPERANDS_1 x
#define OPERANDS_2 x, y
#define CALL(function, ...) (function)(__VA_ARGS__)
#define DEFINE(op, arity)                                                                          \
    static lbi_guess guess_##op(lbi_u64 x, lbi_u64 y)                                              \
    {                                                                                              \
        (void)y;                                                                                   \
        return lbi_##op##_f64_guess(OPERANDS_##arity);                                             \
    }                                                                                              \
    static int exact_##op(mpfr_t result, const mpfr_t x, const mpfr_t y)                           \
    {                                                                                              \
        (void)y;                                                                                   \
        return CALL(mpfr_##op, result, OPERANDS_##arity, MPFR_RNDN);                               \
    }                                                                                              \
    static operation operation_##op = {#op, guess_##op, exact_##op};
GUESSES(DEFINE)

/* The error as a share of the bound. Far outside binary64's range a guess gives only the side. */
static double share_of_bound(const operation *op, input in, lbi_guess got)
{
    MPFR_DECL_INIT(exact, 256);
    evaluate(exact, op->exact, in);
    double rounded = mpfr_get_d(exact, MPFR_RNDN);
    if (lbi_guess_is_sure(got) && lbi_guess_round(got) != lbi_double_bits(rounded))
        fail_msg("%s(%a, %a) is not %a", op->name, in.x, in.y, rounded);
    if (abs(got.size.exponent) > 1100)
        return 0;
    mpfr_abs(exact, exact, MPFR_RNDN);
    mpfr_mul_2si(exact, exact, 64 - got.size.exponent, MPFR_RNDN);
    mpfr_sub_ui(exact, exact, got.size.digits, MPFR_RNDN);
    return fabs(mpfr_get_d(exact, MPFR_RNDN)) / got.error;
}

static void keeps_its_bound(void **state)
{
    const operation *op = *state;
    double worst = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        lbi_random random = lbi_random_stream(5, (uint64_t)kind);
        long unsure = 0;
        for (long i = 0; i < samples; i++) {
            input in = draw_input(&random, kind);
            lbi_guess got = op->guess(lbi_double_bits(in.x), lbi_double_bits(in.y));
            unsure += !lbi_guess_is_sure(got);
            double share = got.error < LBI_NO_IDEA ? share_of_bound(op, in, got) : 0;
            if (!(share <= 1))
                fail_msg("%s(%a, %a) is off by %g of its bound", op->name, in.x, in.y, share);
            worst = fmax(worst, share);
        }
        if (kind == POSITIVE && op != &operation_erf)
            assert_true(unsure < samples / 10);
    }
    print_message("%s: %.3f of its bound\n", op->name, worst);
    assert_true(worst > 1.0 / 16);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        samples = strtol(argv[1], NULL, 10);
#define TEST(op, arity) {#op, keeps_its_bound, .initial_state = &operation_##op},
    const struct CMUnitTest tests[] = {GUESSES(TEST)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
