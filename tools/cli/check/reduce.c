/* lastbit check of sums and products: running them, and the report. */
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/check.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/reduce.h"
#include "shared/sweep_options.h"

static lb_reduce_options request;

static void print_case(const char *lead, const lb_reduce_verdict *verdict,
                       const lb_reduce_case *one)
{
    printf("%sresult %" PRIu64, lead, one->index);
    if (!request.paths[0])
        printf(" of call %" PRIu64, one->call);
    printf(", which has %" PRIu64 " term%s\n", one->terms, one->terms == 1 ? "" : "s");
    if (one->result == one->expected)
        return;
    printf(LBI_LABEL, "");
    lbi_print_value(stdout, verdict->result_type, "got ", one->result);
    lbi_print_value(stdout, verdict->result_type, ", expected ", one->expected);
    putchar('\n');
}

static void print_heading(const lb_device *device, const lb_reduce_verdict *verdict)
{
    printf("%s: %s %s", verdict->passed ? "PASS" : "FAIL", request.op, lb_type_name(verdict->type));
    if (verdict->result_type != verdict->type)
        printf(" to %s", lb_type_name(verdict->result_type));
    if (request.kind)
        printf(", %s", request.kind);
    if (request.out_path)
        printf(", the result in %s", request.out_path);
    else
        printf(", %s%s%s, on %s (%s)", lbi_impl_name(&(lb_kernel_options)CLI_CODE_OF(request)),
               request.flags ? ", with " : "", request.flags ? request.flags : "",
               lb_device_spec(device), lb_device_name(device));
    printf(", %.1f s\n", verdict->seconds);
}

static void print_text(const lb_device *device, const lb_reduce_verdict *verdict)
{
    char text[LBI_COUNT_TEXT_SIZE];
    print_heading(device, verdict);
    lbi_print_count(stdout, "results judged", verdict->judged);
    if (verdict->judged < verdict->results)
        printf(", sampled from %s", lbi_count_text(verdict->results, text));
    printf(", with %s terms", lbi_count_text(verdict->terms, text));
    if (!request.paths[0])
        printf(", in %s calls (seed %" PRIu64 ")", lbi_count_text(verdict->calls, text),
               request.seed);
    putchar('\n');
    if (request.max_ulp > 0)
        printf(LBI_LABEL "an error of at most %g ULP\n", "judged by", request.max_ulp);
    lbi_print_count(stdout, "wrong results", verdict->wrong);
    if (verdict->wrong)
        print_case(", first at ", verdict, &verdict->first_wrong);
    else
        putchar('\n');
    printf(LBI_LABEL "%.10g ULP", "largest error", verdict->max_ulp);
    if (verdict->max_ulp > 0)
        print_case(" at ", verdict, &verdict->max_ulp_case);
    else
        putchar('\n');
    printf(LBI_LABEL, "results by steps");
    lbi_print_steps(stdout, verdict->steps);
    lbi_print_count(stdout, "wrong inf or NaN", verdict->not_finite);
    putchar('\n');
}

static json_t *case_json(lb_type type, const lb_reduce_case *one, bool exists)
{
    if (!exists)
        return json_null();
    return json_pack("{s:o, s:o, s:o, s:o, s:o}", "call", lbi_json_count(one->call), "index",
                     lbi_json_count(one->index), "terms", lbi_json_count(one->terms), "result",
                     lbi_json_bits(type, one->result), "expected",
                     lbi_json_bits(type, one->expected));
}

static json_t *verdict_json(const lb_reduce_verdict *verdict)
{
    lb_type type = verdict->result_type;
    /* clang-format off */
    return json_pack("{s:s, s:s?, s:b, s:o, s:o, s:b, s:o, s:{s:o, s:o}, s:o, s:o, s:o, s:o, s:{s:o}, s:f}",
                     "op", request.op,
                     "kind", request.kind,
                     "passed", verdict->passed,
                     "calls", lbi_json_count(verdict->calls),
                     "judged", lbi_json_count(verdict->judged),
                     "exhaustive", request.paths[0] && verdict->judged == verdict->results,
                     "terms", lbi_json_count(verdict->terms),
                     "wrong", "count", lbi_json_count(verdict->wrong),
                              "first", case_json(type, &verdict->first_wrong, verdict->wrong),
                     "max_ulp", lbi_json_number(verdict->max_ulp),
                     "max_ulp_case", case_json(type, &verdict->max_ulp_case, verdict->max_ulp > 0),
                     "max_ulp_limit", request.max_ulp > 0 ? lbi_json_number(request.max_ulp) : json_null(),
                     "steps", lbi_json_steps(verdict->steps),
                     "not_finite", "count", lbi_json_count(verdict->not_finite),
                     "seconds", verdict->seconds);
    /* clang-format on */
}

static cli_exit check_on(const cli_args *args, lb_device *device)
{
    json_t *results = json_array();
    lb_reduce_verdict verdict = {.size = sizeof verdict};
    lb_status status = LB_OK;
    bool passed = true, each_kind = !request.kind && !request.paths[0];
    for (size_t op = 0; op < args->operand_count; op++)
        for (size_t i = 0; status == LB_OK && (each_kind ? !!lb_reduce_kind_at(i) : !i); i++) {
            request.op = args->operands[op];
            request.kind = each_kind ? lb_reduce_kind_at(i) : request.kind;
            cli_progress_begin(request.op);
            status = lb_reduce_check(device, &request, &verdict);
            cli_progress_end();
            passed = passed && verdict.passed;
            if (status == LB_OK && args->json)
                json_array_append_new(results, verdict_json(&verdict));
            else if (status == LB_OK)
                print_text(device, &verdict);
            cli_flush();
        }
    cli_exit outcome = cli_report(status);
    if (outcome == CLI_FINE && args->json)
        outcome = cli_print_json(lbi_json_join(
            cli_reduce_json(device, &request, verdict.type, verdict.result_type),
            json_pack("{s:o, s:b, s:O}", "result_file", lbi_json_text(request.out_path), "passed",
                      passed, "results", results)));
    json_decref(results);
    return outcome == CLI_FINE && !passed ? CLI_FINDING : outcome;
}

/* Commas part the operands, unless a file has the whole name. */
static cli_exit read_inputs(char *text)
{
    bool whole = access(text, F_OK) == 0;
    for (int i = 0; text; i++) {
        if (i == 3)
            return cli_fail("--inputs names at most three tensors");
        char *path = strsep(&text, whole ? "" : ",");
        request.names[i] = lb_tensor_cut_name(path);
        request.paths[i] = path;
    }
    return CLI_FINE;
}

cli_exit cli_check_reduce(const cli_args *args, const lb_kernel_options *code,
                          const lb_selection_options *sweep, const char *result, double limit)
{
    static const char *const refused[] = {"range", "blocks", "digests", "against-accurate",
                                          "shard", "output", "html",    NULL};
    /* The paths are among the program's arguments, which may be changed. */
    if (cli_reduce_vet_ops(args, code) != CLI_FINE ||
        cli_reduce_request(args, code, refused, &request) != CLI_FINE ||
        (sweep->inputs && read_inputs((char *)sweep->inputs) != CLI_FINE))
        return CLI_FAILED;
    if (sweep->seed >> DBL_MANT_DIG)
        return cli_fail("--seed must be below 2^53");
    if (sweep->samples == 0)
        return cli_fail("--samples must be at least 1");
    if (sweep->exhaustive && (!sweep->inputs || sweep->samples != CLI_NOT_GIVEN))
        return cli_fail("for %s, --exhaustive judges every result from --inputs, and takes no "
                        "--samples",
                        request.op);
    if (result && args->operand_count > 1)
        return cli_fail("a saved result is of one operation; name only that one");
    request.samples = sweep->samples != CLI_NOT_GIVEN || sweep->exhaustive ? sweep->samples : 0;
    request.seed = sweep->seed;
    request.max_ulp = limit;
    request.out_name = result ? lb_tensor_cut_name((char *)result) : NULL;
    request.out_path = result;
    request.progress = cli_progress;
    return cli_isolate(&(cli_job){args, .on_device = check_on, .code = code});
}
