#include <fenv.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/workers.h"
#include "device/kernel.h"
#include "sweep/batch.h"

/* The CPU's batch stays in its cache. Another device's, or a callback's, must pay for the journey.
 */
#define CPU_BATCH (1U << 14)
#define REMOTE_BATCH (1U << 19)
/* Where MPFR judges every input, this is 10 ms of work or more. */
#define MPFR_BATCH (1U << 12)
/* Three operands, the results and the references. */
#define ARRAYS 5

typedef struct score {
    lbi_tally tally;
    uint64_t digests[LBI_BLOCKS];
} score;

typedef struct host_sweep {
    const lbi_sweep *sweep;
    uint32_t full_batch;
    size_t array_size;
    char *memory;  /* for each worker: the ARRAYS of one batch */
    score *scores; /* for each worker */
} host_sweep;

static lb_status run_batch(void *context, unsigned worker, uint64_t job)
{
    const host_sweep *host = context;
    const lbi_sweep *sweep = host->sweep;
    const lbi_trial *trial = sweep->trial;
    size_t size = host->array_size;
    char *arrays = host->memory + size * ARRAYS * worker;
    uint64_t first = job * host->full_batch;
    lbi_batch batch = {.first = sweep->start + first,
                       .count = lbi_sweep_batch(sweep, first, host->full_batch),
                       .operands = {arrays, arrays + size, arrays + 2 * size},
                       .results = arrays + 3 * size,
                       .references = arrays + 4 * size};

    const void *const *operands = (const void *const *)batch.operands;
    lb_status status = lbi_batch_make(sweep, &batch);
    if (status == LB_OK)
        status = lb_kernel_run_operands(trial->kernel, batch.count, operands, batch.results);
    /* The code under test may have changed the modes, and the filter needs the default ones. */
    fesetenv(FE_DFL_ENV);
    if (status == LB_OK && trial->reference)
        status = lb_kernel_run_operands(trial->reference, batch.count, operands, batch.references);
    if (status != LB_OK)
        return status;
    if (trial->score)
        trial->score(sweep->trial, &batch);
    else if (sweep->tally)
        lbi_batch_judge(&trial->rules, &batch, &host->scores[worker].tally, sweep->peaks);
    else
        lbi_batch_digest(sweep, &batch, host->scores[worker].digests);
    return LB_OK;
}

static int report_batches(void *user, uint64_t done, uint64_t total)
{
    const host_sweep *host = user;
    return lbi_sweep_progress(host->sweep,
                              done < total ? done * host->full_batch : host->sweep->plan->count);
}

static void collect(const lbi_sweep *sweep, const score *worker)
{
    if (sweep->tally)
        lbi_tally_merge(sweep->tally, &worker->tally);
    else
        for (uint32_t lane = 0; lane < sweep->plan->width; lane++)
            sweep->digests[lane] += worker->digests[lane];
}

static uint32_t batch_size(const lbi_trial *trial)
{
    if (lbi_needs_mpfr_for_all(&trial->rules))
        return MPFR_BATCH;
    return trial->device->kind == LBI_DEVICE_CPU && !trial->kernel->callback ? CPU_BATCH
                                                                             : REMOTE_BATCH;
}

lb_status lbi_sweep_on_host(const lbi_sweep *sweep)
{
    unsigned workers = lbi_core_count();
    host_sweep host = {.sweep = sweep};
    host.full_batch = lbi_sweep_whole_rows(sweep, batch_size(sweep->trial));
    host.array_size =
        lbi_sweep_batch(sweep, 0, host.full_batch) * lbi_kernel_widest(sweep->trial->kernel);
    host.array_size += -host.array_size % sizeof(uint64_t);
    host.memory = calloc((size_t)ARRAYS * workers, host.array_size);
    host.scores = calloc(workers, sizeof *host.scores);
    lbi_work work = {.jobs = (sweep->plan->count + host.full_batch - 1) / host.full_batch,
                     .workers = workers,
                     .run = run_batch,
                     .context = &host,
                     .progress = report_batches,
                     .progress_user = &host};
    lb_status status = host.memory && host.scores ? lbi_work_run(&work) : lbi_out_of_memory();
    for (unsigned i = 0; status == LB_OK && i < workers; i++)
        collect(sweep, &host.scores[i]);
    free(host.memory);
    free(host.scores);
    return status;
}
