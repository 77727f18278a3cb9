/* A platform's function beside the bound that its documents give. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "report/check/entry.h"

bool lbi_entry_is_native(const lbi_entry *check)
{
    return !check->kernel.callback && check->kernel.impl &&
           strcmp(check->kernel.impl, "native") == 0;
}

static lb_platform platform_of(const char *device)
{
    if (strncmp(device, "cuda", 4) == 0)
        return LB_PLATFORM_NVIDIA;
    return strncmp(device, "opencl", 6) == 0 ? LB_PLATFORM_OPENCL : LB_PLATFORM_LIBM;
}

static bool exceeds(const lb_check_result *result, const lb_table_entry *bound)
{
    double steps = fmax((double)result->max_steps, result->not_finite_steps);
    /* A tie that went the wrong way is only half a ULP off, yet not correctly rounded. */
    if (bound->ulp_from == LB_ULP_FROM_ROUNDED || (bound->ulp <= 0.5 && steps > 0))
        return steps > bound->ulp;
    return fmax(result->max_ulp, result->not_finite_steps - 0.5) > bound->ulp;
}

/* In 16 bits `native` widens to f32, and so is not the function that the table has. */
lb_status lbi_entry_find_bound(lbi_entry *check)
{
    const lb_kernel_options *kernel = &check->kernel;
    if (!lbi_entry_is_native(check) || !check->result.measured || lb_type_size(kernel->type) == 2 ||
        lb_op_result_type(kernel->op, kernel->type) != kernel->type)
        return LB_OK;
    lb_table_options options = {
        .size = sizeof options, .types = 1U << kernel->type, .modes = 1U << LB_VENDOR};
    lb_table *table = NULL;
    lb_status status = lb_table_create(&options, &table);
    lbi_documented *found = &check->documented;
    for (size_t i = 0; status == LB_OK && !*found->text && i < lb_table_entry_count(table); i++) {
        lb_table_entry entry = {.size = sizeof entry};
        status = lb_table_entry_at(table, i, &entry);
        if (status != LB_OK || entry.platform != platform_of(check->result.origin.device) ||
            entry.ulp_from == LB_ULP_FROM_NONE || strcmp(entry.op, lb_op_name(kernel->op)) != 0)
            continue;
        *found = (lbi_documented){
            .ulp = entry.ulp, .from = entry.ulp_from, .exceeded = exceeds(&check->result, &entry)};
        snprintf(found->text, sizeof found->text, "%s", entry.bound);
    }
    lb_table_destroy(table);
    return status;
}
