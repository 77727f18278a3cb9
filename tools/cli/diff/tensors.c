/* lastbit diff of two files. */
#include <string.h>

#include "diff/diff.h"
#include "shared/output.h"
#include "shared/progress.h"
#include "shared/tensor_operands.h"

static cli_exit read_call(const cli_args *args, lb_apply_options *call)
{
    cli_args rest = *args;
    rest.operands += 2;
    rest.operand_count -= 2;
    return cli_parse_tensor_call(&rest, call);
}

/* With an operation the library has vetted the type, which is the operands'. */
static cli_exit vet_type(const cli_args *args, const cli_diff *diff)
{
    if (diff->op || !args->type_given || !cli_diff_has_values(diff) ||
        diff->result_type == args->type)
        return CLI_FINE;
    return cli_fail("the files hold %s values, not %s; they give the type, so leave --type out",
                    lb_type_name(diff->result_type), lb_type_name(args->type));
}

static json_t *setting_json(const cli_args *args, const cli_diff *last)
{
    json_t *sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = json_pack("{s:o, s:o}", "label", lbi_json_text(args->operands[i]), "path",
                             lbi_json_text(args->operands[i]));
    return json_pack("{s:s?, s:s?, s:o, s:o}", "op", last->op ? lb_op_name(last->op) : NULL, "type",
                     last->op ? lb_type_name(last->operand_type) : NULL, "a", sides[0], "b",
                     sides[1]);
}

static void print_summary(const cli_diffs *all)
{
    printf("%s: %zu of %zu tensors are the same",
           cli_diff_verdict(all->same == all->count, all->passed == all->count), all->same,
           all->count);
    if (all->passed > all->same)
        printf(", and %zu more within the limit", all->passed - all->same);
    char count[LBI_COUNT_TEXT_SIZE];
    if (all->both_nan)
        printf("; %s %s NaN in both", lbi_count_text(all->both_nan, count),
               all->both_nan == 1 ? "value is" : "values are");
    printf("\n");
}

static cli_exit compare_each(const cli_args *args, lb_tensor_diff *files, const lb_op *op,
                             cli_diffs *all, json_t **setting)
{
    static lb_diff_errors errors;
    size_t count = all->tensors = lb_tensor_diff_count(files);
    lb_tensor_pair pair = {.size = sizeof pair};
    cli_diff diff = {.op = op, .pair = &pair, .result.size = sizeof diff.result, .errors = &errors};
    for (size_t i = 0; i < count; i++) {
        cli_progress_begin("diff");
        lb_status status = lb_tensor_diff_run(files, i, &pair, &diff.result, &errors);
        cli_progress_end();
        if (status == LB_OK && cli_diff_has_values(&diff))
            status = lb_type_find(pair.a.type, &diff.result_type);
        diff.operand_type = op ? pair.operand_type : diff.result_type;
        if (cli_diff_report(all, status) != CLI_FINE ||
            (count == 1 && vet_type(args, &diff) != CLI_FINE) ||
            cli_diff_add(all, &diff) != CLI_FINE)
            return CLI_FAILED;
        if (all->text && (count == 1 || !diff.same || diff.result.both_nan))
            cli_diff_print(&diff, count == 1 ? (const char *const *)args->operands : NULL);
    }
    if (all->text && count > 1)
        print_summary(all);
    *setting = setting_json(args, &diff);
    return CLI_FINE;
}

cli_exit cli_diff_tensors(const cli_args *args, cli_diffs *all)
{
    lb_apply_options call = {.size = sizeof call};
    if (args->operand_count > 2 && read_call(args, &call) != CLI_FINE)
        return CLI_FAILED;
    lb_tensor_diff_options options = {
        .size = sizeof options,
        .a_path = args->operands[0],
        .b_path = args->operands[1],
        .raw_is_bf16 = (call.op ? lb_op_result_type(call.op, args->type) : args->type) == LB_BF16,
        .call = call.op ? &call : NULL,
        .progress = cli_progress};
    lb_tensor_diff *files = NULL;
    cli_exit outcome = cli_report(lb_tensor_diff_open(&options, &files));
    if (outcome == CLI_FINE && args->type_given && !options.raw_is_bf16 &&
        lb_tensor_diff_count(files) > 1)
        outcome = cli_fail("each tensor of a checkpoint has its own type; leave --type out");
    json_t *setting = NULL;
    if (outcome == CLI_FINE)
        outcome = compare_each(args, files, call.op, all, &setting);
    /* Drawing the page reuses the memory of the headers. */
    lb_tensor_diff_close(files);
    return outcome == CLI_FINE ? cli_diff_finish(all, setting) : outcome;
}
