/* The plan of a formula's call. A list may have thousands of views, so dense ones go quickly. */
#include <stdlib.h>
#include <string.h>

#include "formula.h"

/* Runs a statement for each place in a mask. NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH(k, mask)                                                                              \
    for (unsigned k##_left = (mask), k = 0;                                                        \
         k##_left && ((k) = (unsigned)__builtin_ctz(k##_left), true); k##_left &= k##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each array has room for every group. */
typedef struct planner {
    lbi_formula_plan plan;
    lbi_group *groups;
    uint64_t *scalars;
    lbi_group_walk *walks; /* NULL until a group needs one */
    lbi_reach *read, *written;
    size_t room, reads, writes;
    const lb_view *last_views; /* of the group before, and its numbers */
    const double *last_numbers;
} planner;

static int64_t elements_of(const lb_view *view)
{
    int64_t count = 1;
    for (int axis = 0; axis < view->rank; axis++)
        count *= view->shape[axis];
    return count;
}

static bool is_dense(const lb_view *view)
{
    int64_t step = 1;
    for (int axis = view->rank - 1; axis >= 0; step *= view->shape[axis--])
        if (view->strides[axis] != step && view->shape[axis] != 1)
            return false;
    return true;
}

/* Whether a view is good, and laid out as one that is. */
static bool is_twin(const lb_view *view, lb_type type, const lb_view *out)
{
    bool same = view->type == type && view->rank == out->rank && view->data &&
                !((uintptr_t)view->data & (uintptr_t)(lbi_type_bytes(type) - 1));
    for (int axis = 0; same && axis < out->rank; axis++)
        same = view->shape[axis] == out->shape[axis] &&
               (view->strides[axis] == out->strides[axis] || out->shape[axis] == 1);
    return same;
}

static lb_status check_view(const lb_formula *formula, unsigned k, const lb_view *view,
                            const lb_view *out, lb_view *stretched)
{
    const char *call = formula->call;
    const char *name = formula->names[k];
    bool stores = formula->stores >> k & 1;
    LBI_TRY((stores ? lbi_result_check_type : lbi_view_check_type)(call, name, view,
                                                                   formula->types[k]));
    if (!stores && !(formula->loads >> k & 1))
        return elements_of(view) == 1
                   ? LB_OK
                   : lbi_fail(LB_ERROR_ARGUMENT, "%s: %s has the shape %s, and must be one element",
                              call, name, lbi_shape_of(view).text);
    LBI_TRY(lbi_view_stretch(call, name, view, out, stretched));
    if (stores && elements_of(view) != elements_of(out))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the results have the shapes %s and %s", call,
                        lbi_shape_of(out).text, lbi_shape_of(view).text);
    return LB_OK;
}

/* `views` have one shape. The leader stands in for those that are neither loaded nor stored. */
static lb_status find_walk(planner *all, const lb_view *const *views, int leader, lbi_group *group)
{
    const lb_formula *formula = all->plan.formula;
    if (!all->walks)
        all->walks = malloc(all->room * sizeof *all->walks);
    if (!all->walks)
        return lbi_out_of_memory();
    lbi_group_walk *walk = &all->walks[all->plan.count];
    walk->rank = lbi_walk_axes(views, formula->views, ~0U, leader, walk->shape, walk->strides);
    bool dense = walk->rank == 1;
    EACH(k, (formula->loads & ~group->singles) | formula->stores)
    dense &= walk->strides[k][0] == 1;
    group->walk = dense ? NULL : walk;
    return LB_OK;
}

/* Also notes where the views lie, for the same question between groups. */
static lb_status check_apart(planner *all, const lb_view *views, const lb_view *const *stretched,
                             unsigned twins, int64_t count)
{
    const lb_formula *formula = all->plan.formula;
    unsigned others = (1U << formula->views) - 1 - formula->reads;
    lbi_reach reaches[LB_FORMULA_VIEWS];
    EACH(k, others)
    {
        uintptr_t low = (uintptr_t)views[k].data;
        reaches[k] =
            twins >> k & 1
                ? (lbi_reach){low, low + (uintptr_t)(count * lbi_type_bytes(views[k].type))}
                : lbi_reach_of(&views[k]);
    }
    unsigned apart = formula->loads;
    EACH(out, others & ~formula->loads)
    {
        others &= ~(1U << out);
        EACH(k, others)
        {
            if (reaches[k].high <= reaches[out].low || reaches[out].high <= reaches[k].low)
                continue;
            bool may = formula->loads >> k & formula->stores >> out & 1;
            LBI_TRY(lbi_result_apart(formula->call, formula->names[k],
                                     may ? stretched[k] : &views[k],
                                     may ? stretched[out] : &views[out], may));
            apart &= ~(1U << k);
        }
    }
    EACH(k, apart) all->read[all->reads++] = reaches[k];
    EACH(k, formula->stores) all->written[all->writes++] = reaches[k];
    return LB_OK;
}

/* Computes the steps that need only numbers, unless the group before had the same. */
static const uint64_t *scalars_for(planner *all, const lb_view *views, const double *numbers)
{
    const lb_formula *formula = all->plan.formula;
    size_t bytes = (size_t)formula->numbers * sizeof *numbers;
    bool same = all->plan.count && (!numbers || !memcmp(numbers, all->last_numbers, bytes));
    EACH(k, formula->reads) same = same && views[k].data == all->last_views[k].data;
    all->last_views = views;
    all->last_numbers = numbers;
    if (same)
        return all->groups[all->plan.count - 1].scalars;
    uint64_t *scalars = all->scalars + all->plan.count * (size_t)formula->scalars;
    uint64_t values[LB_FORMULA_STEPS];
    for (int i = 0; formula->scalars && i < formula->count; i++) {
        const lbi_step *step = &formula->steps[i];
        values[i] = step->bits;
        if (step->known != LBI_FROM_HOST)
            continue;
        if (step->op == LBI_STEP_number && numbers)
            memcpy(&values[i], &numbers[step->place], sizeof *numbers);
        else if (step->op == LBI_STEP_read)
            memcpy(&values[i], views[step->place].data, (size_t)lbi_type_bytes(step->type));
        else
            values[i] = lbi_cpu_step_once(step, values);
        if (step->last_use)
            scalars[step->scalar] = values[i];
    }
    return scalars;
}

static lb_status add_group(planner *all, const lb_view *views, const double *numbers)
{
    const lb_formula *formula = all->plan.formula;
    int leader = __builtin_ctz(formula->stores);
    const lb_view *out = &views[leader];
    LBI_TRY(
        lbi_view_check_type(formula->call, formula->names[leader], out, formula->types[leader]));
    lbi_group *group = &all->groups[all->plan.count];
    group->count = elements_of(out);
    group->singles = 0;
    group->walk = NULL;

    lb_view copies[LB_FORMULA_VIEWS];
    const lb_view *stretched[LB_FORMULA_VIEWS];
    unsigned walked = formula->loads | formula->stores;
    unsigned twins = 0;
    bool dense = is_dense(out);
    EACH(k, (1U << formula->views) - 1)
    {
        group->data[k] = views[k].data;
        if (dense && walked >> k & 1 && is_twin(&views[k], formula->types[k], out)) {
            stretched[k] = &views[k];
            twins |= 1U << k;
            continue;
        }
        LBI_TRY(check_view(formula, k, &views[k], out, &copies[k]));
        stretched[k] = walked >> k & 1 ? &copies[k] : out;
        if (formula->loads >> k & 1 && group->count > 1 && elements_of(&views[k]) == 1)
            group->singles |= 1U << k;
    }
    if (!group->count)
        return LB_OK;
    LBI_TRY(check_apart(all, views, stretched, twins, group->count));
    if (group->count > 1 && (twins | group->singles) != walked)
        LBI_TRY(find_walk(all, stretched, leader, group));
    group->scalars = scalars_for(all, views, numbers);
    group->first = all->plan.count++ ? (group[-1].first + group[-1].count + LBI_GROUP_ALIGNED - 1) /
                                           LBI_GROUP_ALIGNED * LBI_GROUP_ALIGNED
                                     : 0;
    return LB_OK;
}

static int by_start(const void *a, const void *b)
{
    const lbi_reach *first = a;
    const lbi_reach *second = b;
    return (first->low > second->low) - (first->low < second->low);
}

static int by_overlap(const void *a, const void *b)
{
    const lbi_reach *first = a;
    const lbi_reach *second = b;
    return (first->low >= second->high) - (first->high <= second->low);
}

/* Within a group these are apart, so any overlap is between groups. */
static bool groups_overlap(const planner *all)
{
    qsort(all->written, all->writes, sizeof(lbi_reach), by_start);
    for (size_t i = 1; i < all->writes; i++)
        if (all->written[i].low < all->written[i - 1].high)
            return true;
    for (size_t i = 0; i < all->reads; i++)
        if (bsearch(&all->read[i], all->written, all->writes, sizeof(lbi_reach), by_overlap))
            return true;
    return false;
}

static lb_status run(const lb_context *context, planner *all, const lb_view *views,
                     const double *numbers)
{
    const lb_formula *formula = all->plan.formula;
    for (size_t i = 0; i < all->room; i++) {
        lb_status status = add_group(all, views + i * (size_t)formula->views,
                                     numbers ? numbers + i * (size_t)formula->numbers : NULL);
        if (status != LB_OK)
            return all->room == 1 ? status
                                  : lbi_fail(status, "%s, in group %zu", lb_last_error(), i);
    }
    all->plan.groups = all->groups;
    all->plan.in_order = all->plan.count > 1 && groups_overlap(all);
    return all->plan.count ? LBI_RUN(context, formula, &all->plan) : LB_OK;
}

static lb_status run_list(const lb_context *context, planner *all, const lb_view *views,
                          const double *numbers)
{
    const lb_formula *formula = all->plan.formula;
    size_t loads = (size_t)__builtin_popcount(formula->loads);
    size_t reaches = loads + (size_t)__builtin_popcount(formula->stores);
    size_t each = sizeof(lbi_group) + reaches * sizeof(lbi_reach) +
                  (size_t)formula->scalars * sizeof(uint64_t);
    all->groups =
        all->room <= SIZE_MAX / (each + sizeof *all->walks) ? malloc(all->room * each) : NULL;
    if (!all->groups)
        return lbi_out_of_memory();
    all->scalars = (uint64_t *)(all->groups + all->room);
    all->read = (lbi_reach *)(all->scalars + all->room * (size_t)formula->scalars);
    all->written = all->read + all->room * loads;
    lb_status status = run(context, all, views, numbers);
    free(all->groups);
    free(all->walks);
    return status;
}

lb_status lb_formula_run(const lb_context *context, const lb_formula *formula, const lb_view *views,
                         const double *numbers, size_t groups)
{
    lb_context ours;
    LBI_TRY(lbi_context_read(context, &ours));
    if (formula && !groups)
        return LB_OK;
    if (!formula || !views || (formula->numbers && !numbers))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s is NULL", __func__,
                        !formula ? "formula"
                        : views  ? "numbers"
                                 : "views");
    planner all = {.plan = {.formula = formula}, .room = groups};
    if (groups > 1)
        return run_list(&ours, &all, views, numbers);
    lbi_group group;
    lbi_group_walk walk;
    uint64_t scalars[LB_FORMULA_STEPS];
    lbi_reach reaches[2][LB_FORMULA_VIEWS];
    all.groups = &group;
    all.walks = &walk;
    all.scalars = scalars;
    all.read = reaches[0];
    all.written = reaches[1];
    return run(&ours, &all, views, numbers);
}
