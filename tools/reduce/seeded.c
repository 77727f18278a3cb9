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
    uint64_t columns; /* where the terms run down them; otherwise 0 */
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

static lb_status check_shape(const lbi_reducer *op, const uint64_t shape[3])
{
    const char *names = lb_reduce_shape_of(op->name);
    int sizes = 1;
    for (const char *at = names; *at; at++)
        sizes += *at == 'x';
    for (int i = 0; i < 3; i++)
        if (!shape[i] == (i < sizes))
            return lbi_fail(LB_ERROR_ARGUMENT, "the shape of %s is %s, with no zero", op->name,
                            names);
    return LB_OK;
}

static lbi_shape shape_of(const lbi_reducer *op, const uint64_t shape[3], int operand)
{
    if (op->form == LBI_SUMS || lbi_holds_indices(op, operand))
        return (lbi_shape){1, {shape[0]}};
    if (op->form == LBI_ATTENTION)
        return (lbi_shape){3, {shape[0], shape[1], shape[2]}};
    return (lbi_shape){2, {shape[operand], shape[operand + 1]}};
}

/* A term and its mirror image have the same index. */
static void seed_indices(const lbi_problem *problem, uint64_t seed, uint64_t places)
{
    int64_t *indices = problem->views.at[1].data;
    uint64_t count = lbi_problem_count(problem, 1);
    for (uint64_t i = 0; 2 * i < count; i++)
        indices[i] = indices[count - 1 - i] = (int64_t)(lbi_random_stream(seed, i).state % places);
}

static lb_status seed_values(const lbi_problem *problem, size_t kind, uint64_t seed, int operand)
{
    const lbi_shape *shape = &problem->tensors[operand].shape;
    lbi_form form = problem->op->form;
    bool down = form == LBI_BY_INDEX || (form == LBI_PRODUCT && operand);
    recipe self = {
        .kind = kind,
        .seed = seed,
        .length = shape->extent[down ? 0 : shape->rank - 1],
        .count = lbi_problem_count(problem, operand),
        .columns = down ? shape->extent[1] : 0,
        .second = operand,
        .view = &problem->views.at[operand],
        .result_digits = lbi_fraction_of((lbi_encoding)problem->tensors[LBI_OUT].type) + 1,
    };
    uint64_t jobs = (self.count - 1) / JOB_ELEMENTS + 1;
    return lbi_work_run(
        &(lbi_work){.jobs = jobs, .workers = jobs == 1, .run = fill, .context = &self});
}

lb_status lbi_problem_seed(lbi_problem *problem, const lbi_reducer *op,
                           const lb_reduce_options *options, const uint64_t shape[3], uint64_t call)
{
    size_t kind = ORDINARY;
    if (options->kind)
        LBI_TRY(lbi_find_name("kind", lb_reduce_kind_at, options->kind, &kind));
    LBI_TRY(check_shape(op, shape));
    problem->op = op;
    problem->views.count = op->least;
    for (int i = 0; i < op->least; i++)
        problem->tensors[i] =
            (lbi_tensor){.type = lbi_holds_indices(op, i) ? LB_F64 : options->type,
                         .shape = shape_of(op, shape, i)};
    lb_reduce_options sized = *options;
    sized.places = shape[2];
    sized.places_given = true;
    LBI_TRY(lbi_problem_lay_out(problem, &sized));
    for (int i = 0; i < op->least; i++) {
        uint64_t seed = lbi_random_stream(options->seed, 2 * call + (uint64_t)i).state;
        if (lbi_holds_indices(op, i))
            seed_indices(problem, seed, shape[op->form == LBI_LOSS ? 1 : 2]);
        else
            LBI_TRY(seed_values(problem, kind, seed, i));
    }
    return LB_OK;
}
