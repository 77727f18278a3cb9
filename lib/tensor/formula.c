/* Checks the steps of a formula. */
#include "formula.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../base/hash.h"

#define ARITY(op, arity) arity,
static const uint8_t arities[] = {LBI_STEPS(ARITY)};

#define MARK(op, arity) [LBI_STEP_##op] = true,
static const bool has_f64[LBI_STEP_to_f32] = {LBI_F64_OPS(MARK)};

int lbi_step_find(const char *name, int count)
{
    for (int op = 0; name && op < count; op++)
        if (*name == *lbi_step_name(op) && strcmp(name, lbi_step_name(op)) == 0)
            return op;
    return -1;
}

int lbi_step_arity(int op)
{
    return arities[op];
}

static bool is_real(lb_type type)
{
    return type == LB_F32 || type == LB_F64;
}

/* Whether the step gives its type for operands of those. */
static bool takes(int op, lb_type type, const lb_type *in)
{
    lb_type last = in[arities[op] ? arities[op] - 1 : 0];
    bool alike = in[0] == last && (arities[op] < 3 || in[1] == last);
    if (op < LBI_STEP_to_f32)
        return alike && last == type && type <= LB_F64;
    if (op <= LBI_STEP_to_f64)
        return (int)type == op - LBI_STEP_to_f32 && (last <= LB_F64 || is_real(type));
    if (op <= LBI_STEP_max)
        return alike && last == type && is_real(type);
    if (op <= LBI_STEP_ne)
        return alike && is_real(last) && type == LB_BOOL;
    if (op <= LBI_STEP_not)
        return alike && last == LB_BOOL && type == LB_BOOL;
    switch (op) {
    case LBI_STEP_select:
        return in[0] == LB_BOOL && in[1] == type && last == type;
    case LBI_STEP_number:
    case LBI_STEP_constant:
        return type == LB_F64;
    case LBI_STEP_flag:
        return in[0] == LB_BOOL && last == type && type == LB_F32;
    default:
        return op != LBI_STEP_store || last == type;
    }
}

static lb_status check_types(const char *where, const lbi_step *step, const lb_type *in)
{
    const char *name = lbi_step_name(step->op);
    if (!takes(step->op, step->type, in)) {
        char operands[32] = "nothing";
        for (int k = 0, length = 0; k < step->arity; k++)
            length += snprintf(operands + length, sizeof operands - (size_t)length, "%s%s",
                               k ? ", " : "", lbi_type_text(in[k]));
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s of %s cannot have the type %s", where, name,
                        operands, lbi_type_text(step->type));
    }
    if (step->op < LBI_STEP_to_f32 && step->type == LB_F64 && !has_f64[step->op])
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "%s: %s is not available in f64; use f32, f16 or bf16", where, name);
    if (step->op >= LBI_STEP_to_f32 && step->op <= LBI_STEP_to_f64 && step->from == step->type)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "%s: the operand of %s has that type already", where,
                        name);
    return LB_OK;
}

static lb_status take_view(lb_formula *formula, const char *where, lbi_step *step)
{
    if (formula->views == LB_FORMULA_VIEWS)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: a formula may have %d views", where,
                        LB_FORMULA_VIEWS);
    if (step->op == LBI_STEP_flag && formula->steps[step->in[1]].known != LBI_CONSTANT)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: flag must write a constant", where);
    step->place = (uint16_t)formula->views++;
    formula->types[step->place] = step->type;
    formula->loads |= (unsigned)(step->op == LBI_STEP_load) << step->place;
    formula->reads |= (unsigned)(step->op == LBI_STEP_read) << step->place;
    formula->stores |= (unsigned)(step->op == LBI_STEP_store) << step->place;
    step->known = step->op == LBI_STEP_read ? LBI_FROM_HOST : LBI_ON_DEVICE;
    return LB_OK;
}

static void fold(const lb_formula *formula, lbi_step *step)
{
    uint64_t values[LB_FORMULA_STEPS];
    for (int k = 0; k < step->arity; k++)
        values[step->in[k]] = formula->steps[step->in[k]].bits;
    step->bits = lbi_cpu_step_once(step, values);
}

void lbi_formula_begin(lb_formula *formula, const char *call, const char *const *names)
{
    memset(formula, 0, offsetof(lb_formula, steps));
    formula->call = call;
    formula->names = names;
}

lb_status lbi_formula_add(lb_formula *formula, const char *where, int op, const lb_step *given,
                          lb_mode mode)
{
    if ((unsigned)given->type > (unsigned)LB_U8)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: the type %d is unknown", where, given->type);
    lbi_step step = {.op = (uint16_t)op,
                     .type = (uint8_t)given->type,
                     .mode = (uint8_t)mode,
                     .arity = arities[op]};
    lb_type in[3] = {LB_F32};
    for (int k = 0; k < step.arity; k++) {
        int place = given->operands[k];
        if (place < 0 || place >= formula->count || lbi_step_writes(&formula->steps[place]))
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: its operand %d is no earlier value", where,
                            place);
        const lbi_step *operand = &formula->steps[place];
        step.in[k] = (uint8_t)place;
        in[k] = step.from = operand->type;
        step.known = operand->known > step.known ? operand->known : step.known;
    }
    LBI_TRY(check_types(where, &step, in));
    if (op >= LBI_STEP_load) {
        LBI_TRY(take_view(formula, where, &step));
    } else if (op == LBI_STEP_number) {
        step.place = (uint16_t)formula->numbers++;
        step.known = LBI_FROM_HOST;
    } else if (op == LBI_STEP_constant) {
        memcpy(&step.bits, &given->constant, sizeof step.bits);
    } else if (step.known == LBI_CONSTANT) {
        fold(formula, &step);
    }
    for (int k = 0; k < step.arity && step.known == LBI_ON_DEVICE; k++)
        formula->steps[step.in[k]].last_use = (uint16_t)formula->count;
    formula->steps[formula->count++] = step;
    return LB_OK;
}

/* The hash takes only two bytes of a step, since lb_map makes a formula in each call. */
void lbi_formula_finish(lb_formula *formula)
{
    formula->hash = LBI_HASH_START;
    for (lbi_step *step = formula->steps; step < formula->steps + formula->count; step++) {
        if (step->known == LBI_FROM_HOST && step->last_use)
            step->scalar = (uint16_t)formula->scalars++;
        uint8_t summary[] = {(uint8_t)step->op, (uint8_t)(step->type + (step->bits >> 48))};
        formula->hash = lbi_hash_bytes(formula->hash, summary, sizeof summary);
    }
}

static lb_status add_all(lb_formula *formula, const lb_step *steps, int count)
{
    static const char *const names[LB_FORMULA_VIEWS] = {
        "view 0", "view 1", "view 2",  "view 3",  "view 4",  "view 5",  "view 6",  "view 7",
        "view 8", "view 9", "view 10", "view 11", "view 12", "view 13", "view 14", "view 15"};
    lbi_formula_begin(formula, "lb_formula_run", names);
    for (int i = 0; i < count; i++) {
        char where[48];
        (void)snprintf(where, sizeof where, "lb_formula_create: step %d", i);
        int op = lbi_step_find(steps[i].op, LBI_STEP_COUNT);
        if (op < 0)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s: there is no operation '%s'", where,
                            steps[i].op ? steps[i].op : "");
        LBI_TRY(lbi_formula_add(formula, where, op, &steps[i], LB_EXACT));
    }
    if (!formula->stores)
        return lbi_fail(LB_ERROR_ARGUMENT, "lb_formula_create: no step stores a result");
    lbi_formula_finish(formula);
    return LB_OK;
}

lb_status lb_formula_create(const lb_step *steps, int count, lb_formula **formula)
{
    if (formula)
        *formula = NULL;
    if (!steps || !formula)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: %s is NULL", __func__, steps ? "formula" : "steps");
    if (count < 1 || count > LB_FORMULA_STEPS)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s: there are %d steps, and may be 1 to %d", __func__,
                        count, LB_FORMULA_STEPS);
    lb_formula *made = malloc(sizeof *made);
    lb_status status = made ? add_all(made, steps, count) : lbi_out_of_memory();
    if (status == LB_OK)
        *formula = made;
    else
        free(made);
    return status;
}

void lb_formula_free(lb_formula *formula)
{
    free(formula);
}
