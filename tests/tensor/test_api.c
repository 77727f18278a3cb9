/* What lb_apply and lb_tensor_digest promise beyond the command line's use of them. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <lastbit/tools.h>

static uint64_t digest(uint64_t first, size_t n, const float *elements)
{
    uint64_t sum = 0;
    assert_int_equal(lb_tensor_digest(LB_F32, first, n, elements, &sum), LB_OK);
    return sum;
}

static lb_status apply(const char *op, lb_apply_options options, lb_apply_result *result)
{
    lb_device *cpu = NULL;
    options.size = sizeof options;
    options.out_path = "/dev/null";
    assert_int_equal(lb_op_find(op, &options.op), LB_OK);
    assert_int_equal(lb_device_open("cpu", &cpu), LB_OK);
    lb_status status = lb_apply(cpu, &options, result);
    lb_device_close(cpu);
    return status;
}

static void digests_of_parts_add_up_and_see_order(void **state)
{
    (void)state;
    const float values[] = {1, 2, 3}, swapped[] = {2, 1, 3};
    assert_int_equal(digest(0, 1, values) + digest(1, 2, values + 1), digest(0, 3, values));
    assert_int_not_equal(digest(0, 3, swapped), digest(0, 3, values));
}

static void apply_reports_the_same_digest(void **state)
{
    (void)state;
    lb_apply_result result = {.size = sizeof result};
    assert_int_equal(apply("sqrt", (lb_apply_options){.x_number = "9"}, &result), LB_OK);
    assert_int_equal(result.digest, digest(0, 1, &(float){3}));
}

static void each_operand_is_given_exactly_once(void **state)
{
    (void)state;
    const lb_apply_options none = {0}, twice = {.x_path = "x", .x_number = "1"};
    const lb_apply_options one = {.x_number = "1"}, two = {.x_number = "1", .y_number = "1"};
    lb_apply_result result = {.size = sizeof result};
    assert_int_equal(apply("sqrt", none, &result), LB_ERROR_ARGUMENT);
    assert_int_equal(apply("sqrt", twice, &result), LB_ERROR_ARGUMENT);
    assert_int_equal(apply("sqrt", two, &result), LB_ERROR_ARGUMENT);
    assert_int_equal(apply("div", one, &result), LB_ERROR_ARGUMENT);
    assert_int_equal(apply("fma", two, &result), LB_ERROR_ARGUMENT);
    assert_int_equal(apply("sqrt", (lb_apply_options){.x_number = "1", .x_name = "w"}, &result),
                     LB_ERROR_ARGUMENT);
    assert_int_equal(apply("sqrt", one, NULL), LB_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digests_of_parts_add_up_and_see_order),
        cmocka_unit_test(apply_reports_the_same_digest),
        cmocka_unit_test(each_operand_is_given_exactly_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
