/* One finding of lastbit diff as JSON. */
#include <inttypes.h>

#include "diff/diff.h"
#include "shared/output.h"

void cli_diff_position(const lb_tensor_form *form, uint64_t index, uint64_t position[LB_MAX_RANK])
{
    /* The bytes of a packed type may outnumber what the shape says. */
    for (size_t axis = form->rank; axis-- > 0;) {
        uint64_t extent = axis > 0 && form->shape[axis] ? form->shape[axis] : UINT64_MAX;
        position[axis] = index % extent;
        index /= extent;
    }
}

const char *cli_diff_integer(const cli_diff *diff, uint64_t value, char text[LBI_COUNT_TEXT_SIZE])
{
    bool negative = diff->pair->integers == LB_SIGNED_INTEGERS && value >> 63;
    snprintf(text, LBI_COUNT_TEXT_SIZE, "%s%" PRIu64, negative ? "-" : "",
             negative ? -value : value);
    return text;
}

static json_t *case_json(const cli_diff *diff, uint64_t exists, const lb_diff_case *found)
{
    if (!exists)
        return json_null();
    json_t *fields = json_object();
    if (diff->pair) {
        uint64_t position[LB_MAX_RANK];
        cli_diff_position(&diff->pair->a, found->index, position);
        json_object_set_new(fields, "index", lbi_json_counts(position, diff->pair->a.rank));
    }
    if (cli_diff_has_integers(diff)) {
        char text[LBI_COUNT_TEXT_SIZE];
        json_object_set_new(fields, "a", json_string(cli_diff_integer(diff, found->a, text)));
        json_object_set_new(fields, "b", json_string(cli_diff_integer(diff, found->b, text)));
    }
    if (!cli_diff_has_values(diff))
        return fields;
    const uint64_t operands[] = {found->x, found->y, found->z};
    if (diff->op)
        fields = lbi_json_join(fields, lbi_json_operands(diff->op, diff->operand_type, operands));
    json_object_set_new(fields, "a", lbi_json_bits(diff->result_type, found->a));
    json_object_set_new(fields, "b", lbi_json_bits(diff->result_type, found->b));
    if (diff->op)
        json_object_set_new(fields, "expected", lbi_json_bits(diff->result_type, found->expected));
    return fields;
}

static json_t *counted_json(const cli_diff *diff, bool whole, uint64_t count,
                            const lb_diff_case *first)
{
    return json_pack("{s:o, s:o}", "count", lbi_json_count(count), "first",
                     case_json(diff, whole && count, first));
}

static json_t *oracle_json(const lb_diff_result *result)
{
    return json_pack("{s:o, s:o, s:o, s:o}", "judged", lbi_json_count(result->judged), "a_right",
                     lbi_json_count(result->a_right), "b_right", lbi_json_count(result->b_right),
                     "neither", lbi_json_count(result->judged - result->a_right - result->b_right));
}

static json_t *by_input_json(const cli_diff *diff)
{
    const lb_diff_errors *errors = diff->errors;
    json_t *fields = json_pack("{s:i}", "least_exponent", 1 - (int)errors->count / 4);
    for (int i = 0; i < (diff->op ? lb_op_arity(diff->op) : 1); i++)
        json_object_set_new(fields, (char[]){(char)(diff->op ? 'x' + i : 'a'), '\0'},
                            lbi_json_errors(errors->of[i], errors->count));
    return fields;
}

static json_t *largest_json(const cli_diff *diff, bool whole)
{
    const lb_diff_result *result = &diff->result;
    return json_pack("{s:o, s:o, s:o}", "max_steps", lbi_json_count(result->max_steps),
                     "max_steps_case",
                     case_json(diff, whole && result->max_steps, &result->max_steps_case),
                     "max_absolute", lbi_json_number(result->max_absolute));
}

static json_t *values_json(const cli_diff *diff, bool whole)
{
    const lb_diff_result *result = &diff->result;
    /* clang-format off */
    return json_pack("{s:o*, s:o, s:o, s:o, s:o, s:o}",
        "steps", whole ? lbi_json_steps(result->steps) : NULL,
        "not_finite", counted_json(diff, whole, result->not_finite, &result->first_not_finite),
        "zero_signs", lbi_json_count(result->zero_signs),
        "nan_bits", lbi_json_count(result->nan_bits),
        "oracle", diff->op ? oracle_json(result) : json_null(),
        "by_input", whole && result->differing ? by_input_json(diff) : json_null());
    /* clang-format on */
}

static json_t *form_json(const lb_tensor_form *form)
{
    return form->type ? json_pack("{s:o, s:o}", "type", lbi_json_text(form->type), "shape",
                                  lbi_json_counts(form->shape, form->rank))
                      : json_null();
}

static const char *outcome_of(const cli_diff *diff)
{
    static const char *const mismatches[] = {[LB_TENSORS_ONLY_IN_A] = "only_in_a",
                                             [LB_TENSORS_ONLY_IN_B] = "only_in_b",
                                             [LB_TENSORS_OTHER_TYPE] = "other_type",
                                             [LB_TENSORS_OTHER_SHAPE] = "other_shape"};
    if (!cli_diff_was_compared(diff))
        return mismatches[diff->pair->match];
    return diff->same ? "same" : "differs";
}

json_t *cli_diff_json(const cli_diff *diff, bool whole)
{
    const lb_diff_result *result = &diff->result;
    const lb_tensor_pair *pair = diff->pair;
    json_t *fields = json_pack("{s:s?, s:s, s:b}", "op", diff->op ? lb_op_name(diff->op) : NULL,
                               "outcome", outcome_of(diff), "passed", diff->passed);
    fields =
        lbi_json_join(fields, pair ? json_pack("{s:o, s:o, s:o}", "name", lbi_json_text(pair->name),
                                               "a", form_json(&pair->a), "b", form_json(&pair->b))
                                   : json_pack("{s:b, s:f}", "exhaustive", result->exhaustive,
                                               "seconds", result->seconds));
    if (cli_diff_was_compared(diff))
        fields = lbi_json_join(
            fields,
            json_pack("{s:o, s:o, s:o}", "compared", lbi_json_count(result->compared), "differing",
                      counted_json(diff, whole, result->differing, &result->first), "both_nan",
                      lbi_json_count(result->both_nan)));
    if (cli_diff_has_values(diff) || cli_diff_has_integers(diff))
        fields = lbi_json_join(fields, largest_json(diff, whole));
    return cli_diff_has_values(diff) ? lbi_json_join(fields, values_json(diff, whole)) : fields;
}
