/* A check's findings as text. */
#include <inttypes.h>
#include <stdio.h>

#include "report/check/entry.h"
#include "report/parts/code.h"
#include "report/parts/text.h"

static lb_type result_type(const lbi_entry *check)
{
    return lb_op_result_type(check->kernel.op, check->kernel.type);
}

/* Ends the line. */
static void print_case(FILE *out, const lbi_entry *check, const char *lead,
                       const lb_check_case *tried, uint64_t z)
{
    fputs(lead, out);
    lbi_print_operands(out, check->kernel.op, check->kernel.type,
                       (uint64_t[]){tried->x, tried->y, z});
    fprintf(out, "\n");
    if (tried->result == tried->expected)
        return;
    fprintf(out, LBI_LABEL, "");
    lbi_print_value(out, result_type(check), "got ", tried->result);
    lbi_print_value(out, result_type(check), ", expected ", tried->expected);
    fprintf(out, "\n");
}

static void print_faults(FILE *out, const lbi_entry *check, const char *label,
                         const lb_check_faults *faults, uint64_t z)
{
    lbi_print_count(out, label, faults->count);
    if (faults->count)
        print_case(out, check, ", first at ", &faults->first, z);
    else
        fprintf(out, "\n");
}

static void print_promise(FILE *out, const lbi_entry *check)
{
    static const char *const promises[] = {
        [LB_EXACT] = "correct rounding: fast mode is exact here",
        [LB_VENDOR] = "the bits of the platform's function, built apart with strict flags",
        [LB_FAST] = "the documented bound, on its domain"};
    const lb_check_result *result = &check->result;
    fprintf(out, LBI_LABEL "%s\n", "judged by", promises[result->judged_as]);
    if (result->judged_as != LB_FAST)
        return;
    lbi_print_count(out, "outside the domain", result->outside_domain);
    fprintf(out, "\n");
    if (result->bound_used < 0)
        return;
    fprintf(out, LBI_LABEL "%.6g", "most of the bound", result->bound_used);
    print_case(out, check, " at ", &result->bound_case, result->z.bound);
    fprintf(out, LBI_LABEL "%.6g\n", "largest distance", result->max_absolute);
}

static void print_heading(FILE *out, const lbi_entry *check)
{
    const lb_kernel_options *kernel = &check->kernel;
    const char *otherwise = lbi_entry_is_void(check) ? "NOTHING JUDGED" : "FAIL";
    fprintf(out, "%s: %s %s", check->result.passed ? "PASS" : otherwise, lb_op_name(kernel->op),
            lb_type_name(kernel->type));
    if (kernel->mode != LB_EXACT)
        fprintf(out, " %s", lb_mode_name(kernel->mode));
    fprintf(out, ", %s", lbi_impl_name(kernel));
    if (kernel->flags)
        fprintf(out, ", with %s", kernel->flags);
    fprintf(out, ", on %s (%s)", check->result.origin.device, check->result.origin.device_name);
    if (!check->result.crash.kind)
        fprintf(out, ", %.1f s", check->result.seconds);
    fprintf(out, "\n");
}

static void print_largest_error(FILE *out, const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    fprintf(out, LBI_LABEL, "largest error");
    if (result->max_ulp >= 0) {
        fprintf(out, "%.10g ULP", result->max_ulp);
        print_case(out, check, " at ", &result->max_ulp_case, result->z.max_ulp);
    } else if (result->digests_compared && result->passed) {
        fprintf(out, "at most 0.5 ULP; digests do not measure it\n");
    } else {
        fprintf(out, "not measured\n");
    }
}

static void print_distances(FILE *out, const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    if (result->max_steps) {
        lbi_print_count(out, "most steps", result->max_steps);
        print_case(out, check, " at ", &result->max_steps_case.at, result->max_steps_case.z);
        fprintf(out, LBI_LABEL, "results by steps");
        lbi_print_steps(out, result->steps);
    }
    if (result->normal.max_ulp >= 0 && result->normal.max_ulp < result->max_ulp &&
        result->max_steps > result->normal.max_steps) {
        fprintf(out, LBI_LABEL "%" PRIu64 " step%s at most; %.10g ULP", "without subnormals",
                result->normal.max_steps, result->normal.max_steps == 1 ? "" : "s",
                result->normal.max_ulp);
        print_case(out, check, " at ", &result->normal.max_ulp_case.at,
                   result->normal.max_ulp_case.z);
    }
    if (result->not_finite)
        print_faults(out, check, "wrong infinity or NaN",
                     &(lb_check_faults){result->not_finite, result->not_finite_case.at},
                     result->not_finite_case.z);
    if (*check->documented.text)
        fprintf(out, LBI_LABEL "%s: %s\n", "documented bound", check->documented.text,
                check->documented.exceeded ? "EXCEEDED" : "kept");
}

static void print_patterns(FILE *out, const lbi_entry *check)
{
    for (size_t i = 0; i < check->result.pattern_count; i++) {
        const lb_check_pattern *pattern = &check->result.patterns[i];
        fprintf(out, LBI_LABEL "%s\n" LBI_LABEL, "pattern", pattern->evidence, "");
        print_case(out, check, "as at ", &pattern->example.at, pattern->example.z);
    }
}

void lbi_entry_print(FILE *out, const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    print_heading(out, check);
    if (result->crash.kind) {
        lbi_print_crash(out, &result->crash, check->reproduce);
        return;
    }
    lbi_print_count(out, "inputs tried", result->inputs);
    lbi_print_inputs(out, &check->options, check->kernel.type, result->exhaustive);
    fprintf(out, "\n");
    if (check->kernel.library)
        fprintf(out, LBI_LABEL "%s\n", "ran with", result->origin.toolchain);
    if (check->options.max_ulp > 0)
        fprintf(out, LBI_LABEL "%.10g ULP, and no wrong infinity or NaN\n", "limit",
                check->options.max_ulp);
    if (result->digests_compared)
        fprintf(out, LBI_LABEL "%" PRIu32 " of %" PRIu32 "\n", "digests that differ",
                result->digests_differing, result->digests_compared);
    if (check->kernel.mode != LB_EXACT)
        print_promise(out, check);
    if (lbi_entry_is_void(check))
        return;
    if (check->options.against_accurate)
        fprintf(out, LBI_LABEL "%s\n", "judged by",
                "the bits of lastbit's accurate pass, not by MPFR");
    print_faults(out, check, "wrong results", &result->wrong, result->z.wrong);
    print_largest_error(out, check);
    print_distances(out, check);
    print_faults(out, check, "flushed subnormals", &result->flushed, result->z.flushed);
    print_faults(out, check, "wrong special values", &result->wrong_special,
                 result->z.wrong_special);
    fprintf(out, LBI_LABEL "%s\n", "NaN results",
            result->any_nan ? "any NaN is as good as another" : "must be the canonical NaN");
    lbi_print_count(out, "settled by MPFR", result->settled_by_mpfr);
    fprintf(out, "\n");
    print_patterns(out, check);
    if (result->digests_differing && !result->wrong.count)
        fprintf(out,
                "  A digest differs, yet a second run was right: the results vary from run to run, "
                "or the stored digest is wrong.\n");
    if (check->reproduce)
        fprintf(out, LBI_LABEL "%s\n", "to reproduce", check->reproduce);
}
