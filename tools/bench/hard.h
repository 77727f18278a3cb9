/* The inputs of the hard workload: doubles in the ordinary ranges whose results are so near a tie
 * that only an accurate pass can round them. */
#ifndef LBI_BENCH_HARD_H
#define LBI_BENCH_HARD_H

#include "bench/bench.h"

/* Each is within 2^-LBI_BENCH_CLOSENESS ULP of a tie. */
#define LBI_BENCH_HARD_CASES 64
#define LBI_BENCH_CLOSENESS 22

/* Fills `count` elements of x and of y, in a random order of the cases. */
lb_status lbi_bench_hard_inputs(const lb_bench_options *options, const lb_op *op, size_t count,
                                double *x, double *y);

#endif
