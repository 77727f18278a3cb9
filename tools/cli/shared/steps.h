/* Reporting counts, values, a histogram of steps, and errors by input. */
#ifndef LBI_CLI_SHARED_STEPS_H
#define LBI_CLI_SHARED_STEPS_H

#include <jansson.h>

#include "command.h"

/* An array of {"from", "to", "count"} up to the last bin that has any; the last bin's "to" is null.
 */
json_t *cli_json_steps(const uint64_t bins[LB_STEP_BINS]);

/* The largest errors by sign and binade, as lb_checklist_errors lays them out: an object of the
 * arrays "positive" and "negative". */
json_t *cli_json_errors(const double *errors, size_t count);

/* Prints a histogram's bins that have any, as "0: 1,000  1: 20  3-4: 1". Lines start at `indent`.
 */
void cli_print_steps(const uint64_t bins[LB_STEP_BINS], int indent);

/* An integer, or from 2^63 a real, as steps between doubles may need. */
json_t *cli_json_count(uint64_t count);

/* Digits in groups of three. */
#define CLI_COUNT_TEXT_SIZE 32
const char *cli_count_text(uint64_t count, char text[CLI_COUNT_TEXT_SIZE]);

/* A line of a report starts with a label. */
#define CLI_LABEL "  %-22s"
#define CLI_LABEL_WIDTH 24
void cli_print_count(const char *label, uint64_t count);

/* After `label`, a hex float and its bits. */
void cli_print_value(lb_type type, const char *label, uint64_t value);
json_t *cli_json_bits(lb_type type, uint64_t value);

#endif
