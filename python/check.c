/* lastbit.check: `lastbit check` with a callback, and its report as strings. */
#include <stdatomic.h>
#include <stdlib.h>

#include "check/check.h"
#include "shared/device_json.h"
#include "shared/output.h"
#include "shared/sweep_options.h"

/* As _Request in lastbit/_tools.py. */
typedef struct request {
    const char *op, *type, *device, *name;
    const char *range, *inputs_file;
    const void *inputs[3];
    size_t input_count;
    uint64_t samples; /* 0 if not given */
    uint64_t seed;
    double max_ulp;
    int exhaustive;
    atomic_int stop;
    lb_callback_fn callback;
    /* The answer: the report, or why there is none; and the JSON. */
    char *text, *json;
} request;

static int should_stop(void *user, uint64_t done, uint64_t total)
{
    (void)done;
    (void)total;
    return ((request *)user)->stop;
}

static cli_exit run_list(request *self, lb_checklist *list)
{
    cli_check check;
    if (cli_check_begin(list, 0, &check) != CLI_FINE ||
        cli_report(lb_checklist_run_next(list, &check.result)) != CLI_FINE)
        return CLI_FAILED;
    json_t *fields = cli_check_document(&check, 1, check.result.passed);
    self->json = cli_json_document(fields);
    json_decref(fields);
    if (!self->json)
        return cli_fail("out of memory");
    cli_check_print(&check);
    return CLI_FINE;
}

static cli_exit run_on(request *self, lb_device *device, const lb_kernel_options *kernel,
                       const cli_sweep *sweep, const cli_ops *ops)
{
    lb_device_info info = cli_describe(device);
    lb_check_options options = cli_sweep_choose(sweep, ops, kernel->op, kernel->type, &info);
    options.progress = should_stop;
    options.progress_user = self;
    options.max_ulp = self->max_ulp;
    if (self->input_count) {
        options.x = self->inputs[0];
        options.y = self->inputs[1];
        options.z = self->inputs[2];
        options.input_count = self->input_count;
        options.inputs_name = "the caller";
        options.exhaustive = self->exhaustive;
    }
    lb_checklist *list = NULL;
    lb_status status = lb_checklist_create(device, &list);
    if (status == LB_OK)
        status = lb_checklist_add(list, kernel, &options);
    cli_exit outcome = status == LB_OK ? run_list(self, list) : cli_report(status);
    lb_checklist_destroy(list);
    return outcome;
}

static cli_exit run(request *self)
{
    lb_kernel_options kernel = {
        .size = sizeof kernel, .impl = self->name, .callback = self->callback};
    if (cli_report(lb_op_find(self->op, &kernel.op)) != CLI_FINE ||
        cli_report(lb_type_find(self->type, &kernel.type)) != CLI_FINE)
        return CLI_FAILED;
    cli_ops ops = {.at = {kernel.op}, .count = 1};
    cli_sweep sweep = {.samples = self->samples ? self->samples : CLI_NOT_GIVEN,
                       .seed = self->seed,
                       .range = self->range,
                       .inputs = self->inputs_file,
                       .exhaustive = self->exhaustive != 0};
    lb_device *device = NULL;
    cli_exit outcome = cli_sweep_read(&sweep, &ops, kernel.type);
    if (outcome == CLI_FINE)
        outcome = cli_report(lb_device_open(self->device, &device));
    if (outcome == CLI_FINE)
        outcome = run_on(self, device, &kernel, &sweep, &ops);
    lb_device_close(device);
    cli_sweep_free(&sweep);
    return outcome;
}

/* lbi_python_check_free must follow. */
LB_API lb_status lbi_python_check(request *self)
{
    size_t length = 0;
    cli_capture capture = {.out = open_memstream(&self->text, &length), .command = "check"};
    if (!capture.out)
        return LB_ERROR_MEMORY;
    cli_output_capture(&capture);
    cli_exit outcome = run(self);
    cli_output_capture(NULL);
    (void)fclose(capture.out);
    return outcome == CLI_FINE ? LB_OK : capture.status;
}

LB_API void lbi_python_check_free(request *self)
{
    free(self->text);
    free(self->json);
    self->text = self->json = NULL;
}

/* Runs `work` again after a crash, when its check gives that as the result. */
LB_API lb_status lbi_python_isolate(int (*work)(void *), int (*fork_function)(void), double timeout,
                                    int *interrupt)
{
    lb_isolate_options options = {.size = sizeof options,
                                  .work = work,
                                  .timeout = timeout,
                                  .keep_going = 1,
                                  .fork = fork_function};
    lb_isolate_result result = {.size = sizeof result};
    lb_status status = lb_isolate(&options, &result);
    *interrupt = result.interrupt;
    return status;
}
