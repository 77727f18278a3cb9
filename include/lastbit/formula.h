/* Small elementwise formulas, run in one pass over a list of tensors, on the CPU or a GPU.
 *
 * A formula is a list of steps. Each gives one value, which later steps name by its place in the
 * list. This is y = a x + y, for tensors of bf16 and a number a:
 *
 *   const lb_step steps[] = {
 *       {"number", LB_F64},          {"to_f32", LB_F32, {0}},
 *       {"load", LB_BF16},           {"to_f32", LB_F32, {2}},
 *       {"load", LB_BF16},           {"to_f32", LB_F32, {4}},
 *       {"fma", LB_F32, {1, 3, 5}},  {"to_bf16", LB_BF16, {6}},
 *       {"store", LB_BF16, {7}}};
 *   lb_formula_create(steps, 9, &formula);
 *   lb_formula_run(context, formula, (lb_view[]){x, y, y}, &a, 1);
 *
 *   Step                      Operands          Gives
 *   load                                        an element of the next view, which broadcasts
 *   read                                        the one element of the next view, which lies in the
 *                                               host's memory and is read during the call
 *   number                                      the next number, as f64
 *   constant                                    the step's `constant`, as f64
 *   store                     any type          nothing: writes it to the next view
 *   flag                      bool, f32         nothing: if the first holds anywhere, writes the
 *                                               second, a constant, to the next view's one element
 *   exp, add, fma, ...        its own type      that function of the catalogue, rounded once
 *   to_f16, to_bf16           another float     the value, rounded once
 *   to_f32, to_f64            any other type    the same
 *   abs, trunc, round         f32 or f64        round takes a tie to the even integer
 *   min, max                  f32 or f64        NaN if either is NaN; -0 is less than +0
 *   lt, le, eq, ne            f32 or f64        bool
 *   and, or, not              bool              bool
 *   select                    bool, a, b        a or b, of any type, with its bits unchanged
 *
 * Every NaN that a step computes is the positive quiet one. The bits are the same on every device.
 */
#ifndef LASTBIT_FORMULA_H
#define LASTBIT_FORMULA_H

#include <lastbit/tensor.h>

/* Further types of a view, which only formulas take. A bool is a byte, and true unless it is 0. */
#define LB_BOOL ((lb_type)4)
#define LB_I64 ((lb_type)5)
#define LB_I32 ((lb_type)6)
#define LB_I16 ((lb_type)7)
#define LB_I8 ((lb_type)8)
#define LB_U64 ((lb_type)9)
#define LB_U32 ((lb_type)10)
#define LB_U16 ((lb_type)11)
#define LB_U8 ((lb_type)12)

/* The most that one formula may have. */
#define LB_FORMULA_STEPS 128
#define LB_FORMULA_VIEWS 16

typedef struct lb_step {
    const char *op;
    lb_type type;    /* of its value, or of what it writes */
    int operands[3]; /* places of earlier steps; those that it lacks are ignored */
    double constant;
} lb_step;

/* Checked steps. Any number of threads and devices may run one formula at once. */
typedef struct lb_formula lb_formula;

LB_API lb_status lb_formula_create(const lb_step *steps, int count, lb_formula **formula);
LB_API void lb_formula_free(lb_formula *formula);

/* Runs the formula on each of several groups of tensors. A group takes its views and its numbers
 * from those arrays in the order of the steps, and the next group's follow them.
 *
 * The results of a group have one shape. Each may be one of its operands, all of which are read
 * first, and may not overlap one otherwise. Groups that overlap each other run in their order. A
 * call that fails leaves every result untouched.
 *
 * A GPU compiles a formula once, whatever the numbers, and takes many dense groups in a launch. */
LB_API lb_status lb_formula_run(const lb_context *context, const lb_formula *formula,
                                const lb_view *views, const double *numbers, size_t groups);

#endif
