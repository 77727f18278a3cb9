/* An elementwise call, as a formula of one step. */
#include "formula.h"

#define CALL "lb_map"

static lb_status check_call(int op, const char *name, lb_mode mode, int count)
{
    if (op < 0)
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": there is no operation '%s'", name ? name : "");
    int arity = lbi_step_arity(op);
    if (count != arity)
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": %s takes %d operand%s, and was given %d", name,
                        arity, arity == 1 ? "" : "s", count);
    if ((unsigned)mode > LB_FAST)
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": the mode %d is unknown", mode);
    if (op >= LBI_STEP_to_f32 && mode != LB_EXACT)
        return lbi_fail(LB_ERROR_UNSUPPORTED, CALL ": %s has only the exact mode", name);
    return LB_OK;
}

lb_status lb_map(const lb_context *context, const char *op, lb_mode mode, const lb_view *operands,
                 int count, const lb_view *out)
{
    static const char *const names[][4] = {
        {"out"}, {"x", "out"}, {"x", "y", "out"}, {"x", "y", "z", "out"}};
    int number = lbi_step_find(op, LBI_STEP_to_f64 + 1);
    LBI_TRY(check_call(number, op, mode, count));
    LBI_TRY(lbi_view_check(CALL, "x", operands));
    if (!out)
        return lbi_fail(LB_ERROR_ARGUMENT, CALL ": out is NULL");

    lb_formula formula;
    lb_view views[4];
    lb_step step = {.type = operands->type, .operands = {0, 1, 2}};
    lbi_formula_begin(&formula, CALL, names[count]);
    for (int k = 0; k < count; k++) {
        views[k] = operands[k];
        LBI_TRY(lbi_formula_add(&formula, CALL, LBI_STEP_load, &step, LB_EXACT));
    }
    views[count] = *out;
    step.type = number < LBI_STEP_to_f32 ? step.type : (lb_type)(number - LBI_STEP_to_f32);
    LBI_TRY(lbi_formula_add(&formula, CALL, number, &step, mode));
    step.operands[0] = count;
    LBI_TRY(lbi_formula_add(&formula, CALL, LBI_STEP_store, &step, LB_EXACT));
    lbi_formula_finish(&formula);
    return lb_formula_run(context, &formula, views, NULL, 1);
}
