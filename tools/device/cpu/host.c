#include "device/cpu/host.h"

#include <lastbit/kernel/generated/catalog.h>
#include <lastbit/kernel/stages/operands.h>
#include <lastbit/lastbit.h>

#include "base/catalog.h"

typedef struct functions {
    lbi_any_function scalar;
    lbi_array_fn array;
} functions;

#define WRAP(name, arity)                                                                          \
    static void name##_uniform(size_t n, const void *x, const void *y, const void *z, void *out)   \
    {                                                                                              \
        (void)y;                                                                                   \
        (void)z;                                                                                   \
        name##_array(n, LBI_ARGS_##arity(), out);                                                  \
    }
#define WRAP_MODES(name, arity)                                                                    \
    WRAP(name, arity) WRAP(name##_vendor, arity) WRAP(name##_fast, arity)
#define WRAP_OP(op, arity)                                                                         \
    WRAP_MODES(lb_##op##_f32, arity)                                                               \
    WRAP_MODES(lb_##op##_f16, arity) WRAP_MODES(lb_##op##_bf16, arity)
#define WRAP_F64_OP(op, arity) WRAP_MODES(lb_##op##_f64, arity)
#define WRAP_CONVERSION(from, to) WRAP(lb_##from##_to_##to, 1)
LBI_OPS(WRAP_OP)
LBI_F64_OPS(WRAP_F64_OP)
LBI_CONVERSIONS(WRAP_CONVERSION)
LBI_F64_CONVERSIONS(WRAP_CONVERSION)

#define ENTRY(name)                                                                                \
    {                                                                                              \
        (lbi_any_function)(name), name##_uniform                                                   \
    }
#define MODES(name)                                                                                \
    {                                                                                              \
        ENTRY(name), ENTRY(name##_vendor), ENTRY(name##_fast)                                      \
    }
#define INDEX(op, arity) INDEX_##op,
enum {
    LBI_OPS(INDEX) OP_COUNT
};
#define TYPE(op, type, number) [INDEX_##op][number] = MODES(lb_##op##_##type),
#define OP(op, arity) TYPE(op, f32, LB_F32) TYPE(op, f16, LB_F16) TYPE(op, bf16, LB_BF16)
#define F64_OP(op, arity) TYPE(op, f64, LB_F64)
static const functions operations[OP_COUNT][LBI_TYPES][LBI_MODES] = {LBI_OPS(OP)
                                                                         LBI_F64_OPS(F64_OP)};

enum {
    TYPE_f32 = LB_F32,
    TYPE_f16 = LB_F16,
    TYPE_bf16 = LB_BF16,
    TYPE_f64 = LB_F64
};
#define CONVERSION(from, to) [TYPE_##from][TYPE_##to] = ENTRY(lb_##from##_to_##to),
static const functions conversions[LBI_TYPES][LBI_TYPES] = {LBI_CONVERSIONS(CONVERSION)
                                                                LBI_F64_CONVERSIONS(CONVERSION)};

static const functions *find(const lb_op *op, lb_type type, lb_mode mode)
{
    return op->converts ? &conversions[type][op->result]
                        : &operations[lbi_op_index(op)][type][mode];
}

lbi_array_fn lbi_host_array(const lb_op *op, lb_type type, lb_mode mode)
{
    return find(op, type, mode)->array;
}

lbi_any_function lbi_host_scalar(const lb_op *op, lb_type type, lb_mode mode)
{
    return find(op, type, mode)->scalar;
}
