#include "base/catalog.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define MODES(name)                                                                                \
    {                                                                                              \
        name, name "_vendor", name "_fast"                                                         \
    }

/* A conversion to each type comes last. */
static const lb_op ops[] = {
#include "base/catalog_rows.inc"
};
static const char *const type_names[] = {"f32", "f16", "bf16", "f64"};
static const char *const mode_names[] = {"exact", "vendor", "fast"};

lb_status lbi_find_name(const char *kind, const char *(*name_at)(size_t), const char *name,
                        size_t *index)
{
    char known[1024] = "";
    for (*index = 0; name_at(*index); ++*index) {
        if (name && strcmp(name, name_at(*index)) == 0)
            return LB_OK;
        size_t used = strlen(known);
        (void)snprintf(known + used, sizeof known - used, " %s", name_at(*index));
    }
    return lbi_fail(LB_ERROR_ARGUMENT, "unknown %s '%s'; choose one of:%s", kind, name ? name : "",
                    known);
}

static const char *op_name_at(size_t index)
{
    return index < COUNT(ops) ? ops[index].name : NULL;
}

static const char *type_name_at(size_t index)
{
    return index < COUNT(type_names) ? type_names[index] : NULL;
}

static const char *mode_name_at(size_t index)
{
    return index < COUNT(mode_names) ? mode_names[index] : NULL;
}

const lb_op *lb_op_at(size_t index)
{
    return index < COUNT(ops) - LBI_TYPES ? &ops[index] : NULL;
}

const lb_op *lb_conversion_at(size_t index)
{
    return index < LBI_TYPES ? &ops[COUNT(ops) - LBI_TYPES + index] : NULL;
}

size_t lbi_op_index(const lb_op *op)
{
    return (size_t)(op - ops);
}

lb_status lb_op_find(const char *name, const lb_op **op)
{
    size_t index = 0;
    lb_status status = lbi_find_name("operation", op_name_at, name, &index);
    *op = status == LB_OK ? &ops[index] : NULL;
    return status;
}

const char *lb_op_name(const lb_op *op)
{
    return op->name;
}

const char *lb_op_summary(const lb_op *op)
{
    return op->summary;
}

int lb_op_arity(const lb_op *op)
{
    return op->arity;
}

int lb_op_is_transcendental(const lb_op *op)
{
    return op->transcendental;
}

lb_status lb_op_require(const lb_op *op, lb_type type, lb_mode mode)
{
    if (!op)
        return lbi_fail(LB_ERROR_ARGUMENT, "no operation was given");
    if (!lb_type_name(type) || !lb_mode_name(mode))
        return lbi_fail(LB_ERROR_ARGUMENT, "type %d or mode %d does not exist", (int)type,
                        (int)mode);
    if (op->functions[type][mode])
        return LB_OK;
    if (!op->converts)
        return lbi_fail(LB_ERROR_UNSUPPORTED, "%s is not available in %s; use f32, f16 or bf16",
                        op->name, lb_type_name(type));
    if (type == op->result)
        return lbi_fail(LB_ERROR_UNSUPPORTED,
                        "the operand of %s is %s already; a conversion's type is its operand's, "
                        "and must differ from the result's",
                        op->name, lb_type_name(type));
    return lbi_fail(LB_ERROR_UNSUPPORTED, "%s is not available in %s mode; use exact", op->name,
                    lb_mode_name(mode));
}

lb_type lb_op_result_type(const lb_op *op, lb_type type)
{
    return op->converts ? op->result : type;
}

const char *lb_op_function_name(const lb_op *op, lb_type type, lb_mode mode)
{
    return lb_op_require(op, type, mode) == LB_OK ? op->functions[type][mode] : NULL;
}

size_t lb_type_size(lb_type type)
{
    static const size_t sizes[] = {[LB_F32] = 4, [LB_F16] = 2, [LB_BF16] = 2, [LB_F64] = 8};
    return (size_t)type < COUNT(sizes) ? sizes[type] : 0;
}

lb_status lb_type_find(const char *name, lb_type *type)
{
    size_t index = 0;
    lb_status status = lbi_find_name("type", type_name_at, name, &index);
    if (status == LB_OK)
        *type = (lb_type)index;
    return status;
}

lb_status lb_mode_find(const char *name, lb_mode *mode)
{
    size_t index = 0;
    lb_status status = lbi_find_name("mode", mode_name_at, name, &index);
    if (status == LB_OK)
        *mode = (lb_mode)index;
    return status;
}

const char *lb_type_name(lb_type type)
{
    return type_name_at((size_t)type);
}

const char *lb_mode_name(lb_mode mode)
{
    return mode_name_at((size_t)mode);
}
