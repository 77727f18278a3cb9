/* The choice of a path. */
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>

#include "path.h"

#if defined(__x86_64__)
#include <cpuid.h>

static bool has_avx2(void)
{
    __builtin_cpu_init();
    unsigned features[4] = {0};
    (void)__get_cpuid(1, &features[0], &features[1], &features[2], &features[3]);
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           (features[2] & bit_F16C);
}

static bool runs_here(int path)
{
    if (path == LBI_PATH_avx512)
        return has_avx2() && __builtin_cpu_supports("avx512f") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return path == LBI_PATH_portable || has_avx2();
}
#else
static bool runs_here(int path)
{
    return path < LBI_PATH_COUNT;
}
#endif

#define NAME(with, arrays, scalars) #arrays,
static const char *const names[] = {LBI_PATHS(NAME, )};

#define DECLARE(with, arrays, scalars) extern const lbi_shared lbi_##arrays##_shared;
#define SHARED(with, arrays, scalars) &lbi_##arrays##_shared,
LBI_PATHS(DECLARE, )
const lbi_shared *const lbi_shared_by_path[] = {LBI_PATHS(SHARED, )};

atomic_int lbi_chosen_path = -1;

int lbi_choose_path(void)
{
    const char *wanted = getenv("LASTBIT_CPU");
    int chosen = -1;
    for (int path = 0; path < LBI_PATH_COUNT; path++)
        if ((chosen < 0 || (wanted && strcmp(wanted, names[path]) == 0)) && runs_here(path))
            chosen = path;
    atomic_store_explicit(&lbi_chosen_path, chosen, memory_order_relaxed);
    return chosen;
}

const char *lb_cpu_path(void)
{
    return names[lbi_current_path()];
}

const char *lb_cpu_path_at(size_t index)
{
    for (int path = 0; path < LBI_PATH_COUNT; path++)
        if (runs_here(path) && index-- == 0)
            return names[path];
    return NULL;
}
