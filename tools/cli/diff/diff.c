/* lastbit diff: compare two implementations, or two files of tensors. */
#include "diff/diff.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "shared/html.h"
#include "shared/isolate.h"
#include "shared/output.h"
#include "shared/progress.h"

/* The options of one side. */
typedef struct choice {
    const char *device, *mode, *impl, *flags, *library;
    const char *const *includes;
} choice;

static struct {
    choice own[2], both;
    uint64_t max_ulp;
    const char *html;
    lb_selection_options sweep;
} given = {.max_ulp = CLI_NOT_GIVEN, .sweep.samples = CLI_NOT_GIVEN};

/* clang-format off */
#define SIDE_OPTION(word, kind, field, what, instead)                                              \
    {.name = "a-" word, .value = (what), .kind = &given.own[0].field, .once = (instead),           \
     .help = "--" word " for side A alone"},                                                       \
    {.name = "b-" word, .value = (what), .kind = &given.own[1].field, .once = (instead),           \
     .help = "--" word " for side B alone"}
/* clang-format on */

static const cli_option options[] = {
    SIDE_OPTION("device", text, device, "DEVICE", NULL),
    SIDE_OPTION("mode", text, mode, "MODE", NULL),
    SIDE_OPTION("impl", text, impl, "CODE", NULL),
    SIDE_OPTION("flags", text, flags, "FLAGS", CLI_FLAGS_ONCE),
    SIDE_OPTION("include", list, includes, "FILE", NULL),
    SIDE_OPTION("lib", text, library, "LIB:SYMBOL", NULL),
    CLI_IMPL_OPTIONS(given.both),
    CLI_SWEEP_OPTIONS(given.sweep),
    {.name = "max-ulp",
     .value = "N",
     .count = &given.max_ulp,
     .help = "pass differences of at most N ULP between finite results"},
    CLI_HTML_OPTION(given.html),
    {0},
};

typedef struct side {
    lb_device *device;
    lb_kernel_options kernel;
    char *label;
} side;

static bool is_given(const choice *some)
{
    static const choice none;
    return memcmp(some, &none, sizeof none) != 0;
}

static char *label_of(const side *one)
{
    char *label = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&label, &length);
    if (!out)
        return NULL;
    fputs(lbi_impl_name(&one->kernel), out);
    if (one->kernel.mode != LB_EXACT)
        fprintf(out, " %s", lb_mode_name(one->kernel.mode));
    for (const char *const *path = one->kernel.includes; path && *path; path++)
        fprintf(out, ", from %s", *path);
    if (one->kernel.flags)
        fprintf(out, ", with %s", one->kernel.flags);
    fprintf(out, ", on %s", lb_device_spec(one->device));
    fclose(out);
    return label;
}

/* A side's own expression or library replaces both kinds of the shared one. Its own library takes
 * none of the shared flags and headers either. */
static lb_kernel_options code_of(const choice *own)
{
    lb_kernel_options code = CLI_CODE_OF(*own);
    const choice *both = &given.both;
    if (own->library)
        return code;
    code.impl = own->impl ? own->impl : both->impl;
    code.library = own->impl ? NULL : both->library;
    code.flags = own->flags ? own->flags : both->flags;
    code.includes = own->includes ? own->includes : both->includes;
    return code;
}

static cli_exit open_side(const cli_args *args, const choice *own, size_t op_count, side *one)
{
    const lb_kernel_options *kernel = &one->kernel;
    if (cli_impl_is_single(kernel) && op_count > 1)
        return cli_fail("an expression computes one operation; name only that one, or use native");
    lb_status status = lb_device_open(own->device ? own->device : args->device, &one->device);
    if (status != LB_OK)
        return cli_report(status);
    one->label = label_of(one);
    return one->label ? CLI_FINE : cli_fail("out of memory");
}

static json_t *side_json(const side *one, const lb_check_origin *origin)
{
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:s, s:o, s:o, s:o, s:o}", "label",
                     lbi_json_text(one->label), LBI_JSON_ORIGIN(origin), "mode",
                     lb_mode_name(one->kernel.mode), LBI_JSON_CODE(&one->kernel));
}

/* `inputs` are those of the operation with the most operands, which has every range. */
static json_t *setting_json(const side sides[2], const lb_check_options *inputs,
                            const lb_diff_result *result)
{
    char range[LBI_RANGE_TEXT_SIZE];
    lb_type type = sides->kernel.type;
    return json_pack("{s:s, s:o, s:o, s:I, s:s?, s:o, s:o}", "type", lb_type_name(type), "a",
                     side_json(&sides[0], &result->a_origin), "b",
                     side_json(&sides[1], &result->b_origin), "seed", (json_int_t)inputs->seed,
                     "range", lbi_range_text(inputs, type, range), "inputs_file",
                     lbi_json_text(inputs->inputs_name), "inputs_header",
                     lbi_json_text(inputs->inputs_header));
}

static cli_exit compare_each(side sides[2], const cli_ops *ops, const lb_selection *selection,
                             cli_diffs *all)
{
    static lb_diff_errors errors;
    side *a = &sides[0], *b = &sides[1];
    lb_type type = a->kernel.type;
    bool together = strcmp(lb_device_spec(a->device), lb_device_spec(b->device)) == 0;
    lb_check_options inputs = {.size = sizeof inputs}, widest = {0};
    int most_operands = 0;
    cli_diff diff = {.operand_type = type, .inputs = &inputs, .errors = &errors};
    for (size_t i = 0; i < ops->count; i++) {
        diff.op = a->kernel.op = b->kernel.op = ops->at[i];
        diff.result_type = lb_op_result_type(diff.op, type);
        diff.result.size = sizeof diff.result;
        /* The host compares two devices, so they get the inputs that suit it. */
        if (cli_report(lb_selection_choose(selection, diff.op, together ? a->device : NULL,
                                           &inputs)) != CLI_FINE)
            return CLI_FAILED;
        inputs.progress = cli_progress;
        if (lb_op_arity(diff.op) > most_operands) {
            most_operands = lb_op_arity(diff.op);
            widest = inputs;
        }
        cli_progress_begin(lb_op_name(diff.op));
        lb_status status = lb_diff(a->device, &a->kernel, together ? a->device : b->device,
                                   &b->kernel, &inputs, &diff.result, &errors);
        cli_progress_end();
        if (cli_report(status) != CLI_FINE || cli_diff_add(all, &diff) != CLI_FINE)
            return CLI_FAILED;
        if (all->text)
            cli_diff_print(&diff, (const char *[]){a->label, b->label});
    }
    return cli_diff_finish(all, setting_json(sides, &widest, &diff.result));
}

typedef struct comparison {
    cli_ops ops;
    lb_selection *selection;
    cli_diffs *all;
    lb_kernel_options codes[2];
} comparison;

static cli_exit compare_sides(const cli_args *args, void *context)
{
    const comparison *self = context;
    side sides[2] = {{.kernel = self->codes[0]}, {.kernel = self->codes[1]}};
    cli_exit outcome = CLI_FINE;
    for (int i = 0; i < 2 && outcome == CLI_FINE; i++)
        outcome = open_side(args, &given.own[i], self->ops.count, &sides[i]);
    if (outcome == CLI_FINE)
        outcome = compare_each(sides, &self->ops, self->selection, self->all);
    for (int i = 0; i < 2; i++) {
        lb_device_close(sides[i].device);
        free(sides[i].label);
    }
    return outcome;
}

static cli_exit diff_implementations(const cli_args *args, cli_diffs *all)
{
    comparison self = {.all = all};
    lb_kernel_options *codes = self.codes;
    cli_exit outcome = cli_parse_ops(args, &self.ops);
    if (outcome == CLI_FINE && !is_given(&given.own[0]) && !is_given(&given.own[1]))
        outcome = cli_fail("nothing tells the sides apart; add an option such as --b-impl native, "
                           "--b-device cuda or --b-flags=-ffast-math");
    for (int i = 0; i < 2 && outcome == CLI_FINE; i++) {
        codes[i] = code_of(&given.own[i]);
        codes[i].type = args->type;
        codes[i].mode = args->mode;
        if (given.own[i].mode)
            outcome = cli_report(lb_mode_find(given.own[i].mode, &codes[i].mode));
    }
    /* Shared headers need an expression on one side only. */
    for (int i = 0; i < 2 && outcome == CLI_FINE; i++)
        if (given.own[i].includes || !codes[!i].impl)
            outcome = cli_impl_vet_includes(&codes[i]);
    if (outcome == CLI_FINE)
        outcome = cli_sweep_select(given.sweep, &self.ops, args->type, &self.selection);
    if (outcome == CLI_FINE)
        outcome = cli_isolate(&(cli_job){args, .work = compare_sides, .context = &self,
                                         .code = &codes[0], .b_code = &codes[1]});
    lb_selection_destroy(self.selection);
    return outcome;
}

/* A misspelt operation deserves the message about operations. */
static bool names_a_file(const char *word)
{
    const lb_op *op = NULL;
    return strcmp(word, "all") != 0 && lb_op_find(word, &op) != LB_OK &&
           (strpbrk(word, "./:") || access(word, F_OK) == 0);
}

static bool chooses_implementations(const cli_args *args)
{
    const lb_selection_options *sweep = &given.sweep;
    return is_given(&given.own[0]) || is_given(&given.own[1]) || is_given(&given.both) ||
           cli_timeout || args->device || args->mode_given || sweep->samples != CLI_NOT_GIVEN ||
           sweep->seed || sweep->exhaustive || sweep->blocks || sweep->range || sweep->inputs;
}

static cli_exit run(const cli_args *args)
{
    bool files = args->operand_count == 0 || names_a_file(args->operands[0]);
    if (files && args->operand_count < 2)
        return cli_fail("give two files, or an operation and how its two sides differ; see "
                        "'lastbit diff --help'");
    if (files && chooses_implementations(args))
        return cli_fail("options that choose devices, code or inputs apply only to "
                        "implementations; to judge two files, follow them with OP X [Y [Z]]");
    if (cli_html_vet(given.html) != CLI_FINE)
        return CLI_FAILED;
    cli_diffs all = {.limit = given.max_ulp, .text = !args->json, .html = given.html};
    if (args->json || given.html) {
        all.results = json_array();
        if (!all.results)
            return cli_fail("out of memory");
    }
    cli_exit outcome = (files ? cli_diff_tensors : diff_implementations)(args, &all);
    json_decref(all.results);
    return outcome;
}

const cli_command cli_diff_command = {
    .name = "diff",
    .operands = "OP...|all, or FILE FILE [OP X [Y [Z]]]",
    .summary = "Compare two implementations, tensors or checkpoints",
    .details =
        "It counts the results that differ, and says by how much, where, and which side is right.\n"
        "Sides A and B are lastbit on the CPU until options change them, and get the inputs of\n"
        "'lastbit check'. A FILE is a .npy, .npz or .safetensors file, or the folder or index of "
        "a\n"
        "sharded checkpoint; FILE:NAME chooses one tensor. The operation and the operands that\n"
        "should have made two tensors may follow. The exit status is 1 if the sides differ.\n"
        "\n"
        "  lastbit diff exp --b-impl native --samples 1e7\n"
        "  lastbit diff pow --impl native --device cuda --b-flags=--use_fast_math\n"
        "  lastbit diff eager.npy compiled.npy pow x.npy 2.2\n"
        "  lastbit diff old.safetensors new.safetensors --html drift.html\n"
        "  lastbit diff run1/checkpoint-500 run2/checkpoint-500\n",
    .options = options,
    .run = run,
};
