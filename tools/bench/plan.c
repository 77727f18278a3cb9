/* Choosing an operation's inputs. */
#include <math.h>

#include "base/catalog.h"
#include "bench/bench.h"
#include "device/cpu/host.h"
#include "oracle/doubles.h"

/* An operation saturates if doubling a huge operand no longer changes its result. */
static bool saturates(const lb_op *op)
{
    if (op->converts)
        return false;
    const float bases[] = {LBI_BENCH_BASE, LBI_BENCH_BASE};
    const float huge[] = {LBI_BENCH_SATURATING, 2 * LBI_BENCH_SATURATING};
    float results[2];
    lbi_host_array(op, LB_F32, LB_EXACT)(2, op->arity == 2 ? bases : huge, huge, huge, results);
    return results[0] == results[1];
}

/* The least number of a 16-bit type above a finite `limit`, which may be infinity. Positive
 * numbers are in the order of their bits. */
static float next_above(lbi_encoding type, float limit)
{
    unsigned size = 0;
    for (unsigned bit = 0x4000; bit; bit >>= 1) {
        double tried = lbi_value_of(type, size | bit);
        if (limit < 0 ? tried < -limit : tried <= limit)
            size |= bit;
    }
    return (float)(limit < 0 ? -lbi_value_of(type, size) : lbi_value_of(type, size + 1));
}

lbi_bench_plan lbi_bench_plan_for(const lb_bench_options *options, const lb_op *op)
{
    lbi_bench_plan plan = {
        .seed = options->seed, .edges = {0, 1, -INFINITY}, .arity = (unsigned)op->arity};
    if (saturates(op))
        plan.saturating = options->type == LB_F64 ? LBI_BENCH_SATURATING_64 : LBI_BENCH_SATURATING;
    for (int k = 0; k < op->arity; k++) {
        bool given = k == 0 && options->x_low < options->x_high;
        plan.low[k] = (float)(given ? options->x_low : op->ordinary[k][0]);
        plan.high[k] = (float)(given ? options->x_high : op->ordinary[k][1]);
        if (lb_type_size(options->type) == 2) {
            plan.low[k] = next_above((lbi_encoding)options->type, plan.low[k]);
            plan.high[k] = -next_above((lbi_encoding)options->type, -plan.high[k]);
        }
    }
    return plan;
}
