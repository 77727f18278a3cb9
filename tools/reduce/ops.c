#include "reduce/ops.h"

#include <string.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/sized.h"

#define X (&views->at[0])
#define Y (views->count > 1 ? &views->at[1] : NULL)
#define Z (views->count > 2 ? &views->at[2] : NULL)
#define OUT (&views->at[LBI_OUT])
#define CALL(name, ...)                                                                            \
    static lb_status call_##name(const lb_context *context, const lbi_call_views *views)           \
    {                                                                                              \
        return lb_##name(context, X, __VA_ARGS__);                                                 \
    }

CALL(sum, OUT)
CALL(mean, OUT)
CALL(sum_squares, OUT)
CALL(dot, Y, OUT)
CALL(matmul, Y, Z, OUT)
CALL(cumsum, views->axis, OUT)
CALL(softmax, views->axis, OUT)
CALL(log_softmax, views->axis, OUT)
CALL(logsumexp, views->axis, OUT)
CALL(layer_norm, X->rank - views->axis, Y, Z, views->eps, OUT, NULL, NULL)
CALL(rms_norm, X->rank - views->axis, Y, Z, views->eps, OUT, NULL)
CALL(index_sum, views->axis, views->at[1].data, Z, OUT)

static lb_status call_cross_entropy(const lb_context *context, const lbi_call_views *views)
{
    lb_loss_options options = views->loss;
    options.weight = Z;
    return lb_cross_entropy(context, X, views->axis, views->at[1].data, &options, OUT,
                            &views->at[LBI_SAVED]);
}

static lb_status call_attention(const lb_context *context, const lbi_call_views *views)
{
    lb_attention_options options = views->attention;
    options.mask = views->count > 3 ? &views->at[3] : NULL;
    options.key = NULL;
    return lb_attention(context, X, Y, Z, &options, OUT);
}

static const lbi_reducer ops[] = {
    {"sum", LBI_SUMS, 1, 1, true, call_sum},
    {"mean", LBI_SUMS, 1, 1, false, call_mean},
    {"sum_squares", LBI_SUMS, 1, 1, false, call_sum_squares},
    {"dot", LBI_SUMS, 2, 2, true, call_dot},
    {"matmul", LBI_PRODUCT, 2, 3, true, call_matmul},
    {"cumsum", LBI_ALONG, 1, 1, false, call_cumsum},
    {"index_sum", LBI_BY_INDEX, 2, 3, false, call_index_sum},
    {"softmax", LBI_ALONG, 1, 1, false, call_softmax},
    {"log_softmax", LBI_ALONG, 1, 1, false, call_log_softmax},
    {"logsumexp", LBI_ACROSS, 1, 1, false, call_logsumexp},
    {"layer_norm", LBI_NORM, 1, 3, false, call_layer_norm},
    {"rms_norm", LBI_NORM, 1, 3, false, call_rms_norm},
    {"cross_entropy", LBI_LOSS, 2, 3, false, call_cross_entropy},
    {"attention", LBI_ATTENTION, 3, 4, false, call_attention},
};

const char *lb_reduce_op_at(size_t index)
{
    return index < sizeof ops / sizeof *ops ? ops[index].name : NULL;
}

bool lbi_reducer_is(const lbi_reducer *op, const char *name)
{
    return strcmp(op->name, name) == 0;
}

const char *lb_reduce_shape_of(const char *op)
{
    static const char *const shapes[LBI_ATTENTION + 1] = {[LBI_SUMS] = "LENGTH",
                                                          [LBI_PRODUCT] = "MxKxN",
                                                          [LBI_BY_INDEX] = "TERMSxWIDTHxPLACES",
                                                          [LBI_ATTENTION] =
                                                              "HEADSxLENGTHxFEATURES"};
    for (size_t i = 0; op && lb_reduce_op_at(i); i++)
        if (lbi_reducer_is(&ops[i], op))
            return shapes[ops[i].form] ? shapes[ops[i].form] : "ROWSxLENGTH";
    return NULL;
}

static lb_status check_settings(const lb_reduce_options *options, lbi_form form)
{
    const struct {
        bool given;
        lbi_form form;
        const char *refusal;
    } settings[] = {
        {options->eps_given, LBI_NORM, "eps; only the norms do"},
        {options->places_given, LBI_BY_INDEX, "size; only index_sum does"},
        {options->loss, LBI_LOSS, "reduction, ignored index or smoothing; only cross_entropy does"},
        {options->attention, LBI_ATTENTION, "option of attention's"},
    };
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        if (settings[i].given && settings[i].form != form)
            return lbi_fail(LB_ERROR_ARGUMENT, "%s takes no %s", options->op, settings[i].refusal);
    return LB_OK;
}

lb_status lbi_reduce_read(const lb_reduce_options *theirs, lb_reduce_options *ours,
                          const lbi_reducer **op)
{
    size_t index = 0;
    LBI_TRY(lbi_sized_read(ours, sizeof *ours, theirs, "lb_reduce_options"));
    LBI_TRY(lbi_find_name("operation", lb_reduce_op_at, ours->op, &index));
    *op = &ops[index];
    if (!lb_type_name(ours->type) || !lb_type_name(ours->result_type))
        return lbi_fail(LB_ERROR_ARGUMENT, "the type or the result's type does not exist");
    LBI_TRY(check_settings(ours, (*op)->form));
    if (ours->axis_count && ((*op)->form == LBI_PRODUCT || (*op)->form == LBI_ATTENTION))
        return lbi_fail(LB_ERROR_ARGUMENT, "%s takes no axis; its matrices are the last two",
                        ours->op);
    if (ours->axis_count > 1 && (*op)->form != LBI_SUMS)
        return lbi_fail(LB_ERROR_ARGUMENT, "%s takes one axis, not %zu", ours->op,
                        ours->axis_count);
    if (ours->axis_count && !ours->paths[0])
        return lbi_fail(LB_ERROR_ARGUMENT, "an axis needs inputs from a file");
    return LB_OK;
}
