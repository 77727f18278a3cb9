/* Timing several contenders fairly: in turns, so that a change of clock or load meets them all. */
#ifndef LBI_BENCH_RACE_H
#define LBI_BENCH_RACE_H

#include <stdbool.h>

#include <lastbit/tools/bench.h>

#define LBI_MOST_ENTRANTS 8
#define LBI_MOST_ROUNDS 101

typedef struct lbi_entrant {
    lb_bench_row row; /* its names, `elements` and resources; the race adds the figures */
    bool special;     /* the subject again, on special inputs */
    const void *context;
} lbi_entrant;

typedef struct lbi_race {
    /* Makes one untimed pass and then `passes` more, and gives the mean time of those. */
    lb_status (*time)(const void *context, unsigned passes, double *seconds);
    double sample_seconds; /* how long one turn should last */
    unsigned rounds;
    unsigned bytes_per_element; /* zero unless the workload streams */
    size_t count;
    lbi_entrant entrants[LBI_MOST_ENTRANTS]; /* the first is the subject on ordinary inputs */
} lbi_race;

/* Adds a row to the report for each entrant. */
lb_status lbi_race_run(const lbi_race *race, lb_bench_report *report);

#endif
