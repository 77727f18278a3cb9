/* write_digests [--device=GPU] FOLDER [OP...]: asks the oracle about all 2^32 inputs, and writes
 * FOLDER/OP_TYPE for each type in which an operation has that many. Without names, it writes the
 * missing files. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/workers.h"
#include "check/trial.h"
#include "oracle/oracle.h"
#include "sweep/digest_files.h"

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

static lb_status sum_results(lbi_trial *trial, derivation *all)
{
    bool every[LBI_BLOCKS];
    memset(every, true, sizeof every);
    lbi_plan plan;
    lbi_plan_blocks(&plan, every, 0);
    uint64_t sums[LBI_BLOCKS] = {0};
    lb_status status =
        lbi_sweep_on_accelerator(&(lbi_sweep){.trial = trial, .plan = &plan, .digests = sums});
    for (int lane = 0; lane < LBI_BLOCKS; lane++)
        all->digests[plan.lanes[lane] >> LBI_BLOCK_BITS] = sums[lane];
    return status;
}

/* Once the oracle has confirmed every one of lastbit's results, their sums are the oracle's. */
static lb_status derive_on(lb_device *device, const lb_op *op, lb_type type, derivation *all)
{
    lb_kernel_options options = {.size = sizeof options, .op = op, .type = type};
    lb_check_options how = {.size = sizeof how, .exhaustive = 1};
    lb_check_result result = {.size = sizeof result};
    lb_status status = lb_check(device, &options, &how, &result);
    if (status != LB_OK)
        return status;
    if (!result.passed || !result.exhaustive)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "%s in %s is wrong on %s; leave out --device",
                        lb_op_name(op), lb_type_name(type), lb_device_spec(device));
    lbi_module *digester = NULL;
    lbi_trial trial = {.device = device, .digester = &digester, .rules.question = all->question};
    status = lb_kernel_create(device, &options, &trial.kernel);
    if (status == LB_OK)
        status = sum_results(&trial, all);
    lb_kernel_destroy(trial.kernel);
    device->runtime->unload(device, digester);
    return status;
}

static lb_status write_file(lb_device *device, const char *path, const lb_op *op, lb_type type)
{
    lbi_question question = lbi_question_of(op, type);
    derivation all = {.question = question};
    lb_status status =
        device->runtime
            ? derive_on(device, op, type, &all)
            : lbi_work_run(&(lbi_work){.jobs = LBI_BLOCKS, .run = derive, .context = &all});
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

static lb_status write_types(lb_device *device, const char *folder, const lb_op *op, bool named)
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
            status = write_file(device, path, op, type);
        any = true;
    }
    if (named && !any)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s has 2^32 inputs in no type", lb_op_name(op));
    return status;
}

static lb_status run(lb_device *device, int count, char **arguments)
{
    if (count < 2 || access(arguments[1], W_OK | X_OK) != 0)
        return lbi_fail(LB_ERROR_ARGUMENT, "name a folder to write in, and then any operations");
    lb_status status = LB_OK;
    const lb_op *op = NULL;
    for (int i = 2; i < count && status == LB_OK; i++) {
        status = lb_op_find(arguments[i], &op);
        if (status == LB_OK)
            status = write_types(device, arguments[1], op, true);
    }
    for (size_t i = 0; count == 2 && lb_op_at(i) && status == LB_OK; i++)
        status = write_types(device, arguments[1], lb_op_at(i), false);
    for (size_t i = 0; count == 2 && lb_conversion_at(i) && status == LB_OK; i++)
        status = write_types(device, arguments[1], lb_conversion_at(i), false);
    return status;
}

int main(int count, char **arguments)
{
    static const char option[] = "--device=";
    int chosen = count > 1 && strncmp(arguments[1], option, strlen(option)) == 0;
    lb_device *device = NULL;
    lb_status status = lb_device_open(chosen ? arguments[1] + strlen(option) : NULL, &device);
    if (status == LB_OK)
        status = run(device, count - chosen, arguments + chosen);
    lb_device_close(device);
    if (status == LB_OK)
        return 0;
    (void)fprintf(stderr, "write_digests: %s\n", lb_last_error());
    return 2;
}
