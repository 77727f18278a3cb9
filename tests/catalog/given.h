/* Checking chosen inputs, some of them from outside the project. */
#ifndef LBI_TESTS_CATALOG_GIVEN_H
#define LBI_TESTS_CATALOG_GIVEN_H

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "device/testing.h"
#include "sampling/cases.h"

#define PATH_SIZE 4096

/* The tests whose names match read published data, and run only where LASTBIT_SHARED names it. */
static inline void on_request(const char *pattern)
{
    const char *folder = getenv("LASTBIT_SHARED");
    if (!folder || !*folder)
        cmocka_set_skip_filter(pattern);
}

static inline void find_shared(const char *name, char path[PATH_SIZE])
{
    (void)snprintf(path, PATH_SIZE, "%s/%s", getenv("LASTBIT_SHARED"), name);
    if (access(path, R_OK) != 0)
        fail_msg("%s is absent", path);
}

/* Skips the test if there is no such device. */
static inline lb_device *open_or_skip(const char *spec)
{
    lb_device *device = NULL;
    if (lb_device_open(spec, &device) != LB_OK)
        skip_because(lb_last_error());
    return device;
}

/* Reads "x", "x,y" or "x,y,z", and overwrites it. */
static inline lbi_operands parse_operands(lb_type type, char *text)
{
    uint64_t bits[3] = {0};
    char *rest = NULL;
    char *word = strtok_r(text, ",\n", &rest);
    for (int i = 0; word && i < 3; i++, word = strtok_r(NULL, ",\n", &rest))
        assert_ok(lb_number_parse(type, strstr(word, "nan") ? "nan" : word, &bits[i]));
    return (lbi_operands){bits[0], bits[1], bits[2]};
}

/* Options for these inputs. The caller frees `x`, which holds y and z too. */
static inline lb_check_options given(const lb_op *op, const lbi_cases *cases)
{
    assert_true(cases->count && !cases->out_of_memory);
    uint64_t *arrays = calloc(3 * cases->count + 1, sizeof *arrays);
    assert_non_null(arrays);
    for (size_t i = 0; i < cases->count; i++) {
        lbi_set_element(cases->type, arrays, i, cases->at[i].x);
        lbi_set_element(cases->type, arrays + cases->count, i, cases->at[i].y);
        lbi_set_element(cases->type, arrays + 2 * cases->count, i, cases->at[i].z);
    }
    return (lb_check_options){.size = sizeof(lb_check_options),
                              .x = arrays,
                              .y = lb_op_arity(op) > 1 ? arrays + cases->count : NULL,
                              .z = lb_op_arity(op) > 2 ? arrays + 2 * cases->count : NULL,
                              .input_count = cases->count};
}

static inline void assert_passed(const lb_kernel_options *kernel, const lb_check_result *result)
{
    const lb_check_case *first = &result->wrong.first;
    if (!result->passed)
        fail_msg("%s(0x%" PRIx64 ", 0x%" PRIx64 ", 0x%" PRIx64 ") in %s is 0x%" PRIx64
                 ", not 0x%" PRIx64,
                 lb_op_name(kernel->op), first->x, first->y, result->z.wrong,
                 lb_type_name(kernel->type), first->result, first->expected);
}

/* Frees the cases. */
static inline lb_check_result check_cases(lb_device *device, const lb_kernel_options *kernel,
                                          lbi_cases cases)
{
    lb_check_options options = given(kernel->op, &cases);
    lb_check_result result = {.size = sizeof result};
    assert_ok(lb_check(device, kernel, &options, &result));
    free((void *)options.x);
    free(cases.at);
    return result;
}

#endif
