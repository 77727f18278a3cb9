/* What a GPU does in a comparison: run on an OpenCL device with small buffers, and compiled for
 * CUDA. */
#include <stdio.h>

#include "compile/nvrtc.h"
#include "device/opencl/opencl.h"
#include "device/testing.h"
#include "diff/accelerator.h"
#include "oracle/named.h"

static lb_diff_result compare(lb_device *device, lb_kernel_options a, lb_diff_errors *errors)
{
    lb_kernel_options b = a;
    b.impl = "x * (1 / y)";
    lb_check_options inputs = {.size = sizeof inputs, .samples = 900000, .seed = 3};
    lb_diff_result result = {.size = sizeof result};
    assert_ok(lb_diff(device, &a, device, &b, &inputs, &result, errors));
    result.seconds = 0;
    return result;
}

static void the_device_finds_what_the_host_finds(void **state)
{
    (void)state;
    static lb_diff_errors host_errors, remote_errors;
    lb_device *device = NULL;
    if (lb_device_open("opencl", &device) != LB_OK || !device->fp64 || !device->subnormals) {
        lb_device_close(device);
        skip_because("needs an OpenCL device with fp64 and subnormals");
        return;
    }
    ((lbi_opencl *)device->state)->largest_allocation = 9000000;
    lb_kernel_options kernel = choose("div", "x / y", NULL);
    for (int wide = 0; wide < 2; wide++) {
        kernel.type = wide ? LB_F64 : LB_F32;
        device->on_host = true;
        lb_diff_result host = compare(device, kernel, &host_errors);
        device->on_host = false;
        lb_diff_result remote = compare(device, kernel, &remote_errors);
        assert_true(host.differing > LBI_MOST_DOUBTS && host.not_finite > 0 && host.both_nan > 0);
        assert_int_equal(host.judged, wide ? LBI_MOST_DOUBTS : host.differing);
        assert_memory_equal(&remote, &host, sizeof host);
        assert_memory_equal(&remote_errors, &host_errors, sizeof host_errors);
    }
    lb_device_close(device);
}

static void nvrtc_compiles_it_with_the_hosts_layouts(void **state)
{
    (void)state;
    static lbi_nvrtc nvrtc;
    if (lbi_nvrtc_open(&nvrtc, LBI_CUDA_MAJOR) != LB_OK)
        skip_because(lb_last_error());
    char text[LBI_SWEEP_TEXT_SIZE], checked[1024];
    lbi_rules rules = {.question = question_named("pow", LBI_AS_F32)};
    lbi_source source = lbi_diff_source(&rules, text);
    (void)snprintf(checked, sizeof checked,
                   "%sstatic_assert(sizeof(lbi_diff_tally) == %zu && sizeof(lbi_doubt) == %zu, "
                   "\"layouts differ\");\n",
                   text, sizeof(lbi_diff_tally), sizeof(lbi_doubt));
    source.text = checked;
    lbi_cubin cubin;
    assert_ok(lbi_nvrtc_compile(&nvrtc, "sm_90", &source, &cubin));
    assert_null(cubin.log ? strstr(cubin.log, "warning") : NULL);
    lbi_cubin_free(&cubin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_device_finds_what_the_host_finds),
        cmocka_unit_test(nvrtc_compiles_it_with_the_hosts_layouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
