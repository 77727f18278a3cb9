/* write_digests OP [TYPE] > tests/digests/OP_TYPE: asks the oracle about all 2^32 inputs. */
#include <stdio.h>

#include "base/workers.h"
#include "check/digest_files.h"
#include "oracle/oracle.h"

typedef struct derivation {
    lbi_question question;
    uint64_t digests[LBI_BLOCKS];
} derivation;

static lb_status derive(void *context, unsigned worker, uint64_t block)
{
    (void)worker;
    derivation *all = context;
    all->digests[block] = lbi_digest_derive(all->question, (uint32_t)block);
    return LB_OK;
}

static int fail(const char *message)
{
    (void)fprintf(stderr, "write_digests: %s\n", message);
    return 2;
}

int main(int count, char **arguments)
{
    const lb_op *op = NULL;
    lb_type type = LB_F32;
    if (count != 2 && count != 3)
        return fail("name one operation, and its type unless that is f32");
    if (lb_op_find(arguments[1], &op) != LB_OK ||
        (count == 3 && lb_type_find(arguments[2], &type) != LB_OK) ||
        lb_op_require(op, type, LB_EXACT) != LB_OK)
        return fail(lb_last_error());
    derivation all = {.question = lbi_question_of(op, type)};
    if (lbi_input_bits(all.question) != 32)
        return fail("digests are for one f32 operand, or two of 16 bits");
    if (lbi_work_run(&(lbi_work){.jobs = LBI_BLOCKS, .run = derive, .context = &all}) != LB_OK)
        return fail(lb_last_error());
    lbi_digests_print(stdout, all.question, all.digests);
    return fflush(stdout) || ferror(stdout) ? fail("cannot write to standard output") : 0;
}
