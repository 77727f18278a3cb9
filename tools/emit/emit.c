/* A whole lowering in one call. */
#include <stdlib.h>

#include <lastbit/tools/emit.h>

#include "base/error.h"
#include "base/sized.h"

struct lb_code {
    lb_lowering *lowering;
    const char *text;
    size_t count;
    const char *functions[];
};

static lb_status lower(const lb_emit_options *options, lb_code *code)
{
    lb_lowering_options wanted = {.size = sizeof wanted,
                                  .target = options->target,
                                  .mode = options->mode,
                                  .architecture = options->architecture};
    lb_status status = lb_lowering_create(&wanted, &code->lowering);
    for (size_t i = 0; status == LB_OK && i < code->count; i++)
        status = lb_lowering_call(code->lowering, options->ops[i], options->type,
                                  options->modes ? &options->modes[i] : NULL, &code->functions[i]);
    return status == LB_OK ? lb_lowering_code(code->lowering, &code->text) : status;
}

lb_status lb_emit(const lb_emit_options *options, lb_code **code)
{
    *code = NULL;
    lb_emit_options ours;
    lb_status status = lbi_sized_read(&ours, sizeof ours, options, "lb_emit_options");
    if (status != LB_OK)
        return status;
    if (!ours.ops || ours.op_count == 0)
        return lbi_fail(LB_ERROR_ARGUMENT, "no operation was given; set ops and op_count");
    lb_code *made = calloc(1, sizeof *made + ours.op_count * sizeof *made->functions);
    if (!made)
        return lbi_out_of_memory();
    made->count = ours.op_count;
    status = lower(&ours, made);
    if (status == LB_OK)
        *code = made;
    else
        lb_code_destroy(made);
    return status;
}

void lb_code_destroy(lb_code *code)
{
    if (code)
        lb_lowering_destroy(code->lowering);
    free(code);
}

const char *lb_code_text(const lb_code *code)
{
    return code->text;
}

const char *lb_code_function(const lb_code *code, size_t index)
{
    return index < code->count ? code->functions[index] : NULL;
}
