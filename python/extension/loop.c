#include "loop.h"

#include <fenv.h>
#include <stdbool.h>

#define FLAGS_THAT_WARN (FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW)

/* No second thread pays on fewer elements. */
#define LEAST_TO_SHARE 65536

lbi_share_fn *lbi_share_ranges;

typedef struct shared_call {
    const lbi_kernel *kernel;
    char *const *arrays;
    const intptr_t *steps;
} shared_call;

static void run_range(int64_t begin, int64_t end, void *context)
{
    const shared_call *call = context;
    char *arrays[LBI_MOST_OPERANDS + 1] = {NULL};
    for (int k = 0; k <= call->kernel->arity; k++)
        arrays[k] = call->arrays[k] + begin * call->steps[k];
    lbi_kernel_run(call->kernel, end - begin, arrays, call->steps);
}

typedef struct span {
    uintptr_t low, high;
} span;

static span span_of(const char *array, intptr_t count, intptr_t step, intptr_t size)
{
    uintptr_t first = (uintptr_t)array;
    uintptr_t last = (uintptr_t)(array + (count - 1) * step);
    return step < 0 ? (span){last, first + (uintptr_t)size} : (span){first, last + (uintptr_t)size};
}

/* Whether no element's result lies on another element's operand or result. */
static bool has_no_order(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                         const intptr_t *steps)
{
    const int last = kernel->arity;
    span out = span_of(arrays[last], count, steps[last], kernel->result_size);
    for (int k = 0; k < last; k++) {
        span in = span_of(arrays[k], count, steps[k], kernel->operand_size);
        bool in_place = arrays[k] == arrays[last] && steps[k] == steps[last] &&
                        kernel->operand_size == kernel->result_size;
        if (!in_place && in.low < out.high && out.low < in.high)
            return false;
    }
    return steps[last] >= kernel->result_size || steps[last] <= -kernel->result_size;
}

void lbi_kernel_share(const lbi_kernel *kernel, intptr_t count, char *const *arrays,
                      const intptr_t *steps)
{
    if (count >= LEAST_TO_SHARE && has_no_order(kernel, count, arrays, steps))
        lbi_share_ranges(count, run_range, &(shared_call){kernel, arrays, steps});
    else
        lbi_kernel_run(kernel, count, arrays, steps);
}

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
        lbi_kernel_share(data, counts[0], arrays, steps);
    /* NumPy would turn these into warnings, but an estimate raises them for ordinary results too.
     * Clearing them is slow, so look first. */
    if (fetestexcept(FLAGS_THAT_WARN))
        feclearexcept(FLAGS_THAT_WARN);
}
