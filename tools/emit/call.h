/* A function that a lowering was asked for. */
#ifndef LBI_EMIT_CALL_H
#define LBI_EMIT_CALL_H

#include <stdio.h>

#include <lastbit/tools/lower.h>

#include "base/catalog.h"

typedef struct lbi_call {
    const lb_op *op;
    lb_type type;
    lb_mode mode;
    const char *name;
    struct lbi_call *next;
} lbi_call;

/* The most operands of an operation or a body, and their names. */
#define LBI_MOST_OPERANDS 4
#define LBI_OPERAND_NAMES "xyzw"

lb_type lbi_result_type(const lbi_call *call);

bool lbi_has_vendor_call(const lbi_call *calls);

/* The type that vendor mode computes in: f64, or f32 for all the others. */
lb_type lbi_working_type(const lbi_call *call);

/* The platform's function in that type, as an expression. `language` is c or cuda. */
const char *lbi_native_expression(const lbi_call *call, lb_target language);

/* Whether `call` is the first of `calls` to have its operation and working type in vendor mode. */
bool lbi_is_first_vendor_call(const lbi_call *calls, const lbi_call *call);

/* Writes the #include of the header that holds the call's function on bits. */
void lbi_write_include(FILE *out, const lbi_call *call);

/* Writes "TYPE x, TYPE y" and so on; `type` may be empty. */
void lbi_write_operands(FILE *out, const char *type, int arity);

/* Writes the lines that say what a text is and whose, each after `margin`. `provider` is NULL
 * unless the text holds that provider's code. */
void lbi_write_notice(FILE *out, const char *margin, lb_target target, const char *provider);

#endif
