/* Instructions that move values between the lanes of vectors. LLVM pairs unrelated scalars in
 * vectors, so the rules can follow a value only if each lane is a name of its own. */
#include "scan/ir.h"

/* Of the vector that comes next in `operands`, which stays where it is. */
static lbi_input lane_of(lbi_ir_operands operands, uint64_t lane)
{
    operands.lane = (uint32_t)lane;
    return lane < LBI_MOST_LANES ? lbi_ir_take_operand(&operands) : (lbi_input){0};
}

uint32_t lbi_ir_lanes_in(lbi_span text)
{
    for (const char *bracket; (bracket = lbi_span_find(text, "<"));) {
        text.start = bracket + 1;
        uint32_t lanes = lbi_ir_take_lanes(&text);
        if (lanes)
            return lanes;
    }
    return 1;
}

static void add_lane(lbi_ir *ir, lbi_statement statement, uint32_t lane, lbi_input value)
{
    statement.out = lbi_ir_lane(statement.out, lane);
    lbi_set_input(&statement, 0, value);
    lbi_code_add(ir->code, &statement);
}

/* An index that is not constant counts as 0. */
static uint64_t index_of(lbi_input input)
{
    return input.width ? input.bits : 0;
}

static void insert(lbi_ir *ir, lbi_statement move, lbi_ir_operands vector)
{
    lbi_ir_operands later = vector;
    (void)lbi_ir_take_operand(&later);
    uint32_t lanes = later.lanes;
    lbi_input value = lbi_ir_take_operand(&later);
    uint64_t index = index_of(lbi_ir_take_operand(&later));
    for (uint32_t lane = 0; lane < lbi_ir_followed(lanes); lane++)
        add_lane(ir, move, lane, lane == index ? value : lane_of(vector, lane));
}

static void shuffle(lbi_ir *ir, lbi_statement move, lbi_ir_operands first)
{
    lbi_ir_operands second = first;
    (void)lbi_ir_take_operand(&second);
    lbi_ir_operands mask = second;
    (void)lbi_ir_take_operand(&mask);
    uint32_t lanes = lbi_ir_followed(lbi_ir_lanes_in(mask.rest));
    for (uint32_t lane = 0; lane < lanes; lane++) {
        lbi_input index = lane_of(mask, lane);
        lbi_input value = index.bits < second.lanes ? lane_of(first, index.bits)
                                                    : lane_of(second, index.bits - second.lanes);
        add_lane(ir, move, lane, index.width ? value : (lbi_input){0});
    }
}

/* A bitcast may join lanes, or split them. */
static void regroup(lbi_ir *ir, lbi_statement cast, lbi_ir_operands source)
{
    const char *to = lbi_span_find(source.rest, " to ");
    lbi_span before = {source.rest.start, to ? to : source.rest.end};
    uint64_t from = lbi_ir_lanes_in(before);
    uint32_t lanes = lbi_ir_lanes_in((lbi_span){before.end, source.rest.end});
    cast.operation.step = from == lanes ? LBI_STEP_MOVE : LBI_STEP_PACK;
    for (uint32_t lane = 0; lane < lbi_ir_followed(lanes); lane++) {
        uint64_t first = lane * from / lanes;
        for (size_t k = 1; k < LBI_INPUTS && k < from / lanes; k++)
            lbi_set_input(&cast, k, lane_of(source, first + k));
        add_lane(ir, cast, lane, lane_of(source, first));
    }
}

bool lbi_ir_read_lane_move(lbi_ir *ir, lbi_statement move, lbi_ir_token opcode, lbi_span rest)
{
    lbi_ir_operands operands = {.rest = rest};
    move.operation.step = LBI_STEP_MOVE;
    if (lbi_ir_is(opcode, "extractelement")) {
        lbi_ir_operands later = operands;
        (void)lbi_ir_take_operand(&later);
        add_lane(ir, move, 0, lane_of(operands, index_of(lbi_ir_take_operand(&later))));
    } else if (lbi_ir_is(opcode, "insertelement")) {
        insert(ir, move, operands);
    } else if (lbi_ir_is(opcode, "shufflevector")) {
        shuffle(ir, move, operands);
    } else if (lbi_ir_is(opcode, "bitcast")) {
        regroup(ir, move, operands);
    } else {
        return false;
    }
    return true;
}
