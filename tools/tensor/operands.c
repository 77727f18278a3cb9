#include "tensor/operands.h"

#include <unistd.h>

#include <lastbit/tools/eval.h>

#include "base/catalog.h"
#include "base/error.h"
#include "device/kernel.h"
#include "tensor/checkpoint.h"

typedef struct source {
    const char *path, *name, *number;
} source;

static lb_status check_sources(const lb_op *op, const source *sources)
{
    if (!op)
        return lbi_fail(LB_ERROR_ARGUMENT, "no operation was given");
    for (int i = 0; i < LBI_OPERANDS; i++) {
        bool needed = i < op->arity;
        if ((sources[i].path != NULL) + (sources[i].number != NULL) != needed)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s needs %s for %c", op->name,
                            needed ? "either a path or a number" : "neither a path nor a number",
                            'x' + i);
        if (sources[i].name && !sources[i].path)
            return lbi_fail(LB_ERROR_ARGUMENT, "%c has a tensor's name, but no path", 'x' + i);
    }
    return LB_OK;
}

lb_status lbi_operand_open(const char *path, const char *name, const char *usual_name,
                           lbi_wanted wanted, lbi_tensor *tensor)
{
    lbi_checkpoint all;
    lb_status status = lbi_checkpoint_open(&all, path);
    if (status == LB_OK && name && !all.has_names)
        status = lbi_fail(LB_ERROR_ARGUMENT, "'%s' is not a file whose tensors have names", path);
    if (status == LB_OK)
        status = lbi_checkpoint_take(&all, name ? name : usual_name, wanted, tensor);
    lbi_checkpoint_close(&all);
    return status;
}

/* Whether the operation takes the type that a file holds. */
static lb_status check_file_type(const lb_apply_options *options, const lbi_tensor *file)
{
    const lb_op *op = options->op;
    const char *type = lb_type_name(file->type);
    bool differs = options->type_given && options->type != file->type;
    if (differs && op->converts)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' holds %s values, not %s; a conversion's type is its operand's, so "
                        "leave it out",
                        file->path, type, lb_type_name(options->type));
    if (differs)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "'%s' holds %s values, not %s; the files give the type, and to_%s converts",
                        file->path, type, lb_type_name(options->type), lb_type_name(options->type));
    if (op->converts && op->result == file->type)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "'%s' holds %s values already", file->path, type);
    if (!op->converts && !options->impl && !options->library &&
        !lb_op_function_name(op, file->type, LB_EXACT))
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "'%s' holds f64 values, and %s is not available in f64; apply to_f32 first",
                        file->path, op->name);
    return LB_OK;
}

lb_status lbi_operands_agree(const lbi_tensor *x, const lbi_tensor *y)
{
    if (x->type == y->type)
        return LB_OK;
    return lbi_fail(LB_ERROR_ARGUMENT,
                    "the operands differ in type: '%s' gives %s and '%s' gives %s; apply to_%s or "
                    "to_%s first",
                    x->path, lb_type_name(x->type), y->path, lb_type_name(y->type),
                    lb_type_name(x->type), lb_type_name(y->type));
}

static lb_status settle_type(const lb_apply_options *options, const lbi_tensor *operands,
                             lb_type *type)
{
    const lbi_tensor *first = NULL;
    for (const lbi_tensor *x = operands; x < operands + LBI_OPERANDS; x++) {
        if (!first && x->path)
            first = x;
        if (x->path)
            LBI_TRY(lbi_operands_agree(first, x));
    }
    if (!lb_type_name(options->type))
        return lbi_fail(LB_ERROR_ARGUMENT, "type %d does not exist", (int)options->type);
    *type = first ? first->type : options->type;
    lb_status status = first ? check_file_type(options, first) : LB_OK;
    lb_kernel_options kernel = {.op = options->op,
                                .type = *type,
                                .mode = options->mode,
                                .impl = options->impl,
                                .library = options->library};
    return status == LB_OK ? lbi_kernel_check_options(&kernel) : status;
}

lb_status lbi_operands_open(const lb_apply_options *options, lbi_tensor operands[LBI_OPERANDS])
{
    const source sources[] = {{options->x_path, options->x_name, options->x_number},
                              {options->y_path, options->y_name, options->y_number},
                              {options->z_path, options->z_name, options->z_number}};
    lbi_wanted wanted = {.raw_is_bf16 = options->type_given && options->type == LB_BF16};
    lb_status status = check_sources(options->op, sources);
    for (size_t i = 0; i < LBI_OPERANDS && status == LB_OK; i++)
        if (sources[i].path)
            status = lbi_operand_open(sources[i].path, sources[i].name, options->name, wanted,
                                      &operands[i]);
    lb_type type = LB_F32;
    if (status == LB_OK)
        status = settle_type(options, operands, &type);
    for (size_t i = 0; i < LBI_OPERANDS && status == LB_OK; i++) {
        operands[i].type = type;
        if (sources[i].number)
            status = lb_number_parse(type, sources[i].number, &operands[i].number);
    }
    return status;
}

void lbi_operand_close(const lbi_tensor *tensor)
{
    if (tensor->path && tensor->file >= 0)
        close(tensor->file);
}

void lbi_operands_close(lbi_tensor operands[LBI_OPERANDS])
{
    for (size_t i = 0; i < LBI_OPERANDS; i++)
        lbi_operand_close(&operands[i]);
}
