/* The plan of an elementwise call. */
#include <string.h>

#include <lastbit/kernel/generated/catalog.h>

#include "backend.h"

#define CALL "lb_map"
#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

#define PLACE(op, arity) PLACE_##op,
enum {
    LBI_OPS(PLACE) OP_COUNT
};

#define ROW(op, arity) {#op, arity},
static const struct {
    const char *name;
    int arity;
} ops[] = {LBI_OPS(ROW){"to_f32", 1}, {"to_f16", 1}, {"to_bf16", 1}, {"to_f64", 1}};

#define MARK(op, arity) [PLACE_##op] = true,
static const bool has_f64[OP_COUNT] = {LBI_F64_OPS(MARK)};

static lb_status find_op(const char *name, int count, lbi_map_plan *plan)
{
    int place = 0;
    while (name && place < COUNT(ops) && strcmp(name, ops[place].name) != 0)
        place++;
    if (!name || place == COUNT(ops))
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": there is no operation '%s'", name ? name : "");
    if (count != ops[place].arity)
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": %s takes %d operand%s, and was given %d", name,
                        ops[place].arity, ops[place].arity == 1 ? "" : "s", count);
    plan->op = ops[place].name;
    plan->place = place;
    plan->count = count;
    return LB_OK;
}

static lb_status check_variant(const lbi_map_plan *plan)
{
    bool converts = plan->place >= OP_COUNT;
    if ((unsigned)plan->mode > LB_FAST)
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": the mode %d is unknown", plan->mode);
    if (converts && plan->mode != LB_EXACT)
        return lbi_fail(LB_ERROR_UNSUPPORTED, CALL ": %s has only the exact mode", plan->op);
    if (converts && plan->type == plan->out_type)
        return lbi_fail(LB_ERROR_UNSUPPORTED, CALL ": the operand of %s has that type already",
                        plan->op);
    if (!converts && plan->type == LB_F64 && !has_f64[plan->place])
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        CALL ": %s is not available in f64; use f32, f16 or bf16", plan->op);
    return LB_OK;
}

lb_status lb_map(const lb_context *context, const char *op, lb_mode mode, const lb_view *operands,
                 int count, const lb_view *out)
{
    static const char *const names[] = {"x", "y", "z"};
    lb_context ours;
    lbi_map_plan plan = {.mode = mode};
    LBI_TRY(lbi_context_read(context, &ours));
    LBI_TRY(find_op(op, count, &plan));
    LBI_TRY(lbi_view_check(CALL, "x", operands));
    plan.type = operands->type;
    plan.out_type = plan.place < OP_COUNT ? plan.type : (lb_type)(plan.place - OP_COUNT);
    LBI_TRY(check_variant(&plan));
    LBI_TRY(lbi_view_check_type(CALL, "out", out, plan.out_type));
    LBI_TRY(lbi_result_check(CALL, "out", out));

    lb_view stretched[COUNT(names)];
    const lb_view *views[COUNT(names) + 1] = {NULL};
    for (int i = 0; i < count && i < COUNT(names); i++) {
        LBI_TRY(lbi_view_check_type(CALL, names[i], &operands[i], plan.type));
        LBI_TRY(lbi_view_stretch(CALL, names[i], &operands[i], out, &stretched[i]));
        LBI_TRY(lbi_result_apart(CALL, names[i], &stretched[i], out, true));
        views[i] = &stretched[i];
        plan.operands[i] = operands[i].data;
    }
    views[count] = out;
    plan.out = out->data;
    plan.walk = lbi_walk_of(views, count + 1, ~0U, count);
    return plan.walk.count ? LBI_RUN(&ours, map, &plan) : LB_OK;
}
