/* Every binary64 estimate that states an error, held to it by MPFR.
 *
 *   test_bounds_f64 [COUNT [OP]]    COUNT inputs of each kind; LASTBIT_SAMPLES sets it too
 *
 * unrounded_f64.inc, which CMake writes from kernel/math/, includes the estimates and lists them.
 */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <mpfr.h>

#include "inputs_f64.h"
#include "unrounded_f64.inc"

/* The largest error seen is at least this share of the bound, unless that is too small to matter.
 */
#define TIGHTNESS (1.0 / 64)
#define NEGLIGIBLE 0x1p-80

/* An error of 2^-66 leaves at most half this share unsure. */
#define MOST_UNSURE 0x1p-11

#define UNSURE_SAMPLES 200000

#define COUNT(array) (sizeof(array) / sizeof *(array))

static long samples = 3000;

/* One lane of each stage. The last two members are as the edges leave them. */
typedef struct {
    double hi, lo, allowed;
    double factor; /* +-2^k */
    int edge;
    double value;
    int unsure;
} outcome;

typedef struct {
    const char *name;
    outcome (*run)(input in, input other); /* for the last lane, and for the others */
    exact_function *exact;
} operation;

static double last_lane(lbi_wide a)
{
    double lanes[LBI_LANES];
    memcpy(lanes, &a, sizeof lanes);
    return lanes[LBI_LANES - 1];
}

static int in_last_lane(lbi_mask mask)
{
    return last_lane(lbi_wide_select(mask, lbi_wide_of(1), lbi_wide_of(0))) != 0;
}

static lbi_wide with_last_lane(double others, double last)
{
    lbi_wide out = lbi_wide_of(others);
    memcpy((char *)&out + sizeof out - sizeof last, &last, sizeof last);
    return out;
}

/* What the other lanes hold: the input itself, or in turn one that takes each rare branch. */
static input beside(input in)
{
    static const input edges[] = {
        {-0.0, -3},  {-INFINITY, NAN}, {NAN, 0},  {0x1p-1060, 0.5}, {-0x1p900, 3},
        {-1, 0.125}, {-315, -125},     {-720, 2}, {-1050, 200},     {709.781, INFINITY},
    };
    static size_t turn;
    turn = (turn + 1) % 31;
    return turn < COUNT(edges) ? edges[turn] : in;
}

static outcome outcome_of(lbi_unrounded y, lbi_estimate64 out)
{
    /* The scale means something only beside a number that it leaves normal. */
    double binade = last_lane(lbi_wide_binade(lbi_wide_add(y.hi, y.lo)));
    double unscaled = binade == 0 ? 1 : binade;
    return (outcome){last_lane(y.hi),
                     last_lane(y.lo),
                     y.error * fabs(last_lane(y.size)),
                     last_lane(lbi_wide_add_high(lbi_wide_of(unscaled), y.scale)) / unscaled,
                     in_last_lane(y.edge),
                     last_lane(out.value),
                     in_last_lane(out.unsure)};
}

/* MPFR's own gives +inf for -0. */
static inline int mpfr_rsqrt(mpfr_t result, const mpfr_t x, mpfr_rnd_t rounding)
{
    return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, rounding)
                          : mpfr_rec_sqrt(result, x, rounding);
}

#define OPERANDS_1(x, y) x
#define OPERANDS_2(x, y) x, y
#define WIDE_OPERANDS(arity)                                                                       \
    OPERANDS_##arity(with_last_lane(other.x, in.x), with_last_lane(other.y, in.y))
#define DEFINE(op, arity)                                                                          \
    static outcome run_##op(input in, input other)                                                 \
    {                                                                                              \
        lbi_estimate64 out = lbi_##op##_f64_estimate(WIDE_OPERANDS(arity));                        \
        if (lbi_any(out.edge | out.unsure))                                                        \
            out = lbi_##op##_f64_edges(WIDE_OPERANDS(arity), out);                                 \
        return outcome_of(lbi_##op##_f64_unrounded(WIDE_OPERANDS(arity)), out);                    \
    }                                                                                              \
    static int exact_##op(mpfr_t result, const mpfr_t x, const mpfr_t y)                           \
    {                                                                                              \
        (void)y;                                                                                   \
        return (mpfr_##op)(result, OPERANDS_##arity(x, y), MPFR_RNDN);                             \
    }                                                                                              \
    static operation operation_##op = {#op, run_##op, exact_##op};
UNROUNDED_OPS(DEFINE)

/* 256 bits round again as the exact result does, for any input that is not sought out. */
static void set_exact(mpfr_t exact, const operation *op, input in)
{
    evaluate(exact, op->exact, in);
}

static void assert_right_or_unsure(const operation *op, input in, outcome got, const mpfr_t exact)
{
    double expected = mpfr_get_d(exact, MPFR_RNDN);
    uint64_t bits[2];
    memcpy(&bits[0], &got.value, sizeof *bits);
    memcpy(&bits[1], &expected, sizeof *bits);
    if (!got.unsure && bits[0] != (isnan(expected) ? LBI_F64_NAN : bits[1]))
        fail_msg("%s(%a, %a) is %a, not %a", op->name, in.x, in.y, got.value, expected);
}

/* The error, as a share of what is left of the bound after the rounding test's own rounding.
 * A tiny input's bound may underflow, so an error below 2^-200, relative, counts as none. */
static double share_of_bound(outcome got, mpfr_t exact)
{
    mpfr_div_d(exact, exact, got.factor, MPFR_RNDN);
    mpfr_sub_d(exact, exact, got.hi, MPFR_RNDN);
    mpfr_sub_d(exact, exact, got.lo, MPFR_RNDN);
    if (mpfr_zero_p(exact) || (got.hi != 0 && mpfr_get_exp(exact) < ilogb(got.hi) - 200))
        return 0;
    mpfr_div_d(exact, exact, fmax(got.allowed - 0x1p-53 * fabs(got.lo), 0), MPFR_RNDN);
    return fabs(mpfr_get_d(exact, MPFR_RNDN));
}

static void check_bound(const operation *op)
{
    MPFR_DECL_INIT(exact, 256);
    double worst = 0;
    input worst_input = {0, 0};
    double largest = 0; /* of the relative errors of ordinary inputs */
    double bound = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        lbi_random random = lbi_random_stream(1, (uint64_t)kind);
        for (long i = 0; i < samples; i++) {
            input in = draw_input(&random, kind);
            outcome got = op->run(in, beside(in));
            set_exact(exact, op, in);
            assert_right_or_unsure(op, in, got, exact);
            if (got.edge)
                continue;
            double share = share_of_bound(got, exact);
            if (!(share <= 1))
                fail_msg("%s(%a, %a) is off by %g of its bound", op->name, in.x, in.y, share);
            if (share > worst) {
                worst = share;
                worst_input = in;
            }
            if (kind < ORDINARY_KINDS && got.hi + got.lo != 0) {
                double relative = got.allowed / fabs(got.hi + got.lo);
                bound = fmax(bound, relative);
                largest = fmax(largest, share * relative);
            }
        }
    }
    print_message("%s: %.3f of its bound at (%a, %a); ordinary bound 2^%.1f, error 2^%.1f\n",
                  op->name, worst, worst_input.x, worst_input.y, log2(bound), log2(largest));
    assert_true(worst >= TIGHTNESS || (worst > 0 && bound < NEGLIGIBLE));
}

static void check_unsure_share(const operation *op)
{
    for (int kind = 0; kind < ORDINARY_KINDS; kind++) {
        lbi_random random = lbi_random_stream(2, (uint64_t)kind);
        int unsure = 0;
        for (int i = 0; i < UNSURE_SAMPLES; i++) {
            input in = draw_input(&random, kind);
            unsure += op->run(in, in).unsure != 0;
        }
        print_message("%s: %d of %d %s inputs are unsure\n", op->name, unsure, UNSURE_SAMPLES,
                      kind_names[kind]);
        assert_true(unsure <= UNSURE_SAMPLES * MOST_UNSURE);
    }
}

/* What tensors are full of never needs the accurate pass. */
static void check_specials(const operation *op)
{
    static const double sizes[] = {0, 1, 2, 1024, 0x1p-1074, 0x1p-1022, 0x1p-600, INFINITY, NAN};
    const size_t count = 2 * COUNT(sizes);
    MPFR_DECL_INIT(exact, 256);
    for (size_t i = 0; i < count * count; i++) {
        size_t x = i / count;
        size_t y = i % count;
        input in = {x % 2 ? -sizes[x / 2] : sizes[x / 2], y % 2 ? -sizes[y / 2] : sizes[y / 2]};
        outcome got = op->run(in, beside(in));
        set_exact(exact, op, in);
        assert_right_or_unsure(op, in, got, exact);
        if (got.unsure)
            fail_msg("%s(%a, %a) is unsure", op->name, in.x, in.y);
    }
}

/* Nor, but rarely, do the powers of tensors and schedules, however large y log(x) is. */
static void check_common_powers(const operation *op)
{
    static const struct {
        double x[2], y[2]; /* ranges */
        int whole;         /* whether y is */
    } families[] = {
        {{-10, 10}, {-4, 4}, 1},
        {{-10, 10}, {0.5, 0.5}, 0},
        {{0.999, 0.999}, {0, 100000}, 1},
        {{-2, -1.999}, {1021, 1026}, 1},
        {{-0.5, -0.499}, {1020, 1080}, 1},
        {{-10, 10}, {1e4, 1e19}, 1},
        {{-0x1p-1022, 0x1p-1022}, {-1, 1}, 0},
    };
    MPFR_DECL_INIT(exact, 256);
    for (size_t k = 0; k < COUNT(families); k++) {
        lbi_random random = lbi_random_stream(3, k);
        int unsure = 0;
        for (int i = 0; i < UNSURE_SAMPLES / 4; i++) {
            input in = {draw_between(&random, families[k].x[0], families[k].x[1]), 0};
            in.y = draw_between(&random, families[k].y[0], families[k].y[1]);
            in.y = families[k].whole ? round(in.y) : in.y;
            outcome got = op->run(in, beside(in));
            unsure += got.unsure != 0;
            if (i % 128 == 0) {
                set_exact(exact, op, in);
                assert_right_or_unsure(op, in, got, exact);
            }
        }
        if (4 * unsure > UNSURE_SAMPLES * MOST_UNSURE)
            fail_msg("%d powers of family %zu are unsure", unsure, k);
    }
}

/* The doubles next to x, and then ever further ones. As a power, the result is about e^x. */
static void check_around(const operation *op, double x)
{
    MPFR_DECL_INIT(exact, 256);
    for (int64_t steps = 0; steps < INT64_C(1) << 36; steps += 1 + steps / 4 * 12)
        for (int way = 0; way < 4; way++) {
            int64_t bits = 0;
            memcpy(&bits, &x, sizeof x);
            bits += way % 2 ? steps : -steps;
            input in = {0, 0};
            memcpy(&in.x, &bits, sizeof bits);
            in.x = way / 2 ? -in.x : in.x;
            if (op == &operation_pow)
                in = (input){3, in.x / log(3)};
            set_exact(exact, op, in);
            assert_right_or_unsure(op, in, op->run(in, beside(in)), exact);
        }
}

/* Where a result levels off or leaves the normal range, and where the code changes its method. */
static void check_thresholds(const operation *op)
{
    double unit = op == &operation_exp10 ? log10(2) : log(2);
    unit = op == &operation_exp2 ? 1 : unit;
    const double ends[] = {1021, 1022, 1024 - 0x1p-8, 1024, 1074, 1075, 746 / log(2)};
    for (size_t i = 0; i < COUNT(ends); i++)
        check_around(op, ends[i] * unit);
    static const double marks[] = {0x1p-1022, 0x1p-900, 0x1p-54, 1,
                                   5.9375,    18.625,   0x1p30,  0x1p128};
    for (size_t i = 0; i < COUNT(marks); i++)
        check_around(op, marks[i]);
    check_around(op, 55 * log(2) / 2);    /* tanh reaches 1 */
    check_around(op, 5.9215871957945074); /* erf does */
}

/* The second estimates of sin, cos and tan differ from the first only in their angle. */
static void check_second_reduction(double per_doubt, int huge)
{
    MPFR_DECL_INIT(step, 1300);
    MPFR_DECL_INIT(size, 53);
    MPFR_DECL_INIT(turn, 1300);
    MPFR_DECL_INIT(rest, 256);
    mpfr_const_pi(step, MPFR_RNDN);
    mpfr_mul_2si(turn, step, 1, MPFR_RNDN);
    mpfr_div_2si(step, step, 7, MPFR_RNDN);
    lbi_random random = lbi_random_stream(4, 0);
    double worst = 0;
    for (long i = 0; i < 10 * samples; i++) {
        double x = draw_binade(&random, huge ? 30 : 0, huge ? 1023 : 29);
        if (!huge && i % 2) /* where the reduction cancels most */
            x = trunc(x / mpfr_get_d(step, MPFR_RNDN)) * mpfr_get_d(step, MPFR_RNDN);
        lbi_steps angle =
            lbi_second_steps_of(lbi_wide_of(x), lbi_bits_of((lbi_u32)huge) != lbi_bits_of(0));
        mpfr_set_d(size, fabs(x), MPFR_RNDN);
        mpfr_remainder(rest, size, turn, MPFR_RNDN);
        MPFR_DECL_INIT(taken, 256);
        mpfr_mul_d(taken, step, last_lane(lbi_wide_from_int(angle.n & 255)), MPFR_RNDN);
        mpfr_sub(rest, rest, taken, MPFR_RNDN);
        mpfr_remainder(rest, rest, turn, MPFR_RNDN);
        mpfr_sub_d(rest, rest, last_lane(angle.r.hi), MPFR_RNDN);
        mpfr_sub_d(rest, rest, last_lane(angle.r.lo), MPFR_RNDN);
        double share = fabs(mpfr_get_d(rest, MPFR_RNDN)) / (per_doubt * last_lane(angle.doubt) +
                                                            0x1p-105 * fabs(last_lane(angle.r.hi)));
        if (!(share <= 1))
            fail_msg("the angle of %a is off by %g of its bound", x, share);
        worst = fmax(worst, share);
    }
    print_message("the %s reduction: %.3f of its bound\n", huge ? "long" : "fine", worst);
    assert_true(worst >= TIGHTNESS);
}

static void keeps_its_bound(void **state)
{
    check_bound(*state);
    check_unsure_share(*state);
    check_specials(*state);
    check_thresholds(*state);
    for (int huge = 0; huge < 2; huge++) {
        if (*state == &operation_sin)
            check_second_reduction(LBI_SIN_F64_ERR * LBI_SIN_F64_BY_X, huge);
        if (*state == &operation_tan)
            check_second_reduction(LBI_TAN_F64_ERR * LBI_TAN_F64_BY_X, huge);
    }
    if (*state == &operation_pow)
        check_common_powers(*state);
}

int main(int argc, char **argv)
{
    if (lacks_instructions())
        return 77;
    const char *count = argc > 1 ? argv[1] : getenv("LASTBIT_SAMPLES");
    char *end = NULL;
    if (count && ((samples = strtol(count, &end, 10)) <= 0 || *end)) {
        (void)fprintf(stderr, "'%s' is not a count of inputs\n", count);
        return 2;
    }
#define TEST(op, arity) {#op, keeps_its_bound, .initial_state = &operation_##op},
    const struct CMUnitTest tests[] = {UNROUNDED_OPS(TEST)};
    if (argc <= 2)
        return cmocka_run_group_tests(tests, NULL, NULL);
    for (size_t i = 0; i < COUNT(tests); i++) {
        const struct CMUnitTest chosen[] = {tests[i]};
        if (strcmp(chosen->name, argv[2]) == 0)
            return cmocka_run_group_tests(chosen, NULL, NULL);
    }
    (void)fprintf(stderr, "'%s' has no estimate that states an error\n", argv[2]);
    return 2;
}
