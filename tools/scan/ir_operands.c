#include "scan/ir_operands.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "scan/number.h"

void lbi_ir_note_word(lbi_ir_operands *operands, lbi_span word)
{
    static const struct {
        const char *word;
        uint8_t width, flags;
    } words[] = {{"float", 32, 0},
                 {"double", 64, 0},
                 {"half", 16, 0},
                 {"bfloat", 16, 0},
                 {"fast", 0, LBI_IR_FAST},
                 {"reassoc", 0, LBI_IR_REORDERS},
                 {"arcp", 0, LBI_IR_RECIPROCALS},
                 {"afn", 0, LBI_IR_APPROXIMATES},
                 {"nnan", 0, LBI_IR_NO_NANS},
                 {"ninf", 0, LBI_IR_NO_INFINITIES}};
    lbi_ir_token token = {word, 'w'};
    uint32_t bits = lbi_span_take(&word, "i") ? lbi_span_take_number(&word) : 0;
    if (bits) {
        operands->width = (uint8_t)(bits < 128 ? bits : 128);
        return;
    }
    for (size_t i = 0; i < LBI_COUNT(words); i++) {
        if (lbi_ir_is(token, words[i].word)) {
            operands->flags |= words[i].flags;
            operands->width = words[i].width ? words[i].width : operands->width;
            operands->brain |= *words[i].word == 'b';
            return;
        }
    }
}

/* After 0x a float has the bits of the equal double. The LLVM of Triton 3.9 writes its own bits
 * after f0x, and names the infinities and NaNs. */
static lbi_input read_number(lbi_span text, unsigned width)
{
    if (lbi_span_take(&text, "f0x"))
        return lbi_integer_input(lbi_hexadecimal(text), width);
    if (lbi_span_take(&text, "0x")) {
        uint64_t bits = lbi_hexadecimal(text);
        double value = 0;
        memcpy(&value, &bits, sizeof value);
        return lbi_real_input(value, width);
    }
    bool negative = lbi_span_take(&text, "-");
    (void)lbi_span_take(&text, "+");
    if (lbi_span_take(&text, "inf"))
        return lbi_real_input(negative ? -INFINITY : INFINITY, width);
    if (text.start < text.end && !isdigit(*text.start & 0xff))
        return lbi_real_input(NAN, width);
    return lbi_decimal_input(text, negative, width);
}

uint32_t lbi_ir_take_lanes(lbi_span *rest)
{
    lbi_span after = *rest;
    uint32_t lanes = lbi_span_take_number(&after);
    if (!lanes || !lbi_ir_is(lbi_ir_take(&after), "x"))
        return 0;
    *rest = after;
    return lanes;
}

/* After a '<' comes a type, or the elements of "<float 1.0, float 2.0>". For those it sets *value,
 * leaves them untaken, and returns true. */
static bool open_vector(lbi_ir_operands *operands, lbi_input *value)
{
    uint32_t lanes = lbi_ir_take_lanes(&operands->rest);
    if (lanes || !operands->lanes || operands->inner) {
        operands->lanes = lanes;
        return false;
    }
    lbi_ir_operands elements = {.rest = operands->rest, .inner = true};
    for (uint32_t i = 0; i <= operands->lane; i++)
        *value = lbi_ir_take_operand(&elements);
    return true;
}

/* A type outside brackets is no vector, nor is a pointer to one. */
static bool ends_vector(lbi_ir_token token)
{
    return token.kind == '*' || lbi_ir_is(token, "ptr") || lbi_ir_is(token, "float") ||
           lbi_ir_is(token, "double") ||
           (token.kind == 'w' && lbi_span_take(&token.text, "i") &&
            lbi_span_take_number(&token.text));
}

/* An operand's value is its last name or number: types and attributes come first. */
static void note_token(lbi_ir_operands *operands, lbi_ir_token token, lbi_input *value)
{
    if (token.kind == '%' || token.kind == '@')
        *value = (lbi_input){lbi_ir_lane(lbi_key_with(lbi_key_of(token.text), token.kind == '@'),
                                         operands->lanes ? operands->lane : 0),
                             0};
    else if (token.kind == '0')
        *value = read_number(token.text, operands->width);
    else if (lbi_ir_is(token, "zeroinitializer") || lbi_ir_is(token, "false"))
        *value = lbi_integer_input(0, operands->width);
    else if (lbi_ir_is(token, "true"))
        *value = lbi_integer_input(1, operands->width);
    else if (lbi_ir_is(token, "poison") || lbi_ir_is(token, "undef"))
        *value = (lbi_input){0};
}

lbi_input lbi_ir_take_operand(lbi_ir_operands *operands)
{
    lbi_input value = {0};
    bool settled = false;
    size_t depth = 0;
    while (!operands->ended) {
        lbi_ir_token token = lbi_ir_take(&operands->rest);
        bool closes = token.kind && strchr(")]}>", token.kind);
        if (token.kind == ',' && !depth)
            break;
        operands->ended = !token.kind || (!depth && (closes || token.kind == '!'));
        depth += token.kind && strchr("([{<", token.kind);
        depth -= closes && depth;
        settled |= token.kind == ',' || token.kind == '#' || lbi_ir_is(token, "to");
        if (!depth && operands->lanes && ends_vector(token))
            operands->lanes = 0;
        if (token.kind == '<' && !settled)
            settled = open_vector(operands, &value);
        if (token.kind == 'w')
            lbi_ir_note_word(operands, token.text);
        if (!settled)
            note_token(operands, token, &value);
    }
    return value;
}
