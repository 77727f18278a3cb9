/* A sweep on an accelerator, here a simulated one, finds what a sweep on the host finds. */
#include "check/request.h"
#include "check/simulator.h"
#include "check/trial.h"
#include "oracle/named.h"
#include "sweep/digest_files.h"

#define PLANTED 0x3f9abcdeU

static uint64_t sqrt_with_one_fault(lbi_question question, lbi_operands operands)
{
    (void)question;
    uint32_t x = (uint32_t)operands.x;
    return lbi_bits_of_float(sqrtf(lbi_float_of_bits(x))) + (x == PLANTED);
}

static void digests_find_a_planted_fault(void **state)
{
    (void)state;
    lb_device device =
        simulated_device(question_named("sqrt", LBI_AS_F32), sqrt_with_one_fault, 1U << 28);
    lb_kernel_options kernel = {.size = sizeof kernel, .op = named("sqrt"), .impl = SIMULATED};
    /* Three lanes divide neither a batch nor the threads. */
    const uint32_t blocks[] = {0x3f, 0x40, 0x7f};
    lb_check_options options = {
        .size = sizeof options, .digests = 1, .blocks = blocks, .block_count = 3};
    lb_check_result result = {.size = sizeof result};
    assert_int_equal(lb_check(&device, &kernel, &options, &result), LB_OK);
    assert_int_equal(result.digests_differing, 1);
    assert_int_equal(result.wrong.count, 1);
    assert_int_equal(result.wrong.first.x, PLANTED);
    assert_int_equal(simulator_leaks(), 0);
}

static void assert_sums_are_the_oracles(const char *op, lb_type type)
{
    lb_kernel_options kernel = {.size = sizeof kernel, .op = named(op), .type = type};
    lbi_question question = lbi_question_of(kernel.op, type);
    lb_device *cpu = NULL;
    assert_int_equal(lb_device_open("cpu", &cpu), LB_OK);
    lb_device device = simulated_device(question, NULL, 1U << 28);
    lbi_plan plan;
    lbi_plan_blocks(&plan, (bool[LBI_BLOCKS]){[0xbd] = true}, 1);
    uint64_t expected = lbi_digest_derive(question, 0xbd);
    for (int remote = 0; remote < 2; remote++) {
        lbi_module *digester = NULL;
        lbi_trial trial = {.device = remote ? &device : cpu,
                           .rules = {.question = question, .any_nan = 1},
                           .digester = &digester};
        assert_int_equal(lb_kernel_create(trial.device, &kernel, &trial.kernel), LB_OK);
        uint64_t found = 0;
        lbi_sweep sweep = {&trial, &plan, .digests = &found};
        assert_int_equal((remote ? lbi_sweep_on_accelerator : lbi_sweep_on_host)(&sweep), LB_OK);
        assert_int_equal(found, expected);
        lb_kernel_destroy(trial.kernel);
        device.runtime->unload(&device, digester);
    }
    lb_device_close(cpu);
}

static void pairs_and_conversions_have_digests(void **state)
{
    (void)state;
    assert_sums_are_the_oracles("div", LB_BF16);
    assert_sums_are_the_oracles("to_f64", LB_F32);
}

/* It flushes, and now and then misses by a few steps or gives a NaN. */
static uint64_t sloppy(lbi_question question, lbi_operands operands)
{
    uint64_t chance = lbi_mix(operands.x + 3 * operands.y + 5 * operands.z) % 256;
    uint64_t bits = lbi_flush(question.to, lbi_filter(question, operands).bits);
    return chance ? bits ^ (chance < 16 ? chance : 0) : lbi_nan_of(question.to);
}

static void assert_same_faults(lbi_faults a, lbi_faults b)
{
    assert_true(a.count > 0);
    assert_memory_equal(&a, &b, sizeof a);
}

/* Returns the tally on which both agree. */
static lbi_tally assert_host_agrees(lb_kernel_options kernel, lbi_question question, uint64_t count)
{
    lb_device device = simulated_device(question, sloppy, 3U << 20);
    kernel.size = sizeof kernel;
    kernel.impl = SIMULATED;
    lbi_request request;
    assert_int_equal(lbi_request_read(&request, &device, &kernel, NULL), LB_OK);
    lbi_trial trial = {.device = &device, .rules = request.rules};
    trial.rules.question = question;
    assert_int_equal(lb_kernel_create(&device, &kernel, &trial.kernel), LB_OK);
    kernel.impl = "native";
    if (kernel.mode == LB_VENDOR)
        assert_int_equal(lb_kernel_create(&device, &kernel, &trial.reference), LB_OK);

    lbi_plan plan = {.count = count, .seed = 3, .kind = LBI_PLAN_SAMPLES, .width = 1};
    lbi_plan half = plan;
    half.count /= 2;
    lbi_tally host = {0};
    lbi_tally remote = {0};
    static uint32_t peaks[2][LBI_PEAKS];
    memset(peaks, 0, sizeof peaks);
    assert_int_equal(
        lbi_sweep_on_host(&(lbi_sweep){&trial, &plan, .tally = &host, .peaks = peaks[0]}), LB_OK);
    /* In two pieces, as a shard sweeps. */
    lbi_sweep piece = {&trial, &half, .tally = &remote, .peaks = peaks[1]};
    assert_int_equal(lbi_sweep_on_accelerator(&piece), LB_OK);
    piece.start = half.count;
    half.count = count - piece.start;
    assert_int_equal(lbi_sweep_on_accelerator(&piece), LB_OK);
    lb_kernel_destroy(trial.kernel);
    lb_kernel_destroy(trial.reference);
    device.runtime->unload(&device, trial.judge);

    assert_int_equal(remote.judged, count);
    assert_same_faults(remote.wrong, host.wrong);
    assert_same_faults(remote.wrong_special, host.wrong_special);
    assert_memory_equal(&remote, &host, sizeof host);
    assert_memory_equal(peaks[0], peaks[1], sizeof peaks[0]);
    assert_true(remote.steps[1] > 0 && remote.not_finite.count > 0);
    assert_int_equal(simulator_leaks(), 0);
    return remote;
}

static void agrees_with_the_host_in_each_type_and_mode(void **state)
{
    (void)state;
    const lb_kernel_options kernels[] = {{.op = named("pow")},
                                         {.op = named("atan2"), .type = LB_F16},
                                         {.op = named("fma"), .type = LB_BF16},
                                         {.op = named("to_f16"), .type = LB_F64},
                                         {.op = named("div"), .mode = LB_VENDOR},
                                         {.op = named("exp"), .mode = LB_FAST}};
    for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++) {
        lbi_tally tally =
            assert_host_agrees(kernels[i], lbi_question_of(kernels[i].op, kernels[i].type), 200001);
        assert_int_equal(tally.flushed.count > 0, kernels[i].mode != LB_FAST);
        assert_int_equal(tally.outside_domain > 0, kernels[i].mode == LB_FAST);
    }
}

/* The filter settles no function of doubles. The kernel lends only its sizes. */
static void drops_nothing_when_every_case_needs_mpfr(void **state)
{
    (void)state;
    lb_kernel_options kernel = {.op = named("to_f32"), .type = LB_F64};
    lbi_question question = {LBI_FN_rcp, LBI_AS_F64, LBI_AS_F32};
    assert_int_equal(assert_host_agrees(kernel, question, 100001).settled_by_mpfr, 100001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digests_find_a_planted_fault),
        cmocka_unit_test(pairs_and_conversions_have_digests),
        cmocka_unit_test(agrees_with_the_host_in_each_type_and_mode),
        cmocka_unit_test(drops_nothing_when_every_case_needs_mpfr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
