/* lb_isolate: one child after another, until the work returns or a crash is to be reported. */
#include <math.h>

#include "base/error.h"
#include "base/sized.h"
#include "isolate/search.h"

static lb_status supervise(const lbi_parent *parent, const lb_isolate_options *options,
                           lb_isolate_result *result)
{
    double timeout = options->timeout > 0 ? options->timeout : LB_DEFAULT_TIMEOUT;
    const lbi_errand errand = {options->work, options->user, timeout, timeout, INFINITY};
    for (size_t crashes = 1;; crashes++) {
        lb_crash end;
        lb_status status = lbi_child_run(parent, &errand, &end);
        result->outcome = parent->board->outcome;
        if (status != LB_OK || end.kind == LB_CRASH_NONE)
            return status;
        lbi_suspect *blamed = NULL;
        status = lbi_search(parent, timeout, &end, &blamed);
        if (status != LB_OK)
            return status;
        if (!blamed && end.kind == LB_CRASH_SIGNAL && end.code == SIGPIPE)
            return lbi_fail(LB_ERROR_FILE, "cannot write the output: its reader has gone");
        if (!blamed)
            return lbi_fail(LB_ERROR_DEVICE,
                            "the child process ended between calls of the implementation, which "
                            "may have damaged its memory or left a thread running: %s",
                            end.cause);
        /* Work that runs a kernel outside a checklist would meet the same crash for ever. */
        if (!options->keep_going || crashes > parent->board->suspect_count) {
            result->crash = blamed->crash;
            return LB_OK;
        }
        parent->board->restarted = true;
    }
}

lb_status lb_isolate(const lb_isolate_options *options, lb_isolate_result *result)
{
    lb_isolate_options ours;
    lb_isolate_result found = {0};
    lb_status status = lbi_sized_write(result, &found, sizeof found, "lb_isolate_result");
    if (status == LB_OK)
        status = lbi_sized_read(&ours, sizeof ours, options, "lb_isolate_options");
    if (status != LB_OK)
        return status;
    if (!ours.work || !(ours.timeout >= 0))
        return lbi_fail(LB_ERROR_ARGUMENT, "isolation needs work, and a positive timeout");
    lbi_parent parent;
    status = lbi_parent_open(&parent, ours.fork);
    if (status != LB_OK)
        return status;
    status = supervise(&parent, &ours, &found);
    found.interrupt = lbi_parent_close(&parent);
    (void)lbi_sized_write(result, &found, sizeof found, "lb_isolate_result");
    return status;
}
