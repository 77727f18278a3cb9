/* Formulas on a GPU. Dense groups share launches, and each of the others has its own. */
#include "cuda/backend.h"
#include "variant.h"

#define MOST_BLOCKS INT32_MAX

/* A `job` of sources/formula.cu. Its first word counts the groups. */
typedef struct launch {
    const lb_formula *formula;
    const lbi_variant *variant;
    int64_t blocks;
    int length;
    uint64_t words[LBI_FORMULA_WORDS];
} launch;

static void begin(launch *l, const lb_formula *formula, const lbi_variant *variant)
{
    l->formula = formula;
    l->variant = variant;
    l->blocks = 0;
    l->length = 1;
    l->words[0] = 0;
}

static void put(launch *l, int64_t word)
{
    l->words[l->length++] = (uint64_t)word;
}

/* The steps and the lbi_gpu_walk, whose innermost axis counts runs. */
static void put_walk(launch *l, const lbi_group_walk *walk, int64_t runs, int64_t along)
{
    int views = l->formula->views;
    int inner = walk->rank - 1;
    for (int k = 0; k < views; k++)
        put(l, walk->strides[k][inner]);
    put(l, runs);
    put(l, walk->rank);
    for (int axis = inner; axis >= 0; axis--) {
        int64_t size = axis == inner ? along : walk->shape[axis];
        put(l, size);
        l->words[l->length++] = UINT64_MAX / (uint64_t)size;
        for (int k = 0; k < views; k++)
            put(l, walk->strides[k][axis] * (axis == inner ? l->variant->lanes : 1));
    }
}

static void add(launch *l, const lbi_group *group)
{
    const lb_formula *formula = l->formula;
    int64_t lanes = l->variant->lanes;
    int64_t length = group->walk ? group->walk->shape[group->walk->rank - 1] : group->count;
    uintptr_t astray = 0;
    for (int k = 0; k < formula->views; k++)
        if (((formula->loads & ~l->variant->singles) | formula->stores) >> k & 1)
            astray |= (uintptr_t)group->data[k] &
                      (uintptr_t)(lanes * lbi_type_bytes(formula->types[k]) - 1);
    put(l, l->blocks | (int64_t)!astray << 32);
    put(l, length);
    for (int k = 0; k < formula->views; k++)
        put(l, (intptr_t)group->data[k]);
    for (int k = 0; k < formula->scalars; k++)
        l->words[l->length++] = group->scalars[k];
    int64_t along = (length + lanes - 1) / lanes;
    int64_t runs = group->walk ? group->count / length * along : along;
    if (group->walk)
        put_walk(l, group->walk, runs, along);
    int64_t in_block = (int64_t)LBI_FORMULA_THREADS * l->variant->runs;
    l->blocks += (runs + in_block - 1) / in_block;
    l->words[0]++;
}

static lb_status send(const lbi_gpu_call *call, launch *l)
{
    if (!l->blocks)
        return LB_OK;
    if (l->blocks > MOST_BLOCKS)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the results are too large for %s", l->formula->call,
                        call->gpu->name);
    lbi_gpu_grid grid = {.blocks = {(unsigned)l->blocks}, .threads = {LBI_FORMULA_THREADS}};
    lb_status status = lbi_gpu_launch(call, l->variant->kernel, grid, (void *[]){l->words});
    begin(l, l->formula, l->variant);
    return status;
}

static lb_status check_pointers(const lbi_gpu_call *call, const lbi_formula_plan *plan)
{
    const lb_formula *formula = plan->formula;
    for (const lbi_group *group = plan->groups; group < plan->groups + plan->count; group++)
        for (int k = 0; k < formula->views; k++)
            if (!(formula->reads >> k & 1))
                LBI_TRY(lbi_gpu_owns(call, formula->names[k], group->data[k]));
    return LB_OK;
}

/* A group of one element is right with any view held still. */
static bool fits(const lbi_group *group, unsigned singles)
{
    return !group->walk && (group->singles == singles || group->count == 1);
}

/* The kernel that serves the first dense group and its like, or NULL if there are not several. */
static lb_status find_shared(const lbi_gpu_call *call, const lbi_formula_plan *plan,
                             const lbi_variant **shared)
{
    const lbi_group *end = plan->groups + plan->count;
    const lbi_group *model = plan->groups;
    while (model + 1 < end && (model->walk || model->count == 1))
        model++;
    int alike = 0;
    for (const lbi_group *group = plan->groups; group < end && alike < 2; group++)
        alike += fits(group, model->singles);
    *shared = NULL;
    return alike < 2 || plan->in_order
               ? LB_OK
               : lbi_variant_find(call, plan->formula, LBI_MANY_DENSE, model->singles, shared);
}

static lb_status find_own(const lbi_gpu_call *call, const lb_formula *formula,
                          const lbi_group *group, const lbi_variant **own)
{
    return lbi_variant_find(call, formula, group->walk ? LBI_ONE_WALK : LBI_ONE_DENSE,
                            group->singles, own);
}

lb_status lbi_gpu_formula(lbi_gpu_call *call, const lbi_formula_plan *plan)
{
    const lb_formula *formula = plan->formula;
    const lbi_group *end = plan->groups + plan->count;
    const lbi_variant *shared = NULL;
    const lbi_variant *own = NULL;
    LBI_TRY(check_pointers(call, plan));
    LBI_TRY(find_shared(call, plan, &shared));
    for (const lbi_group *group = plan->groups; plan->count > 1 && group < end; group++)
        if (!shared || !fits(group, shared->singles))
            LBI_TRY(find_own(call, formula, group, &own));

    launch many;
    launch one;
    begin(&many, formula, shared);
    for (const lbi_group *group = plan->groups; group < end; group++) {
        if (shared && fits(group, shared->singles)) {
            add(&many, group);
            if (many.words[0] == (uint64_t)shared->groups)
                LBI_TRY(send(call, &many));
        } else {
            LBI_TRY(find_own(call, formula, group, &own));
            begin(&one, formula, own);
            add(&one, group);
            LBI_TRY(send(call, &one));
        }
    }
    return send(call, &many);
}
