/* The oracle against values that follow from the definitions. */
#include <fenv.h>
#include <stdlib.h>

#include "oracle/doubles.h"
#include "oracle/named.h"
#include "oracle/oracle.h"

static const struct {
    const char *op;
    uint32_t x, y, result;
} known[] = {
    {"exp", 0x3f800000, 0, 0x402df854},          /* e */
    {"exp", 0xff800000, 0, 0x00000000},          /* -inf */
    {"exp", 0x7f7fffff, 0, 0x7f800000},          /* far beyond overflow */
    {"exp2", 0xc3150000, 0, 0x00000001},         /* -149 */
    {"exp2", 0xc3160000, 0, 0x00000000},         /* -150: a tie, to even */
    {"exp2", 0xc315ffff, 0, 0x00000001},         /* just above that tie */
    {"exp10", 0x40400000, 0, 0x447a0000},        /* 1000 */
    {"log", 0x40000000, 0, 0x3f317218},          /* log 2 */
    {"log", 0xbf800000, 0, 0x7fc00000},          /* -1 */
    {"log2", 0x00000001, 0, 0xc3150000},         /* the least subnormal */
    {"log10", 0x447a0000, 0, 0x40400000},        /* 1000 */
    {"sin", 0x80000000, 0, 0x80000000},          /* -0 */
    {"sin", 0x40490fdb, 0, 0xb3bbbd2e},          /* the float nearest pi */
    {"cos", 0x40490fdb, 0, 0xbf800000},          /* likewise */
    {"tan", 0x3f490fdb, 0, 0x3f800000},          /* the float nearest pi/4 */
    {"sqrt", 0xffa00001, 0, 0x7fc00000},         /* a negative signalling NaN */
    {"sqrt", 0x40000000, 0, 0x3fb504f3},         /* 2 */
    {"rsqrt", 0x80000000, 0, 0xff800000},        /* -0 */
    {"rsqrt", 0x40800000, 0, 0x3f000000},        /* 4 */
    {"rcp", 0xff000000, 0, 0x80400000},          /* -2^127 */
    {"div", 0x00000003, 0x40000000, 0x00000002}, /* a subnormal tie */
    {"div", 0x7f7fffff, 0x3f800000, 0x7f7fffff}, /* the greatest float */
    {"div", 0x00800000, 0x3f800000, 0x00800000}, /* the least normal */
    {"pow", 0x7fa00000, 0x00000000, 0x3f800000}, /* a signalling NaN to the power 0 */
    {"pow", 0x3f800000, 0x7fa00000, 0x3f800000}, /* 1 to the power of one */
    {"pow", 0xc0000000, 0x40400000, 0xc1000000}, /* (-2)^3 */
    {"pow", 0x45800800, 0x40000000, 0x4b801000}, /* 4097^2: a tie */
};

#define INF INFINITY

/* Values that every type has. mod and floordiv are as NumPy's remainder and floor_divide. */
static const struct {
    const char *op;
    double x, y, result;
} limits[] = {
    {"mod", -1, 3, 2},
    {"mod", 1, -3, -2},
    {"mod", -3, 3, 0},
    {"mod", 3, -3, -0.0},
    {"mod", 0, -INF, -0.0},
    {"mod", -1, INF, INF},
    {"mod", 1, INF, 1},
    {"mod", 1, 0, NAN},
    {"mod", INF, 1, NAN},
    {"fmod", -3, 3, -0.0},
    {"fmod", -1, INF, -1},
    {"floordiv", -1, 3, -1},
    {"floordiv", -1, -3, 0},
    {"floordiv", 0, -3, -0.0},
    {"floordiv", -1, INF, -1},
    {"floordiv", 1, INF, 0},
    {"floordiv", -1, 0, -INF},
    {"floordiv", 0, 0, NAN},
    {"floordiv", INF, 1, NAN},
    {"floordiv", INF, 0, INF},
    {"hypot", -INF, NAN, INF},
    {"atan2", -0.0, 1, -0.0},
    {"sub", 1, 1, 0},
    {"add", -0.0, -0.0, -0.0},
    {"sigmoid", -INF, 0, 0},
    {"sigmoid", INF, 0, 1},
    {"sigmoid", -0.0, 0, 0.5},
    {"silu", -INF, 0, -0.0},
    {"silu", -0.0, 0, -0.0},
    {"silu", 0x1p15, 0, 0x1p15},
    {"gelu", -INF, 0, -0.0},
    {"gelu", INF, 0, INF},
    {"gelu", -0x1p15, 0, -0.0},
    {"gelu_tanh", -INF, 0, -0.0},
    {"gelu_tanh", NAN, 0, NAN},
    {"gelu_tanh", 0, 0, 0},
    {"softplus", -INF, 0, 0},
    {"softplus", INF, 0, INF},
    {"softplus", 0x1p15, 0, 0x1p15},
};

static void gives_limits_and_signs_in_every_type(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        for (lbi_encoding type = LBI_AS_F32; type <= LBI_AS_F64; type++) {
            lbi_operands operands = {lbi_pattern_of(type, limits[i].x),
                                     lbi_pattern_of(type, limits[i].y), 0};
            assert_int_equal(lbi_oracle(question_named(limits[i].op, type), operands),
                             lbi_pattern_of(type, limits[i].result));
        }
    }
}

/* Half of the least subnormal is a tie, and these are a little more than x / 2. */
static void tiny_gated_values_round_upwards(void **state)
{
    (void)state;
    for (lbi_fn function = LBI_FN_silu; function <= LBI_FN_gelu_tanh; function++) {
        for (lbi_encoding type = LBI_AS_F32; type <= LBI_AS_F64; type++) {
            lbi_question question = {function, type, type};
            uint64_t sign = lbi_sign_of(type);
            assert_int_equal(lbi_oracle(question, (lbi_operands){.x = 1}), 1);
            assert_int_equal(lbi_oracle(question, (lbi_operands){.x = sign | 3}), sign | 1);
        }
    }
}

/* The textbook's formula, with so many bits that its cancellation does no harm. */
static void define(lbi_fn function, mpfr_t value, double x)
{
    MPFR_DECL_INIT(other, 2000);
    mpfr_set_d(value, x, MPFR_RNDN);
    if (function == LBI_FN_softplus) {
        mpfr_exp(value, value, MPFR_RNDN);
        mpfr_log1p(value, value, MPFR_RNDN);
        return;
    }
    if (function == LBI_FN_gelu) {
        mpfr_sqrt_ui(other, 2, MPFR_RNDN);
        mpfr_div(value, value, other, MPFR_RNDN);
        mpfr_erf(value, value, MPFR_RNDN);
    } else if (function == LBI_FN_gelu_tanh) {
        mpfr_set_str(other, "0.044715", 10, MPFR_RNDN);
        mpfr_mul_d(other, other, x * x * x, MPFR_RNDN);
        mpfr_add(value, value, other, MPFR_RNDN);
        mpfr_const_pi(other, MPFR_RNDN);
        mpfr_ui_div(other, 2, other, MPFR_RNDN);
        mpfr_sqrt(other, other, MPFR_RNDN);
        mpfr_mul(value, value, other, MPFR_RNDN);
        mpfr_tanh(value, value, MPFR_RNDN);
    } else {
        mpfr_div_2ui(value, value, 1, MPFR_RNDN);
        mpfr_tanh(value, value, MPFR_RNDN);
    }
    mpfr_add_ui(value, value, 1, MPFR_RNDN);
    mpfr_mul_d(value, value, function == LBI_FN_sigmoid ? 0.5 : 0.5 * x, MPFR_RNDN);
}

static void activations_follow_their_definitions(void **state)
{
    (void)state;
    MPFR_DECL_INIT(defined, 2000);
    MPFR_DECL_INIT(expected, 100);
    MPFR_DECL_INIT(found, 100);
    for (lbi_fn function = LBI_FN_sigmoid; function <= LBI_FN_softplus; function++) {
        for (int step = -60; step <= 60; step++) {
            double x = ldexp(step * 0.25 + 0.125, step % 3 ? 0 : -2 * abs(step));
            define(function, defined, x);
            int ternary = mpfr_set(expected, defined, MPFR_RNDN);
            lbi_question question = {function, LBI_AS_F64, LBI_AS_F64};
            int side =
                lbi_oracle_exact(question, (lbi_operands){.x = lbi_bits_of_double(x)}, found);
            assert_true(mpfr_equal_p(found, expected));
            assert_int_equal(side > 0, ternary > 0);
        }
    }
}

static void knows_the_whole_catalogue(void **state)
{
    (void)state;
    for (size_t i = 0; lb_op_at(i); i++)
        assert_int_equal(lbi_arity_of(question_named(lb_op_name(lb_op_at(i)), LBI_AS_F32).function),
                         lb_op_arity(lb_op_at(i)));
}

static void gives_known_values(void **state)
{
    (void)state;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        assert_int_equal(lbi_oracle(question_named(known[i].op, LBI_AS_F32),
                                    (lbi_operands){known[i].x, known[i].y, 0}),
                         known[i].result);
}

static void ignores_and_keeps_the_threads_settings(void **state)
{
    mpfr_exp_t least = mpfr_get_emin();
    mpfr_set_emin(-5);
    mpfr_clear_flags();
    fesetround(FE_UPWARD);
    gives_known_values(state);
    assert_int_equal(fegetround(), FE_UPWARD);
    assert_int_equal(mpfr_get_emin(), -5);
    assert_int_equal(mpfr_flags_save(), 0);
    fesetround(FE_TONEAREST);
    mpfr_set_emin(least);
}

static void exact_values_reach_beyond_binary32(void **state)
{
    (void)state;
    MPFR_DECL_INIT(exact, 100);
    assert_int_equal(lbi_oracle_exact(question_named("exp2", LBI_AS_F32),
                                      (lbi_operands){.x = 0x447a0000}, exact),
                     0);
    assert_int_equal(mpfr_cmp_ui_2exp(exact, 1, 1000), 0);
    assert_int_not_equal(
        lbi_oracle_exact(question_named("exp", LBI_AS_F32), (lbi_operands){.x = 0x7f7fffff}, exact),
        0);
    assert_true(mpfr_inf_p(exact));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_known_values),
        cmocka_unit_test(gives_limits_and_signs_in_every_type),
        cmocka_unit_test(tiny_gated_values_round_upwards),
        cmocka_unit_test(activations_follow_their_definitions),
        cmocka_unit_test(knows_the_whole_catalogue),
        cmocka_unit_test(ignores_and_keeps_the_threads_settings),
        cmocka_unit_test(exact_values_reach_beyond_binary32),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
