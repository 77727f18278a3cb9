/* From an instruction of LLVM IR to statements. */
#include "scan/callee.h"
#include "scan/ir.h"
#include "scan/names.h"

#define MOST_FACTS (1U << 18)

static lbi_fact fact_of(const lbi_ir *ir, lbi_key name)
{
    return (lbi_fact)lbi_map_get(&ir->facts, name);
}

static void learn(lbi_ir *ir, lbi_key name, lbi_fact fact)
{
    if (ir->facts.count == MOST_FACTS)
        lbi_map_clear(&ir->facts);
    if (name)
        lbi_report_has_memory(ir->code->report, lbi_map_put(&ir->facts, name, fact));
}

static bool is_truth(lbi_fact fact)
{
    return fact == LBI_FACT_FALSE || fact == LBI_FACT_TRUE;
}

static void take_inputs(lbi_statement *statement, lbi_ir_operands *operands)
{
    for (size_t k = 0; k < LBI_INPUTS && !operands->ended; k++) {
        lbi_set_input(statement, k, lbi_ir_take_operand(operands));
        if (k == 0 && !statement->operation.width)
            statement->operation.width = operands->width;
    }
    statement->operation.brain = operands->brain;
}

/* Each label on a line is a branch of its own, but for the last of a `br`. */
static void read_branches(lbi_ir *ir, lbi_span rest, bool plain)
{
    lbi_fact condition = LBI_FACT_NONE;
    size_t labels = 0;
    for (lbi_ir_token token, last = {0}; (token = lbi_ir_take(&rest)).kind; last = token) {
        if (token.kind != '%')
            continue;
        if (!lbi_ir_is(last, "label")) {
            condition = plain ? fact_of(ir, lbi_ir_name(token.text)) : LBI_FACT_NONE;
            continue;
        }
        lbi_span next = rest;
        lbi_ir_take(&next);
        bool final = plain && !lbi_ir_is(lbi_ir_take(&next), "label");
        bool first = labels++ == 0;
        if (is_truth(condition) && first != (condition == LBI_FACT_TRUE))
            continue;
        lbi_statement branch = {.in = {lbi_ir_name(token.text)},
                                .operation = {.step = LBI_STEP_BRANCH}};
        branch.operation.traits = final || is_truth(condition) ? 0 : LBI_CONDITIONAL;
        lbi_code_add(ir->code, &branch);
    }
}

static void read_phi(lbi_ir *ir, lbi_statement merge, lbi_ir_operands *operands)
{
    lbi_key result = merge.out;
    merge.operation.step = LBI_STEP_MERGE;
    for (uint64_t part = 0; part == 0 || !operands->ended; part++) {
        lbi_set_input(&merge, 0, part ? (lbi_input){merge.out, 0} : lbi_ir_take_operand(operands));
        for (size_t k = 1; k < LBI_INPUTS; k++)
            lbi_set_input(&merge, k, lbi_ir_take_operand(operands));
        merge.out = operands->ended ? result : lbi_ir_member(result, part);
        lbi_code_add(ir->code, &merge);
    }
}

static void read_select(lbi_ir *ir, lbi_statement select, lbi_ir_operands *operands)
{
    lbi_input condition = lbi_ir_take_operand(operands);
    lbi_input sides[2];
    for (size_t k = 0; k < 2; k++)
        sides[k] = lbi_ir_take_operand(operands);
    lbi_fact fact = condition.width ? LBI_FACT_NONE : fact_of(ir, condition.bits);
    if (is_truth(fact)) {
        lbi_statement discard = {.operation.step = LBI_STEP_DISCARD};
        lbi_set_input(&discard, 0, sides[fact == LBI_FACT_TRUE]);
        lbi_code_add(ir->code, &discard);
        select.operation.step = LBI_STEP_MOVE;
        lbi_set_input(&select, 0, sides[fact != LBI_FACT_TRUE]);
    } else {
        select.operation.step = LBI_STEP_SELECT;
        lbi_set_input(&select, 0, sides[0]);
        lbi_set_input(&select, 1, sides[1]);
        lbi_set_input(&select, 2, condition);
    }
    lbi_code_add(ir->code, &select);
}

/* Unoptimised code keeps its variables in memory. */
static void read_access(lbi_ir *ir, lbi_statement access, lbi_ir_operands *operands, bool stores)
{
    lbi_input value = lbi_ir_take_operand(operands);
    lbi_key address = lbi_ir_take_operand(operands).bits;
    bool variable = fact_of(ir, address) == LBI_FACT_VARIABLE;
    access.operation.step = variable ? LBI_STEP_MOVE : LBI_STEP_OPAQUE;
    if (stores) {
        lbi_set_input(&access, 0, value);
        access.out = variable ? lbi_ir_member(address, operands->lane) : 0;
    } else if (variable) {
        access.in[0] = lbi_ir_member(address, operands->lane);
    }
    lbi_code_add(ir->code, &access);
}

/* NaNs alone, or infinities alone, are what LLVM can prove absent by itself. */
static const char *spell_flags(unsigned flags)
{
    if (flags == LBI_IR_FAST)
        return "fast";
    if (flags & LBI_IR_REORDERS)
        return "reassoc";
    if (flags & (LBI_IR_APPROXIMATES | LBI_IR_RECIPROCALS))
        return flags & LBI_IR_APPROXIMATES ? "afn" : "arcp";
    return flags == (LBI_IR_NO_NANS | LBI_IR_NO_INFINITIES) ? "nnan ninf" : NULL;
}

/* What allows a precise operation to be approximated, if anything does. */
static lbi_cause licence(const lbi_ir *ir, const lbi_operation *operation, unsigned flags,
                         lbi_span text)
{
    bool divides = operation->function == LBI_FUNCTION_DIV;
    if (flags & (divides ? LBI_IR_APPROXIMATES | LBI_IR_RECIPROCALS : LBI_IR_APPROXIMATES))
        return LBI_CAUSE_FLAGS;
    if (lbi_span_find(text, "!fpmath"))
        return LBI_CAUSE_FPMATH;
    if (ir->module.spir && operation->width == 32 && operation->function <= LBI_FUNCTION_SQRT)
        return LBI_CAUSE_DEVICE;
    return ir->module.amd && operation->function == LBI_FUNCTION_EXP2 && operation->width == 32
               ? LBI_CAUSE_AMD
               : LBI_CAUSE_NONE;
}

static void add_computation(lbi_ir *ir, lbi_statement statement, unsigned flags, lbi_span text)
{
    lbi_operation *operation = &statement.operation;
    if (operation->function && !operation->cause) {
        operation->cause = (uint8_t)licence(ir, operation, flags, text);
        operation->step = operation->cause ? LBI_STEP_APPROXIMATE : operation->step;
    }
    lbi_code_add(ir->code, &statement);
    bool arithmetic = operation->step >= LBI_STEP_ADD && operation->step <= LBI_STEP_FMA;
    ir->strict |= arithmetic && !spell_flags(flags);
    /* LLVM may prove both absent from a function of a tested argument. A flag marks all else too.
     */
    bool proved = ir->strict && flags == (LBI_IR_NO_NANS | LBI_IR_NO_INFINITIES) &&
                  operation->function > LBI_FUNCTION_DIV;
    if (spell_flags(flags) && !proved &&
        (arithmetic || operation->function || flags & LBI_IR_REORDERS)) {
        *operation = (lbi_operation){.spelling = spell_flags(flags), .cause = LBI_CAUSE_FAST_MATH};
        lbi_report_add(ir->code->report, &ir->code->kernel, &statement);
    }
}

static lbi_operation operation_of_callee(lbi_ir *ir, lbi_span callee)
{
    lbi_key key = lbi_key_of(callee);
    size_t at = key / 2 % LBI_KNOWN_OPCODES;
    if (ir->callees[at].key != key) {
        lbi_span plain;
        lbi_operation operation = lbi_call_operation(callee, &plain);
        if (lbi_needs_spelling(&operation))
            operation.spelling = lbi_report_keep(ir->code->report, plain);
        ir->callees[at].key = key;
        ir->callees[at].operation = operation;
    }
    return ir->callees[at].operation;
}

static void read_reflection(lbi_ir *ir, lbi_key result, lbi_span rest)
{
    for (lbi_ir_token token; (token = lbi_ir_take(&rest)).kind;) {
        uint32_t question =
            token.kind == '@' ? lbi_map_get(&ir->module.questions, lbi_key_of(token.text)) : 0;
        if (question)
            learn(ir, result, ir->module.answers[question] ? LBI_FACT_TRUE : LBI_FACT_FALSE);
    }
}

/* This intrinsic's kind of operands is the first lone i32 after its only i1. 1 is TF32. */
static bool has_tf32_kind(lbi_ir_operands operands)
{
    for (bool enabled = false; !operands.ended; enabled |= operands.width == 1) {
        operands.width = 0;
        lbi_input operand = lbi_ir_take_operand(&operands);
        if (enabled && operands.width == 32 && !operands.lanes)
            return operand.width && operand.bits == 1;
    }
    return false;
}

static void read_call(lbi_ir *ir, lbi_statement call, lbi_ir_operands *operands)
{
    lbi_span text = operands->rest;
    lbi_ir_token token;
    while ((token = lbi_ir_take(&operands->rest)).kind) {
        if (lbi_ir_is(token, "asm")) {
            lbi_ir_read_assembly(ir, call, operands);
            return;
        }
        if (token.kind == 'w')
            lbi_ir_note_word(operands, token.text);
        if ((token.kind == '@' || token.kind == '%') && lbi_span_take(&operands->rest, "("))
            break;
    }
    if (token.kind == '@')
        call.operation = operation_of_callee(ir, token.text);
    if (lbi_span_is(token.text, "__nvvm_reflect") || lbi_span_is(token.text, "llvm.nvvm.reflect"))
        read_reflection(ir, call.out, operands->rest);
    lbi_span callee = token.text;
    if (lbi_span_take(&token.text, "llvm.dbg."))
        return;
    if (lbi_span_take(&token.text, "llvm.nvvm.tcgen05.mma.") && has_tf32_kind(*operands)) {
        call.operation = LBI_TF32_OPERATION;
        call.operation.spelling = lbi_report_keep(ir->code->report, callee);
    }
    if (operands->lane)
        lbi_count_product_once(&call.operation);
    call.operation.width = operands->width;
    take_inputs(&call, operands);
    add_computation(ir, call, operands->flags, text);
}

static void fold_comparison(lbi_ir *ir, const lbi_statement *comparison, lbi_span text)
{
    lbi_fact fact = fact_of(ir, comparison->in[0]);
    lbi_ir_token test = lbi_ir_take(&text);
    if (!is_truth(fact) || !comparison->widths[1] || comparison->in[1] > 1 ||
        !(lbi_ir_is(test, "eq") || lbi_ir_is(test, "ne")))
        return;
    bool equal = (fact == LBI_FACT_TRUE) == (comparison->in[1] == 1);
    learn(ir, comparison->out, equal == lbi_ir_is(test, "eq") ? LBI_FACT_TRUE : LBI_FACT_FALSE);
}

static void read_plain(lbi_ir *ir, lbi_statement statement, lbi_ir_token opcode,
                       lbi_ir_operands *operands)
{
    lbi_span text = operands->rest;
    lbi_operation *operation = &statement.operation;
    operation->step = lbi_ir_is(opcode, "trunc") ? LBI_STEP_EXTEND : operation->step;
    take_inputs(&statement, operands);
    if (operation->step == LBI_STEP_DIVIDE)
        operation->function = LBI_FUNCTION_DIV;
    if (lbi_ir_is(opcode, "fptrunc"))
        operation->traits = LBI_NARROWS;
    if (lbi_needs_spelling(operation))
        operation->spelling = lbi_report_keep(ir->code->report, opcode.text);
    if (operation->width == 32 &&
        ((operation->step >= LBI_STEP_ADD && operation->step <= LBI_STEP_MULTIPLY) ||
         lbi_ir_is(opcode, "fcmp")))
        operation->traits = LBI_KEEPS_SUBNORMALS;
    if (lbi_ir_is(opcode, "icmp"))
        fold_comparison(ir, &statement, text);
    if (lbi_ir_is(opcode, "extractvalue")) {
        operation->step = LBI_STEP_MOVE;
        statement.in[0] = lbi_ir_member(statement.in[0], statement.in[1]);
    }
    add_computation(ir, statement, operands->flags, text);
}

static void read_lane(lbi_ir *ir, lbi_statement statement, lbi_ir_token opcode,
                      lbi_ir_operands operands)
{
    lbi_step step = (lbi_step)statement.operation.step;
    statement.out = lbi_ir_lane(statement.out, operands.lane);
    if (lbi_ir_is(opcode, "call") || lbi_ir_is(opcode, "invoke"))
        read_call(ir, statement, &operands);
    else if (step == LBI_STEP_MERGE)
        read_phi(ir, statement, &operands);
    else if (step == LBI_STEP_SELECT)
        read_select(ir, statement, &operands);
    else if (lbi_ir_is(opcode, "load") || lbi_ir_is(opcode, "store"))
        read_access(ir, statement, &operands, lbi_ir_is(opcode, "store"));
    else if (lbi_ir_is(opcode, "alloca"))
        learn(ir, statement.out, LBI_FACT_VARIABLE);
    else if (!lbi_ir_is(opcode, "br") && !lbi_ir_is(opcode, "getelementptr"))
        read_plain(ir, statement, opcode, &operands);
}

void lbi_ir_read_instruction(lbi_ir *ir, lbi_statement statement, lbi_span text)
{
    lbi_span rest = text;
    lbi_ir_token opcode = lbi_ir_take(&rest);
    if (opcode.kind == '%') {
        statement.out = lbi_ir_name(opcode.text);
        lbi_ir_take(&rest);
        opcode = lbi_ir_take(&rest);
    }
    if (lbi_ir_is(opcode, "tail") || lbi_ir_is(opcode, "musttail") || lbi_ir_is(opcode, "notail"))
        opcode = lbi_ir_take(&rest);
    if (opcode.kind != 'w' || lbi_ir_read_lane_move(ir, statement, opcode, rest))
        return;
    lbi_step step = lbi_step_named(opcode.text);
    statement.operation.step = (uint8_t)step;
    uint32_t lanes = lbi_ir_followed(lbi_ir_lanes_in(rest));
    for (uint32_t lane = 0; lane < lanes; lane++)
        read_lane(ir, statement, opcode, (lbi_ir_operands){.rest = rest, .lane = lane});
    if (step == LBI_STEP_OPAQUE && lbi_span_find(text, "label %"))
        read_branches(ir, text, lbi_ir_is(opcode, "br"));
}
