/* A runtime and its kernels: test_runtime [DEVICE [--faked]]. The default is cuda, and the
 * fake is fake_driver.c. */
#include <stdio.h>
#include <stdlib.h>

#include <lastbit/lastbit.h>

#include "base/workers.h"
#include "device/impl.h"
#include "device/kernel.h"
#include "testing.h"

/* More than one staged piece, and no multiple of a group. */
#define LENGTH (((size_t)1 << 20) + 77)
#define THREADS 4

static lb_device *device;

static float *ramp(float start, float step)
{
    float *values = malloc((LENGTH + 1) * sizeof *values);
    assert_non_null(values);
    for (size_t i = 0; i <= LENGTH; i++)
        values[i] = start + step * (float)i;
    return values;
}

static void gives_the_cpus_bits_and_writes_no_further(void **state)
{
    (void)state;
    float *x = ramp(-104, 2e-4f), *out = ramp(7, 0), *expected = ramp(7, 0);
    lb_kernel *kernel = NULL;
    const char *flags =
        device->kind == LBI_DEVICE_CUDA ? "--use_fast_math" : "-cl-fast-relaxed-math";
    assert_ok(try_kernel(device, "exp", NULL, flags, &kernel));
    assert_ok(lb_kernel_run(kernel, LENGTH, x, NULL, out));
    lb_exp_f32_array(LENGTH, x, expected);
    assert_memory_equal(out, expected, (LENGTH + 1) * sizeof *out);
    lb_kernel_destroy(kernel);
    free(x), free(out), free(expected);
}

typedef struct shared {
    lb_kernel *kernel;
    float *x, *y[THREADS];
} shared;

static lb_status run_in_place(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    const shared *all = context;
    return lb_kernel_run(all->kernel, LENGTH, all->x, all->y[job], all->y[job]);
}

static void threads_share_a_kernel(void **state)
{
    (void)state;
    shared all = {.x = ramp(0, 1e-5f)};
    for (int i = 0; i < THREADS; i++)
        all.y[i] = ramp((float)i, -3e-6f);
    assert_ok(try_kernel(device, "pow", NULL, NULL, &all.kernel));
    assert_ok(lbi_work_run(
        &(lbi_work){.jobs = THREADS, .workers = THREADS, .run = run_in_place, .context = &all}));
    for (int i = 0; i < THREADS; i++) {
        float *expected = ramp((float)i, -3e-6f);
        lb_pow_f32_array(LENGTH, all.x, expected, expected);
        assert_memory_equal(all.y[i], expected, LENGTH * sizeof *expected);
        free(expected), free(all.y[i]);
    }
    lb_kernel_destroy(all.kernel);
    free(all.x);
}

static void a_module_gets_its_headers_values_and_buffers(void **state)
{
    (void)state;
    const lbi_runtime *runtime = device->runtime;
    lbi_source source = {.what = "the test",
                         .text = "#include \"base/dialect.h\"\n"
                                 "LBI_KERNEL void add(int n, LBI_GLOBAL int *p, uint64_t scale) {\n"
                                 "  int i = LBI_THREAD;\n"
                                 "  if (i < n) p[i] += 100 + (scale >> 32) * i;\n"
                                 "}\n",
                         .headers = lbi_device_sources};
    lbi_module *module = NULL;
    lbi_buffer *buffer = NULL;
    int n = 3, values[] = {9, 9, 9, 9};
    uint64_t scale = UINT64_C(2) << 32;
    double seconds = 0;
    assert_ok(runtime->build(device, &source, &module));
    assert_ok(runtime->allocate(device, sizeof values, &buffer));
    assert_ok(runtime->upload(device, buffer, values, sizeof values));
    assert_ok(runtime->zero(device, buffer, sizeof *values));
    lbi_launch launch = {.threads = 3,
                         .group_size = 2,
                         .arguments = {LBI_VALUE(n), LBI_BUFFER(buffer), LBI_VALUE(scale)}};
    assert_refused(runtime->find(device, module, "absent", &launch.function), LB_ERROR_DEVICE,
                   "absent");
    assert_ok(runtime->find(device, module, "add", &launch.function));
    assert_ok(runtime->launch(device, &launch));
    assert_ok(runtime->time(device, &launch, 2, &seconds));
    assert_true(seconds > 0);
    assert_ok(runtime->download(device, values, buffer, sizeof values));
    assert_memory_equal(values, ((int[]){4 * 100, 9 + 4 * 102, 9 + 4 * 104, 9}), sizeof values);
    assert_refused(runtime->zero(device, buffer, sizeof values + 1), LB_ERROR_ARGUMENT, "fit");
    runtime->release(device, buffer);
    runtime->unload(device, module);
}

static void failures_leave_the_device_usable(void **state)
{
    (void)state;
    lbi_buffer *buffer = NULL;
    lb_kernel *kernel = NULL;
    assert_refused(device->runtime->allocate(device, (size_t)1 << 42, &buffer), LB_ERROR_MEMORY,
                   "out of memory");
    assert_refused(try_kernel(device, "exp", "exppf(x)", NULL, &kernel), LB_ERROR_COMPILE, "exppf");
    float value = 6;
    assert_ok(try_kernel(device, "exp", "x * 7", NULL, &kernel));
    assert_ok(lb_kernel_run(kernel, 1, &value, NULL, &value));
    assert_true(value == 42);
    lb_kernel_destroy(kernel);
}

int main(int argc, char **argv)
{
    bool faked = argc > 2 && strcmp(argv[2], "--faked") == 0;
    if (lb_device_open(argc > 1 ? argv[1] : "cuda", &device) != LB_OK) {
        puts(lb_last_error());
        return faked ? EXIT_FAILURE : SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_cpus_bits_and_writes_no_further),
        cmocka_unit_test(threads_share_a_kernel),
        cmocka_unit_test(a_module_gets_its_headers_values_and_buffers),
        cmocka_unit_test(failures_leave_the_device_usable),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    lb_device_close(device);
    return failures;
}
