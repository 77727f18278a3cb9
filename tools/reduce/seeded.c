/* Seeded operands. Term k of a result is x(row, k) y(column, k), and any value can be made without
 * those before it. The hard kinds make term k cancel its mirror image, term length - 1 - k. */
#include <math.h>

#include <lastbit/lastbit.h>

#include "base/catalog.h"
#include "base/error.h"
#include "base/mix.h"
#include "base/workers.h"
#include "oracle/encoding.h"
#include "reduce/problem.h"

#define JOB_ELEMENTS 65536

enum kind {
    ORDINARY,
    ILL_CONDITIONED,
    TYING
};

const char *lb_reduce_kind_at(size_t index)
{
    static const char *const names[] = {"ordinary", "ill-conditioned", "tying"};
    return index < sizeof names / sizeof *names ? names[index] : NULL;
}

typedef struct recipe {
    size_t kind;
    uint64_t seed, length, count;
    uint64_t columns; /* of the matrix on the right; otherwise 0 */
    bool second;      /* it makes y */
    const lb_view *view;
    int result_digits;
} recipe;

/* Nearly Gaussian, with a variance of 4/3, and with all its digits in use. */
static double bell(lbi_random *random)
{
    uint32_t a = lbi_random_bits(random), b = lbi_random_bits(random);
    double sum = (a >> 16) + (a & 0xffff) + (b >> 16) + (b & 0xffff);
    return (sum + lbi_random_bits(random) * 0x1p-32 - 131070.5) * (0x1p-15 * (1 - 0x1p-30));
}

static double sign(lbi_random *random)
{
    return lbi_random_bits(random) & 1 ? -1 : 1;
}

/* The outer terms are a number, half a ULP of it, and nothing or far less than that. */
static double tying_end(const recipe *self, lbi_random *random, uint64_t k)
{
    double half_ulp = ldexp(sign(random), 8 - self->result_digits);
    if (k == 0)
        return sign(random) * (256 + lbi_random_int(random, 1, 254 << 20) * 0x1p-20);
    if (k == self->length - 1)
        return half_ulp;
    bool is_off = k == 1 && lbi_random_int(random, 0, 2);
    return is_off ? ldexp(half_ulp, -lbi_random_int(random, 1, 60)) : 0;
}

static double value_at(const recipe *self, uint64_t line, uint64_t k)
{
    uint64_t mirror = self->length - 1 - k, pair = k < mirror ? k : mirror;
    lbi_random own = lbi_random_stream(self->seed, line * self->length + k);
    if (self->kind == ORDINARY || (self->kind == ILL_CONDITIONED && (pair % 8 == 0 || k == mirror)))
        return bell(&own);
    if (self->kind == TYING && self->second) {
        lbi_random whole = lbi_random_stream(self->seed, line);
        double direction = sign(&whole);
        return ldexp(direction, lbi_random_int(&whole, -2, 2));
    }
    if (self->kind == TYING && (pair < 2 || k == mirror))
        return tying_end(self, &own, k);
    lbi_random shared = lbi_random_stream(self->seed, line * self->length + pair);
    double value = bell(&shared);
    if (self->second)
        return value;
    lb_type type = self->view->type;
    int spread = type == LB_F16 ? 13 : type == LB_F64 ? 60 : 31;
    return ldexp(k < mirror ? value : -value,
                 self->kind == TYING ? 0 : lbi_random_int(&shared, 0, spread));
}

static lb_status fill(void *context, unsigned worker, uint64_t job)
{
    (void)worker;
    const recipe *self = context;
    void *data = self->view->data;
    for (uint64_t i = job * JOB_ELEMENTS; i < self->count && i / JOB_ELEMENTS == job; i++) {
        double value = self->columns ? value_at(self, i % self->columns, i / self->columns)
                                     : value_at(self, i / self->length, i % self->length);
        if (self->view->type == LB_F64)
            ((double *)data)[i] = value;
        else if (self->view->type == LB_F32)
            ((float *)data)[i] = (float)value;
        else if (self->view->type == LB_F16)
            ((lb_f16 *)data)[i] = lb_f64_to_f16(value);
        else
            ((lb_bf16 *)data)[i] = lb_f64_to_bf16(value);
    }
    return LB_OK;
}

lb_status lbi_problem_seed(lbi_problem *problem, const lbi_reducer *op,
                           const lb_reduce_options *options, const uint64_t shape[3], uint64_t call)
{
    size_t kind = ORDINARY;
    if (options->kind)
        LBI_TRY(lbi_find_name("kind", lb_reduce_kind_at, options->kind, &kind));
    bool product = op->form == LBI_PRODUCT;
    if (!shape[0] || !shape[1] == product || !shape[2] == product)
        return lbi_fail(LB_ERROR_ARGUMENT, "the shape of %s is %s, with no zero", op->name,
                        product ? "MxKxN" : "one length");
    problem->op = op;
    problem->views.count = op->least;
    for (int i = 0; i < op->least; i++) {
        problem->tensors[i].type = options->type;
        problem->tensors[i].shape =
            product ? (lbi_shape){2, {shape[i], shape[i + 1]}} : (lbi_shape){1, {shape[0]}};
    }
    LBI_TRY(lbi_problem_lay_out(problem, options));
    for (int i = 0; i < op->least; i++) {
        recipe self = {
            .kind = kind,
            .seed = lbi_random_stream(options->seed, 2 * call + (uint64_t)i).state,
            .length = problem->terms,
            .count = lbi_problem_count(problem, i),
            .columns = i ? shape[2] : 0,
            .second = i,
            .view = &problem->views.at[i],
            .result_digits = lbi_fraction_of((lbi_encoding)problem->tensors[LBI_OUT].type) + 1,
        };
        uint64_t jobs = (self.count - 1) / JOB_ELEMENTS + 1;
        LBI_TRY(lbi_work_run(
            &(lbi_work){.jobs = jobs, .workers = jobs == 1, .run = fill, .context = &self}));
    }
    return LB_OK;
}
