/* The code that the benchmark runs on an accelerator. */
#ifndef LBI_BENCH_MODULES_H
#define LBI_BENCH_MODULES_H

#include "bench/bench.h"
#include "device/runtime.h"

/* In fast mode the native function also runs under the compiler's fast-math flag. */
typedef enum lbi_bench_role {
    LBI_ROLE_SUBJECT,
    LBI_ROLE_NATIVE,
    LBI_ROLE_FAST_MATH,
    LBI_ROLES
} lbi_bench_role;

/* Each contender is a module of its own, so that flags reach only the subject. All but `fill` hold
 * the kernels of sources/timed.inc. One that the run does not need is NULL. */
typedef struct lbi_bench_modules {
    lbi_module *fill;
    lbi_module *copies[3];         /* by arity, less one: the same memory traffic with no math */
    lbi_module *(*ops)[LBI_ROLES]; /* by the operation's place in the options */
} lbi_bench_modules;

/* Builds on all cores, as the first half of the progress. Unload whatever the status. */
lb_status lbi_bench_modules_build(const lbi_bench *bench, lbi_bench_modules *modules);
void lbi_bench_modules_unload(const lbi_bench *bench, lbi_bench_modules *modules);

#endif
