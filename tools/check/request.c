#include "check/request.h"

#include "base/error.h"
#include "base/sized.h"
#include "device/kernel.h"
#include "inputs/inputs.h"
#include "oracle/oracle.h"
#include "sampling/course.h"
#include "sweep/bound_file.h"
#include "sweep/digest_files.h"

static lb_status choose_rules(lbi_request *request, const lb_device *device)
{
    const lb_kernel_options *kernel = &request->kernel;
    lbi_rules *rules = &request->rules;
    *rules = (lbi_rules){.question = lbi_question_of(kernel->op, kernel->type),
                         .promise = (lbi_promise)kernel->mode};
    bool bounded = false;
    lb_status status = LB_OK;
    if (kernel->mode == LB_FAST) {
        status = lbi_bound_load(lb_op_name(kernel->op), rules->question.to,
                                lb_device_kind_at(device->kind), &rules->bound, &bounded);
        rules->promise = bounded ? LBI_PROMISE_BOUNDED : LBI_PROMISE_ROUNDED;
    }
    if (request->options.against_accurate)
        rules->promise = LBI_PROMISE_ACCURATE;
    rules->any_nan = lbi_is_foreign(kernel) || kernel->mode != LB_EXACT;
    return status;
}

static lb_status vet_given(const lb_op *op, const lb_check_options *options)
{
    static const char *const needs[] = {"", "x, but no y or z", "both x and y, but no z",
                                        "x, y and z"};
    int arity = lb_op_arity(op);
    bool given = options->input_count > 0 && !options->inputs;
    if (!options->x == given || !options->y == (given && arity > 1) ||
        !options->z == (given && arity > 2))
        return lbi_fail(LB_ERROR_ARGUMENT, "given inputs of %s need a count and %s", lb_op_name(op),
                        needs[arity]);
    return LB_OK;
}

static lb_status take_file(lbi_request *request)
{
    lb_check_options *options = &request->options;
    const lb_inputs *file = options->inputs;
    const lb_op *op = request->kernel.op;
    if (file->type != request->kernel.type || file->arity != lb_op_arity(op))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s needs its inputs opened in %s, with an arity of %d",
                        lb_op_name(op), lb_type_name(request->kernel.type), lb_op_arity(op));
    if (file->count > LBI_MOST_INPUTS)
        return lbi_fail(LB_ERROR_FILE, "'%s' holds over 2^52 inputs; split it", file->file.path);
    options->input_count = file->count;
    return LB_OK;
}

static lb_status vet_width(const lbi_request *request)
{
    static const char *const operands[] = {"", "one operand", "two operands", "three operands"};
    const lb_check_options *options = &request->options;
    const lb_op *op = request->kernel.op;
    int bits = lbi_input_bits(request->rules.question);
    bool whole_blocks = options->digests || options->block_count;
    if ((whole_blocks && bits != 32) ||
        (options->exhaustive && bits > 32 && !lbi_has_ranges(options)))
        return lbi_fail(
            LB_ERROR_ARGUMENT, "%s has %s in %s, and so 2^%d inputs: %s", lb_op_name(op),
            operands[lb_op_arity(op)], lb_type_name(request->kernel.type), bits,
            bits > 32 ? "too many to try all, or for blocks or digests; use samples, or ranges"
                      : "all are tried, without blocks or digests");
    return LB_OK;
}

static lb_status vet_blocks(const lbi_request *request)
{
    const lb_check_options *options = &request->options;
    if (!options->blocks != !options->block_count)
        return lbi_fail(LB_ERROR_ARGUMENT, "set both blocks and block_count, or neither");
    for (size_t i = 0; i < options->block_count; i++)
        if (options->blocks[i] >= LBI_BLOCKS)
            return lbi_fail(LB_ERROR_ARGUMENT, "there is no block %u; they run from 0 to %d",
                            options->blocks[i], LBI_BLOCKS - 1);
    if (options->digests && request->kernel.mode != LB_EXACT)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "digests are of correctly rounded results; check %s mode without them",
                        lb_mode_name(request->kernel.mode));
    uint64_t digests[LBI_BLOCKS];
    return options->digests ? lbi_digests_load(request->rules.question, digests) : LB_OK;
}

/* In the narrower types a build without floating point still has estimates. */
static lb_status vet_accurate(const lb_kernel_options *kernel)
{
    if (!lbi_in_doubles(kernel) || kernel->mode != LB_EXACT)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "the accurate pass judges only results in f64, in exact mode");
    return lb_op_require(kernel->op, LB_F64, LB_EXACT);
}

static lb_status vet_ranges(const lbi_request *request)
{
    const lb_check_options *options = &request->options;
    lbi_question question = request->rules.question;
    lbi_encoding type = question.from;
    if (options->digests || options->block_count || options->input_count)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "ranges do not go with digests, blocks or given inputs; choose one");
    for (int i = 0; i < 3; i++) {
        const lb_check_range *range = options->ranges[i];
        if (range && i >= lb_op_arity(request->kernel.op))
            return lbi_fail(LB_ERROR_ARGUMENT, "%s has no %c, and so no range for it",
                            lb_op_name(request->kernel.op), 'x' + i);
        if (range &&
            (lbi_pattern_wrapped(type, range->low | range->high) != (range->low | range->high) ||
             lbi_pattern_is_nan(type, range->low) || lbi_pattern_is_nan(type, range->high)))
            return lbi_fail(LB_ERROR_ARGUMENT, "an end of the range of %c is not a number in %s",
                            'x' + i, lb_type_name(request->kernel.type));
        if (range && lbi_rank_of(type, range->low) > lbi_rank_of(type, range->high))
            return lbi_fail(LB_ERROR_ARGUMENT, "the range of %c is empty; put its low end first",
                            'x' + i);
    }
    if (options->exhaustive && lbi_ranges_size(question, options) > LBI_MOST_INPUTS)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "the ranges hold over 2^52 inputs of %s, too many to try all; narrow them, "
                        "or use samples",
                        lb_op_name(request->kernel.op));
    return LB_OK;
}

static lb_status vet_limit(const lbi_request *request)
{
    double limit = request->options.max_ulp;
    if (!(limit > 0) || lbi_is_infinite(limit))
        return lbi_fail(LB_ERROR_ARGUMENT, "a limit in ULP must be positive and finite");
    if (!lbi_measures_all(request))
        return lbi_fail(LB_ERROR_ARGUMENT, "a limit in ULP needs errors, which neither digests nor "
                                           "the accurate pass measure; drop one or the other");
    return LB_OK;
}

static lb_status vet(const lbi_request *request)
{
    const lb_check_options *options = &request->options;
    bool whole = options->digests || options->block_count || options->exhaustive;
    if ((options->input_count > 0) + whole + (options->samples > 0) > 1 ||
        (options->exhaustive && options->block_count))
        return lbi_fail(LB_ERROR_ARGUMENT, "choose the inputs in one way only: all, samples, whole "
                                           "blocks (which digests need), or given values");
    if (options->samples > LBI_MOST_INPUTS)
        return lbi_fail(LB_ERROR_ARGUMENT, "too many samples; ask for at most 2^52");
    lb_status status = vet_given(request->kernel.op, options);
    if (status == LB_OK && options->against_accurate)
        status = vet_accurate(&request->kernel);
    if (status == LB_OK && lbi_has_ranges(options))
        status = vet_ranges(request);
    if (status == LB_OK && options->max_ulp != 0)
        status = vet_limit(request);
    if (status == LB_OK)
        status = vet_width(request);
    return status == LB_OK ? vet_blocks(request) : status;
}

lb_status lbi_request_read(lbi_request *request, const lb_device *device,
                           const lb_kernel_options *kernel, const lb_check_options *options)
{
    *request = (lbi_request){0};
    lb_status status =
        lbi_sized_read(&request->kernel, sizeof request->kernel, kernel, "lb_kernel_options");
    request->kernel.size = sizeof request->kernel;
    if (status == LB_OK && options)
        status =
            lbi_sized_read(&request->options, sizeof request->options, options, "lb_check_options");
    if (status == LB_OK)
        status = lbi_kernel_check_options(&request->kernel);
    if (status == LB_OK)
        status = lbi_kernel_check_device(device, &request->kernel);
    if (status == LB_OK && request->options.inputs)
        status = take_file(request);
    if (status == LB_OK)
        status = choose_rules(request, device);
    return status == LB_OK ? vet(request) : status;
}
