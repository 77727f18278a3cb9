/* What is the same for every runtime. */
#include "device/runtime.h"

#include <inttypes.h>

#include "base/error.h"

#define MOST_GROUPS INT32_MAX

uint64_t lbi_launch_groups(const lbi_launch *launch)
{
    return launch->threads / launch->group_size + (launch->threads % launch->group_size != 0);
}

lb_status lbi_check_launch(const lbi_launch *launch)
{
    if (!launch->group_size || lbi_launch_groups(launch) > MOST_GROUPS)
        return lbi_fail(LB_ERROR_ARGUMENT,
                        "%" PRIu64 " threads in groups of %u do not fit a launch", launch->threads,
                        launch->group_size);
    return LB_OK;
}

lb_status lbi_check_transfer(size_t bytes, size_t buffer_bytes)
{
    if (bytes > buffer_bytes)
        return lbi_fail(LB_ERROR_ARGUMENT, "%zu bytes do not fit a buffer of %zu", bytes,
                        buffer_bytes);
    return LB_OK;
}
