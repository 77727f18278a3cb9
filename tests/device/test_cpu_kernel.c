/* Kernels on the CPU, through the public interface. */
#include <fenv.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <lastbit/lastbit.h>

#include "testing.h"

#define LENGTH 2500 /* more than two of the in-place loop's pieces */
#define SUBNORMAL 0x1p-140f

static lb_device *cpu;

static float run_once(lb_kernel *kernel, float x)
{
    assert_ok(lb_kernel_run(kernel, 1, &x, NULL, &x));
    return x;
}

static int flushes(void)
{
    volatile float tiny = SUBNORMAL;
    return tiny * 0x1p100f == 0;
}

static void lastbit_gives_the_same_bits_by_every_route(void **state)
{
    (void)state;
    const char *routes[][2] = {{NULL, NULL}, {NULL, "-O3 -ffast-math"}, {"lb_pow_f32(x, y)", NULL}};
    for (size_t route = 0; route < sizeof routes / sizeof *routes; route++) {
        float x[LENGTH], y[LENGTH], expected[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            x[i] = 0.37f * (float)i;
            y[i] = 3 - 0.01f * (float)i;
        }
        lb_pow_f32_array(LENGTH, x, y, expected);
        lb_kernel *kernel = NULL;
        assert_ok(try_kernel(cpu, "pow", routes[route][0], routes[route][1], &kernel));
        assert_ok(lb_kernel_run(kernel, LENGTH, x, y, y));
        assert_memory_equal(y, expected, sizeof y);
        lb_kernel_destroy(kernel);
    }
}

static void every_native_function_builds_and_is_near(void **state)
{
    (void)state;
    for (size_t i = 0; lb_op_at(i); i++) {
        float x = strcmp(lb_op_name(lb_op_at(i)), "acosh") ? 0.75f : 1.25f, y = 0.5f, z = 3;
        float results[2];
        for (int native = 0; native < 2; native++) {
            lb_kernel *kernel = NULL;
            assert_ok(
                try_kernel(cpu, lb_op_name(lb_op_at(i)), native ? "native" : NULL, NULL, &kernel));
            assert_ok(
                lb_kernel_run_operands(kernel, 1, (const void *[]){&x, &y, &z}, &results[native]));
            lb_kernel_destroy(kernel);
        }
        assert_float_equal(results[0], results[1], 1e-5);
    }
}

static void operands_must_suit_the_operation(void **state)
{
    (void)state;
    float x[2] = {1, 2};
    lb_kernel *kernel = NULL;
    assert_ok(try_kernel(cpu, "fma", NULL, NULL, &kernel));
    assert_refused(lb_kernel_run(kernel, 1, x, x, x), LB_ERROR_ARGUMENT, "lb_kernel_run_operands");
    assert_refused(lb_kernel_run_operands(kernel, 1, (const void *[]){x, x, NULL}, x),
                   LB_ERROR_ARGUMENT, "x, y, z and out");
    lb_kernel_destroy(kernel);
    assert_ok(try_kernel(cpu, "to_f64", NULL, NULL, &kernel));
    assert_refused(lb_kernel_run(kernel, 1, x, NULL, x), LB_ERROR_ARGUMENT, "out cannot be x");
    lb_kernel_destroy(kernel);
}

static void flags_are_words_and_no_shell_reads_them(void **state)
{
    (void)state;
    lb_kernel *kernel = NULL;
    assert_ok(try_kernel(cpu, "exp", "x * A + sizeof B", "  -DA=(2*3)\t-DB=\"$HOME;\" ", &kernel));
    assert_true(run_once(kernel, 2) == 12 + sizeof "$HOME;");
    lb_kernel_destroy(kernel);
}

static void *scale_subnormal(void *kernel)
{
    static float result;
    result = SUBNORMAL;
    return lb_kernel_run(kernel, 1, &result, NULL, &result) == LB_OK ? &result : NULL;
}

static void modes_set_by_loading_stay_with_their_kernel(void **state)
{
    (void)state;
    lb_kernel *fast = NULL, *strict = NULL;
    assert_ok(try_kernel(cpu, "exp", "x * 0x1p100f", "-ffast-math", &fast));
    assert_false(flushes());
    assert_ok(try_kernel(cpu, "exp", "x * 0x1p100f", NULL, &strict));
    float here = run_once(fast, SUBNORMAL);
    assert_false(flushes());
    assert_true(run_once(strict, SUBNORMAL) == 0x1p-40f);
    pthread_t thread;
    void *there = NULL;
    assert_int_equal(pthread_create(&thread, NULL, scale_subnormal, fast), 0);
    pthread_join(thread, &there);
    assert_memory_equal(there, &here, sizeof here);
    lb_kernel_destroy(fast);
    lb_kernel_destroy(strict);
    if (here != 0) {
        puts("this compiler's -ffast-math libraries do not turn flush-to-zero on");
        skip();
    }
}

static void the_callers_rounding_mode_is_neither_used_nor_lost(void **state)
{
    (void)state;
    lb_kernel *kernel = NULL;
    fesetround(FE_UPWARD);
    lb_status status = try_kernel(cpu, "exp", "x + 0x1p-30f", NULL, &kernel);
    float sum = status == LB_OK ? run_once(kernel, 1) : 0;
    int mode = fegetround();
    fesetround(FE_TONEAREST);
    assert_int_equal(mode, FE_UPWARD);
    assert_true(sum == 1);
    lb_kernel_destroy(kernel);
}

static void bad_code_is_refused_and_leaves_no_files(void **state)
{
    (void)state;
    char folder[] = "lastbit test XXXXXX";
    assert_non_null(mkdtemp(folder));
    setenv("TMPDIR", folder, 1);
    const char *cases[][3] = {
        {"exppf(x)", NULL, "implicit"},
        {"x + y", NULL, "expression:1"},
        {"({ float absent(float); absent(x); })", NULL, "undefined"},
        {"x", "--no-such-flag", "error"},
    };
    lb_kernel *kernel = NULL;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_refused(try_kernel(cpu, "exp", cases[i][0], cases[i][1], &kernel), LB_ERROR_COMPILE,
                       cases[i][2]);
        assert_null(kernel);
    }
    assert_ok(try_kernel(cpu, "exp", "x", NULL, &kernel));
    lb_kernel_destroy(kernel);
    assert_int_equal(rmdir(folder), 0);
    assert_refused(try_kernel(cpu, "exp", "x", NULL, &kernel), LB_ERROR_FILE, "TMPDIR");
    unsetenv("TMPDIR");
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    lb_kernel *kernel = NULL;
    float x = 1;
    assert_refused(try_kernel(cpu, "exp", " ", NULL, &kernel), LB_ERROR_ARGUMENT, "empty");
    assert_refused(try_kernel(NULL, "exp", NULL, NULL, &kernel), LB_ERROR_ARGUMENT, "device");
    assert_refused(lb_kernel_create(cpu, &(lb_kernel_options){0}, &kernel), LB_ERROR_ARGUMENT,
                   "size");
    assert_ok(try_kernel(cpu, "pow", NULL, NULL, &kernel));
    assert_refused(lb_kernel_run(kernel, 1, &x, NULL, &x), LB_ERROR_ARGUMENT, "NULL");
    assert_ok(lb_kernel_run(kernel, 0, NULL, NULL, NULL));
    lb_kernel_destroy(kernel);
}

int main(void)
{
    if (lb_device_open(NULL, &cpu) != LB_OK) {
        puts(lb_last_error());
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lastbit_gives_the_same_bits_by_every_route),
        cmocka_unit_test(every_native_function_builds_and_is_near),
        cmocka_unit_test(operands_must_suit_the_operation),
        cmocka_unit_test(flags_are_words_and_no_shell_reads_them),
        cmocka_unit_test(modes_set_by_loading_stay_with_their_kernel),
        cmocka_unit_test(the_callers_rounding_mode_is_neither_used_nor_lost),
        cmocka_unit_test(bad_code_is_refused_and_leaves_no_files),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    lb_device_close(cpu);
    return failures;
}
