/* What the files of lastbit diff share. */
#ifndef LBI_CLI_DIFF_H
#define LBI_CLI_DIFF_H

#include "shared/output.h"
#include "shared/sweep_options.h"

/* One operation, or one pair of tensors. */
typedef struct cli_diff {
    const lb_op *op; /* or NULL */
    lb_type operand_type, result_type;
    const lb_tensor_pair *pair;     /* NULL for implementations, */
    const lb_check_options *inputs; /* and this for tensors */
    lb_diff_result result;
    const lb_diff_errors *errors;
    bool same, passed; /* set by cli_diff_add */
} cli_diff;

/* All that one command has compared. */
typedef struct cli_diffs {
    uint64_t limit; /* in ULP, or CLI_NOT_GIVEN */
    bool text;
    const char *html;
    size_t tensors;  /* how many there will be; 0 for implementations */
    json_t *results; /* NULL if nothing needs them; of a long list, only what the page draws */
    bool streaming;  /* the JSON of a long list has begun */
    size_t count, same, passed;
    uint64_t both_nan;
} cli_diffs;

static inline bool cli_diff_has_values(const cli_diff *diff)
{
    return !diff->pair || diff->pair->match == LB_TENSORS_COMPARED;
}

static inline bool cli_diff_was_compared(const cli_diff *diff)
{
    return cli_diff_has_values(diff) || diff->pair->match == LB_TENSORS_COMPARED_AS_BYTES;
}

static inline bool cli_diff_has_integers(const cli_diff *diff)
{
    return diff->pair && diff->pair->integers != LB_NOT_INTEGERS;
}

/* results.c */
cli_exit cli_diff_add(cli_diffs *all, cli_diff *diff);

/* As cli_report, but it also ends JSON that has begun. */
cli_exit cli_diff_report(const cli_diffs *all, lb_status status);

/* Writes the JSON and the page, and gives the verdict. `setting` is an object, which it frees. */
cli_exit cli_diff_finish(cli_diffs *all, json_t *setting);

/* json.c */

/* An entry of `results`. Unless it is `whole`, it has only what a row of the page shows. */
json_t *cli_diff_json(const cli_diff *diff, bool whole);

/* An integer of the pair's, in decimal. */
const char *cli_diff_integer(const cli_diff *diff, uint64_t value, char text[LBI_COUNT_TEXT_SIZE]);

/* An element's position along each of the tensor's axes. */
void cli_diff_position(const lb_tensor_form *form, uint64_t index, uint64_t position[LB_MAX_RANK]);

/* text.c */
const char *cli_diff_verdict(bool same, bool passed);

/* `labels` name the sides, or are NULL within a checkpoint. */
void cli_diff_print(const cli_diff *diff, const char *const *labels);

/* tensors.c */
cli_exit cli_diff_tensors(const cli_args *args, cli_diffs *all);

#endif
