/* A function that a lowering was asked for. */
#ifndef LBI_LOWER_CALL_H
#define LBI_LOWER_CALL_H

#include <lastbit/tools/lower.h>

#include "base/catalog.h"

typedef struct lbi_call {
    const lb_op *op;
    lb_type type;
    lb_mode mode;
    char name[LBI_FUNCTION_NAME_SIZE];
    struct lbi_call *next;
} lbi_call;

/* The most operands of an operation or a body, and their names. */
#define LBI_MOST_OPERANDS 4
#define LBI_OPERAND_NAMES "xyzw"

#endif
