/* lb_tensor_diff: opening two checkpoints, and comparing the tensors of each name. */
#include <stdlib.h>

#include "base/error.h"
#include "base/sized.h"
#include "diff/pairing.h"
#include "diff/tensors.h"
#include "oracle/oracle.h"
#include "tensor/checkpoint.h"
#include "tensor/dtype.h"
#include "tensor/operands.h"
#include "tensor/shape.h"

typedef struct side {
    char *path;
    const char *name; /* the one that the path chooses, or NULL */
    lbi_checkpoint all;
    lbi_tensor latest; /* the tensor that was described last */
} side;

struct lb_tensor_diff {
    lb_tensor_diff_options options;
    side sides[2];
    const lb_op *op; /* or NULL */
    lbi_tensor operands[LBI_OPERANDS];
    lbi_pairing pairing;
};

static lb_status open_side(side *self, const char *path)
{
    if (!path)
        return lbi_fail(LB_ERROR_ARGUMENT, "set both a_path and b_path");
    self->path = strdup(path);
    if (!self->path)
        return lbi_out_of_memory();
    self->name = lb_tensor_cut_name(self->path);
    return lbi_checkpoint_open(&self->all, self->path);
}

/* Sets from->latest. Leaves the form's type NULL if the tensor is absent. */
static lb_status describe(const lb_tensor_diff *self, side *from, const lbi_stored *stored,
                          lb_tensor_form *form)
{
    if (from->all.has_names && !stored)
        return LB_OK;
    lbi_tensor *tensor = &from->latest;
    lb_status status =
        lbi_checkpoint_describe(&from->all, stored, self->options.raw_is_bf16, tensor);
    form->type = lb_type_name(tensor->type) ? lb_type_name(tensor->type) : tensor->other.name;
    form->rank = tensor->shape.rank;
    memcpy(form->shape, tensor->shape.extent, form->rank * sizeof *form->shape);
    return status;
}

/* A file's only tensor does without the other side's name. */
static lb_status pair_one(lb_tensor_diff *self)
{
    size_t chosen[2] = {0};
    for (int i = 0; i < 2; i++) {
        side *one = &self->sides[i];
        lbi_listing *names = &one->all.names;
        const char *name = one->name || names->count == 1 ? one->name : self->sides[!i].name;
        LBI_TRY(one->all.has_names ? lbi_safetensors_choose(names, one->path, name, &chosen[i])
                                   : describe(self, one, NULL, &(lb_tensor_form){0}));
    }
    LBI_TRY(lbi_pair_one(&self->pairing, chosen));
    if (!self->sides->all.has_names)
        self->pairing.bytes = lbi_tensor_bytes(&self->sides->latest);
    return LB_OK;
}

static lb_status pair_tensors(lb_tensor_diff *self)
{
    side *a = &self->sides[0], *b = &self->sides[1];
    self->pairing = (lbi_pairing){.names = {&a->all.names, &b->all.names}};
    if (self->options.call || a->name || b->name || !a->all.has_names || !b->all.has_names)
        return pair_one(self);
    LBI_TRY(lbi_pair_all(&self->pairing));
    return self->pairing.count
               ? LB_OK
               : lbi_fail(LB_ERROR_FILE, "neither '%s' nor '%s' holds a tensor", a->path, b->path);
}

static bool have_one_shape(const lbi_shape *a, const lbi_shape *b)
{
    return a->rank == b->rank && memcmp(a->extent, b->extent, a->rank * sizeof *a->extent) == 0;
}

static lb_status vet_call(const lb_tensor_diff *self, const lbi_tensor *a, const char *type)
{
    lb_type result = lb_op_result_type(self->op, self->operands->type);
    if (result != a->type)
        return lbi_fail(LB_ERROR_ARGUMENT, "'%s' holds %s values, but %s of its operands gives %s",
                        a->path, lbi_printable_of(type).text, lb_op_name(self->op),
                        lb_type_name(result));
    for (int i = 0; i < lb_op_arity(self->op); i++) {
        lbi_shape both;
        const lbi_shape *shape = &self->operands[i].shape;
        if (lbi_shape_broadcast(&a->shape, shape, &both) != LB_OK ||
            !have_one_shape(&both, &a->shape))
            return lbi_fail(
                LB_ERROR_ARGUMENT, "%c has shape %s, which does not broadcast to %s, that of '%s'",
                'x' + i, lbi_shape_format(shape).text, lbi_shape_format(&a->shape).text, a->path);
    }
    return LB_OK;
}

static lb_status open_call(lb_tensor_diff *self)
{
    lb_apply_options call;
    const lbi_tensor *a = &self->sides->latest;
    lb_tensor_form form = {0};
    LBI_TRY(lbi_sized_read(&call, sizeof call, self->options.call, "lb_apply_options"));
    lbi_pair only;
    LBI_TRY(lbi_pair_at(&self->pairing, 0, &only));
    LBI_TRY(describe(self, self->sides, only.stored[0], &form));
    self->op = call.op;
    call.mode = LB_EXACT;
    if (!call.type_given && lb_type_name(a->type))
        call.type = a->type;
    LBI_TRY(lbi_operands_open(&call, self->operands));
    return vet_call(self, a, form.type);
}

lb_status lb_tensor_diff_open(const lb_tensor_diff_options *options, lb_tensor_diff **diff)
{
    *diff = NULL;
    lb_tensor_diff *self = calloc(1, sizeof *self);
    if (!self)
        return lbi_out_of_memory();
    const lb_tensor_diff_options *ours = &self->options;
    lb_status status =
        lbi_sized_read(&self->options, sizeof self->options, options, "lb_tensor_diff_options");
    for (int i = 0; i < 2 && status == LB_OK; i++)
        status = open_side(&self->sides[i], i ? ours->b_path : ours->a_path);
    if (status == LB_OK)
        status = pair_tensors(self);
    if (status == LB_OK && ours->call)
        status = open_call(self);
    if (status == LB_OK)
        *diff = self;
    else
        lb_tensor_diff_close(self);
    return status;
}

void lb_tensor_diff_close(lb_tensor_diff *diff)
{
    if (!diff)
        return;
    for (side *one = diff->sides; one < diff->sides + 2; one++) {
        lbi_checkpoint_close(&one->all);
        free(one->path);
    }
    lbi_operands_close(diff->operands);
    lbi_pairing_free(&diff->pairing);
    free(diff);
}

size_t lb_tensor_diff_count(const lb_tensor_diff *diff)
{
    return diff->pairing.count;
}

static lb_tensor_match match_of(const lb_tensor_pair *pair, const lbi_tensor_job *job)
{
    if (!pair->a.type || !pair->b.type)
        return pair->a.type ? LB_TENSORS_ONLY_IN_A : LB_TENSORS_ONLY_IN_B;
    if (job->a.type != job->others->type || strcmp(pair->a.type, pair->b.type) != 0)
        return LB_TENSORS_OTHER_TYPE;
    if (!have_one_shape(&job->a.shape, &job->others->shape))
        return LB_TENSORS_OTHER_SHAPE;
    return lb_type_name(job->a.type) ? LB_TENSORS_COMPARED : LB_TENSORS_COMPARED_AS_BYTES;
}

static lb_status compare_values(const lb_tensor_diff *self, lbi_tensor_job *job,
                                lb_diff_result *result, lb_diff_errors *errors)
{
    /* A comparison of bytes ignores the question. */
    lbi_encoding type = lb_type_name(job->a.type) ? (lbi_encoding)job->a.type : LBI_AS_F16;
    lbi_question question = {LBI_FN_convert, type, type};
    if (self->op) {
        question = lbi_question_of(self->op, self->operands->type);
        job->arity = (size_t)lb_op_arity(self->op);
        memcpy(job->others + 1, self->operands, sizeof self->operands);
    }
    lbi_scorer *scorer = NULL;
    lb_status status = lbi_scorer_create(question, self->op != NULL, &scorer);
    if (status == LB_OK)
        status = lbi_diff_tensors(job, scorer);
    if (status == LB_OK)
        status = lbi_scorer_finish(scorer, result, errors);
    lbi_scorer_destroy(scorer);
    return status;
}

/* Elements that are packed, or of no usual size, count as their bytes. */
static lb_status prepare_bytes(lbi_tensor_job *job, lb_tensor_pair *pair)
{
    lbi_tensor *a = &job->a, *b = job->others;
    if (a->other.bytes != b->other.bytes)
        return lbi_fail(LB_ERROR_FILE,
                        "tensor '%s' has one shape and dtype in '%s' and '%s', but two sizes, so "
                        "one of them is damaged; " LBI_AGAIN,
                        lbi_printable_of(a->name).text, a->path, b->path);
    if (!a->other.size) {
        a->other.size = b->other.size = 1;
        a->shape = b->shape = (lbi_shape){1, {a->other.bytes}};
    }
    pair->integers = a->other.known ? a->other.known->integers : LB_NOT_INTEGERS;
    return LB_OK;
}

static lb_status compare(lb_tensor_diff *self, const lbi_pair *one, lb_tensor_pair *pair,
                         lb_diff_result *result, lb_diff_errors *errors)
{
    const lbi_stored *a = one->stored[0], *b = one->stored[1];
    lb_status status = describe(self, &self->sides[0], a, &pair->a);
    if (status == LB_OK)
        status = describe(self, &self->sides[1], b, &pair->b);
    if (status != LB_OK)
        return status;
    lbi_tensor_job job = {.a = self->sides[0].latest,
                          .others = {self->sides[1].latest},
                          .progress = self->options.progress,
                          .progress_user = self->options.progress_user,
                          .done = one->bytes_before,
                          .total = self->pairing.bytes};
    pair->name = a ? a->name : b ? b->name : NULL;
    pair->operand_type = self->operands->type;
    pair->match = match_of(pair, &job);
    if (pair->match == LB_TENSORS_COMPARED)
        return compare_values(self, &job, result, errors);
    if (pair->match != LB_TENSORS_COMPARED_AS_BYTES)
        return LB_OK;
    status = prepare_bytes(&job, pair);
    return status == LB_OK ? compare_values(self, &job, result, NULL) : status;
}

lb_status lb_tensor_diff_run(lb_tensor_diff *diff, size_t index, lb_tensor_pair *pair,
                             lb_diff_result *result, lb_diff_errors *errors)
{
    if (index >= diff->pairing.count)
        return lbi_fail(LB_ERROR_ARGUMENT, "there is no pair %zu among %zu", index,
                        diff->pairing.count);
    lb_tensor_pair our_pair = {0};
    lb_diff_result found = {0};
    if (errors)
        errors->count = 0;
    lbi_pair one;
    LBI_TRY(lbi_pair_at(&diff->pairing, index, &one));
    lb_status status = compare(diff, &one, &our_pair, &found, errors);
    if (status == LB_OK)
        status = lbi_sized_write(pair, &our_pair, sizeof our_pair, "lb_tensor_pair");
    return status == LB_OK ? lbi_sized_write(result, &found, sizeof found, "lb_diff_result")
                           : status;
}
