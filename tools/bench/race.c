#include "bench/race.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "bench/report.h"

#define MOST_PASSES 4096
/* A slow race stops early, after this much timed work and this many rounds. */
#define PATIENCE_SECONDS 0.25
#define FEWEST_ROUNDS 3

typedef struct samples {
    unsigned rounds;
    unsigned passes[LBI_MOST_ENTRANTS];
    double seconds[LBI_MOST_ENTRANTS][LBI_MOST_ROUNDS];
} samples;

/* Also finds how many passes fill a turn. */
static lb_status warm_up(const lbi_race *race, samples *taken)
{
    for (size_t i = 0; i < race->count; i++) {
        double seconds = 0;
        lb_status status = race->time(race->entrants[i].context, 1, &seconds);
        if (status != LB_OK)
            return status;
        bool measurable = seconds * MOST_PASSES > race->sample_seconds;
        taken->passes[i] =
            measurable ? (unsigned)ceil(race->sample_seconds / seconds) : MOST_PASSES;
    }
    return LB_OK;
}

/* Each round starts with another entrant. */
static lb_status take_turns(const lbi_race *race, samples *taken)
{
    double spent = 0;
    unsigned round = 0;
    for (; round < race->rounds && (round < FEWEST_ROUNDS || spent < PATIENCE_SECONDS); round++)
        for (size_t turn = 0; turn < race->count; turn++) {
            size_t i = (turn + round) % race->count;
            double *seconds = &taken->seconds[i][round];
            lb_status status = race->time(race->entrants[i].context, taken->passes[i], seconds);
            if (status != LB_OK)
                return status;
            spent += *seconds * taken->passes[i];
        }
    taken->rounds = round;
    return LB_OK;
}

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(const double *sorted, unsigned count)
{
    return (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
}

static lb_status add_row(const lbi_race *race, const samples *sorted, size_t i,
                         lb_bench_report *report)
{
    const lbi_entrant *entrant = &race->entrants[i];
    const double *seconds = sorted->seconds[i];
    unsigned rounds = sorted->rounds;
    double own = median(seconds, rounds);
    double subject = median(sorted->seconds[0], rounds);
    if (!(own > 0))
        return lbi_fail(LB_ERROR_DEVICE, "the clock is too coarse to time %s; use another machine",
                        entrant->row.contender);
    lb_bench_row row = entrant->row;
    if (entrant->special)
        row.inputs = "special";
    row.ns_per_element = own * 1e9 / (double)row.elements;
    row.gb_per_second = race->bytes_per_element / row.ns_per_element;
    row.time_ratio = entrant->special ? own / subject : subject / own;
    row.spread = (seconds[rounds - 1 - rounds / 4] - seconds[rounds / 4]) / own;
    return lbi_bench_add_row(report, &row);
}

lb_status lbi_race_run(const lbi_race *race, lb_bench_report *report)
{
    samples taken = {0};
    lb_status status = warm_up(race, &taken);
    if (status == LB_OK)
        status = take_turns(race, &taken);
    for (size_t i = 0; i < race->count && status == LB_OK; i++) {
        qsort(taken.seconds[i], taken.rounds, sizeof(double), ascending);
        status = add_row(race, &taken, i, report);
    }
    return status;
}
