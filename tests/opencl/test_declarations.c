/* Our declarations of OpenCL agree with Khronos's header. */
#include <stdio.h>

#include "device/opencl/loader.h"
#include "device/testing.h"

#if __has_include(<CL/cl.h>)
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#define SAME_TYPE(type, name, ...)                                                                 \
    assert_true(__builtin_types_compatible_p(__typeof__(name), type(__VA_ARGS__)));
#define SAME_VALUE(name, value) assert_int_equal(value, name);

static void functions_have_khronos_types(void **state)
{
    (void)state;
    LBI_CL_FUNCTIONS(SAME_TYPE)
}

static void constants_have_khronos_values(void **state)
{
    (void)state;
    LBI_CL_CONSTANTS(SAME_VALUE)
    LBI_CL_FAILURES(SAME_VALUE)
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_have_khronos_types),
        cmocka_unit_test(constants_have_khronos_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void)
{
    puts("CL/cl.h was not found");
    return SKIPPED;
}
#endif
