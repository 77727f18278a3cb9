/* Choosing a check's inputs, and writing its report, as a program does. */
#include <string.h>

#include <lastbit/tools.h>

#include "oracle/named.h"

static lb_check_options choose(const lb_selection *selection, const char *op)
{
    lb_check_options chosen = {.size = sizeof chosen};
    assert_int_equal(lb_selection_choose(selection, named(op), NULL, &chosen), LB_OK);
    return chosen;
}

static void a_mixed_selection_divides_its_options(void **state)
{
    (void)state;
    const lb_op *ops[] = {named("exp"), named("pow")};
    lb_selection_options asked = {
        .size = sizeof asked, .ops = ops, .op_count = 2, .samples = 9, .blocks = "0x40-0x41,7"};
    lb_selection *selection = NULL;
    assert_int_equal(lb_selection_create(&asked, &selection), LB_OK);
    lb_check_options whole = choose(selection, "exp"), sampled = choose(selection, "pow");
    assert_true(whole.samples == 0 && whole.block_count == 3);
    assert_memory_equal(whole.blocks, ((uint32_t[]){7, 0x40, 0x41}), 3 * sizeof(uint32_t));
    assert_true(sampled.samples == 9 && sampled.block_count == 0);
    lb_selection_destroy(selection);

    asked.range = "z=0:1";
    assert_int_equal(lb_selection_create(&asked, &selection), LB_ERROR_ARGUMENT);
    assert_null(selection);
    assert_non_null(strstr(lb_last_error(), "operand 3 of 2"));
}

static void a_report_writes_only_what_has_run(void **state)
{
    (void)state;
    lb_device *device = NULL;
    lb_checklist *list = NULL;
    lb_check_report *report = NULL;
    assert_int_equal(lb_device_open("cpu", &device), LB_OK);
    assert_int_equal(lb_checklist_create(device, &list), LB_OK);
    assert_int_equal(lb_check_report_create(list, NULL, &report), LB_ERROR_ARGUMENT);
    lb_kernel_options kernel = {.size = sizeof kernel, .op = named("exp"), .impl = "x"};
    lb_check_options inputs = {.size = sizeof inputs, .x = (float[]){1}, .input_count = 1};
    assert_int_equal(lb_checklist_add(list, &kernel, &inputs), LB_OK);
    lb_check_report_options options = {.size = sizeof options, .timeout = "7"};
    assert_int_equal(lb_check_report_create(list, &options, &report), LB_OK);

    char text[4096] = "";
    const char *json = NULL;
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_null(lb_check_report_result(report, 0));
    assert_int_equal(lb_check_report_print(report, 0, out), LB_ERROR_ARGUMENT);
    assert_int_equal(lb_check_report_json(report, &json), LB_ERROR_ARGUMENT);

    assert_int_equal(lb_check_report_run_next(report), LB_OK);
    assert_int_equal(lb_check_report_run_next(report), LB_ERROR_ARGUMENT);
    assert_int_equal(lb_check_report_result(report, 0)->wrong.count, 1);
    assert_int_equal(lb_check_report_print(report, 0, out), LB_OK);
    assert_int_equal(fclose(out), 0);
    assert_int_equal(lb_check_report_json(report, &json), LB_OK);
    const char *command = "lastbit eval exp bits:0x3f800000 --impl='x' --timeout='7'";
    assert_ptr_equal(strstr(text, "FAIL: exp f32, x, on cpu"), text);
    assert_non_null(strstr(text, command));
    assert_non_null(strstr(json, command));
    assert_non_null(strstr(json, "\"command\": \"check\""));
    lb_check_report_destroy(report);
    lb_checklist_destroy(list);
    lb_device_close(device);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mixed_selection_divides_its_options),
        cmocka_unit_test(a_report_writes_only_what_has_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
