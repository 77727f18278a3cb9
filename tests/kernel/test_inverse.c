/* log1p and the inverse functions: each stage's error against its bound, the thresholds and the
 * hardest inputs. The doubles here are plain C's, which round the most often. */
#include <math.h>

#include <lastbit/kernel/math/inverse/asinh_f32_accurate.h>
#include <lastbit/kernel/math/inverse/atan2_f32_accurate.h>
#include <lastbit/kernel/number/fixed.h>
#include <lastbit/kernel/number/wide.h>

/* CUDA's seeds, off by -1, 0 or 1 times what their contract allows. With them the estimates read
 * tables; the polynomials of the other targets are still held to their bounds. */
#undef LBI_HAS_WIDE_SEEDS
#define LBI_HAS_WIDE_SEEDS 1
static int nudge;

static double nudged(double exact)
{
    double off = nudge < 0 ? 0x1p-20 - 0x1p-18 : nudge * 0x1p-18;
    return lbi_wide_from_words(lbi_high_word(exact * (1 + off)), 0);
}

#define lbi_wide_rcp_seed(b) nudged(1 / (b))
#define lbi_wide_rsqrt_seed(a) nudged(1 / sqrt(a))
#include <lastbit/kernel/math/inverse/asin_f32_doubles.h>
#include <lastbit/kernel/math/inverse/asinh_f32_doubles.h>
#include <lastbit/kernel/math/inverse/atan_f32_doubles.h>
#include <lastbit/kernel/math/log/log1p_f32_doubles.h>

/* What an integer estimate last rounded, and the error that it allowed for. */
static lbi_real unrounded;
static double allowed;

static lbi_estimate overhear(lbi_u64 digits, int field, lbi_u32 error)
{
    unrounded = (lbi_real){digits, field - 124};
    allowed = ldexp(error, -56);
    return lbi_round_digits_anywhere(digits, field, error);
}

#define lbi_round_digits overhear
#define lbi_round_digits_anywhere overhear
#include <lastbit/kernel/math/inverse/asinh_f32_integers.h>
#include <lastbit/kernel/math/inverse/atan_f32_integers.h>
#include <lastbit/kernel/math/log/log1p_f32_integers.h>

#include "base/mix.h"
#include "errors.h"
#include "oracle/answer.h"
#include "oracle/named.h"

#define SAMPLES 12000
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* One input through every stage. The sizes are from before the rounding. */
typedef struct {
    lbi_estimate wide, fixed;
    lbi_u32 accurate;
    int wide_edge, fixed_edge;
    double wide_size;
} stages;

#define STAGES(op, wide_edges, fixed_edges, size, ...)                                             \
    static stages op##_stages(lbi_u32 x, lbi_u32 y)                                                \
    {                                                                                              \
        (void)y;                                                                                   \
        lbi_estimate wide = lbi_##op##_f32_doubles_estimate(__VA_ARGS__);                          \
        lbi_estimate fixed = lbi_##op##_f32_integers_estimate(__VA_ARGS__);                        \
        return (stages){lbi_##op##_##wide_edges(__VA_ARGS__, wide),                                \
                        lbi_##op##_##fixed_edges(__VA_ARGS__, fixed),                              \
                        lbi_##op##_rounded(__VA_ARGS__, LBI_TO_F32),                               \
                        wide.edge,                                                                 \
                        fixed.edge,                                                                \
                        fabs(size)};                                                               \
    }
STAGES(log1p, edges, f32_integers_edges, lbi_wide_log1p(lbi_widen(x)), x)
STAGES(asinh, f32_doubles_edges, edges, lbi_wide_asinh(x), x)
STAGES(acosh, f32_doubles_edges, edges, lbi_wide_acosh(x), x)
STAGES(atanh, edges, f32_integers_edges, lbi_wide_atanh(x), x)
STAGES(asin, edges, f32_integers_edges, lbi_wide_asin(x), x)
STAGES(acos, f32_doubles_edges, edges, lbi_wide_acos(x), x)
STAGES(atan, edges, f32_integers_edges, lbi_wide_atan(x), x)
STAGES(atan2, edges, edges, lbi_wide_atan2(x, y), x, y)

typedef struct {
    const char *name;
    lbi_fn fn;
    stages (*run)(lbi_u32 x, lbi_u32 y);
    int wide_error;     /* units in the last place */
    int accurate_error; /* log2 of the relative one */
    int greatest;       /* exponent of the samples */
} function;

static const function functions[] = {
    {"log1p", LBI_FN_log1p, log1p_stages, LBI_LOG1P_ERR, -59, 127},
    {"asinh", LBI_FN_asinh, asinh_stages, LBI_ASINH_ERR, -58, 127},
    {"acosh", LBI_FN_acosh, acosh_stages, LBI_ACOSH_ERR, -58, 127},
    {"atanh", LBI_FN_atanh, atanh_stages, LBI_ATANH_ERR, -58, -1},
    {"asin", LBI_FN_asin, asin_stages, LBI_ASIN_ERR, -58, -1},
    {"acos", LBI_FN_acos, acos_stages, LBI_ACOS_ERR, -58, -1},
    {"atan", LBI_FN_atan, atan_stages, LBI_ATAN_ERR, -59, 127},
    {"atan2", LBI_FN_atan2, atan2_stages, LBI_ATAN2_ERR, -59, 127},
};
static const function *const end = functions + COUNT(functions);
static const function *const angle = functions + COUNT(functions) - 1;

static lbi_question question_of(const function *f)
{
    return (lbi_question){f->fn, LBI_AS_F32, LBI_AS_F32};
}

static stages check(const function *f, lbi_u32 x, lbi_u32 y)
{
    stages got = f->run(x, y);
    lbi_u32 right = (lbi_u32)lbi_answer(question_of(f), (lbi_operands){x, y, 0});
    if (got.accurate != right || (!got.wide.unsure && got.wide.value != right) ||
        (!got.fixed.unsure && got.fixed.value != right))
        fail_msg("%s of %#x, %#x: expected %#x; doubles %#x, integers %#x, accurate pass %#x",
                 f->name, x, y, right, got.wide.value, got.fixed.value, got.accurate);
    return got;
}

static int is_sure(stages got)
{
    return !got.wide.unsure && !got.fixed.unsure;
}

/* Of either sign: anywhere, of middling size, or beside 1. */
static lbi_u32 sample(const function *f, lbi_random *random)
{
    lbi_u32 bits = lbi_random_bits(random);
    int kind = lbi_random_int(random, 0, 3);
    if (kind == 3) {
        lbi_u32 steps = (bits & 0x7fffffU) >> lbi_random_int(random, 0, 22);
        return (bits & LBI_F32_SIGN) | (bits >> 30 & 1 ? LBI_F32_ONE + steps : LBI_F32_ONE - steps);
    }
    int exponent = kind == 2 ? lbi_random_int(random, -3, 2)
                             : lbi_random_int(random, kind ? -26 : -126, kind ? 4 : f->greatest);
    return (bits & 0x807fffffU) | (lbi_u32)(exponent + 127) << 23;
}

/* The accurate pass before its rounding, for an input that is no edge. */
static lbi_real accurate_size(const function *f, lbi_u32 x, lbi_u32 y)
{
    lbi_real a = lbi_real_from_f32(x);
    switch (f->fn) {
    case LBI_FN_log1p:
        return lbi_log1p_size(x);
    case LBI_FN_asinh:
        return lbi_real_asinh(a);
    case LBI_FN_acosh:
        return lbi_real_acosh(a);
    case LBI_FN_atanh:
        return lbi_real_atanh(a);
    case LBI_FN_asin:
        return lbi_real_angle(a, lbi_real_other_leg(a), 0);
    case LBI_FN_acos:
        return lbi_real_angle(lbi_real_other_leg(a), a, x >= LBI_F32_SIGN);
    default:
        y = f == angle ? y : LBI_F32_ONE;
        return lbi_real_angle(a, lbi_real_from_f32(y), y >= LBI_F32_SIGN);
    }
}

static double units_off(double size, mpfr_t exact)
{
    int exponent = 0;
    double digits = ldexp(frexp(size, &exponent), 53);
    return digits * error_of((lbi_u64)digits, 0, exponent + 11, exact);
}

static void each_stage_keeps_its_bound(void **state)
{
    (void)state;
    MPFR_DECL_INIT(exact, 96);
    for (const function *f = functions; f < end; f++) {
        lbi_random random = lbi_random_stream(1, f->fn);
        double wide = 0;
        double fixed = 0;
        double accurate = 0;
        for (int i = 0; i < SAMPLES; i++) {
            lbi_u32 x = sample(f, &random);
            lbi_u32 y = sample(f, &random);
            stages got = check(f, x, y);
            lbi_oracle_exact(question_of(f), (lbi_operands){x, y, 0}, exact);
            if (!got.wide_edge)
                wide = fmax(wide, units_off(got.wide_size, exact));
            if (!got.fixed_edge) {
                lbi_real size = accurate_size(f, x, y);
                accurate = fmax(accurate, error_of(size.digits, 0, size.exponent, exact));
                fixed = fmax(fixed, error_of(unrounded.digits, 0, unrounded.exponent, exact));
            }
        }
        print_message("%-5s doubles %.0f of %d units; integers 2^%.1f of 2^%.1f; accurate 2^%.1f\n",
                      f->name, wide, f->wide_error, log2(fixed), log2(allowed), log2(accurate));
        assert_true(wide > 0 && wide <= f->wide_error);
        assert_true(fixed > 0 && fixed <= allowed);
        assert_true(accurate > 0 && log2(accurate) < f->accurate_error);
    }
}

static void the_tables_keep_their_bounds(void **state)
{
    (void)state;
    static const struct {
        lbi_fn fn;
        double (*estimate)(lbi_u32 x);
        int error, large_error;
    } tables[] = {
        {LBI_FN_asinh, lbi_table_asinh, LBI_TABLE_ASINH_ERR, LBI_LARGE_AREA_ERR},
        {LBI_FN_acosh, lbi_table_acosh, LBI_TABLE_ACOSH_ERR, LBI_LARGE_AREA_ERR},
        {LBI_FN_asin, lbi_table_asin, LBI_TABLE_ASIN_ERR, LBI_TABLE_ASIN_ERR},
        {LBI_FN_acos, lbi_table_acos, LBI_TABLE_ACOS_ERR, LBI_LARGE_ACOS_ERR},
        {LBI_FN_atan, lbi_table_atan, LBI_TABLE_ATAN_ERR, LBI_TABLE_ATAN_ERR},
    };
    MPFR_DECL_INIT(exact, 96);
    for (size_t k = 0; k < COUNT(tables); k++) {
        const function *f = functions;
        while (f->fn != tables[k].fn)
            f++;
        lbi_random random = lbi_random_stream(4, f->fn);
        double worst = 0;
        for (int i = 0; i < SAMPLES; i++) {
            lbi_u32 x = sample(f, &random);
            nudge = i % 3 - 1;
            if (check(f, x, 0).wide_edge)
                continue;
            double size = tables[k].estimate(x);
            int large = size >= lbi_f32_value(LBI_LARGE_RESULT);
            lbi_oracle_exact(question_of(f), (lbi_operands){x, 0, 0}, exact);
            worst = fmax(worst, units_off(size, exact) /
                                    (large ? tables[k].large_error : tables[k].error));
        }
        print_message("%-5s %.2f of its bound\n", f->name, worst);
        assert_true(worst > 0 && worst <= 1);
    }
    nudge = 0;
}

static void atan2_in_128_bits_keeps_its_bound(void **state)
{
    (void)state;
    MPFR_DECL_INIT(exact, 160);
    lbi_random random = lbi_random_stream(2, 0);
    double worst = 0;
    for (int i = 0; i < SAMPLES / 4; i++) {
        lbi_u32 y = sample(angle, &random);
        lbi_u32 x = sample(angle, &random);
        lbi_angle_parts parts =
            lbi_angle_parts_of(lbi_real_from_f32(y), lbi_real_from_f32(x), x >= LBI_F32_SIGN);
        if (!parts.n.digits)
            continue;
        lbi_atan2_work work;
        lbi_atan2_begin(&work, parts);
        lbi_atan2_128(&work, parts.j, parts.minus);
        lbi_u128 got = lbi_q128_get(work.a);
        lbi_oracle_exact(question_of(angle), (lbi_operands){y, x, 0}, exact);
        worst = fmax(worst, error_of(got.high, got.low, work.exponent, exact));
    }
    print_message("largest error 2^%.1f\n", log2(worst));
    assert_true(worst > 0 && worst < 0x1p-120);
}

static void thresholds_and_their_neighbours(void **state)
{
    (void)state;
    const lbi_u32 thresholds[] = {LBI_ASINH_TINY, LBI_ATAN_LOW, LBI_ATAN_HIGH,
                                  lbi_f32_bits(1 - sqrtf(0.5F))};
    for (const function *f = functions; f < angle; f++)
        for (lbi_u32 step = (lbi_u32)-8; step != 8; step++) {
            for (lbi_u32 field = 0; field < 512; field++)
                check(f, (field << 23) + step, 0);
            for (size_t i = 0; i < 2 * COUNT(thresholds); i++)
                check(f, thresholds[i / 2] + step + ((lbi_u32)i << 31), 0);
        }
    lbi_random random = lbi_random_stream(3, 0);
    for (int i = 0; i < SAMPLES; i++) {
        lbi_u32 x = i % 2 ? sample(angle, &random) : lbi_random_bits(&random) & 0x83ffffffU;
        lbi_u32 y = x + LBI_ATAN2_STEP + (lbi_u32)lbi_random_int(&random, -3, 3);
        check(angle, x, y);
        check(angle, y, x);
    }
}

/* Every input nearer than 2^-54 to a midpoint, up to sign, from a search of the estimates' doubts.
 */
static void the_hardest_inputs(void **state)
{
    (void)state;
    static const struct {
        lbi_fn fn;
        lbi_u32 x[11];
    } hardest[] = {
        {LBI_FN_log1p,
         {0x35400003, 0xb53ffffd, 0x3710001b, 0xb70fffe5, 0xbb0ec8c4, 0x3efd81ad, 0x41078feb,
          0x55185f82, 0x65d890d3, 0x66a8c860}},
        {LBI_FN_asinh, {0x4bdd65a5, 0x4ce04ebe, 0x655890d3, 0x6628c860}},
        {LBI_FN_acosh, {0x4bdd65a5, 0x4ce04ebe, 0x655890d3, 0x6628c860}},
        {LBI_FN_acos, {0x328885a3, 0x39826222}},
        {LBI_FN_atan, {0x3d8d6b23}},
    };
    for (const function *f = functions; f < end; f++)
        for (size_t i = 0; i < COUNT(hardest); i++)
            for (const lbi_u32 *x = hardest[i].x; hardest[i].fn == f->fn && *x; x++) {
                stages got = check(f, *x, 0);
                assert_true(got.wide.unsure && got.fixed.unsure);
            }
}

/* y / x is an odd multiple of 2^-150, and the angle is a hair less: never round to even. */
static void a_subnormal_quotient_that_is_a_midpoint_rounds_down(void **state)
{
    (void)state;
    for (lbi_u32 odd = 1; odd < 2000; odd += 2)
        for (int factor = 1; factor < 8; factor++) {
            lbi_u32 y = lbi_f32_bits(ldexpf((float)odd * (float)factor, -100));
            lbi_u32 x = lbi_f32_bits(ldexpf((float)factor, 50));
            assert_int_equal(check(angle, y, x).accurate, odd / 2);
        }
}

static void common_inputs_stay_out_of_the_accurate_pass(void **state)
{
    (void)state;
    const float common[] = {0, 1, INFINITY, NAN, 0.5F, 2, 1e-10F, 1e-30F, 1e10F, 1e30F, 0x1p127F};
    for (const function *f = functions; f < end; f++)
        for (lbi_u32 i = 0; i < 2 * COUNT(common); i++)
            for (lbi_u32 j = 0; j < 2 * COUNT(common); j++)
                assert_true(is_sure(check(f, lbi_f32_bits(common[i / 2]) | i << 31,
                                          lbi_f32_bits(common[j / 2]) | j << 31)));
    for (const function *f = functions; f < angle; f++)
        for (lbi_u32 tiny = 1; tiny < LBI_LOG1P_TINY; tiny += tiny / 64 + 1)
            assert_true(is_sure(check(f, tiny, 0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_keeps_its_bound),
        cmocka_unit_test(the_tables_keep_their_bounds),
        cmocka_unit_test(atan2_in_128_bits_keeps_its_bound),
        cmocka_unit_test(thresholds_and_their_neighbours),
        cmocka_unit_test(the_hardest_inputs),
        cmocka_unit_test(a_subnormal_quotient_that_is_a_midpoint_rounds_down),
        cmocka_unit_test(common_inputs_stay_out_of_the_accurate_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
