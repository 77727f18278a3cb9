/* The benchmark on the CPU: one core, with everything in cache. */
#include <float.h>
#include <math.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include <lastbit/lastbit.h>

#include "base/catalog.h"
#include "base/clock.h"
#include "base/error.h"
#include "bench/bench.h"
#include "bench/hard.h"
#include "bench/peers.h"
#include "bench/race.h"
#include "bench/report.h"
#include "device/cpu/host.h"
#include "device/kernel.h"
#include "oracle/doubles.h"
#include "oracle/oracle.h"

#define ELEMENTS 4096
/* Many short turns: most then fit between two interruptions by the scheduler. */
#define SAMPLE_SECONDS 2e-4
/* Far above any peer's documented error, and far below that of a wrong function. */
#define TOLERANCE 1e-5

/* Arrays of the type under test lie end to end in these, as they would for any size of number. */
typedef struct workspace {
    alignas(64) double ordinary[3 * ELEMENTS];
    double special[3 * ELEMENTS];
    double out[ELEMENTS];
    /* The ordinary operands as floats, and room for a peer's results. */
    float wide[3][ELEMENTS];
    float wide_out[ELEMENTS];
    float expected[ELEMENTS];
} workspace;

/* A kernel, or else a function and the loop that calls it. */
typedef struct contender {
    lb_kernel *kernel;
    lbi_any_function function;
    lbi_peer_loop loop;
    lbi_array_fn widen, narrow; /* around an f32 function, for a 16-bit type */
    int arity;
    const void *operands[3];
    workspace *space;
} contender;

/* One operation's race. */
typedef struct heat {
    const lbi_bench *bench;
    const lb_op *op;
    workspace *space;
    const char *workload;
    lbi_race race;
    contender contenders[LBI_MOST_ENTRANTS];
} heat;

static void loop_in_f32(const contender *self)
{
    workspace *space = self->space;
    const void *wide[] = {space->wide[0], space->wide[1], space->wide[2]};
    self->loop(self->function, self->arity, ELEMENTS, wide, space->wide_out);
}

static lb_status pass(const contender *self)
{
    workspace *space = self->space;
    if (self->kernel)
        return lb_kernel_run_operands(self->kernel, ELEMENTS, self->operands, space->out);
    if (!self->widen) {
        self->loop(self->function, self->arity, ELEMENTS, self->operands, space->out);
        return LB_OK;
    }
    for (int k = 0; k < self->arity; k++)
        self->widen(ELEMENTS, self->operands[k], NULL, NULL, space->wide[k]);
    loop_in_f32(self);
    self->narrow(ELEMENTS, space->wide_out, NULL, NULL, space->out);
    return LB_OK;
}

static lb_status time_passes(const void *context, unsigned passes, double *seconds)
{
    const contender *self = context;
    /* Once for all the passes, so that none of them pays for it. */
    lbi_suspect *suspect = self->kernel ? self->kernel->suspect : NULL;
    lbi_watch_enter(suspect, LB_WHILE_RUNNING, ELEMENTS, self->operands);
    lb_status status = pass(context);
    double start = lbi_seconds();
    for (unsigned i = 0; i < passes && status == LB_OK; i++)
        status = pass(context);
    *seconds = (lbi_seconds() - start) / passes;
    lbi_watch_leave(suspect);
    return status;
}

/* NULL between a type and itself. */
static lbi_array_fn conversion(lb_type from, lb_type to)
{
    return from == to ? NULL : lbi_host_array(lb_conversion_at(to), from, LB_EXACT);
}

static void convert_operands(lb_type from, const void *operands, lb_type to, void *out)
{
    if (from == to)
        memcpy(out, operands, lb_type_size(to) * 3 * ELEMENTS);
    else
        conversion(from, to)((size_t)3 * ELEMENTS, operands, NULL, NULL, out);
}

static void fill(const heat *self, bool special, void *operands)
{
    lb_type type = self->bench->options.type;
    workspace *space = self->space;
    lbi_bench_plan plan = lbi_bench_plan_for(&self->bench->options, self->op);
    plan.special = special;
    for (size_t i = 0; i < ELEMENTS; i++) {
        lbi_bench_input input = lbi_bench_input_at(&plan, i);
        for (size_t k = 0; k < 3; k++) {
            space->wide[k][i] = input.at[k].start;
            if (type == LB_F64)
                ((double *)operands)[k * ELEMENTS + i] = LBI_BENCH_FINE(double, input.at[k]);
        }
    }
    if (type == LB_F64)
        return;
    convert_operands(LB_F32, space->wide, type, operands);
    convert_operands(type, operands, LB_F32, space->wide);
}

static void enter(heat *self, const char *name, contender who, const void *operands, lb_type type)
{
    who.arity = self->op->arity;
    who.space = self->space;
    for (size_t k = 0; k < 3; k++)
        who.operands[k] = (const char *)operands + k * ELEMENTS * lb_type_size(type);
    size_t place = self->race.count++;
    self->contenders[place] = who;
    self->race.entrants[place] =
        (lbi_entrant){lbi_bench_row_for(self->bench, self->op, self->workload, name, ELEMENTS),
                      operands == self->space->special, &self->contenders[place]};
}

static bool agrees(double theirs, double ours)
{
    return isfinite(ours) ? fabs(theirs - ours) <= TOLERANCE * fabs(ours) + FLT_MIN
                          : !isfinite(theirs);
}

static size_t count_agreeing_floats(const lb_op *op, const contender *who)
{
    workspace *space = who->space;
    lbi_host_array(op, LB_F32, LB_EXACT)(ELEMENTS, space->wide[0], space->wide[1], space->wide[2],
                                         space->expected);
    for (size_t i = 0; i < ELEMENTS; i++)
        space->wide_out[i] = FLT_MAX;
    loop_in_f32(who);
    size_t agreeing = 0;
    for (size_t i = 0; i < ELEMENTS; i++)
        agreeing += agrees(space->wide_out[i], space->expected[i]);
    return agreeing;
}

/* By the oracle, since lastbit may lack the operation. */
static size_t count_agreeing_doubles(const lb_op *op, const contender *who)
{
    workspace *space = who->space;
    const double *x = space->ordinary, *y = x + ELEMENTS, *z = y + ELEMENTS;
    for (size_t i = 0; i < ELEMENTS; i++)
        space->out[i] = DBL_MAX;
    who->loop(who->function, who->arity, ELEMENTS, (const void *[]){x, y, z}, space->out);
    lbi_question question = lbi_question_of(op, LB_F64);
    size_t agreeing = 0;
    for (size_t i = 0; i < ELEMENTS; i++) {
        lbi_operands operands = {lbi_bits_of_double(x[i]), lbi_bits_of_double(y[i]),
                                 lbi_bits_of_double(z[i])};
        agreeing += agrees(space->out[i], lbi_double_of_bits(lbi_oracle(question, operands)));
    }
    return agreeing;
}

/* Peers differ outside the finite results, and SLEEF far out in sin's domain, so one disagreement
 * is no sign of a wrong call. A wrong name or vector width spoils half of the results or more. */
static bool is_sane(const lb_op *op, const contender *who, bool doubles)
{
    return (doubles ? count_agreeing_doubles : count_agreeing_floats)(op, who) >=
           ELEMENTS - ELEMENTS / 16;
}

static void enter_peer(heat *self, const lbi_peer *peer)
{
    lb_bench_report *report = self->bench->report;
    lb_type type = self->bench->options.type;
    lb_type theirs = peer->doubles ? LB_F64 : LB_F32;
    contender who = {.function = lbi_peer_function(peer, self->op, report),
                     .loop = peer->loop,
                     .widen = conversion(type, theirs),
                     .narrow = conversion(theirs, type),
                     .arity = self->op->arity,
                     .space = self->space};
    if (who.function && is_sane(self->op, &who, peer->doubles))
        enter(self, peer->name, who, self->space->ordinary, type);
    else if (who.function)
        lbi_bench_note(report, "%s's %s gives wrong results here, so it is left out", peer->name,
                       self->op->name);
}

/* Its function is NULL if lastbit has no scalar call of the operation. */
static contender scalar_calls(const heat *self)
{
    const lb_bench_options *options = &self->bench->options;
    if (self->op->converts || !lb_op_function_name(self->op, options->type, options->mode))
        return (contender){0};
    return (contender){.function = lbi_host_scalar(self->op, options->type, options->mode),
                       .loop = lbi_scalar_loop(options->type)};
}

static lb_status race_scalars(heat *self, const lbi_peer *libm)
{
    contender ours = scalar_calls(self);
    if (!ours.function || strcmp(lbi_bench_subject_name(self->bench), "lastbit") != 0)
        return LB_OK;
    self->workload = "scalar";
    self->race.count = 0;
    enter(self, "lastbit", ours, self->space->ordinary, self->bench->options.type);
    enter_peer(self, libm);
    return lbi_race_run(&self->race, self->bench->report);
}

/* `in_f32` is NULL, or lastbit's f32 function. */
static lb_status race(heat *self, lb_kernel *subject, lb_kernel *in_f32, const lbi_peer *peers)
{
    const lb_bench_options *options = &self->bench->options;
    const char *name = lbi_bench_subject_name(self->bench);
    workspace *space = self->space;
    lb_type type = options->type;
    bool hard = lbi_bench_wants(self->bench, "hard");
    self->workload = hard ? "hard" : "in_cache";
    lb_status status = LB_OK;
    if (hard)
        status = lbi_bench_hard_inputs(options, self->op, ELEMENTS, space->ordinary,
                                       space->ordinary + ELEMENTS);
    if (status != LB_OK)
        return status;
    enter(self, name, (contender){.kernel = subject}, space->ordinary, type);
    if (in_f32)
        enter(self, "lastbit_f32", (contender){.kernel = in_f32}, space->wide, LB_F32);
    for (size_t i = 0; i < LBI_PEER_COUNT; i++)
        enter_peer(self, &peers[i]);
    contender scalar = scalar_calls(self);
    if (scalar.function)
        enter(self, "lastbit_scalar", scalar, space->ordinary, type);
    if (!options->skip_special)
        enter(self, name, (contender){.kernel = subject}, space->special, type);
    return lbi_race_run(&self->race, self->bench->report);
}

static lb_status run_heat(const lbi_bench *bench, const lb_op *op, const lbi_peer *peers,
                          workspace *space)
{
    heat self = {
        .bench = bench,
        .op = op,
        .space = space,
        .race = {.time = time_passes, .sample_seconds = SAMPLE_SECONDS, .rounds = LBI_MOST_ROUNDS}};
    lb_kernel_options options = lbi_bench_subject(bench, op);
    lb_kernel_options wide = {.size = sizeof wide, .op = op, .mode = options.mode};
    lb_kernel *subject = NULL, *in_f32 = NULL;
    lb_status status = lb_kernel_create(bench->device, &options, &subject);
    if (status == LB_OK && lb_type_size(options.type) == 2 && !op->converts)
        status = lb_kernel_create(bench->device, &wide, &in_f32);
    fill(&self, true, space->special);
    fill(&self, false, space->ordinary);
    if (status == LB_OK && (lbi_bench_wants(bench, "in_cache") || lbi_bench_wants(bench, "hard")))
        status = race(&self, subject, in_f32, peers);
    if (status == LB_OK && lbi_bench_wants(bench, "scalar"))
        status = race_scalars(&self, &peers[LBI_PEER_LIBM]);
    lb_kernel_destroy(in_f32);
    lb_kernel_destroy(subject);
    return status;
}

lb_status lbi_bench_cpu(const lbi_bench *bench)
{
    workspace *space = aligned_alloc(alignof(workspace), sizeof *space);
    if (!space)
        return lbi_out_of_memory();
    lbi_peer peers[LBI_PEER_COUNT];
    lbi_peers_open(peers, lb_cpu_path(), bench->options.type == LB_F64, bench->report);
    lb_status status = LB_OK;
    for (size_t i = 0; i < bench->options.op_count && status == LB_OK; i++) {
        if (!lbi_bench_skips(bench, bench->options.ops[i]))
            status = run_heat(bench, bench->options.ops[i], peers, space);
        if (status == LB_OK)
            status = lbi_bench_progress(bench, i + 1, bench->options.op_count);
    }
    lbi_peers_close(peers);
    free(space);
    return status;
}
