#include "apply/settings.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "shared/options.h"
#include "shared/output.h"

struct cli_settings cli_settings;

/* These leave the value alone if the text is NULL. They return false after reporting a bad one. */

static bool read_real(const char *option, const char *text, double least, double *value)
{
    char *end = NULL;
    *value = text ? strtod(text, &end) : *value;
    if (!text || (end != text && !*end && isfinite(*value) && *value >= least))
        return true;
    cli_complain("--%s needs a finite number%s, not '%s'", option,
                 least == 0 ? " that is not negative" : "", text);
    return false;
}

static bool read_integer(const char *option, const char *text, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = text ? strtoll(text, &end, 10) : *value;
    if (!text || (end != text && !*end && !errno))
        return true;
    cli_complain("--%s needs an integer, such as -100, not '%s'", option, text);
    return false;
}

static bool read_count(const char *option, const char *text, uint64_t *value)
{
    if (!text || cli_read_count(text, value))
        return true;
    cli_complain("--%s needs a whole number, such as 1000 or 2^20, not '%s'", option, text);
    return false;
}

static bool read_reduction(const char *text, lb_reduction *value)
{
    static const char *const names[] = {"mean", "sum", "none"};
    for (*value = LB_REDUCTION_MEAN; *value <= LB_REDUCTION_NONE; ++*value)
        if (!text || strcmp(text, names[*value]) == 0)
            return true;
    cli_complain("--reduction is mean, sum or none, not '%s'", text);
    return false;
}

cli_exit cli_read_settings(lb_reduce_options *request)
{
    static lb_loss_options loss = {.size = sizeof loss};
    static lb_attention_options attention = {.size = sizeof attention};
    const struct cli_settings *given = &cli_settings;
    request->eps_given = given->eps != NULL;
    request->places_given = given->size != NULL;
    loss.ignores = given->ignore_index;
    attention.has_scale = given->scale;
    attention.causal = given->causal;
    if (given->reduction || given->ignore_index || given->label_smoothing)
        request->loss = &loss;
    if (given->causal || given->first_query || given->scale || given->dropout || given->seed)
        request->attention = &attention;
    bool fine = read_real("eps", given->eps, 0, &request->eps) &&
                read_count("size", given->size, &request->places) &&
                read_reduction(given->reduction, &loss.reduction) &&
                read_integer("ignore-index", given->ignore_index, &loss.ignore_index) &&
                read_real("label-smoothing", given->label_smoothing, 0, &loss.label_smoothing) &&
                read_integer("first-query", given->first_query, &attention.first_query) &&
                read_real("scale", given->scale, -INFINITY, &attention.scale) &&
                read_real("dropout", given->dropout, 0, &attention.dropout) &&
                read_count("seed", given->seed, &attention.seed);
    return fine ? CLI_FINE : CLI_FAILED;
}
