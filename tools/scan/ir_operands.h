/* The operands of an instruction of LLVM IR. Of a vector, one lane is read at a time. */
#ifndef LBI_SCAN_IR_OPERANDS_H
#define LBI_SCAN_IR_OPERANDS_H

#include "scan/ir_tokens.h"
#include "scan/statement.h"

enum {
    LBI_IR_REORDERS = 1,
    LBI_IR_RECIPROCALS = 2,
    LBI_IR_APPROXIMATES = 4,
    LBI_IR_NO_NANS = 8,
    LBI_IR_NO_INFINITIES = 16,
    LBI_IR_FAST = 63
};

/* Later lanes of a vector are not followed. */
#define LBI_MOST_LANES 16

/* Starts zeroed but for `rest` and `lane`. */
typedef struct lbi_ir_operands {
    lbi_span rest;
    uint32_t lane;
    uint32_t lanes; /* of the last type that was named; 0 if it is no vector */
    unsigned flags;
    uint8_t width; /* of the last type that was named */
    bool brain;
    bool inner; /* these are the elements of a vector, which cannot be vectors */
    bool ended; /* at the end of the line, or at the bracket that closes the list */
} lbi_ir_operands;

/* The name of a lane. The first has that of its vector. */
static inline lbi_key lbi_ir_lane(lbi_key vector, uint32_t lane)
{
    return vector && lane ? lbi_key_with(vector, UINT64_MAX - lane) : vector;
}

/* After a '<': takes the "4 x" of a vector's type and gives 4, or gives 0. */
uint32_t lbi_ir_take_lanes(lbi_span *rest);

/* Notes a type or a flag. */
void lbi_ir_note_word(lbi_ir_operands *operands, lbi_span word);

/* Takes all up to the next comma. Of the value [a, %block] of a phi it gives a. */
lbi_input lbi_ir_take_operand(lbi_ir_operands *operands);

#endif
