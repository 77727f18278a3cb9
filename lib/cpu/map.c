/* Elementwise functions of tensors, on the CPU. */
#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/lastbit.h>

#include "backend.h"
#include "strided.h"
#include "threads.h"

/* The elements of one job. Each takes about a nanosecond. */
#define SHARE 16384

#define TYPE_f32 LB_F32
#define TYPE_f16 LB_F16
#define TYPE_bf16 LB_BF16
#define TYPE_f64 LB_F64

typedef void any(void);

#define MODES(name)                                                                                \
    {                                                                                              \
        (any *)name##_array, (any *)name##_vendor_array, (any *)name##_fast_array                  \
    }
#define PLACE(op, arity) PLACE_##op,
#define NARROW(op, arity)                                                                          \
    [PLACE_##op][LB_F32] = MODES(lb_##op##_f32), [PLACE_##op][LB_F16] = MODES(lb_##op##_f16),      \
    [PLACE_##op][LB_BF16] = MODES(lb_##op##_bf16),
#define WIDE(op, arity) [PLACE_##op][LB_F64] = MODES(lb_##op##_f64),
#define CONVERSION(from, to)                                                                       \
    [OP_COUNT + TYPE_##to][TYPE_##from] = {(any *)lb_##from##_to_##to##_array},

enum {
    LBI_OPS(PLACE) OP_COUNT
};

static any *const functions[][LB_F64 + 1][LB_FAST + 1] = {
    LBI_OPS(NARROW) LBI_F64_OPS(WIDE) LBI_CONVERSIONS(CONVERSION) LBI_F64_CONVERSIONS(CONVERSION)};

static void run_share(void *context, unsigned worker, int64_t job)
{
    (void)worker;
    const lbi_map_plan *plan = context;
    const lbi_walk *walk = &plan->walk;
    lbi_kernel kernel = {functions[plan->place][plan->type][plan->mode], plan->count,
                         lbi_type_bytes(plan->type), lbi_type_bytes(plan->out_type)};
    int inner = walk->rank ? walk->rank - 1 : 0;
    int64_t row = walk->rank ? walk->shape[inner] : 1;
    int64_t end = walk->count / SHARE > job ? (job + 1) * SHARE : walk->count;
    for (int64_t at = job * SHARE, length = 0; at < end; at += length) {
        char *arrays[LBI_MOST_OPERANDS + 1];
        intptr_t steps[LBI_MOST_OPERANDS + 1];
        for (int k = 0; k <= plan->count; k++) {
            intptr_t size = k < plan->count ? kernel.operand_size : kernel.result_size;
            char *first = k < plan->count ? (char *)plan->operands[k] : plan->out;
            arrays[k] = first + lbi_walk_offset(walk, k, at) * size;
            steps[k] = walk->strides[k][inner] * size;
        }
        length = row - at % row < end - at ? row - at % row : end - at;
        lbi_kernel_run(&kernel, length, arrays, steps);
    }
}

lb_status lbi_cpu_map(const lb_context *context, const lbi_map_plan *plan)
{
    (void)context;
    int64_t count = plan->walk.count;
    lbi_parallel((count + SHARE - 1) / SHARE, lbi_workers_for(count), run_share, (void *)plan);
    return LB_OK;
}
