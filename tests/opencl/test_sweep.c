/* What a GPU does in a check, on whichever OpenCL device comes first, and with small buffers. */
#include <stdio.h>
#include <stdlib.h>

#include "device/opencl/opencl.h"
#include "device/testing.h"
#include "sweep/judge.h"

#define SMALL_LIMIT 300000

static lb_device *device;

static lb_check_result check(lb_kernel_options kernel, lb_check_options options)
{
    lb_check_result result = {.size = sizeof result};
    options.size = sizeof options;
    assert_ok(lb_check(device, &kernel, &options, &result));
    return result;
}

static void larger_buffers_are_refused(void **state)
{
    (void)state;
    lbi_buffer *buffer = NULL;
    assert_refused(device->runtime->allocate(device, SMALL_LIMIT + 1, &buffer), LB_ERROR_MEMORY,
                   "at most 300000");
}

/* Three lanes divide neither a batch nor the threads. */
static void digests_find_a_planted_fault(void **state)
{
    (void)state;
    const uint32_t blocks[] = {0x80, 0xbf, 0xff};
    /* Right for every input of these blocks but one, and with a NaN that is not the canonical. */
    const char *impl = "as_float(as_uint(x) == 0x80000000 || as_uint(x) == 0xbf9abcde"
                       "         ? as_uint(x) : 0xffc00001)";
    lb_check_result result =
        check(choose("sqrt", impl, NULL),
              (lb_check_options){.digests = 1, .blocks = blocks, .block_count = 3});
    assert_int_equal(result.digests_compared, 3);
    assert_int_equal(result.digests_differing, 1);
    assert_int_equal(result.wrong.count, 1);
    assert_int_equal(result.wrong.first.x, 0xbf9abcde);
}

/* `impl` must give the same result in any lane, which relaxed built-ins need not. */
static void assert_judges_agree(const char *op, const char *impl, const lb_check_range *range)
{
    lb_kernel_options kernel = choose(op, impl, "-cl-fast-relaxed-math -cl-denorms-are-zero");
    lb_check_options options = {.samples = 400000, .seed = 5, .ranges = {NULL, range}};
    lb_check_result host = check(kernel, options);
    device->on_host = false;
    lb_check_result remote = check(kernel, options);
    device->on_host = true;
    assert_true(host.wrong.count > 1000 && host.flushed.count > 0);
    assert_int_equal(remote.inputs, host.inputs);
    assert_memory_equal(&remote.wrong, &host.wrong, sizeof host.wrong);
    assert_memory_equal(&remote.flushed, &host.flushed, sizeof host.flushed);
    assert_memory_equal(&remote.wrong_special, &host.wrong_special, sizeof host.wrong_special);
    assert_memory_equal(remote.steps, host.steps, sizeof host.steps);
    assert_memory_equal(&remote.max_steps_case, &host.max_steps_case, sizeof host.max_steps_case);
    assert_int_equal(remote.not_finite, host.not_finite);
    assert_true(fabs(remote.max_ulp / host.max_ulp - 1) < 1e-6);
}

static void the_devices_judge_agrees_with_the_hosts_whatever_the_flags(void **state)
{
    (void)state;
    if (!device->fp64)
        skip_because("no such instruction set: fp64");
    assert_judges_agree("div", "x * lb_rcp_f32(y)", &(lb_check_range){0xc0400000, 0x42c80000});
    assert_judges_agree("pow", "lb_exp2_f32(y * lb_log2_f32(x))", NULL);
}

/* The faults depend on every bit of the inputs, which the device makes for itself. */
static void the_device_compares_doubles_with_the_accurate_pass(void **state)
{
    (void)state;
    if (!device->fp64)
        skip_because("no such instruction set: fp64");
    lb_kernel_options kernel = choose("rcp", "as_ulong(x) % 1009 == 7 ? 3 : 1 / x", NULL);
    kernel.type = LB_F64;
    lb_check_options options = {.samples = 400000, .against_accurate = 1};
    lb_check_result host = check(kernel, options);
    device->on_host = false;
    lb_check_result remote = check(kernel, options);
    device->on_host = true;
    assert_in_range(host.wrong.count, 300, 2000);
    assert_memory_equal(&remote.wrong, &host.wrong, sizeof host.wrong);
    assert_int_equal(remote.settled_by_mpfr, 0);
}

static void the_benchmark_fits_its_arrays_to_the_limit(void **state)
{
    (void)state;
    const lb_op *op = choose("rcp", NULL, NULL).op;
    lb_bench_options options = {.size = sizeof options, .ops = &op, .op_count = 1, .impl = "x"};
    lb_bench_report *report = NULL;
    assert_ok(lb_bench_run(device, &options, &report));
    assert_non_null(strstr(lb_bench_note_at(report, 0), "short of memory, so it streams 8192"));
    lb_bench_report_destroy(report);
}

int main(void)
{
    if (lb_device_open("opencl", &device) != LB_OK) {
        puts(lb_last_error());
        return SKIPPED;
    }
    ((lbi_opencl *)device->state)->largest_allocation = SMALL_LIMIT;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(larger_buffers_are_refused),
        cmocka_unit_test(digests_find_a_planted_fault),
        cmocka_unit_test(the_devices_judge_agrees_with_the_hosts_whatever_the_flags),
        cmocka_unit_test(the_device_compares_doubles_with_the_accurate_pass),
        cmocka_unit_test(the_benchmark_fits_its_arrays_to_the_limit),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    lb_device_close(device);
    return failures;
}
