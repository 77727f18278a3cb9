/* Finds a formula's kernel without writing its text. */
#include "variant.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define BUCKETS 1024
#define RUN_BYTES 16
#define MOST_LANES 8 /* of kernel/stages/cuda_lanes.h */

/* Entries are only ever added, so they are read without a lock. */
typedef struct entry {
    struct entry *next;
    const lbi_gpu *gpu;
    lbi_variant variant;
    int count;
    lbi_step steps[];
} entry;

static _Atomic(entry *) entries[BUCKETS];

/* A thread has more runs where each loads little, so that the memory stays busy. */
static lbi_variant shaped(const lb_formula *formula, lbi_layout layout, unsigned singles)
{
    int widest = RUN_BYTES / MOST_LANES;
    int loaded = 0;
    for (int k = 0; k < formula->views; k++) {
        int bytes = (int)lbi_type_bytes(formula->types[k]);
        bool loads = (formula->loads & ~singles) >> k & 1;
        widest = (loads || formula->stores >> k & 1) && bytes > widest ? bytes : widest;
        loaded += loads ? bytes : 0;
    }
    lbi_variant made = {.layout = layout, .singles = singles, .lanes = RUN_BYTES / widest};
    loaded *= made.lanes;
    made.runs = loaded < RUN_BYTES ? 4 : loaded <= 3 * RUN_BYTES ? 2 : 1;
    made.groups = layout == LBI_MANY_DENSE
                      ? (LBI_FORMULA_WORDS - 1) / (2 + formula->views + formula->scalars)
                      : 1;
    return made;
}

lb_status lbi_variant_find(const lbi_gpu_call *call, const lb_formula *formula, lbi_layout layout,
                           unsigned singles, const lbi_variant **variant)
{
    _Atomic(entry *) *bucket = &entries[(formula->hash + layout) % BUCKETS];
    size_t bytes = (size_t)formula->count * sizeof(lbi_step);
    for (const entry *known = atomic_load(bucket); known; known = known->next) {
        *variant = &known->variant;
        if (known->gpu == call->gpu && known->variant.layout == layout &&
            known->variant.singles == singles && known->count == formula->count &&
            memcmp(known->steps, formula->steps, bytes) == 0)
            return LB_OK;
    }
    lbi_variant fresh = shaped(formula, layout, singles);
    LBI_TRY(lbi_variant_compile(call, formula, &fresh));
    entry *made = malloc(sizeof *made + bytes);
    if (!made)
        return lbi_out_of_memory();
    *made = (entry){atomic_load(bucket), call->gpu, fresh, formula->count};
    memcpy(made->steps, formula->steps, bytes);
    while (!atomic_compare_exchange_weak(bucket, &made->next, made))
        continue;
    *variant = &made->variant;
    return LB_OK;
}
