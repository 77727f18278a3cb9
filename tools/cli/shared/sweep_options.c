#include "shared/sweep_options.h"

#include "shared/output.h"

cli_exit cli_sweep_select(const cli_sweep *sweep, const cli_ops *ops, lb_type type,
                          lb_selection **selection)
{
    if (sweep->samples == 0)
        return cli_fail("--samples must be at least 1");
    lb_selection_options options = {.size = sizeof options,
                                    .ops = ops->at,
                                    .op_count = ops->count,
                                    .type = type,
                                    .samples = sweep->samples == CLI_NOT_GIVEN ? 0 : sweep->samples,
                                    .seed = sweep->seed,
                                    .range = sweep->range,
                                    .blocks = sweep->blocks,
                                    .inputs = sweep->inputs,
                                    .exhaustive = sweep->exhaustive,
                                    .digests = sweep->digests};
    return cli_report(lb_selection_create(&options, selection));
}
