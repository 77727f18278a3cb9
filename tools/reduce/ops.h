/* The operations on whole tensors. */
#ifndef LBI_REDUCE_OPS_H
#define LBI_REDUCE_OPS_H

#include <stdbool.h>

#include <lastbit/tensor.h>
#include <lastbit/tools/reduce.h>

/* A call's views: the operands, and then the result. What cross-entropy saves is in the place of
 * the last operand. */
#define LBI_SAVED (LB_REDUCE_OPERANDS - 1)
#define LBI_OUT LB_REDUCE_OPERANDS
#define LBI_VIEWS (LBI_OUT + 1)

/* Indices and targets are int64_t, and a boolean mask is bytes, whatever their views say. */
typedef struct lbi_call_views {
    lb_view at[LBI_VIEWS];
    int count; /* of operands */
    int axis;  /* from 0, where there is one */
    double eps;
    lb_loss_options loss;
    lb_attention_options attention;
} lbi_call_views;

typedef enum lbi_form {
    LBI_SUMS,    /* the result loses any of the axes */
    LBI_PRODUCT, /* of matrices */
    LBI_ALONG,   /* it works along one axis, and keeps the shape */
    LBI_ACROSS,  /* it loses that axis */
    LBI_NORM,
    LBI_BY_INDEX,
    LBI_LOSS,
    LBI_ATTENTION
} lbi_form;

typedef struct lbi_reducer {
    const char *name;
    lbi_form form;
    int least, most; /* operands */
    bool has_peers;  /* other code can take its place */
    lb_status (*call)(const lb_context *context, const lbi_call_views *views);
} lbi_reducer;

/* Checks a caller's options, and finds their operation. */
lb_status lbi_reduce_read(const lb_reduce_options *theirs, lb_reduce_options *ours,
                          const lbi_reducer **op);

bool lbi_reducer_is(const lbi_reducer *op, const char *name);

/* Whether the operand holds indices or targets. */
static inline bool lbi_holds_indices(const lbi_reducer *op, int view)
{
    return view == 1 && (op->form == LBI_BY_INDEX || op->form == LBI_LOSS);
}

static inline bool lbi_reduce_is_foreign(const lb_reduce_options *options)
{
    return options->impl || options->library;
}

#endif
