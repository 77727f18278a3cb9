/* One check as the caller asks for it. */
#ifndef LBI_CHECK_REQUEST_H
#define LBI_CHECK_REQUEST_H

#include <lastbit/tools/check.h>

#include "sweep/judge.h"

typedef struct lbi_request {
    lb_kernel_options kernel;
    lb_check_options options;
    lbi_rules rules;
} lbi_request;

/* Whether the oracle is asked about every input. */
static inline bool lbi_measures_all(const lbi_request *request)
{
    return !request->options.digests && !request->options.against_accurate;
}

/* Copies the options, refuses those that make no sense, and finds the rules that they imply. */
lb_status lbi_request_read(lbi_request *request, const lb_device *device,
                           const lb_kernel_options *kernel, const lb_check_options *options);

#endif
