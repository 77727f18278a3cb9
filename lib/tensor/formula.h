/* A formula's checked steps, and the plan of a call that runs them. lb_map is a formula too. */
#ifndef LBI_TENSOR_FORMULA_H
#define LBI_TENSOR_FORMULA_H

#include <lastbit/kernel/generated/catalog.h>

#include "backend.h"

/* These apply X to the name and arity of each step outside the catalogue. */
#define LBI_TO_STEPS(X) X(to_f32, 1) X(to_f16, 1) X(to_bf16, 1) X(to_f64, 1) /* as in lb_type */
#define LBI_REAL_STEPS(X) X(abs, 1) X(trunc, 1) X(round, 1) X(min, 2) X(max, 2)
#define LBI_COMPARISONS(X) X(lt, 2) X(le, 2) X(eq, 2) X(ne, 2)
#define LBI_LOGICAL_STEPS(X) X(and, 2) X(or, 2) X(not, 1)
#define LBI_MEMORY_STEPS(X) X(load, 0) X(read, 0) X(store, 1) X(flag, 2)
/* clang-format off */
#define LBI_STEPS(X) \
    LBI_OPS(X) LBI_TO_STEPS(X) LBI_REAL_STEPS(X) LBI_COMPARISONS(X) LBI_LOGICAL_STEPS(X) \
    X(select, 3) X(number, 0) X(constant, 0) LBI_MEMORY_STEPS(X)
/* clang-format on */

#define LBI_STEP_NUMBER(op, arity) LBI_STEP_##op,
enum {
    LBI_STEPS(LBI_STEP_NUMBER) LBI_STEP_COUNT
};

/* When a step's value is known. A backend computes only the last kind. */
enum {
    LBI_CONSTANT,  /* once the formula is made */
    LBI_FROM_HOST, /* once a group is planned */
    LBI_ON_DEVICE
};

/* It has no padding, so that formulas compare as bytes. An element's bits lie at the start of a
 * uint64_t, here and in a group's scalars. */
typedef struct lbi_step {
    uint64_t bits; /* of a constant */
    uint16_t op;
    uint16_t last_use; /* the last step on the device that takes its value, or 0 */
    uint16_t place;    /* among the views, or the numbers */
    uint16_t scalar;   /* among the scalars, if the host computes it and the device uses it */
    uint8_t type, mode, known, arity;
    uint8_t from; /* the type of its last operand */
    uint8_t in[3];
} lbi_step;

struct lb_formula {
    const char *call;         /* for messages */
    const char *const *names; /* of the views */
    int count, views, numbers, scalars;
    unsigned loads, reads, stores; /* masks of views; the others are flags */
    lb_type types[LB_FORMULA_VIEWS];
    uint64_t hash;
    lbi_step steps[LB_FORMULA_STEPS];
};

/* As lbi_walk, with a rank of at least 1. */
typedef struct lbi_group_walk {
    int rank;
    int64_t shape[LB_VIEW_RANK];
    int64_t strides[LB_FORMULA_VIEWS][LB_VIEW_RANK];
} lbi_group_walk;

typedef struct lbi_group {
    int64_t count;
    int64_t first;    /* the earlier groups' elements, each count rounded up to LBI_GROUP_ALIGNED */
    unsigned singles; /* the loads that have one element, if the group has more */
    const lbi_group_walk *walk; /* NULL if the other loads and the results are dense arrays */
    const uint64_t *scalars;
    char *data[LB_FORMULA_VIEWS];
} lbi_group;

#define LBI_GROUP_ALIGNED 64

/* No group is empty. */
struct lbi_formula_plan {
    const lb_formula *formula;
    const lbi_group *groups;
    size_t count;
    bool in_order; /* some overlap, so each must end before the next begins */
};

static inline const char *lbi_step_name(int op)
{
#define LBI_STEP_NAME(op, arity) #op,
    static const char *const names[] = {LBI_STEPS(LBI_STEP_NAME)};
    return names[op];
}

static inline bool lbi_step_writes(const lbi_step *step)
{
    return step->op == LBI_STEP_store || step->op == LBI_STEP_flag;
}

/* Marks the steps whose value is the same for a whole group. */
static inline void lbi_formula_uniform(const lb_formula *formula, unsigned singles, bool *uniform)
{
    for (int i = 0; i < formula->count; i++) {
        const lbi_step *step = &formula->steps[i];
        uniform[i] =
            step->op == LBI_STEP_load ? singles >> step->place & 1 : !lbi_step_writes(step);
        for (int k = 0; k < step->arity; k++)
            uniform[i] &= uniform[step->in[k]];
    }
}

/* A formula is begun, given its steps in turn, and finished. `where` opens a step's messages. */
void lbi_formula_begin(lb_formula *formula, const char *call, const char *const *names);
lb_status lbi_formula_add(lb_formula *formula, const char *where, int op, const lb_step *given,
                          lb_mode mode);
void lbi_formula_finish(lb_formula *formula);

/* The number of the step with that name among the first `count`, or -1. */
int lbi_step_find(const char *name, int count);
int lbi_step_arity(int op);

/* Computes one element on the CPU. `values` has the bits of the formula's earlier steps. */
uint64_t lbi_cpu_step_once(const lbi_step *step, const uint64_t *values);

#endif
