/* cmocka, and operations by name. */
#ifndef LBI_TESTS_ORACLE_NAMED_H
#define LBI_TESTS_ORACLE_NAMED_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "oracle/oracle.h"

static inline const lb_op *named(const char *name)
{
    const lb_op *op = NULL;
    assert_int_equal(lb_op_find(name, &op), LB_OK);
    return op;
}

/* The catalogue, and then the conversions. */
static inline const lb_op *any_op_at(size_t index)
{
    size_t count = 0;
    while (lb_op_at(count))
        count++;
    return index < count ? lb_op_at(index) : lb_conversion_at(index - count);
}

/* The oracle knows an operation whether or not the catalogue does. */
static inline lbi_question question_named(const char *name, lbi_encoding type)
{
    lbi_question question = {lbi_function_named(name), type, type};
    assert_true(question.function < LBI_FUNCTION_COUNT);
    return question;
}

#endif
