/* cbrt, hypot, the error functions and the remainders, in plain C: errors against their bounds,
 * thresholds, and which inputs reach the accurate pass. test_estimates.py measures the doubles. */
#include <math.h>

#include <lastbit/kernel/math/cbrt/f32_accurate.h>
#include <lastbit/kernel/math/erf/f32_accurate.h>
#include <lastbit/kernel/math/erf/gelu_f32_accurate.h>
#include <lastbit/kernel/math/hypot/f32_accurate.h>
#include <lastbit/kernel/math/remainder/f32_accurate.h>
#include <lastbit/kernel/number/fixed_series.h>
#include <lastbit/kernel/number/newton.h>

/* What an estimate last gave to its rounding test. */
static struct {
    lbi_real size;
    double allowed;
    double start, step, least, most;
} heard;

/* By how many ULP the reciprocal root is moved, as a GPU's may be. */
static int nudge;

static double value_of(lbi_u32 bits)
{
    return (double)lbi_f32_value(bits);
}

static lbi_estimate overhear_real(lbi_real y, lbi_u32 error)
{
    heard.size = y;
    heard.allowed = ldexp(error, -56);
    return lbi_round_real(y, error);
}

static lbi_estimate overhear_step(lbi_u32 g, lbi_u32 e, lbi_u32 r, lbi_u32 least, lbi_u32 most)
{
    heard.start = value_of(g);
    heard.step = value_of(lbi_f32_mul(e, r));
    heard.least = value_of(least);
    heard.most = value_of(most);
    return lbi_round_step(g, e, r, least, most);
}

static lbi_u32 nudged_rsqrt(lbi_u32 a)
{
    lbi_u32 r = lbi_f32_bits((float)(1 / sqrt(value_of(a))));
    return LBI_F32_NOT_POSITIVE_NORMAL(a) ? r : r + (lbi_u32)nudge;
}

#define lbi_round_real overhear_real
#define lbi_round_step overhear_step
#define lbi_f32_near_rsqrt nudged_rsqrt
#include <lastbit/kernel/math/cbrt/f32_floats.h>
#include <lastbit/kernel/math/erf/f32_doubles.h>
#include <lastbit/kernel/math/erf/f32_integers.h>
#include <lastbit/kernel/math/erf/gelu_f32_doubles.h>
#include <lastbit/kernel/math/erf/gelu_f32_integers.h>
#include <lastbit/kernel/math/hypot/f32_floats.h>
#include <lastbit/kernel/math/remainder/f32_floats.h>

#include "base/mix.h"
#include "errors.h"
#include "oracle/answer.h"
#include "oracle/filter.h"
#include "oracle/named.h"

#define SAMPLES 8000
#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef enum {
    ESTIMATE,
    EDGES,
    ACCURATE
} stage;

/* One estimate of an operation. `run` checks every stage, and gives the last that was needed. */
typedef struct {
    const char *name;
    lbi_fn fn;
    stage (*run)(lbi_u32 x, lbi_u32 y);
} way;

static lbi_question question_of(lbi_fn fn)
{
    return (lbi_question){fn, LBI_AS_F32, LBI_AS_F32};
}

static void expect(way w, lbi_u32 x, lbi_u32 y, lbi_estimate got, lbi_u32 accurate)
{
    lbi_u32 right = (lbi_u32)lbi_answer(question_of(w.fn), (lbi_operands){x, y, 0});
    if (accurate != right || (!got.unsure && got.value != right))
        fail_msg("%s of %#x, %#x: expected %#x; estimate %#x, accurate pass %#x", w.name, x, y,
                 right, got.value, accurate);
}

#define WAY(op, kind)                                                                              \
    {                                                                                              \
#op " (" #kind ")", LBI_FN_##op, op##_##kind                                               \
    }
#define RUN(op, kind, ...)                                                                         \
    static stage op##_##kind(lbi_u32 x, lbi_u32 y)                                                 \
    {                                                                                              \
        lbi_estimate got = lbi_##op##_f32_##kind##_estimate(__VA_ARGS__);                          \
        stage last = got.unsure || got.edge ? EDGES : ESTIMATE;                                    \
        if (last == EDGES)                                                                         \
            got = lbi_##op##_f32_##kind##_edges(__VA_ARGS__, got);                                 \
        expect((way)WAY(op, kind), x, y, got, lbi_##op##_rounded(__VA_ARGS__, LBI_TO_F32));        \
        return got.unsure ? ACCURATE : last;                                                       \
    }
RUN(erf, doubles, x)
RUN(erfc, doubles, x)
RUN(gelu, doubles, x)
RUN(erf, integers, x)
RUN(erfc, integers, x)
RUN(gelu, integers, x)
RUN(cbrt, floats, x)
RUN(hypot, floats, x, y)
RUN(fmod, floats, x, y)
RUN(mod, floats, x, y)
RUN(floordiv, floats, x, y)

static const way unary[] = {WAY(erf, doubles),  WAY(erfc, doubles),  WAY(gelu, doubles),
                            WAY(erf, integers), WAY(erfc, integers), WAY(gelu, integers),
                            WAY(cbrt, floats)};
static const way remainders[] = {WAY(fmod, floats), WAY(mod, floats), WAY(floordiv, floats)};

/* Of either sign, and of a size from 2^least up to 2^(greatest + 1). */
static lbi_u32 sample(lbi_random *random, int least, int greatest)
{
    lbi_u32 field = (lbi_u32)(lbi_random_int(random, least, greatest) + 127);
    return (lbi_random_bits(random) & 0x807fffffU) | field << 23;
}

static lbi_real accurate_size(lbi_fn fn, lbi_u32 x)
{
    if (fn == LBI_FN_gelu)
        return lbi_real_gelu(x);
    return lbi_real_erf_sum(x, 0, fn == LBI_FN_erfc, fn == LBI_FN_erfc && x < LBI_F32_SIGN);
}

static void the_error_functions_keep_their_bounds_in_integers(void **state)
{
    (void)state;
    const way ways[] = {WAY(erf, integers), WAY(erfc, integers), WAY(gelu, integers)};
    const lbi_u32 limits[] = {LBI_ERF_LIMIT, LBI_ERFC_LIMIT, LBI_GELU_LIMIT};
    MPFR_DECL_INIT(exact, 80);
    for (size_t k = 0; k < COUNT(ways); k++) {
        lbi_random random = lbi_random_stream(1, k);
        double estimate = 0;
        double accurate = 0;
        for (int i = 0; i < SAMPLES / 2; i++) {
            lbi_u32 x = sample(&random, i % 4 ? -2 : -30, 3);
            stage last = ways[k].run(x, 0);
            if ((x & LBI_F32_ABS) > limits[k])
                continue;
            lbi_oracle_exact(question_of(ways[k].fn), (lbi_operands){x, 0, 0}, exact);
            lbi_real size = accurate_size(ways[k].fn, x);
            accurate = fmax(accurate, error_of(size.digits, 0, size.exponent, exact));
            if (last == ESTIMATE)
                estimate =
                    fmax(estimate, error_of(heard.size.digits, 0, heard.size.exponent, exact));
        }
        print_message("%s: 2^%.1f of 2^%.1f; accurate pass 2^%.1f\n", ways[k].name, log2(estimate),
                      log2(heard.allowed), log2(accurate));
        assert_true(estimate > 0 && estimate <= heard.allowed);
        assert_true(accurate > 0 && accurate < 0x1p-58);
    }
}

/* The bounds hold for a step that could reach a midpoint. Doubles measure it to 2^-27. */
static void newtons_steps_keep_their_bounds(void **state)
{
    (void)state;
    const way ways[] = {WAY(cbrt, floats), WAY(hypot, floats)};
    for (size_t k = 0; k < COUNT(ways); k++) {
        lbi_random random = lbi_random_stream(2, k);
        double used = 0;
        for (int i = 0; i < 20 * SAMPLES; i++) {
            lbi_u32 x = sample(&random, -40, 60);
            lbi_u32 y = x - (lbi_random_bits(&random) >> lbi_random_int(&random, 5, 31));
            nudge = lbi_random_int(&random, -2, 2);
            stage last = ways[k].run(x, y);
            double gap = (k ? hypot(value_of(x), value_of(y)) : cbrt(value_of(x))) - heard.start;
            if (last == ESTIMATE && fabs(gap) >= 0x1p-25 * fabs(heard.start))
                used = fmax(used, fabs(2 * gap / heard.step - heard.most - heard.least) /
                                      (heard.most - heard.least));
        }
        nudge = 0;
        print_message("%s: %.2f of the bound\n", ways[k].name, used);
        assert_true(used > 0 && used <= 1);
    }
}

static void thresholds_and_their_neighbours(void **state)
{
    (void)state;
    const float limits[] = {3.9192F, 3.8325F, 9.1945F, 10.0542F, 13.1462F, 14.3561F};
    const lbi_u32 named[] = {LBI_ERF_LIMIT,  LBI_ERFC_LIMIT,      LBI_GELU_ORDINARY,
                             LBI_GELU_LIMIT, LBI_ABOVE_SQRT_HALF, LBI_ERFC_NORMAL,
                             0x00716fe2U /* erf is 2^-126 */};
    for (size_t k = 0; k < COUNT(unary); k++)
        for (lbi_u32 sign = 0; sign < 2; sign++)
            for (lbi_u32 step = (lbi_u32)-4; step != 4; step++) {
                lbi_u32 offset = (sign << 31) + step;
                for (lbi_u32 field = 0; field < 256; field++)
                    unary[k].run((field << 23) + offset, 0);
                for (size_t i = 0; i < COUNT(named); i++)
                    unary[k].run(named[i] + offset, 0);
                for (size_t i = 0; i < COUNT(limits); i++)
                    unary[k].run(lbi_f32_bits(limits[i]) + (sign << 31) + 64 * step, 0);
                /* The ends and centres of the accurate pass's rows. */
                for (int eighths = 4; eighths <= 88; eighths += 2) {
                    unary[k].run(lbi_f32_bits((float)eighths / 8) + offset, 0);
                    unary[k].run(lbi_f32_bits((float)eighths / 8 * sqrtf(2)) + offset, 0);
                }
            }
}

/* The nearest to a midpoint, from a search of the estimates' doubts: 2^-56.3, 2^-55.7, 2^-53.4. */
static void the_hardest_inputs_reach_the_accurate_pass(void **state)
{
    (void)state;
    const lbi_u32 hardest[] = {0x3940ead6U, 0xb76c9f62U, 0x37b0a46fU};
    for (size_t k = 0; k < 2 * COUNT(hardest); k++)
        assert_int_equal(unary[k].run(hardest[k % COUNT(hardest)], 0), ACCURATE);
}

/* gelu(x) is a hair above x / 2, which is a tie for an odd subnormal: never round to even. */
static void gelu_of_a_subnormal_rounds_upward(void **state)
{
    (void)state;
    for (lbi_u32 x = 1; x < 0x01000000U; x += x / 128 + 1) {
        assert_int_equal(lbi_gelu_rounded(x, LBI_TO_F32), (x + 1) / 2);
        assert_int_equal(lbi_gelu_rounded(x | LBI_F32_SIGN, LBI_TO_F32), x / 2 | LBI_F32_SIGN);
        for (lbi_u32 sign = 0; sign < 2; sign++) {
            assert_int_equal(gelu_doubles(x | sign << 31, 0), ESTIMATE);
            assert_int_equal(gelu_integers(x | sign << 31, 0), EDGES);
        }
    }
}

static void the_accurate_passes_round_every_16_bit_input_once(void **state)
{
    (void)state;
    static const struct {
        lbi_fn fn;
        lbi_u32 (*pass)(lbi_u32 x, lbi_format format);
    } passes[] = {{LBI_FN_cbrt, lbi_cbrt_rounded},
                  {LBI_FN_erf, lbi_erf_rounded},
                  {LBI_FN_erfc, lbi_erfc_rounded},
                  {LBI_FN_gelu, lbi_gelu_rounded}};
    for (size_t k = 0; k < 2 * COUNT(passes); k++) {
        lbi_question question = {passes[k / 2].fn, k % 2 ? LBI_AS_F16 : LBI_AS_BF16,
                                 k % 2 ? LBI_AS_F16 : LBI_AS_BF16};
        for (lbi_u32 x = 0; x < 0x10000; x++) {
            lbi_u32 wide = lbi_f32_bits((float)lbi_value_of(question.from, x));
            lbi_u32 got = passes[k / 2].pass(wide, k % 2 ? LBI_TO_F16 : LBI_TO_BF16);
            assert_int_equal(lbi_pattern_of(question.to, value_of(got)),
                             lbi_answer(question, (lbi_operands){x, 0, 0}));
        }
    }
}

static void common_inputs_stay_out_of_the_accurate_pass(void **state)
{
    (void)state;
    const float common[] = {0, 1, INFINITY, NAN, 0.5F, 2, 15, 1e-10F, 1e-30F, 1e10F, 0x1p127F};
    for (lbi_u32 i = 0; i < 2 * COUNT(common); i++) {
        lbi_u32 x = lbi_f32_bits(common[i / 2]) | i << 31;
        for (size_t k = 0; k < COUNT(unary); k++)
            assert_int_not_equal(unary[k].run(x, 0), ACCURATE);
        for (size_t j = 0; j < COUNT(common); j++)
            assert_int_not_equal(hypot_floats(x, lbi_f32_bits(common[j])), ACCURATE);
    }
    for (int whole = 1; whole < 256; whole++) {
        assert_int_equal(cbrt_floats(lbi_f32_bits((float)(whole * whole * whole)), 0), ESTIMATE);
        assert_int_equal(
            hypot_floats(lbi_f32_bits(3 * (float)whole), lbi_f32_bits(4 * (float)whole)), ESTIMATE);
    }
}

static void ordinary_inputs_stay_in_the_estimate(void **state)
{
    (void)state;
    lbi_random random = lbi_random_stream(3, 0);
    for (size_t k = 0; k < COUNT(unary); k++) {
        float reach = unary[k].fn == LBI_FN_erfc ? 9 : 10; /* soon after, erfc is subnormal */
        int left = 0;
        for (int i = 0; i < 4 * SAMPLES; i++) {
            float x = reach * ((float)lbi_random_bits(&random) * 0x1p-31F - 1);
            left += unary[k].run(lbi_f32_bits(x), 0) != ESTIMATE;
        }
        assert_in_range(left, 0, 4 * SAMPLES / 2000);
    }
}

static void exact_multiples_stay_out_of_the_accurate_pass(void **state)
{
    (void)state;
    lbi_random random = lbi_random_stream(4, 0);
    for (int i = 0; i < SAMPLES; i++) {
        float y =
            ldexpf((float)lbi_random_int(&random, 1, 4095), lbi_random_int(&random, -149, -10));
        float n = ldexpf((float)lbi_random_int(&random, -4095, 4095), i % 2 ? 0 : i % 110);
        for (size_t k = 0; k < COUNT(remainders); k++)
            assert_int_equal(remainders[k].run(lbi_f32_bits(n * y), lbi_f32_bits(y)),
                             fabsf(n) < 0x1p23F ? ESTIMATE : EDGES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_error_functions_keep_their_bounds_in_integers),
        cmocka_unit_test(newtons_steps_keep_their_bounds),
        cmocka_unit_test(thresholds_and_their_neighbours),
        cmocka_unit_test(the_hardest_inputs_reach_the_accurate_pass),
        cmocka_unit_test(gelu_of_a_subnormal_rounds_upward),
        cmocka_unit_test(the_accurate_passes_round_every_16_bit_input_once),
        cmocka_unit_test(common_inputs_stay_out_of_the_accurate_pass),
        cmocka_unit_test(ordinary_inputs_stay_in_the_estimate),
        cmocka_unit_test(exact_multiples_stay_out_of_the_accurate_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
