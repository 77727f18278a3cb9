/* Carried sums on the CPU. */
#include <lastbit/kernel/reduce/carry.h>

#include "../backend.h"
#include "../threads.h"

#define TERM_NANOSECONDS 4

static void add_terms(void *carry, unsigned worker, int64_t job)
{
    (void)worker;
    lbi_carry_one(carry, job);
}

lb_status lbi_cpu_carry(const lb_context *context, const lbi_carry *carry)
{
    (void)context;
    int64_t sums = carry->rows * carry->columns;
    lbi_parallel(sums, lbi_workers_for(sums * carry->terms * TERM_NANOSECONDS), add_terms,
                 (void *)carry);
    return LB_OK;
}
