#include "shared/sweep_options.h"

#include "shared/output.h"

cli_exit cli_sweep_select(lb_selection_options sweep, const cli_ops *ops, lb_type type,
                          lb_selection **selection)
{
    if (sweep.samples == 0)
        return cli_fail("--samples must be at least 1");
    sweep.size = sizeof sweep;
    sweep.ops = ops->at;
    sweep.op_count = ops->count;
    sweep.type = type;
    sweep.samples = sweep.samples == CLI_NOT_GIVEN ? 0 : sweep.samples;
    return cli_report(lb_selection_create(&sweep, selection));
}
