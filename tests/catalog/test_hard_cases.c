/* The published hard cases of two operands, with their signs and their order varied. */
#include "catalog/given.h"
#include "oracle/doubles.h"

/* The lists have a few numbers that f32 cannot hold, which lb_number_parse would refuse. */
static uint64_t read_operand(const char *word)
{
    assert_non_null(word);
    return lbi_pattern_of(LBI_AS_F32, strstr(word, "nan") ? NAN : strtod(word, NULL));
}

static lbi_cases read_cases(const char *op)
{
    char name[64];
    char path[PATH_SIZE];
    (void)snprintf(name, sizeof name, "hard-cases/%s_f32.txt.xz", op);
    find_shared(name, path);
    assert_int_equal(setenv("HARD_CASES", path, 1), 0);
    FILE *lines = popen("xz -dc \"$HARD_CASES\"", "r"); /* NOLINT(cert-env33-c): a fixed command */
    assert_non_null(lines);
    lbi_cases cases = {.type = LBI_AS_F32};
    char line[256];
    while (fgets(line, sizeof line, lines)) {
        char *y = line;
        const char *x = strsep(&y, ",");
        lbi_operands pair = {read_operand(x), read_operand(y), 0};
        lbi_cases_add(&cases, pair);
        lbi_cases_add(&cases, (lbi_operands){pair.y, pair.x ^ lbi_sign_of(LBI_AS_F32), 0});
    }
    assert_int_equal(pclose(lines), 0);
    return cases;
}

static void are_correctly_rounded(void **state)
{
    static const char *const ops[] = {"atan2", "hypot", "pow"};
    lb_device *device = open_or_skip(*state);
    for (size_t i = 0; i < sizeof ops / sizeof *ops; i++) {
        lb_kernel_options kernel = choose(ops[i], NULL, NULL);
        lb_check_result result = check_cases(device, &kernel, read_cases(ops[i]));
        assert_passed(&kernel, &result);
        assert_true(result.inputs > 1000 && result.max_ulp > 0.499999);
    }
    lb_device_close(device);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        {"on the cpu", are_correctly_rounded, .initial_state = "cpu"},
        {"on cuda", are_correctly_rounded, .initial_state = "cuda"},
        {"on opencl", are_correctly_rounded, .initial_state = "opencl"},
    };
    on_request("*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
