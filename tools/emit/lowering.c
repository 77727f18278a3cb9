/* The lowering handle: its calls, its compiler and its strings. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>
#include <lastbit/tools/emit.h>

#include "base/error.h"
#include "base/sized.h"
#include "emit/llvm.h"

typedef struct kept_text {
    char *text;
    struct kept_text *next;
} kept_text;

struct lb_lowering {
    lb_lowering_options options; /* its strings are in `texts` */
    lbi_ptx_compiler compiler;
    lbi_call *calls;
    kept_text *texts;
};

/* Takes `text` over. NULL means that memory ran out. */
static lb_status keep(lb_lowering *lowering, char *text, const char **kept)
{
    kept_text *node = text ? malloc(sizeof *node) : NULL;
    if (!node) {
        free(text);
        return lbi_out_of_memory();
    }
    *node = (kept_text){text, lowering->texts};
    lowering->texts = node;
    *kept = text;
    return LB_OK;
}

static lb_status keep_copy(lb_lowering *lowering, const char **text)
{
    return *text ? keep(lowering, strdup(*text), text) : LB_OK;
}

static bool is_nvidia(lb_target target)
{
    return target == LB_TARGET_CUDA || target == LB_TARGET_PTX;
}

static bool is_gpu_name(const char *name)
{
    if (strncmp(name, "sm_", 3) != 0)
        return false;
    size_t digits = strspn(name + 3, "0123456789");
    const char *suffix = name + 3 + digits;
    return digits >= 2 && digits <= 3 && !suffix[islower((unsigned char)*suffix) != 0];
}

static lb_status validate(const lb_lowering_options *options)
{
    if (!lb_target_name(options->target) || !lb_mode_name(options->mode))
        return lbi_fail(LB_ERROR_ARGUMENT, "target %d or mode %d does not exist",
                        (int)options->target, (int)options->mode);
    if (options->target == LB_TARGET_LLVM)
        return lbi_llvm_require(options->architecture, LB_EXACT);
    if (!options->architecture)
        return LB_OK;
    if (!is_nvidia(options->target))
        return lbi_fail(LB_ERROR_ARGUMENT, "the target %s takes no architecture; leave '%s' out",
                        lb_target_name(options->target), options->architecture);
    if (!is_gpu_name(options->architecture))
        return lbi_fail(LB_ERROR_ARGUMENT, "unknown architecture '%s'; write it as sm_90 is",
                        options->architecture);
    return LB_OK;
}

lb_status lb_lowering_create(const lb_lowering_options *options, lb_lowering **lowering)
{
    *lowering = NULL;
    lb_lowering *made = calloc(1, sizeof *made);
    if (!made)
        return lbi_out_of_memory();
    lb_status status =
        lbi_sized_read(&made->options, sizeof made->options, options, "lb_lowering_options");
    if (status == LB_OK)
        status = validate(&made->options);
    if (status == LB_OK)
        status = keep_copy(made, &made->options.architecture);
    if (status == LB_OK)
        status = keep_copy(made, &made->options.nvrtc);
    if (status != LB_OK) {
        lb_lowering_destroy(made);
        return status;
    }
    made->compiler.path = made->options.nvrtc;
    if (is_nvidia(made->options.target))
        made->compiler.architecture = made->options.architecture;
    *lowering = made;
    return LB_OK;
}

void lb_lowering_destroy(lb_lowering *lowering)
{
    if (!lowering)
        return;
    for (lbi_call *call = lowering->calls, *next; call; call = next) {
        next = call->next;
        free(call);
    }
    for (kept_text *node = lowering->texts, *next; node; node = next) {
        next = node->next;
        free(node->text);
        free(node);
    }
    free(lowering);
}

static lb_status make_call(const lb_lowering *lowering, const lb_op *op, lb_type type,
                           const lb_mode *mode, lbi_call *call)
{
    *call = (lbi_call){.op = op, .type = type, .mode = mode ? *mode : lowering->options.mode};
    lb_status status = lb_emit_require(op, type, call->mode, lowering->options.target);
    if (status == LB_OK && lowering->options.target == LB_TARGET_LLVM)
        status = lbi_llvm_require(lowering->options.architecture, call->mode);
    if (status == LB_OK)
        call->name = lb_op_function_name(op, type, call->mode);
    return status;
}

lb_status lb_lowering_call(lb_lowering *lowering, const lb_op *op, lb_type type,
                           const lb_mode *mode, const char **function)
{
    *function = NULL;
    lbi_call call;
    lb_status status = make_call(lowering, op, type, mode, &call);
    if (status != LB_OK)
        return status;
    lbi_call **place = &lowering->calls;
    while (*place && strcmp((*place)->name, call.name) != 0)
        place = &(*place)->next;
    if (!*place) {
        *place = malloc(sizeof **place);
        if (!*place)
            return lbi_out_of_memory();
        **place = call;
    }
    *function = (*place)->name;
    return LB_OK;
}

static lb_status write_code(lb_lowering *lowering, char **text)
{
    lb_target target = lowering->options.target;
    const lbi_call *calls = lowering->calls;
    if (target == LB_TARGET_PTX)
        return lbi_ptx_functions(&lowering->compiler, calls, text);
    if (target == LB_TARGET_LLVM)
        return lbi_llvm_code(lowering->options.architecture, &lowering->compiler, calls, text);
    lbi_vendor_code vendor = {0};
    lb_status status = LB_OK;
    if (target == LB_TARGET_CUDA && lbi_has_vendor_call(calls))
        status = lbi_ptx_vendor_code(&lowering->compiler, calls, &vendor);
    if (status == LB_OK)
        status = lbi_source_code(target, calls, vendor, text);
    free(vendor.text);
    return status;
}

lb_status lb_lowering_code(lb_lowering *lowering, const char **text)
{
    *text = NULL;
    if (!lowering->calls)
        return keep(lowering, strdup(""), text);
    char *made = NULL;
    lb_status status = write_code(lowering, &made);
    return status == LB_OK ? keep(lowering, made, text) : status;
}

lb_status lb_lowering_provider(lb_lowering *lowering, const char **provider)
{
    *provider = NULL;
    lb_target target = lowering->options.target;
    const char *triple = lowering->options.architecture;
    const lb_mode mode = LB_VENDOR;
    lbi_call any;
    lb_status status = make_call(lowering, lb_op_at(0), LB_F32, &mode, &any);
    if (status != LB_OK)
        return status;
    if (is_nvidia(target) || lbi_llvm_is_nvptx(triple)) {
        status = lbi_ptx_open(&lowering->compiler);
        *provider = status == LB_OK ? lowering->compiler.nvrtc.name : NULL;
    } else {
        *provider = target == LB_TARGET_OPENCL ? "the device's OpenCL" : lb_vendor_provider();
    }
    return status;
}

static lb_status validate_body(const lb_inline_options *options)
{
    if (options->op || options->mode)
        return lbi_fail(LB_ERROR_ARGUMENT, "a body takes the place of op and mode; set them NULL");
    if (options->type != LB_F32 && options->type != LB_F64)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "a body's type must be f32 or f64");
    if (options->arity < 1 || options->arity > LBI_MOST_OPERANDS)
        return lbi_fail(LB_ERROR_ARGUMENT, "a body has 1 to %d operands, not %d; set arity",
                        LBI_MOST_OPERANDS, options->arity);
    return LB_OK;
}

lb_status lb_lowering_inline(lb_lowering *lowering, const lb_inline_options *options,
                             const char **text)
{
    *text = NULL;
    lb_inline_options ours;
    lb_status status = lbi_sized_read(&ours, sizeof ours, options, "lb_inline_options");
    if (status != LB_OK)
        return status;
    if (lowering->options.target != LB_TARGET_PTX)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "only the target ptx has inline assembly, not %s",
                        lb_target_name(lowering->options.target));
    if (ours.lanes > 8 || (ours.lanes & (ours.lanes - 1)))
        return lbi_fail(LB_ERROR_ARGUMENT, "lanes must be 1, 2, 4 or 8, not %u", ours.lanes);
    lbi_call call = {.type = ours.type, .mode = LB_VENDOR};
    status = ours.body ? validate_body(&ours)
                       : make_call(lowering, ours.op, ours.type, ours.mode, &call);
    if (status != LB_OK)
        return status;
    if (ours.packing > 2)
        return lbi_fail(LB_ERROR_ARGUMENT, "packing must be 1 or 2, not %zu", ours.packing);
    if (ours.packing == 2 && (ours.lanes < 2 || lb_type_size(ours.type) != 2 ||
                              lb_type_size(lbi_result_type(&call)) != 2))
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "a packing of 2 needs 16-bit operands and results, and 2, 4 or 8 lanes");
    lbi_ptx_kernel kernel = {.call = &call,
                             .packed = ours.packing == 2,
                             .lanes = ours.lanes ? (int)ours.lanes : 1,
                             .body = ours.body,
                             .arity = ours.body ? ours.arity : ours.op->arity};
    char *made = NULL;
    status = lbi_ptx_inline(&lowering->compiler, &kernel, &made);
    return status == LB_OK ? keep(lowering, made, text) : status;
}
