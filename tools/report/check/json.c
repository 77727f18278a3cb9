/* A check's findings as JSON. */
#include "report/parts/json.h"
#include "report/check/entry.h"
#include "report/parts/code.h"
#include "report/parts/text.h"

static json_t *case_json(const lbi_entry *check, const lb_check_case *tried, uint64_t z)
{
    lb_type type = check->kernel.type;
    lb_type result_type = lb_op_result_type(check->kernel.op, type);
    return lbi_json_join(
        lbi_json_operands(check->kernel.op, type, (uint64_t[]){tried->x, tried->y, z}),
        json_pack("{s:o, s:o}", "result", lbi_json_bits(result_type, tried->result), "expected",
                  lbi_json_bits(result_type, tried->expected)));
}

static json_t *faults_json(const lbi_entry *check, const lb_check_faults *faults, uint64_t z)
{
    return json_pack("{s:I, s:o?}", "count", (json_int_t)faults->count, "first",
                     faults->count ? case_json(check, &faults->first, z) : NULL);
}

static json_t *bound_json(const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    bool measured = result->bound_used >= 0;
    return json_pack("{s:I, s:o?, s:o?, s:o?}", "outside_domain",
                     (json_int_t)result->outside_domain, "used",
                     measured ? lbi_json_number(result->bound_used) : NULL, "case",
                     measured ? case_json(check, &result->bound_case, result->z.bound) : NULL,
                     "max_absolute", measured ? lbi_json_number(result->max_absolute) : NULL);
}

static json_t *digests_json(const lb_check_result *result)
{
    return json_pack("{s:I, s:I}", "compared", (json_int_t)result->digests_compared, "differing",
                     (json_int_t)result->digests_differing);
}

static json_t *example_json(const lbi_entry *check, const lb_check_example *example)
{
    return case_json(check, &example->at, example->z);
}

static json_t *by_input_json(const lbi_entry *check)
{
    static const char *const names[] = {"x", "y", "z"};
    double errors[LB_MAX_BINADES];
    size_t count = lb_checklist_errors(check->list, check->index, 0, errors);
    json_t *object = json_pack("{s:i}", "least_exponent", 1 - (int)count / 4);
    for (int i = 0; i < 3 && lb_checklist_errors(check->list, check->index, i, errors); i++)
        json_object_set_new(object, names[i], lbi_json_errors(errors, count));
    return object;
}

static json_t *patterns_json(const lbi_entry *check)
{
    json_t *list = json_array();
    for (size_t i = 0; i < check->result.pattern_count; i++) {
        const lb_check_pattern *pattern = &check->result.patterns[i];
        char operands[4] = "";
        for (int operand = 0, used = 0; operand < 3; operand++)
            if (pattern->operands >> operand & 1)
                operands[used++] = (char)('x' + operand);
        bool beyond = pattern->kind == LB_PATTERN_BEYOND;
        /* clang-format off */
        json_array_append_new(list, json_pack(
            "{s:s, s:s, s:I, s:I, s:s?, s:o?, s:o}",
            "name", lb_pattern_name(pattern->kind),
            "evidence", pattern->evidence,
            "count", (json_int_t)pattern->count,
            "of", (json_int_t)pattern->of,
            "operand", *operands ? operands : NULL,
            "threshold", beyond ? lbi_json_bits(check->kernel.type, pattern->threshold) : NULL,
            "example", example_json(check, &pattern->example)));
        /* clang-format on */
    }
    return list;
}

static json_t *documented_json(const lbi_documented *bound)
{
    return json_pack("{s:s, s:f, s:s, s:b}", "text", bound->text, "ulp", bound->ulp, "ulp_from",
                     bound->from == LB_ULP_FROM_EXACT ? "exact" : "rounded", "exceeded",
                     bound->exceeded);
}

static json_t *normal_json(const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    return json_pack("{s:o, s:o, s:o}", "max_ulp", lbi_json_number(result->normal.max_ulp),
                     "max_ulp_case", example_json(check, &result->normal.max_ulp_case), "max_steps",
                     lbi_json_count(result->normal.max_steps));
}

static json_t *not_finite_json(const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    json_t *faults =
        faults_json(check, &(lb_check_faults){result->not_finite, result->not_finite_case.at},
                    result->not_finite_case.z);
    json_object_set_new(faults, "max_steps", lbi_json_number(result->not_finite_steps));
    return faults;
}

static json_t *result_json(const lbi_entry *check)
{
    const lb_check_result *result = &check->result;
    bool measured = result->max_ulp >= 0;
    /* clang-format off */
    return json_pack(
        "{s:s, s:b, s:s*, s:s, s:b, s:I, s:b, s:o?, s:o?, s:o, s:o, s:o, s:o?, s:o?,"
        " s:o?, s:o?, s:o?, s:o?, s:o?, s:o?, s:o, s:o?, s:b, s:I, s:f, s:o, s:o, s:o?}",
        "op", lb_op_name(check->kernel.op),
        "passed", result->passed,
        "outcome", lbi_entry_is_void(check) ? "nothing judged" : NULL,
        "judged_as", lb_mode_name(result->judged_as),
        "against_accurate", check->options.against_accurate != 0,
        "inputs", (json_int_t)result->inputs,
        "exhaustive", result->exhaustive,
        "digests", result->digests_compared ? digests_json(result) : NULL,
        "bound", result->judged_as == LB_FAST ? bound_json(check) : NULL,
        "wrong", faults_json(check, &result->wrong, result->z.wrong),
        "flushed", faults_json(check, &result->flushed, result->z.flushed),
        "wrong_special", faults_json(check, &result->wrong_special, result->z.wrong_special),
        "max_ulp", measured ? lbi_json_number(result->max_ulp) : NULL,
        "max_ulp_case", measured ? case_json(check, &result->max_ulp_case, result->z.max_ulp) : NULL,
        "max_ulp_limit", check->options.max_ulp > 0 ? json_real(check->options.max_ulp) : NULL,
        "max_steps", result->measured ? lbi_json_count(result->max_steps) : NULL,
        "max_steps_case", result->max_steps ? example_json(check, &result->max_steps_case) : NULL,
        "normal", result->normal.max_ulp >= 0 ? normal_json(check) : NULL,
        "not_finite", result->measured ? not_finite_json(check) : NULL,
        "steps", result->measured ? lbi_json_steps(result->steps) : NULL,
        "patterns", patterns_json(check),
        "documented", *check->documented.text ? documented_json(&check->documented) : NULL,
        "any_nan", result->any_nan,
        "settled_by_mpfr", (json_int_t)result->settled_by_mpfr,
        "seconds", result->seconds,
        "crash", lbi_json_crash(&result->crash),
        "reproduce", lbi_json_text(check->reproduce),
        "by_input", result->measured ? by_input_json(check) : NULL);
    /* clang-format on */
}

json_t *lbi_entries_json(const lbi_entry *checks, size_t count)
{
    json_t *results = json_array();
    bool passed = true;
    const lbi_entry *widest = checks;
    for (const lbi_entry *check = checks; check < checks + count; check++) {
        if (json_array_append_new(results, result_json(check)) != 0) {
            json_decref(results);
            return NULL;
        }
        passed &= check->result.passed && !lbi_entry_is_void(check);
        widest = lb_op_arity(check->kernel.op) > lb_op_arity(widest->kernel.op) ? check : widest;
    }
    const lb_kernel_options *kernel = &checks->kernel;
    const lbi_entry *ran = checks;
    while (ran->result.crash.kind && ran + 1 < checks + count)
        ran++;
    const lb_check_origin *origin = &ran->result.origin;
    char range[LBI_RANGE_TEXT_SIZE];
    /* clang-format off */
    return json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o,"
                     " s:I, s:s?, s:o, s:o, s:b, s:o}",
                     "type", lb_type_name(kernel->type),
                     "mode", lb_mode_name(kernel->mode),
                     LBI_JSON_ORIGIN(origin),
                     LBI_JSON_CODE(kernel),
                     "seed", (json_int_t)checks->options.seed,
                     "range", lbi_range_text(&widest->options, kernel->type, range),
                     "inputs_file", lbi_json_text(checks->options.inputs_name),
                     "inputs_header", lbi_json_text(checks->options.inputs_header),
                     "passed", passed,
                     "results", results);
    /* clang-format on */
}
