/* Reading LLVM IR as its printer writes it, with one instruction on a line. */
#ifndef LBI_SCAN_IR_H
#define LBI_SCAN_IR_H

#include "scan/ir_module.h"
#include "scan/ir_operands.h"
#include "scan/ptx.h"

/* What is known of a value before the code runs. */
typedef enum lbi_fact {
    LBI_FACT_NONE,
    LBI_FACT_FALSE,
    LBI_FACT_TRUE,
    LBI_FACT_VARIABLE /* it points to a local variable, which is then read as a name */
} lbi_fact;

typedef struct lbi_ir {
    lbi_code *code;
    lbi_ptx *ptx; /* for inline assembly */
    lbi_ir_module module;
    lbi_map facts;
    bool strict; /* the function has had arithmetic that allows for NaNs or infinities */
    struct {
        lbi_key key;
        lbi_operation operation;
    } callees[LBI_KNOWN_OPCODES];
} lbi_ir;

void lbi_ir_scan(lbi_ptx *ptx, int file);

/* `statement` has the place and the line. */
void lbi_ir_read_instruction(lbi_ir *ir, lbi_statement statement, lbi_span text);

/* `operands` is at the word after "asm". */
void lbi_ir_read_assembly(lbi_ir *ir, lbi_statement call, lbi_ir_operands *operands);

/* Reads an instruction that moves lanes or regroups them. False if it is another. */
bool lbi_ir_read_lane_move(lbi_ir *ir, lbi_statement move, lbi_ir_token opcode, lbi_span rest);

/* The lanes of the first vector type in `text`, or 1. */
uint32_t lbi_ir_lanes_in(lbi_span text);

static inline uint32_t lbi_ir_followed(uint32_t lanes)
{
    return lanes < LBI_MOST_LANES ? lanes : LBI_MOST_LANES;
}

/* The name of a value or of a label, and of a member of a value. */
static inline lbi_key lbi_ir_name(lbi_span text)
{
    return lbi_key_with(lbi_key_of(text), 0);
}

static inline lbi_key lbi_ir_member(lbi_key value, uint64_t index)
{
    return lbi_key_with(value, index + 2);
}

#endif
