#include "shared/isolate.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "shared/output.h"

/* NULL, or shared by the children: how many entries they have printed. */
static size_t *printed;

bool cli_is_news(size_t index)
{
    if (printed && index < *printed)
        return false;
    if (printed)
        *printed = index + 1;
    return true;
}

static cli_exit do_job(const cli_job *job)
{
    if (job->work)
        return job->work(job->args, job->context);
    lb_device *device = NULL;
    cli_exit outcome = cli_report(lb_device_open(job->args->device, &device));
    if (outcome == CLI_FINE)
        outcome = job->on_device(job->args, device);
    lb_device_close(device);
    return outcome;
}

static int do_job_as_child(void *user)
{
    const cli_job *job = user;
    if (job->args->json)
        cli_output_reserve();
    return (int)cli_output_end(do_job(job));
}

static bool is_users(const lb_kernel_options *code)
{
    return code && (code->impl || code->flags || code->includes || code->library);
}

static cli_exit read_timeout(double *seconds)
{
    char *end = NULL;
    *seconds = cli_timeout ? strtod(cli_timeout, &end) : LB_DEFAULT_TIMEOUT;
    if (cli_timeout && (end == cli_timeout || *end || !(*seconds >= 0)))
        return cli_fail("--timeout needs a number of seconds, or 0 for none, not '%s'",
                        cli_timeout);
    *seconds = *seconds > 0 ? *seconds : INFINITY;
    return CLI_FINE;
}

/* NULL without an input. */
static char *eval_command(const lb_crash *crash, const lb_kernel_options *kernel)
{
    char *command = NULL;
    size_t length = 0;
    FILE *out = crash->has_input ? open_memstream(&command, &length) : NULL;
    if (!out)
        return NULL;
    lbi_shell_eval(out, kernel, crash->operands);
    lbi_shell_code(out, kernel, crash->device, cli_timeout);
    fclose(out);
    return command;
}

static json_t *crash_json(const lb_crash *crash, const char *op, const lb_kernel_options *kernel,
                          const char *reproduce)
{
    /* clang-format off */
    return json_pack("{s:s, s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:b, s:o, s:o}",
                     "op", op,
                     "type", lb_type_name(crash->type),
                     "mode", lb_mode_name(kernel->mode),
                     "device", crash->device,
                     LBI_JSON_CODE(kernel),
                     "passed", false,
                     "crash", lbi_json_crash(crash),
                     "reproduce", lbi_json_text(reproduce));
    /* clang-format on */
}

/* The whole output of a command that a crash has stopped. */
static cli_exit report_crash(const lb_crash *crash, lb_kernel_options kernel, const cli_args *args)
{
    /* A sum or a product is not in the catalogue. */
    const char *op = crash->op ? lb_op_name(crash->op) : args->operands[0];
    kernel.op = crash->op;
    kernel.type = crash->type;
    char *reproduce = eval_command(crash, &kernel);
    cli_exit outcome = CLI_FINE;
    if (args->json) {
        outcome = cli_print_json(crash_json(crash, op, &kernel, reproduce));
    } else {
        printf("FAIL: %s %s, ", op, lb_type_name(crash->type));
        if (crash->side)
            printf("side %c, ", crash->side);
        printf("%s, on %s\n", lbi_impl_name(&kernel), crash->device);
        lbi_print_crash(stdout, crash, reproduce);
    }
    free(reproduce);
    return outcome == CLI_FINE ? CLI_FINDING : outcome;
}

cli_exit cli_isolate(const cli_job *job)
{
    lb_isolate_options options = {.size = sizeof options,
                                  .work = do_job_as_child,
                                  .user = (void *)job,
                                  .keep_going = job->keep_going};
    if (read_timeout(&options.timeout) != CLI_FINE ||
        (!job->b_code && cli_impl_vet_includes(job->code) != CLI_FINE))
        return CLI_FAILED;
    if (!is_users(job->code) && !is_users(job->b_code))
        return do_job(job);
    printed =
        mmap(NULL, sizeof *printed, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (printed == MAP_FAILED)
        return cli_fail("out of memory");
    lb_isolate_result result = {.size = sizeof result};
    if (cli_report(lb_isolate(&options, &result)) != CLI_FINE)
        return CLI_FAILED;
    if (!result.crash.kind)
        return (cli_exit)result.outcome;
    lb_kernel_options code = result.crash.side == 'B' ? *job->b_code : *job->code;
    code.mode = job->b_code ? code.mode : job->args->mode;
    return report_crash(&result.crash, code, job->args);
}
