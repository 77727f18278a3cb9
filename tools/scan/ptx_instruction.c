/* From an instruction of PTX to statements. */
#include "scan/callee.h"
#include "scan/names.h"
#include "scan/number.h"
#include "scan/opcode.h"
#include "scan/ptx.h"

/* More than a matrix instruction has results. Later ones are dropped. */
#define MOST_ITEMS 160

/* What an instruction does with its operands. */
typedef enum form {
    PLAIN,
    LOAD,
    LOAD_PARAMETER,
    STORE_PARAMETER,
    CALL,
    NAMED_CALL, /* once its callee has been read */
    INDIRECT_BRANCH,
    NO_RESULT
} form;

typedef struct item {
    lbi_input input;
    uint32_t operand; /* a vector or a list is one operand of several items */
    bool address;
} item;

typedef struct instruction {
    lbi_statement statement;
    form form;
    lbi_key guard;
    item items[MOST_ITEMS];
    size_t count;
    size_t results; /* the first items */
    bool hides;     /* it is how vendor mode keeps an operand from ptxas, and changes nothing */
} instruction;

static form form_of(lbi_span opcode)
{
    static const struct {
        const char *start;
        form form;
    } forms[] = {{"ld.param", LOAD_PARAMETER},
                 {"st.param", STORE_PARAMETER},
                 {"ld.", LOAD},
                 {"call", CALL},
                 {"brx", INDIRECT_BRANCH},
                 {"bar", NO_RESULT},
                 {"nanosleep", NO_RESULT}};
    if (lbi_span_find(opcode, ".red.") && *opcode.start == 'b')
        return PLAIN;
    for (size_t i = 0; i < LBI_COUNT(forms); i++)
        if (lbi_span_take(&opcode, forms[i].start))
            return forms[i].form;
    return PLAIN;
}

static void read_opcode(lbi_ptx *ptx, instruction *read)
{
    const lbi_lexer *tokens = &ptx->tokens;
    size_t at = tokens->key / 2 % LBI_KNOWN_OPCODES;
    if (ptx->opcodes[at].key != tokens->key) {
        lbi_operation operation = lbi_ptx_operation(tokens->text);
        if (lbi_needs_spelling(&operation))
            operation.spelling = lbi_report_keep(ptx->code->report, tokens->text);
        ptx->opcodes[at].key = ptx->code->report->status == LB_OK ? tokens->key : 0;
        ptx->opcodes[at].operation = operation;
        ptx->opcodes[at].form = (uint8_t)form_of(tokens->text);
    }
    read->statement.operation = ptx->opcodes[at].operation;
    read->form = (form)ptx->opcodes[at].form;
}

static lbi_input read_literal(lbi_span text, bool negative, unsigned width)
{
    lbi_span digits = {text.start + 2, text.end};
    int base = lbi_span_length(text) > 2 && text.start[0] == '0' ? text.start[1] | 0x20 : 0;
    if (base == 'f' || base == 'd')
        return lbi_integer_input(lbi_hexadecimal(digits), base == 'd' ? 64 : 32);
    if (base == 'x')
        return lbi_integer_input(negative ? 0 - lbi_hexadecimal(digits) : lbi_hexadecimal(digits),
                                 width);
    return lbi_decimal_input(text, negative, width);
}

static void read_callee(lbi_ptx *ptx, instruction *read)
{
    lbi_span plain;
    lbi_operation *operation = &read->statement.operation;
    *operation = lbi_call_operation(ptx->tokens.text, &plain);
    /* exp2f is the bare instruction too, so its argument tells whether it stands for __expf. */
    lbi_function intrinsic =
        lbi_span_is(plain, "exp2f") ? LBI_FUNCTION_EXP2 : lbi_cuda_intrinsic(plain);
    if (intrinsic)
        *operation = (lbi_operation){
            .step = LBI_STEP_APPROXIMATE, .function = intrinsic, .cause = LBI_CAUSE_NVIDIA};
    if (lbi_needs_spelling(operation))
        operation->spelling = lbi_report_keep(ptx->code->report, plain);
    operation->width = plain.end[-1] == 'f' || lbi_span_find(plain, "_f32") ? 32 : 64;
    read->results = read->count;
    read->form = NAMED_CALL;
}

static void read_item(lbi_ptx *ptx, instruction *read, item next, bool negative)
{
    const lbi_lexer *tokens = &ptx->tokens;
    if ((unsigned)(*tokens->text.start - '0') < 10) {
        next.input = read_literal(tokens->text, negative, read->statement.operation.width);
        if (next.address && read->count && read->items[read->count - 1].address) {
            /* Each offset into a parameter is a name of its own. */
            if (next.input.bits)
                read->items[read->count - 1].input.bits =
                    lbi_key_with(read->items[read->count - 1].input.bits, next.input.bits);
            return;
        }
    } else if (read->statement.operation.step == LBI_STEP_BRANCH) {
        next.input.bits = tokens->key;
    } else {
        next.input.bits = lbi_ptx_name(ptx);
        read->hides = next.operand == 2 && lbi_lexer_is_at(tokens, "lbiz");
    }
    if (read->count < MOST_ITEMS)
        read->items[read->count++] = next;
}

static void read_operands(lbi_ptx *ptx, instruction *read)
{
    lbi_lexer *tokens = &ptx->tokens;
    item next = {0};
    size_t depth = 0;
    bool calls = read->form == CALL;
    for (char last = 0; tokens->kind != ';' && tokens->kind != LBI_TOKEN_END;
         last = tokens->kind, lbi_lexer_next(tokens)) {
        char kind = tokens->kind;
        if (kind == LBI_TOKEN_WORD && read->form == CALL && !depth)
            read_callee(ptx, read);
        else if (kind == LBI_TOKEN_WORD)
            read_item(ptx, read, next, last == '-');
        else if (kind == '}' && !depth)
            break;
        depth += kind == '{' || kind == '[' || kind == '(';
        depth -= depth && (kind == '}' || kind == ']' || kind == ')');
        next.address = kind == '[' || (next.address && kind != ']');
        next.operand += kind == ',' && !depth;
    }
    while (!calls && read->form != NO_RESULT && read->results < read->count &&
           read->items[read->results].operand == 0 &&
           (!read->items[read->results].address || read->form == STORE_PARAMETER))
        read->results++;
}

static void add_branch(lbi_ptx *ptx, instruction *read)
{
    lbi_statement *branch = &read->statement;
    bool direct = read->form != INDIRECT_BRANCH && read->count;
    branch->operation = (lbi_operation){.step = LBI_STEP_BRANCH,
                                        .traits = read->guard || !direct ? LBI_CONDITIONAL : 0};
    for (size_t k = 0; k < LBI_INPUTS && direct; k++)
        branch->in[k] = lbi_ptx_label(ptx, read->items[0].input.bits, k < 2 ? k : SIZE_MAX);
    lbi_code_add(ptx->code, branch);
}

/* Under a guard, the result is a choice between the new value and the old. */
static void add_result(lbi_ptx *ptx, const instruction *read, lbi_key name)
{
    lbi_statement statement = read->statement;
    bool chooses = read->guard && name && read->form != LOAD;
    statement.out = chooses ? lbi_key_with(name, 1) : name;
    lbi_code_add(ptx->code, &statement);
    if (!chooses)
        return;
    lbi_statement choice = lbi_ptx_here(ptx, LBI_STEP_SELECT);
    choice.out = name;
    choice.in[0] = statement.out;
    choice.in[1] = name;
    choice.in[2] = read->guard;
    lbi_code_add(ptx->code, &choice);
}

static void add_computation(lbi_ptx *ptx, instruction *read)
{
    lbi_statement *statement = &read->statement;
    lbi_operation *operation = &statement->operation;
    size_t inputs = 0;
    bool keeps_address = read->form == LOAD_PARAMETER && read->results == 1;
    for (size_t i = read->results; i < read->count && inputs < LBI_INPUTS; i++)
        if (!read->items[i].address || keeps_address)
            lbi_set_input(statement, inputs++, read->items[i].input);
    if (keeps_address || read->form == STORE_PARAMETER)
        operation->step = LBI_STEP_MOVE;
    if (operation->step == LBI_STEP_MOVE && (inputs > 1 || read->results > 1))
        operation->step = LBI_STEP_PACK;
    if (operation->step == LBI_STEP_LOGIC && read->hides)
        operation->step = LBI_STEP_MOVE;
    if (operation->step == LBI_STEP_COPY_SIGN && read->form != NAMED_CALL) {
        lbi_input sign = {statement->in[0], statement->widths[0]};
        lbi_set_input(statement, 0, (lbi_input){statement->in[1], statement->widths[1]});
        lbi_set_input(statement, 1, sign);
    }
    if (!read->results && (inputs || operation->cause))
        add_result(ptx, read, 0);
    for (size_t i = 0; i < read->results; i++) {
        add_result(ptx, read, read->items[i].input.width ? 0 : read->items[i].input.bits);
        lbi_count_product_once(operation);
    }
}

void lbi_ptx_read_instruction(lbi_ptx *ptx)
{
    lbi_lexer *tokens = &ptx->tokens;
    instruction read;
    read.statement = lbi_ptx_here(ptx, LBI_STEP_LABEL);
    read.form = PLAIN;
    read.guard = read.count = read.results = 0;
    read.hides = false;
    if (lbi_lexer_take(tokens, '@')) {
        lbi_lexer_take(tokens, '!');
        read.guard = tokens->kind == LBI_TOKEN_WORD ? lbi_ptx_name(ptx) : 0;
        lbi_lexer_next(tokens);
    }
    if (tokens->kind != LBI_TOKEN_WORD)
        return;
    lbi_key word = tokens->key;
    if (*tokens->stream.at != ':')
        read_opcode(ptx, &read);
    lbi_lexer_next(tokens);
    if (lbi_lexer_take(tokens, ':')) {
        read.statement.operation = (lbi_operation){.step = LBI_STEP_LABEL};
        read.statement.in[0] = lbi_ptx_label(ptx, word, 0);
        lbi_code_add(ptx->code, &read.statement);
        return;
    }
    /* Emitted PTX puts a prefix before each name. */
    if (tokens->kind == LBI_TOKEN_WORD && *tokens->text.start == 'l' &&
        lbi_span_find(tokens->text, "lbi_seed"))
        read.statement.operation.traits |= LBI_OWN_SEED;
    read_operands(ptx, &read);
    lbi_step step = (lbi_step)read.statement.operation.step;
    if (step == LBI_STEP_BRANCH || read.form == INDIRECT_BRANCH)
        add_branch(ptx, &read);
    else if (step != LBI_STEP_STOP)
        add_computation(ptx, &read);
    else if (!read.guard)
        lbi_code_add(ptx->code, &read.statement);
}
