/* The findings of lastbit diff as text. */
#include <inttypes.h>

#include "diff/diff.h"
#include "shared/output.h"

const char *cli_diff_verdict(bool same, bool passed)
{
    return same ? "SAME" : passed ? "WITHIN THE LIMIT" : "DIFFERENT";
}

static void print_form(const lb_tensor_form *form)
{
    lbi_print_name(stdout, form->type);
    printf(" ");
    lbi_print_shape(stdout, form->shape, form->rank);
}

/* Ends the line. */
static void print_case(const cli_diff *diff, const char *lead, const lb_diff_case *found)
{
    const uint64_t operands[] = {found->x, found->y, found->z};
    printf("%s", lead);
    if (diff->pair) {
        uint64_t position[LB_MAX_RANK];
        cli_diff_position(&diff->pair->a, found->index, position);
        lbi_print_shape(stdout, position, diff->pair->a.rank);
        printf("%s", diff->op ? ", " : "");
    }
    if (diff->op)
        lbi_print_operands(stdout, diff->op, diff->operand_type, operands);
    printf("\n");
    char a[LBI_COUNT_TEXT_SIZE], b[LBI_COUNT_TEXT_SIZE];
    if (cli_diff_has_integers(diff))
        printf(LBI_LABEL "A %s, B %s\n", "", cli_diff_integer(diff, found->a, a),
               cli_diff_integer(diff, found->b, b));
    if (!cli_diff_has_values(diff))
        return;
    printf(LBI_LABEL, "");
    lbi_print_value(stdout, diff->result_type, "A ", found->a);
    lbi_print_value(stdout, diff->result_type, ", B ", found->b);
    if (diff->op && (found->a == found->expected || found->b == found->expected))
        printf("; %s is right", found->a == found->expected ? "A" : "B");
    else if (diff->op)
        lbi_print_value(stdout, diff->result_type, "; right is ", found->expected);
    printf("\n");
}

static void print_heading(const cli_diff *diff, const char *const *labels)
{
    const lb_tensor_pair *pair = diff->pair;
    printf("%s: ", cli_diff_verdict(diff->same, diff->passed));
    if (pair && pair->name) {
        lbi_print_name(stdout, pair->name);
        printf(", ");
    }
    if (!pair) {
        printf("%s %s, %.1f s", lb_op_name(diff->op), lb_type_name(diff->operand_type),
               diff->result.seconds);
    } else if (!pair->a.type || !pair->b.type) {
        printf("only in %s", pair->a.type ? "A" : "B");
    } else if (cli_diff_was_compared(diff)) {
        print_form(&pair->a);
    } else {
        print_form(&pair->a);
        printf(" in A, ");
        print_form(&pair->b);
        printf(" in B");
    }
    printf("\n");
    for (int i = 0; labels && i < 2; i++) {
        printf(LBI_LABEL, i ? "B" : "A");
        lbi_print_name(stdout, labels[i]);
        printf("\n");
    }
}

static void print_oracle(const lb_diff_result *result)
{
    char a[LBI_COUNT_TEXT_SIZE], b[LBI_COUNT_TEXT_SIZE], rest[LBI_COUNT_TEXT_SIZE];
    printf(LBI_LABEL "A %s, B %s, neither %s", "correctly rounded",
           lbi_count_text(result->a_right, a), lbi_count_text(result->b_right, b),
           lbi_count_text(result->judged - result->a_right - result->b_right, rest));
    if (result->judged < result->differing)
        printf(" (%s of them judged)", lbi_count_text(result->judged, rest));
    printf("\n");
}

static void print_share(const char *label, uint64_t count, const lb_diff_result *result)
{
    lbi_print_count(stdout, label, count);
    if (count)
        printf(" (%.3g%%)", 100 * (double)count / (double)result->compared);
}

static void print_distances(const cli_diff *diff)
{
    const lb_diff_result *result = &diff->result;
    if (result->max_steps) {
        lbi_print_count(stdout, "largest difference", result->max_steps);
        print_case(diff, cli_diff_has_values(diff) ? " ULP at " : " at ", &result->max_steps_case);
    }
    if (result->max_steps && cli_diff_has_values(diff)) {
        printf(LBI_LABEL, "by ULP");
        lbi_print_steps(stdout, result->steps);
    }
    if (result->not_finite) {
        lbi_print_count(stdout, "inf or NaN", result->not_finite);
        print_case(diff, ", first at ", &result->first_not_finite);
    }
    if (result->zero_signs) {
        lbi_print_count(stdout, "zeros' signs", result->zero_signs);
        printf("\n");
    }
    if (result->both_nan) {
        print_share("NaN in both", result->both_nan, result);
        printf("\n");
    }
    if (result->nan_bits) {
        lbi_print_count(stdout, "NaNs' bits", result->nan_bits);
        printf(", which do not count as differing\n");
    }
    if (result->judged)
        print_oracle(result);
}

void cli_diff_print(const cli_diff *diff, const char *const *labels)
{
    const lb_diff_result *result = &diff->result;
    print_heading(diff, labels);
    if (!cli_diff_was_compared(diff))
        return;
    lbi_print_count(stdout, "compared", result->compared);
    if (diff->inputs)
        lbi_print_inputs(stdout, diff->inputs, diff->operand_type, result->exhaustive);
    printf("%s\n",
           cli_diff_has_values(diff) || cli_diff_has_integers(diff) ? "" : ", by their bytes");
    print_share("differing", result->differing, result);
    if (result->differing)
        print_case(diff, ", first at ", &result->first);
    else
        printf("\n");
    print_distances(diff);
    cli_flush();
}
