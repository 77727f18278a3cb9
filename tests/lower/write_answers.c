/* write_answers OP TYPE: reads operands x, y and z as 64-bit words, and writes the oracle's
 * results. */
#include <stdio.h>

#include "base/catalog.h"
#include "oracle/answer.h"

int main(int argc, char **argv)
{
    const lb_op *op = NULL;
    lb_type type = LB_F32;
    if (lb_op_find(argc == 3 ? argv[1] : NULL, &op) != LB_OK ||
        lb_type_find(argv[2], &type) != LB_OK) {
        fprintf(stderr, "%s\n", lb_last_error());
        return 2;
    }
    lbi_question question = {lbi_function_named(op->converts ? "convert" : op->name),
                             (lbi_encoding)type, (lbi_encoding)lb_op_result_type(op, type)};
    uint64_t in[3];
    while (fread(in, sizeof in, 1, stdin) == 1) {
        uint64_t answer = lbi_answer(question, (lbi_operands){in[0], in[1], in[2]});
        fwrite(&answer, sizeof answer, 1, stdout);
    }
    return fflush(stdout) ? 2 : 0;
}
