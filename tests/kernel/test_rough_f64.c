/* The rough estimates of scalar calls in binary64, held by MPFR to the ranges that they give.
 *
 *   test_rough_f64 [COUNT]    COUNT inputs of each kind
 */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>
#include <mpfr.h>

#include <lastbit/kernel/generated/usual.h>

#include "inputs_f64.h"

static long samples = 3000;

typedef struct {
    const char *name;
    int (*is_usual)(input in);
    lbi_rough (*run)(input in);
    exact_function *exact;
} operation;

#define OPERANDS_1(x, y) x
#define OPERANDS_2(x, y) x, y
#define CALL(f, ...) f(__VA_ARGS__)
#define DEFINE(op, arity)                                                                          \
    static int usual_##op(input in)                                                                \
    {                                                                                              \
        return CALL(lbi_##op##_f64_usual,                                                          \
                    OPERANDS_##arity(lbi_double_high(in.x), lbi_double_high(in.y)));               \
    }                                                                                              \
    static lbi_rough run_##op(input in)                                                            \
    {                                                                                              \
        return lbi_##op##_f64_rough(OPERANDS_##arity(in.x, in.y));                                 \
    }                                                                                              \
    static int exact_##op(mpfr_t result, const mpfr_t x, const mpfr_t y)                           \
    {                                                                                              \
        (void)y;                                                                                   \
        return (mpfr_##op)(result, OPERANDS_##arity(x, y), MPFR_RNDN);                             \
    }                                                                                              \
    static operation operation_##op = {#op, usual_##op, run_##op, exact_##op};
#define ROUGH_OPS(X) X(exp, 1) X(exp2, 1) X(log, 1) X(log2, 1) X(pow, 2)
ROUGH_OPS(DEFINE)

/* Where the exact result lies in the range: from -1 at its lower end to 1 at its upper. */
static double place_in_range(const operation *op, input in, lbi_rough got)
{
    MPFR_DECL_INIT(exact, 256);
    evaluate(exact, op->exact, in);
    double rounded = 0;
    if (lbi_rough_settles(got, &rounded) && rounded != mpfr_get_d(exact, MPFR_RNDN))
        fail_msg("%s(%a, %a) is not %a", op->name, in.x, in.y, rounded);
    mpfr_sub_d(exact, exact, got.hi, MPFR_RNDN);
    if (got.relative)
        mpfr_div_d(exact, exact, got.hi, MPFR_RNDN);
    mpfr_sub_d(exact, exact, got.lo, MPFR_RNDN);
    return 2 * mpfr_get_d(exact, MPFR_RNDN) / ((got.lo + got.width) - got.lo) - 1;
}

static void holds_the_result(void **state)
{
    const operation *op = *state;
    double worst = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        lbi_random random = lbi_random_stream(5, (uint64_t)kind);
        for (long i = 0; i < samples; i++) {
            input in = draw_input(&random, kind);
            if (!op->is_usual(in) || op->run(in).edge)
                continue;
            double place = fabs(place_in_range(op, in, op->run(in)));
            if (!(place <= 1))
                fail_msg("%s(%a, %a) is off by %g of its bound", op->name, in.x, in.y, place);
            worst = fmax(worst, place);
        }
    }
    print_message("%s: %.3f of its bound\n", op->name, worst);
    assert_true(worst >= 1.0 / 16);
}

static void settles_most_results(void **state)
{
    const operation *op = *state;
    lbi_random random = lbi_random_stream(6, 0);
    int unsure = 0;
    for (int i = 0; i < 100000; i++) {
        double rounded = 0;
        unsure += !lbi_rough_settles(op->run(draw_input(&random, POSITIVE)), &rounded);
    }
    print_message("%s: %d of 100000 are unsure\n", op->name, unsure);
    assert_in_range(unsure, 1, 2000);
}

int main(int argc, char **argv)
{
    if (lacks_instructions())
        return 77;
    char *end = NULL;
    if (argc > 1 && ((samples = strtol(argv[1], &end, 10)) <= 0 || *end)) {
        (void)fprintf(stderr, "'%s' is not a count of inputs\n", argv[1]);
        return 2;
    }
#define TESTS(op, arity)                                                                           \
    {#op " holds the result", holds_the_result, .initial_state = &operation_##op},                 \
        {#op " settles most results", settles_most_results, .initial_state = &operation_##op},
    const struct CMUnitTest tests[] = {ROUGH_OPS(TESTS)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
