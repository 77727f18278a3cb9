/* The parts of reports in text.
 *
 * The files of this folder call only the public interface, and are compiled both into the library
 * and into the program, so that all reports look alike. */
#ifndef LBI_REPORT_PARTS_TEXT_H
#define LBI_REPORT_PARTS_TEXT_H

#include <stdbool.h>
#include <stdio.h>

#include <lastbit/tools/check.h>
#include <lastbit/tools/eval.h>

/* A line of a report starts with a label. */
#define LBI_LABEL "  %-22s"

/* Digits in groups of three. */
#define LBI_COUNT_TEXT_SIZE 32
const char *lbi_count_text(uint64_t count, char text[LBI_COUNT_TEXT_SIZE]);
void lbi_print_count(FILE *out, const char *label, uint64_t count);

/* After a label, a histogram's bins that have any, as "0: 1,000  1: 20  3-4: 1". Ends the line. */
void lbi_print_steps(FILE *out, const uint64_t bins[LB_STEP_BINS]);

/* After `label`, a hex float and its bits. */
void lbi_print_value(FILE *out, lb_type type, const char *label, uint64_t value);
void lbi_print_operands(FILE *out, const lb_op *op, lb_type type, const uint64_t operands[3]);

/* Text that may come from a file, with '?' for its control characters. */
void lbi_print_name(FILE *out, const char *name);

/* As Python writes a tuple. */
void lbi_print_shape(FILE *out, const uint64_t *extents, size_t rank);

/* The ranges as --range takes them, in `text`; NULL if there are none. */
#define LBI_RANGE_TEXT_SIZE (6 * LB_NUMBER_TEXT_SIZE + 16)
const char *lbi_range_text(const lb_check_options *options, lb_type type,
                           char text[LBI_RANGE_TEXT_SIZE]);

/* Goes on from a count of inputs to say which they were. */
void lbi_print_inputs(FILE *out, const lb_check_options *options, lb_type type, bool exhaustive);

#endif
