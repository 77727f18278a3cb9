/* A check's findings as text. */
#include <inttypes.h>
#include <stdio.h>

#include "check/check.h"
#include "shared/crash.h"
#include "shared/impl.h"
#include "shared/output.h"
#include "shared/steps.h"
#include "shared/sweep_options.h"

static lb_type result_type(const cli_check *check)
{
    return lb_op_result_type(check->kernel.op, check->kernel.type);
}

/* Ends the line. */
static void print_case(const cli_check *check, const char *lead, const lb_check_case *tried,
                       uint64_t z)
{
    cli_print_value(check->kernel.type, lead, tried->x);
    if (lb_op_arity(check->kernel.op) > 1)
        cli_print_value(check->kernel.type, ", y = ", tried->y);
    if (lb_op_arity(check->kernel.op) > 2)
        cli_print_value(check->kernel.type, ", z = ", z);
    cli_printf("\n");
    if (tried->result == tried->expected)
        return;
    cli_printf(CLI_LABEL, "");
    cli_print_value(result_type(check), "got ", tried->result);
    cli_print_value(result_type(check), ", expected ", tried->expected);
    cli_printf("\n");
}

static void print_faults(const cli_check *check, const char *label, const lb_check_faults *faults,
                         uint64_t z)
{
    cli_print_count(label, faults->count);
    if (faults->count)
        print_case(check, ", first at x = ", &faults->first, z);
    else
        cli_printf("\n");
}

static void print_promise(const cli_check *check)
{
    static const char *const promises[] = {
        [LB_EXACT] = "correct rounding: fast mode is exact here",
        [LB_VENDOR] = "the bits of the platform's function, built apart with strict flags",
        [LB_FAST] = "the documented bound, on its domain"};
    const lb_check_result *result = &check->result;
    cli_printf(CLI_LABEL "%s\n", "judged by", promises[result->judged_as]);
    if (result->judged_as != LB_FAST)
        return;
    cli_print_count("outside the domain", result->outside_domain);
    cli_printf("\n");
    if (result->bound_used < 0)
        return;
    cli_printf(CLI_LABEL "%.6g", "most of the bound", result->bound_used);
    print_case(check, " at x = ", &result->bound_case, result->z.bound);
    cli_printf(CLI_LABEL "%.6g\n", "largest distance", result->max_absolute);
}

static void print_heading(const cli_check *check)
{
    const lb_kernel_options *kernel = &check->kernel;
    const char *otherwise = cli_check_is_void(check) ? "NOTHING JUDGED" : "FAIL";
    cli_printf("%s: %s %s", check->result.passed ? "PASS" : otherwise, lb_op_name(kernel->op),
               lb_type_name(kernel->type));
    if (kernel->mode != LB_EXACT)
        cli_printf(" %s", lb_mode_name(kernel->mode));
    cli_printf(", %s", cli_impl_name(kernel));
    if (kernel->flags)
        cli_printf(", with %s", kernel->flags);
    cli_printf(", on %s (%s)", check->result.origin.device, check->result.origin.device_name);
    if (!check->result.crash.kind)
        cli_printf(", %.1f s", check->result.seconds);
    cli_printf("\n");
}

static void print_largest_error(const cli_check *check)
{
    const lb_check_result *result = &check->result;
    cli_printf(CLI_LABEL, "largest error");
    if (result->max_ulp >= 0) {
        cli_printf("%.10g ULP", result->max_ulp);
        print_case(check, " at x = ", &result->max_ulp_case, result->z.max_ulp);
    } else if (result->digests_compared && result->passed) {
        cli_printf("at most 0.5 ULP; digests do not measure it\n");
    } else {
        cli_printf("not measured\n");
    }
}

static void print_distances(const cli_check *check)
{
    const lb_check_result *result = &check->result;
    if (result->max_steps) {
        cli_print_count("most steps", result->max_steps);
        print_case(check, " at x = ", &result->max_steps_case.at, result->max_steps_case.z);
        cli_printf(CLI_LABEL, "results by steps");
        cli_print_steps(result->steps, CLI_LABEL_WIDTH);
    }
    if (result->normal.max_ulp >= 0 && result->normal.max_ulp < result->max_ulp &&
        result->max_steps > result->normal.max_steps) {
        cli_printf(CLI_LABEL "%" PRIu64 " step%s at most; %.10g ULP", "without subnormals",
                   result->normal.max_steps, result->normal.max_steps == 1 ? "" : "s",
                   result->normal.max_ulp);
        print_case(check, " at x = ", &result->normal.max_ulp_case.at,
                   result->normal.max_ulp_case.z);
    }
    if (result->not_finite)
        print_faults(check, "wrong infinity or NaN",
                     &(lb_check_faults){result->not_finite, result->not_finite_case.at},
                     result->not_finite_case.z);
    if (*check->documented.text)
        cli_printf(CLI_LABEL "%s: %s\n", "documented bound", check->documented.text,
                   check->documented.exceeded ? "EXCEEDED" : "kept");
}

static void print_patterns(const cli_check *check)
{
    for (size_t i = 0; i < check->result.pattern_count; i++) {
        const lb_check_pattern *pattern = &check->result.patterns[i];
        cli_printf(CLI_LABEL "%s\n" CLI_LABEL, "pattern", pattern->evidence, "");
        print_case(check, "as at x = ", &pattern->example.at, pattern->example.z);
    }
}

void cli_check_print(const cli_check *check)
{
    const lb_check_result *result = &check->result;
    print_heading(check);
    if (result->crash.kind) {
        cli_crash_print(&result->crash, check->reproduce);
        return;
    }
    cli_print_count("inputs tried", result->inputs);
    cli_sweep_print(&check->options, check->kernel.type, result->exhaustive);
    cli_printf("\n");
    if (check->kernel.library)
        cli_printf(CLI_LABEL "%s\n", "ran with", result->origin.toolchain);
    if (check->options.max_ulp > 0)
        cli_printf(CLI_LABEL "%.10g ULP, and no wrong infinity or NaN\n", "limit",
                   check->options.max_ulp);
    if (result->digests_compared)
        cli_printf(CLI_LABEL "%" PRIu32 " of %" PRIu32 "\n", "digests that differ",
                   result->digests_differing, result->digests_compared);
    if (check->kernel.mode != LB_EXACT)
        print_promise(check);
    if (cli_check_is_void(check))
        return;
    if (check->options.against_accurate)
        cli_printf(CLI_LABEL "%s\n", "judged by",
                   "the bits of lastbit's accurate pass, not by MPFR");
    print_faults(check, "wrong results", &result->wrong, result->z.wrong);
    print_largest_error(check);
    print_distances(check);
    print_faults(check, "flushed subnormals", &result->flushed, result->z.flushed);
    print_faults(check, "wrong special values", &result->wrong_special, result->z.wrong_special);
    cli_printf(CLI_LABEL "%s\n", "NaN results",
               result->any_nan ? "any NaN is as good as another" : "must be the canonical NaN");
    cli_print_count("settled by MPFR", result->settled_by_mpfr);
    cli_printf("\n");
    print_patterns(check);
    if (result->digests_differing && !result->wrong.count)
        cli_printf(
            "  A digest differs, yet a second run was right: the results vary from run to run, "
            "or the stored digest is wrong.\n");
    if (check->reproduce)
        cli_printf(CLI_LABEL "%s\n", "to reproduce", check->reproduce);
    cli_flush();
}
