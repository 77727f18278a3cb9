/* Inline assembly in LLVM IR. PTX is read as if it stood in the function. */
#include <string.h>

#include "scan/ir.h"

/* Rewrites ${1:x} as $1 and $$ as $. */
static void simplify_operands(char *text)
{
    char *out = text;
    for (const char *at = text; *at;) {
        bool sign = *at == '$';
        *out++ = *at++;
        if (sign && *at == '$') {
            at++;
        } else if (sign && *at == '{') {
            for (at++; (unsigned)(*at - '0') < 10;)
                *out++ = *at++;
            at += strcspn(at, "}");
            at += *at == '}';
        }
    }
    *out = '\0';
}

static void add_move(lbi_ir *ir, lbi_statement move, lbi_key to, lbi_input from)
{
    move.operation = (lbi_operation){.step = LBI_STEP_MOVE};
    move.out = to;
    lbi_set_input(&move, 0, from);
    lbi_code_add(ir->code, &move);
}

/* Of AMD's assembly, only the matrix instructions in TF32 are known. */
static void add_product(lbi_ir *ir, lbi_statement product, const char *text)
{
    const char *type = strstr(text, "xf32");
    lbi_span name = {type, type + strcspn(type, " \t\n")};
    while (name.start > text && (unsigned char)name.start[-1] > ' ')
        name.start--;
    product.out = 0;
    product.operation = LBI_TF32_OPERATION;
    product.operation.spelling = lbi_report_keep(ir->code->report, name);
    lbi_code_add(ir->code, &product);
}

/* Results come first. A constraint that is a number makes its input that result's first value.
 * Returns how many results there are. */
static size_t bind_inputs(lbi_ir *ir, lbi_statement call, lbi_span constraints,
                          lbi_ir_operands *operands)
{
    size_t results = 0;
    for (size_t index = 0; constraints.start < constraints.end; index++) {
        char first = *constraints.start;
        size_t target = (unsigned)(first - '0') < 10 ? lbi_span_take_number(&constraints) : index;
        const char *comma = lbi_span_find(constraints, ",");
        constraints.start = comma ? comma + 1 : constraints.end;
        if (first == '=')
            results++;
        else if (first != '~' && !operands->ended)
            add_move(ir, call, lbi_ptx_argument(ir->ptx, target), lbi_ir_take_operand(operands));
    }
    return results;
}

void lbi_ir_read_assembly(lbi_ir *ir, lbi_statement call, lbi_ir_operands *operands)
{
    if (operands->lane) {
        /* The assembly was read with the first lane. It sets whole registers. */
        add_move(ir, call, call.out, (lbi_input){0});
        return;
    }
    lbi_ir_token text;
    while ((text = lbi_ir_take(&operands->rest)).kind == 'w')
        continue;
    lbi_ir_take(&operands->rest);
    lbi_span constraints = lbi_ir_take(&operands->rest).text;
    lbi_ir_take(&operands->rest);
    lbi_ptx_begin_assembly(ir->ptx, &call);
    size_t results = bind_inputs(ir, call, constraints, operands);
    if (!lbi_report_has_memory(ir->code->report,
                               lbi_ir_unescape(text.text, &ir->module.text, &ir->module.text_room)))
        return;
    simplify_operands(ir->module.text);
    /* An empty one is a barrier, and passes its inputs on. */
    if (!ir->module.foreign)
        lbi_ptx_read_assembly(ir->ptx, ir->module.text);
    else if (strstr(ir->module.text, "_xf32"))
        add_product(ir, call, ir->module.text);
    bool opaque = ir->module.foreign && *ir->module.text;
    for (size_t i = 0; i < results && call.out; i++)
        add_move(ir, call, results == 1 ? call.out : lbi_ir_member(call.out, i),
                 (lbi_input){opaque ? 0 : lbi_ptx_argument(ir->ptx, i), 0});
}
