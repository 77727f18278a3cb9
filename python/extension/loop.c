#include "loop.h"

#include <fenv.h>
#include <stdbool.h>

#define FLAGS_THAT_WARN (FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW)

/* reduce and accumulate feed each result back as the next x. */
static bool feeds_back(const lbi_kernel *kernel, char *const *arrays, const intptr_t *steps)
{
    return kernel->arity == 2 && steps[0] == steps[2] &&
           (uintptr_t)arrays[0] + (uintptr_t)steps[0] == (uintptr_t)arrays[2];
}

static void run_in_turn(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                        const intptr_t *steps)
{
    for (intptr_t i = 0; i < count; i++)
        ((lbi_binary *)kernel->function)(1, arrays[0] + i * steps[0], arrays[1] + i * steps[1],
                                         arrays[2] + i * steps[2]);
}

void lbi_kernel_loop(char **arrays, const intptr_t *counts, const intptr_t *steps, void *data)
{
    if (feeds_back(data, arrays, steps))
        run_in_turn(data, counts[0], arrays, steps);
    else
        lbi_kernel_run(data, counts[0], arrays, steps);
    /* NumPy would turn these into warnings, but an estimate raises them for ordinary results too.
     * Clearing them is slow, so look first. */
    if (fetestexcept(FLAGS_THAT_WARN))
        feclearexcept(FLAGS_THAT_WARN);
}
