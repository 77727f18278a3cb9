/* The benchmark's inputs and statistics, apart from any clock. */
#include <math.h>

#include "bench/bench.h"
#include "bench/race.h"
#include "bench/report.h"
#include "device/cpu/host.h"
#include "device/testing.h"

#define SAMPLES 20000

static const lb_op *op_named(const char *name)
{
    return choose(name, NULL, NULL).op;
}

static lbi_bench_plan plan_for(const char *op, bool special)
{
    lbi_bench_plan plan = lbi_bench_plan_for(&(lb_bench_options){0}, op_named(op));
    plan.special = special;
    return plan;
}

static void sixteen_bit_inputs_stay_inside_open_ranges(void **state)
{
    (void)state;
    lbi_bench_plan plan =
        lbi_bench_plan_for(&(lb_bench_options){.type = LB_BF16}, op_named("atanh"));
    assert_true(plan.low[0] == -0x1.fep-1f && plan.high[0] == 0x1.fep-1f);
    plan = lbi_bench_plan_for(&(lb_bench_options){.type = LB_F16}, op_named("acosh"));
    assert_true(plan.low[0] == 0x1.004p0f && plan.high[0] == 0x1.3fcp3f);
    plan = lbi_bench_plan_for(&(lb_bench_options){.type = LB_F16, .x_low = -1e9}, op_named("exp"));
    assert_true(plan.low[0] == -65504 && plan.high[0] == -0x1p-24f);
}

static void every_operation_is_finite_along_its_walks(void **state)
{
    (void)state;
    for (size_t i = 0; lb_op_at(i); i++) {
        lbi_bench_plan plan = lbi_bench_plan_for(&(lb_bench_options){0}, lb_op_at(i));
        for (unsigned sample = 0; sample < 1000; sample++) {
            lbi_bench_input input = lbi_bench_input_at(&plan, sample);
            float ends[3][2], results[2];
            for (int k = 0; k < 3; k++) {
                ends[k][0] = input.at[k].start;
                ends[k][1] = input.at[k].start + LBI_BENCH_CALLS * input.at[k].step;
            }
            lbi_host_array(lb_op_at(i), LB_F32, LB_EXACT)(2, ends[0], ends[1], ends[2], results);
            if (!isfinite(results[0]) || !isfinite(results[1]))
                fail_msg("%s leaves its domain from %a", lb_op_name(lb_op_at(i)), ends[0][0]);
        }
    }
}

static void assert_walks_within(lbi_bench_walk walk, float low, float high)
{
    float value = walk.start;
    for (int call = 0; call < LBI_BENCH_CALLS; call++) {
        if (!(value >= low && value <= high) || value + walk.step == value)
            fail_msg("%a + %a leaves the range or stands still", value, walk.step);
        value += walk.step;
    }
}

static void ordinary_inputs_are_uniform_and_walk_within_range(void **state)
{
    (void)state;
    lbi_bench_plan plan = plan_for("pow", false);
    unsigned cells[4][4] = {0};
    for (unsigned i = 0; i < SAMPLES; i++) {
        lbi_bench_input input = lbi_bench_input_at(&plan, i);
        assert_walks_within(input.at[0], 0.01f, 10);
        assert_walks_within(input.at[1], -5, 5);
        cells[(int)(input.at[0].start * 0.3999f)][(int)((input.at[1].start + 5) * 0.3999f)]++;
    }
    for (int i = 0; i < 16; i++)
        assert_in_range(cells[i / 4][i % 4], SAMPLES / 16 - 150, SAMPLES / 16 + 150);
}

/* Of 48 inputs, how many are expected to be each kind of special. */
static void assert_specials(const char *op, int each_edge, int saturating)
{
    lbi_bench_plan plan = plan_for(op, true);
    const float values[] = {0, 1, -INFINITY, LBI_BENCH_SATURATING};
    int counts[4] = {0};
    int neighbours = 0;
    bool previous = false;
    for (unsigned i = 0; i < SAMPLES; i++) {
        lbi_bench_input input = lbi_bench_input_at(&plan, i);
        lbi_bench_walk last = plan.arity == 2 && input.at[1].step == 0 ? input.at[1] : input.at[0];
        bool special = last.step == 0;
        for (int kind = 0; kind < 4; kind++)
            counts[kind] += special && fabsf(last.start) == fabsf(values[kind]);
        neighbours += special && previous;
        previous = special;
    }
    for (int kind = 0; kind < 4; kind++)
        assert_float_equal(48.0 * counts[kind] / SAMPLES, kind < 3 ? each_edge : saturating, 0.3);
    assert_float_equal(16.0 * neighbours / SAMPLES, 1, 0.1);
}

static void a_quarter_are_special_at_random_places(void **state)
{
    (void)state;
    assert_specials("exp2", 3, 3);
    assert_specials("pow", 3, 3);
    assert_specials("log", 4, 0);
    assert_specials("sin", 4, 0);
    assert_specials("div", 4, 0);
}

/* Every fifth turn is disturbed. */
static lb_status scripted_time(const void *context, unsigned passes, double *seconds)
{
    static unsigned turn;
    assert_true(passes >= 1);
    *seconds = *(const double *)context * (++turn % 5 ? 1 : 30);
    return LB_OK;
}

static void run_race(lb_bench_report *report, const char *op, const double seconds[3])
{
    lbi_race race = {
        .time = scripted_time, .sample_seconds = 1e-4, .rounds = 21, .bytes_per_element = 8};
    for (; race.count < 3; race.count++)
        race.entrants[race.count] = (lbi_entrant){
            lbi_bench_row(op_named(op), "streaming", race.count == 1 ? "peer" : "lastbit", 1000),
            race.count == 2, &seconds[race.count]};
    assert_ok(lbi_race_run(&race, report));
}

static void assert_row(const lb_bench_report *report, size_t index, size_t ops, double ns,
                       double ratio)
{
    lb_bench_row row = {.size = sizeof row};
    assert_ok(lb_bench_row_at(report, index, &row));
    assert_float_equal(row.ns_per_element, ns, 1e-5);
    assert_float_equal(row.gb_per_second, 8 / ns, 1e-5);
    assert_float_equal(row.time_ratio, ratio, 1e-5);
    assert_int_equal(row.op_count, ops);
    assert_int_equal(row.overall, ops == 3);
}

static void rows_are_medians_and_means_are_geometric(void **state)
{
    (void)state;
    lb_bench_report *report = NULL;
    assert_ok(lbi_bench_report_create(&(lb_bench_options){0}, &report));
    run_race(report, "exp", (double[]){2e-6, 1e-6, 3e-6});
    run_race(report, "div", (double[]){9e-6, 1e-6, 9e-6});
    run_race(report, "log", (double[]){8e-6, 1e-6, 48e-6});
    assert_ok(lbi_bench_add_means(report));
    assert_int_equal(lb_bench_row_count(report), 15);
    assert_row(report, 0, 1, 2, 1);
    assert_row(report, 1, 1, 1, 2);
    assert_row(report, 2, 1, 3, 1.5);
    assert_row(report, 9, 2, 4, 1);
    assert_row(report, 10, 2, 1, 4);
    assert_row(report, 11, 2, 12, 3);
    assert_row(report, 12, 3, cbrt(2 * 9 * 8), 1);
    assert_row(report, 13, 3, 1, cbrt(2 * 9 * 8));
    assert_row(report, 14, 3, cbrt(3 * 9 * 48), cbrt(1.5 * 6));
    lb_bench_report_destroy(report);
}

static int cancel(void *calls, uint64_t done, uint64_t total)
{
    ++*(int *)calls;
    return done < total;
}

static void the_callback_cancels(void **state)
{
    (void)state;
    const lb_op *ops[] = {op_named("rcp"), op_named("exp")};
    int calls = 0;
    lb_bench_options options = {.size = sizeof options,
                                .ops = ops,
                                .op_count = 2,
                                .progress = cancel,
                                .progress_user = &calls};
    lb_device *cpu = NULL;
    lb_bench_report *report = NULL;
    assert_ok(lb_device_open("cpu", &cpu));
    assert_int_equal(lb_bench_run(cpu, &options, &report), LB_ERROR_CANCELLED);
    assert_int_equal(calls, 1);
    assert_null(report);
    lb_device_close(cpu);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_inputs_are_uniform_and_walk_within_range),
        cmocka_unit_test(sixteen_bit_inputs_stay_inside_open_ranges),
        cmocka_unit_test(every_operation_is_finite_along_its_walks),
        cmocka_unit_test(a_quarter_are_special_at_random_places),
        cmocka_unit_test(rows_are_medians_and_means_are_geometric),
        cmocka_unit_test(the_callback_cancels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
