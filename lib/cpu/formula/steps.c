/* One step of a formula, on dense arrays. */
#include <string.h>

#include <lastbit/lastbit.h>

#include "../modes.h"
#include "../path.h"
#include "../strided.h"
#include "plain.h"
#include "power.h"

#define TYPE_f32 LB_F32
#define TYPE_f16 LB_F16
#define TYPE_bf16 LB_BF16
#define TYPE_f64 LB_F64

typedef void any(void);

#define MODES(name)                                                                                \
    {                                                                                              \
        (any *)name##_array, (any *)name##_vendor_array, (any *)name##_fast_array                  \
    }
#define NARROW(op, arity)                                                                          \
    [LBI_STEP_##op][LB_F32] = MODES(lb_##op##_f32),                                                \
    [LBI_STEP_##op][LB_F16] = MODES(lb_##op##_f16),                                                \
    [LBI_STEP_##op][LB_BF16] = MODES(lb_##op##_bf16),
#define WIDE(op, arity) [LBI_STEP_##op][LB_F64] = MODES(lb_##op##_f64),
#define CONVERSION(from, to) [LBI_STEP_to_##to][TYPE_##from] = {(any *)lb_##from##_to_##to##_array},

static any *const functions[][LB_F64 + 1][LB_FAST + 1] = {
    LBI_OPS(NARROW) LBI_F64_OPS(WIDE) LBI_CONVERSIONS(CONVERSION) LBI_F64_CONVERSIONS(CONVERSION)};

#define DECLARE(with, arrays, scalars) extern const lbi_plain lbi_##arrays##_plain;
#define PLAIN(with, arrays, scalars) &lbi_##arrays##_plain,
LBI_PATHS(DECLARE, )
static const lbi_plain *const plain_by_path[] = {LBI_PATHS(PLAIN, )};

#define DECLARE_POWER(with, arrays, scalars) lbi_power_fn lbi_##arrays##_power;
#define POWER(with, arrays, scalars) lbi_##arrays##_power,
LBI_PATHS(DECLARE_POWER, )
static lbi_power_fn *const power_by_path[] = {LBI_PATHS(POWER, )};

/* By its name, since a build's catalogue may lack it. */
#define OR_POW(name, arity) || (strcmp(#name, "pow") == 0 && step->op == LBI_STEP_##name)

static bool is_narrow_power(const lbi_step *step)
{
    return (false LBI_OPS(OR_POW)) && step->mode == LB_EXACT && step->from != LB_F64;
}

/* Where the quick way stops, pow itself takes over: for a vector, or for longer if it did none. */
static void run_power(const lbi_kernel *general, lb_type type, size_t n, char *const *arrays)
{
    const size_t bytes = (size_t)lbi_type_bytes(type);
    for (size_t at = 0; at < n;) {
        size_t done = power_by_path[lbi_current_path()](
            type, n - at, arrays[0] + at * bytes, arrays[1] + at * bytes, arrays[2] + at * bytes);
        at += done;
        size_t count = done ? 16 : 512;
        count = count < n - at ? count : n - at;
        char *rest[] = {arrays[0] + at * bytes, arrays[1] + at * bytes, arrays[2] + at * bytes};
        lbi_kernel_call(general, (intptr_t)count, rest);
        at += count;
    }
}

void lbi_cpu_step(const lbi_step *step, size_t n, char *const *arrays)
{
    if (step->op <= LBI_STEP_to_f64 && step->from <= LB_F64) {
        lbi_kernel kernel = {.function = functions[step->op][step->from][step->mode],
                             .arity = step->arity};
        if (is_narrow_power(step))
            run_power(&kernel, (lb_type)step->from, n, arrays);
        else
            lbi_kernel_call(&kernel, (intptr_t)n, arrays);
    } else {
        plain_by_path[lbi_current_path()]->steps[step->op - LBI_STEP_to_f32][step->from](n, arrays);
    }
}

uint64_t lbi_cpu_step_once(const lbi_step *step, const uint64_t *values)
{
    uint64_t out = 0;
    char *arrays[LBI_MOST_OPERANDS + 1] = {NULL};
    for (int k = 0; k < step->arity; k++)
        arrays[k] = (char *)&values[step->in[k]];
    arrays[step->arity] = (char *)&out;
    lbi_modes callers = lbi_enter_default_modes();
    lbi_cpu_step(step, 1, arrays);
    lbi_restore_modes(callers);
    return out;
}
