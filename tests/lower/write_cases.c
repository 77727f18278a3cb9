/* write_cases OP: the checker's constructed and random inputs, as binary words x, y and the
 * oracle's result. */
#include <stdio.h>
#include <stdlib.h>

#include "check/cases.h"
#include "oracle/answer.h"

#define EACH_KIND 30000

static void write_case(lbi_question question, lbi_operands pair)
{
    uint32_t words[] = {(uint32_t)pair.x, (uint32_t)pair.y, (uint32_t)lbi_answer(question, pair)};
    fwrite(words, sizeof words, 1, stdout);
}

int main(int argc, char **argv)
{
    const lb_op *op = NULL;
    if (lb_op_find(argc == 2 ? argv[1] : NULL, &op) != LB_OK) {
        fprintf(stderr, "%s\n", lb_last_error());
        return 2;
    }
    lbi_question question = lbi_question_of(op, LB_F32);
    lbi_cases cases = lbi_cases_make(question, 0);
    for (size_t i = 0; i < cases.count && i < EACH_KIND; i++)
        write_case(question, cases.at[i]);
    free(cases.at);
    for (size_t i = 0; i < EACH_KIND; i++)
        write_case(question, lbi_sample(question, 0, i));
    return cases.out_of_memory || fflush(stdout) ? 2 : 0;
}
