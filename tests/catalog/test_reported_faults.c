/* Faults seen in other libraries and compilers. Each kind has a family of inputs, on which lastbit
 * is right in every type, and on which the faulty formula is caught. */
#include "catalog/given.h"
#include "oracle/named.h"

#define GRID 64
#define KINDS (sizeof kinds / sizeof *kinds)

typedef struct point {
    double x, y, z;
} point;

/* Both coordinates run from 1 to GRID. */
#define FAMILY(name, ...)                                                                          \
    static point name(double i, double j)                                                          \
    {                                                                                              \
        return (point){__VA_ARGS__};                                                               \
    }
#define RAMP(from, to) ((from) + ((to) - (from)) * (i * GRID + j - GRID) / (GRID * GRID))

FAMILY(exact_quotients, .x = i * j / 16, .y = j / 16)
FAMILY(decimal_steps, .x = i, .y = 1 / (j + 2))
FAMILY(huge_quotients, .x = i * pow(10, j / 4), .y = pow(10, -j / 3))
FAMILY(bias_corrections, .x = 1 - pow(10, -j / 16), .y = ceil(i * i / 16))
FAMILY(negative_bases, .x = -i / 8, .y = j - GRID / 2.0)
FAMILY(fractions, .x = i / 8, .y = j / 16)
FAMILY(high_roots, .x = 1000 * i, .y = 1 / j)
FAMILY(subnormal_powers, .x = RAMP(-152, -120))
FAMILY(powers_of_two, .x = exp2(floor(RAMP(-149, 127))))
FAMILY(saturating, .x = RAMP(-256, 256))
FAMILY(left_tail, .x = RAMP(-32, 0))
FAMILY(tiny, .x = exp2(RAMP(-149, -10)))
FAMILY(small, .x = exp2(RAMP(-10, -6)))
FAMILY(tipped_ties, .x = 4095 + 2 * i, .y = 4097, .z = copysign(exp2(-j - 20), fmod(j, 2) - 0.5))

static const struct {
    const char *op;
    lb_type type;
    point (*family)(double i, double j);
    const char *faulty;
} kinds[] = {
    {"div", LB_F32, exact_quotients, "x * (1 / y)"},
    {"floordiv", LB_F32, decimal_steps, "floorf(x / y)"},
    {"mod", LB_F32, huge_quotients, "x - y * floorf(x / y)"},
    {"pow", LB_F32, bias_corrections, "exp2f(y * log2f(x))"},
    {"pow", LB_F32, negative_bases, "lb_pow_f32(x, y) + 0 * log2f(x)"},
    {"pow", LB_F16, fractions, "lb_pow_f32((int)x, (int)y)"},
    {"pow", LB_F16, high_roots, "powf(lb_f16_to_f32(lb_f32_to_f16(x * x)), y / 2)"},
    {"exp2", LB_F32, subnormal_powers, "x < -126 ? 0 : lb_exp2_f32(x)"},
    {"log2", LB_F32, powers_of_two, "lb_log_f32(x) / lb_log_f32(2)"},
    {"tanh", LB_F32, saturating, "(expf(2 * x) - 1) / (expf(2 * x) + 1)"},
    {"gelu", LB_F32, left_tail, "0.5f * x * (1 + erff(x * 0.70710678f))"},
    {"sigmoid", LB_F32, left_tail, "0.5f + 0.5f * tanhf(0.5f * x)"},
    {"softplus", LB_F32, saturating, "logf(1 + expf(x))"},
    {"sin", LB_F32, tiny, "x < 0x1p-22f ? 0 : lb_sin_f32(x)"},
    {"fma", LB_F32, tipped_ties, "(double)x * y + z"},
    {"exp", LB_F16, small, "lb_exp_f32(x)"},
};

static lbi_cases family_of(size_t kind, lb_type type)
{
    lbi_cases cases = {.type = (lbi_encoding)type};
    int arity = lb_op_arity(named(kinds[kind].op));
    for (int i = 1; i <= GRID; i++) {
        for (int j = 1; j <= GRID; j++) {
            point at = kinds[kind].family(i, j);
            lbi_cases_add_around(&cases, lbi_cases_round(&cases, at.x, at.y, at.z), arity);
        }
    }
    return cases;
}

static lb_kernel_options kernel_of(size_t kind, lb_type type, const char *impl)
{
    lb_kernel_options kernel = choose(kinds[kind].op, impl, NULL);
    kernel.type = type;
    return kernel;
}

static void assert_families_pass(lb_device *device, lb_type type)
{
    lb_check_options options[KINDS];
    lb_checklist *list = NULL;
    assert_ok(lb_checklist_create(device, &list));
    for (size_t kind = 0; kind < KINDS; kind++) {
        lb_kernel_options kernel = kernel_of(kind, type, NULL);
        lbi_cases cases = family_of(kind, type);
        options[kind] = given(kernel.op, &cases);
        free(cases.at);
        assert_ok(lb_checklist_add(list, &kernel, &options[kind]));
    }
    for (size_t kind = 0; kind < KINDS; kind++) {
        lb_kernel_options kernel = kernel_of(kind, type, NULL);
        lb_check_result result = {.size = sizeof result};
        assert_ok(lb_checklist_run_next(list, &result));
        assert_passed(&kernel, &result);
        free((void *)options[kind].x);
    }
    lb_checklist_destroy(list);
}

static void lastbit_has_none_of_them(void **state)
{
    lb_device *device = open_or_skip(*state);
    for (lb_type type = LB_F32; type < LB_F64; type++)
        assert_families_pass(device, type);
    lb_device_close(device);
}

static void each_family_catches_its_fault(void **state)
{
    (void)state;
    lb_device *device = open_or_skip("cpu");
    for (size_t kind = 0; kind < KINDS; kind++) {
        lb_kernel_options kernel = kernel_of(kind, kinds[kind].type, kinds[kind].faulty);
        if (check_cases(device, &kernel, family_of(kind, kernel.type)).passed)
            fail_msg("%s goes unnoticed", kernel.impl);
    }
    lb_device_close(device);
}

/* The columns are the operation, the type, the operands and the right bits. */
static void check_row(lb_device *device, char *row)
{
    char *rest = NULL;
    lb_kernel_options kernel = choose(strtok_r(row, "\t", &rest), NULL, NULL);
    assert_ok(lb_type_find(strtok_r(NULL, "\t", &rest), &kernel.type));
    lbi_operands operands = parse_operands(kernel.type, strtok_r(NULL, "\t", &rest));
    assert_int_equal(lbi_oracle(lbi_question_of(kernel.op, kernel.type), operands),
                     strtoull(rest, NULL, 16));
    lbi_cases cases = {.type = (lbi_encoding)kernel.type};
    lbi_cases_add(&cases, operands);
    lb_check_result result = check_cases(device, &kernel, cases);
    assert_passed(&kernel, &result);

    bool has_kind = false;
    for (size_t kind = 0; kind < KINDS; kind++)
        has_kind |= named(kinds[kind].op) == kernel.op && kinds[kind].type == kernel.type;
    assert_true(has_kind);
}

static void the_reported_inputs_have_their_listed_results(void **state)
{
    char path[PATH_SIZE];
    find_shared("cases.tsv", path);
    lb_device *device = open_or_skip(*state);
    FILE *file = fopen(path, "re");
    assert_non_null(file);
    size_t rows = 0;
    char row[1024];
    while (fgets(row, sizeof row, file)) {
        if (row[0] != '#') {
            check_row(device, row);
            rows++;
        }
    }
    assert_true(rows >= KINDS);
    assert_int_equal(fclose(file), 0);
    lb_device_close(device);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_catches_its_fault),
        {"the families on the cpu", lastbit_has_none_of_them, .initial_state = "cpu"},
        {"the families on cuda", lastbit_has_none_of_them, .initial_state = "cuda"},
        {"the reports on the cpu", the_reported_inputs_have_their_listed_results,
         .initial_state = "cpu"},
        {"the reports on cuda", the_reported_inputs_have_their_listed_results,
         .initial_state = "cuda"},
    };
    on_request("the reports *");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
