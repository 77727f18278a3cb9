/* write_digests FOLDER [OP...]: asks the oracle about all 2^32 inputs, and writes FOLDER/OP_TYPE
 * for each type in which an operation has that many. Without names, it writes the missing files. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "base/error.h"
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

static lb_status write_file(const char *path, lbi_question question)
{
    derivation all = {.question = question};
    lb_status status =
        lbi_work_run(&(lbi_work){.jobs = LBI_BLOCKS, .run = derive, .context = &all});
    if (status != LB_OK)
        return status;
    FILE *file = fopen(path, "we");
    if (file)
        lbi_digests_print(file, question, all.digests);
    if (!file || (ferror(file) | fclose(file)))
        return lbi_fail(LB_ERROR_FILE, "cannot write %s: %s", path, strerror(errno));
    (void)fprintf(stderr, "wrote %s\n", path);
    return LB_OK;
}

static lb_status write_types(const char *folder, const lb_op *op, bool named)
{
    lb_status status = LB_OK;
    bool any = false;
    for (lb_type type = LB_F32; lb_type_name(type) && status == LB_OK; type++) {
        if (!lb_op_function_name(op, type, LB_EXACT) ||
            lbi_input_bits(lbi_question_of(op, type)) != 32)
            continue;
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s_%s", folder, lb_op_name(op), lb_type_name(type));
        if (named || access(path, F_OK) != 0)
            status = write_file(path, lbi_question_of(op, type));
        any = true;
    }
    if (named && !any)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s has 2^32 inputs in no type", lb_op_name(op));
    return status;
}

static lb_status run(int count, char **arguments)
{
    if (count < 2 || access(arguments[1], W_OK | X_OK) != 0)
        return lbi_fail(LB_ERROR_ARGUMENT, "name a folder to write in, and then any operations");
    lb_status status = LB_OK;
    const lb_op *op = NULL;
    for (int i = 2; i < count && status == LB_OK; i++) {
        status = lb_op_find(arguments[i], &op);
        if (status == LB_OK)
            status = write_types(arguments[1], op, true);
    }
    for (size_t i = 0; count == 2 && lb_op_at(i) && status == LB_OK; i++)
        status = write_types(arguments[1], lb_op_at(i), false);
    for (size_t i = 0; count == 2 && lb_conversion_at(i) && status == LB_OK; i++)
        status = write_types(arguments[1], lb_conversion_at(i), false);
    return status;
}

int main(int count, char **arguments)
{
    if (run(count, arguments) == LB_OK)
        return 0;
    (void)fprintf(stderr, "write_digests: %s\n", lb_last_error());
    return 2;
}
