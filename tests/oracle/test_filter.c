/* The filter against MPFR. */
#include <inttypes.h>
#include <stdlib.h>

#include "oracle/answer.h"
#include "oracle/chunk.h"
#include "oracle/filter.h"
#include "oracle/named.h"
#include "sampling/cases.h"

#define SAMPLES 1536
/* One constructed case in so many, but for those that only an error-free argument settles. */
#define STRIDE 64
/* The platform must stay this far inside the margin that it is given. */
#define HEADROOM 32

static void assert_error_is_small(lbi_question question, lbi_operands operands, uint64_t bits)
{
    lbi_guess guess = lbi_filter_guess(question, operands);
    if (guess.margin == 0 || lbi_pattern_abs(question.to, bits) == 0 ||
        !lbi_pattern_is_finite(question.to, bits))
        return;
    MPFR_DECL_INIT(ratio, 60);
    lbi_oracle_exact(question, operands, ratio);
    mpfr_d_div(ratio, guess.value, ratio, MPFR_RNDN);
    mpfr_sub_ui(ratio, ratio, 1, MPFR_RNDN);
    assert_true(fabs(mpfr_get_d(ratio, MPFR_RNDN)) < guess.margin / HEADROOM);
}

static lbi_verdict assert_agrees(lbi_question question, lbi_operands operands)
{
    lbi_verdict verdict = lbi_filter(question, operands);
    if (verdict.settled && verdict.bits != lbi_oracle(question, operands))
        fail_msg("%s(0x%" PRIx64 ", 0x%" PRIx64 ", 0x%" PRIx64 ") from type %d to %d: the filter "
                 "says 0x%" PRIx64 ", and MPFR 0x%" PRIx64,
                 lbi_name_of(question.function), operands.x, operands.y, operands.z,
                 (int)question.from, (int)question.to, verdict.bits,
                 lbi_oracle(question, operands));
    return verdict;
}

static void for_every_question(void (*check)(lbi_question))
{
    for (lbi_fn function = 0; function < LBI_FUNCTION_COUNT; function++)
        for (lbi_encoding from = LBI_AS_F32; from <= LBI_AS_F64; from++)
            for (lbi_encoding to = LBI_AS_F32; to <= LBI_AS_F64; to++)
                if (function == LBI_FN_convert ? from != to : from == to && to != LBI_AS_F64)
                    check((lbi_question){function, from, to});
}

static void check_cases(lbi_question question)
{
    lbi_cases cases = lbi_cases_make(question, 0);
    assert_true(cases.count > 2000);
    for (size_t k = 0; k < cases.count; k++) {
        lbi_guess guess = lbi_filter_guess(question, cases.at[k]);
        bool on_a_tie = guess.margin == 0 && lbi_nearest_in(question.to, guess.value).slack <
                                                 fabs(guess.value) * LBI_FILTER_MARGIN;
        if (on_a_tie || k % STRIDE == 0 || k < 200)
            assert_agrees(question, cases.at[k]);
    }
    free(cases.at);
}

static void agrees_on_edges_ties_and_hard_cases(void **state)
{
    (void)state;
    for_every_question(check_cases);
}

static void check_samples(lbi_question question)
{
    unsigned unsettled = 0;
    lbi_chunk chunk = {.count = LBI_CHUNK};
    for (unsigned first = 0; first < SAMPLES; first += LBI_CHUNK) {
        for (unsigned i = 0; i < LBI_CHUNK; i++) {
            lbi_operands operands = lbi_sample(question, 0, first + i);
            chunk.operands[0][i] = operands.x;
            chunk.operands[1][i] = operands.y;
            chunk.operands[2][i] = operands.z;
        }
        lbi_filter_chunk(question, &chunk);
        for (unsigned i = 0; i < LBI_CHUNK; i++) {
            lbi_operands operands = lbi_chunk_operands(&chunk, 3, i);
            lbi_verdict verdict = assert_agrees(question, operands);
            assert_int_equal(chunk.bits[i], verdict.bits);
            assert_int_equal(chunk.unsettled[i], !verdict.settled);
            if (question.to == LBI_AS_F32)
                assert_error_is_small(question, operands, verdict.bits);
            unsettled += !verdict.settled;
        }
    }
    assert_in_range(unsettled, 0, SAMPLES / 50);
}

static void settles_random_inputs_with_margin_to_spare(void **state)
{
    (void)state;
    for_every_question(check_samples);
}

/* Where a formula cancels or magnifies errors, and where whole binades lie on or beside ties. */
static void settles_the_tails_and_the_tiny_arguments(void **state)
{
    (void)state;
    const char *const names[] = {"sigmoid", "silu", "gelu", "gelu_tanh", "softplus", "erfc"};
    const double starts[] = {0x1p-149, 0x1p-126, 0x1p-57, 0x1p-56, 0x1p-30, 5, 10, 13.5, 100, 1e30};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        lbi_question question = question_named(names[i], LBI_AS_F32);
        for (size_t k = 0; k < 16 * sizeof starts / sizeof *starts; k++) {
            double start = k % 2 ? -starts[k / 16] : starts[k / 16];
            lbi_operands operands = {.x = lbi_pattern_of(LBI_AS_F32, start) + k % 16 / 2 * 4097};
            lbi_verdict verdict = assert_agrees(question, operands);
            assert_true(verdict.settled);
            assert_error_is_small(question, operands, verdict.bits);
        }
    }
}

/* Rounding the double result gets these two wrong. */
static void leaves_near_ties_to_mpfr(void **state)
{
    (void)state;
    const struct {
        const char *op;
        float x;
    } near_ties[] = {{"log", 0x1.827a74p-7f}, {"sin", 0x1.33333p+13f}};
    for (size_t i = 0; i < 2; i++) {
        lbi_question question = question_named(near_ties[i].op, LBI_AS_F32);
        lbi_operands operands = {.x = lbi_bits_of_float(near_ties[i].x)};
        assert_false(lbi_filter(question, operands).settled);
        assert_int_equal(lbi_answer(question, operands), lbi_oracle(question, operands));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_on_edges_ties_and_hard_cases),
        cmocka_unit_test(settles_random_inputs_with_margin_to_spare),
        cmocka_unit_test(settles_the_tails_and_the_tiny_arguments),
        cmocka_unit_test(leaves_near_ties_to_mpfr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
