/* Our declarations of the CUDA driver agree with NVIDIA's header. */
#include <stdio.h>

#include "cuda/driver.h"
#include "testing.h"

#ifdef HAVE_CUDA_HEADERS
#include <cuda.h>

#define SPELL(name) #name
#define SAME_TYPE(name, ...)                                                                       \
    assert_true(__builtin_types_compatible_p(__typeof__(name), lbi_cu_result(__VA_ARGS__)));
/* The header renames each function to its current version. Only the newest drivers have the second
 * cuEventElapsedTime, and the first has the same parameters. */
#define CURRENT_NAME(name, ...)                                                                    \
    if (strcmp(#name, "cuEventElapsedTime") != 0)                                                  \
        assert_string_equal(#name, SPELL(name));
#define SAME_VALUE(name) assert_int_equal(LBI_##name, name)

static void functions_have_nvidias_types(void **state)
{
    (void)state;
    LBI_CU_FUNCTIONS(SAME_TYPE)
    LBI_CU_BACKEND_FUNCTIONS(SAME_TYPE)
    assert_int_equal(sizeof(lbi_cu_pool_properties), sizeof(CUmemPoolProps));
}

static void functions_are_the_current_versions(void **state)
{
    (void)state;
    LBI_CU_FUNCTIONS(CURRENT_NAME)
    LBI_CU_BACKEND_FUNCTIONS(CURRENT_NAME)
}

static void constants_have_nvidias_values(void **state)
{
    (void)state;
    assert_int_equal(LBI_CU_ERROR_OUT_OF_MEMORY, CUDA_ERROR_OUT_OF_MEMORY);
    SAME_VALUE(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
    SAME_VALUE(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
    SAME_VALUE(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    SAME_VALUE(CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO);
    SAME_VALUE(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
    SAME_VALUE(CU_POINTER_ATTRIBUTE_MEMORY_TYPE);
    SAME_VALUE(CU_POINTER_ATTRIBUTE_IS_MANAGED);
    SAME_VALUE(CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL);
    SAME_VALUE(CU_MEMORYTYPE_DEVICE);
    SAME_VALUE(CU_MEM_ALLOCATION_TYPE_PINNED);
    SAME_VALUE(CU_MEM_LOCATION_TYPE_DEVICE);
    SAME_VALUE(CU_MEMPOOL_ATTR_RELEASE_THRESHOLD);
    SAME_VALUE(CU_STREAM_CAPTURE_MODE_RELAXED);
    SAME_VALUE(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
    SAME_VALUE(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
    SAME_VALUE(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
    SAME_VALUE(CU_FUNC_ATTRIBUTE_NUM_REGS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_have_nvidias_types),
        cmocka_unit_test(functions_are_the_current_versions),
        cmocka_unit_test(constants_have_nvidias_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void)
{
    puts("the CUDA toolkit's cuda.h was not found");
    return SKIPPED;
}
#endif
