/* The inputs that a check's options ask for: a list, and then a plan. Either may be empty. */
#ifndef LBI_SAMPLING_COURSE_H
#define LBI_SAMPLING_COURSE_H

#include <lastbit/tools/check.h>

#include "inputs/inputs.h"
#include "sampling/cases.h"

typedef struct lbi_course {
    lbi_question question;
    uint64_t listed; /* the list's length. It is either the given inputs or the constructed cases */
    const lb_check_options *given; /* NULL for the cases */
    lbi_cases cases;
    lbi_plan plan;
    bool exhaustive;
} lbi_course;

/* Counts stay exact in a reader of JSON that holds numbers as doubles. */
#define LBI_MOST_INPUTS (1ULL << 52)

static inline bool lbi_has_ranges(const lb_check_options *options)
{
    return options->ranges[0] || options->ranges[1] || options->ranges[2];
}

/* The inputs within the ranges, or UINT64_MAX if there are more. */
uint64_t lbi_ranges_size(lbi_question question, const lb_check_options *options);

/* The plan alone. The options are valid. */
void lbi_plan_choose(lbi_plan *plan, lbi_question question, const lb_check_options *options);

/* All inputs of the chosen blocks, with the lanes in an order that the seed gives. */
void lbi_plan_blocks(lbi_plan *plan, const bool chosen[LBI_BLOCKS], uint64_t seed);

/* Needs the default floating-point modes. The course points to the options, and needs freeing even
 * after a failure. */
lb_status lbi_course_make(lbi_course *course, lbi_question question,
                          const lb_check_options *options);
void lbi_course_free(lbi_course *course);

static inline size_t lbi_fetch_size(uint64_t left)
{
    return left < LBI_MOST_FETCHED ? (size_t)left : LBI_MOST_FETCHED;
}

/* Copies `count` of the listed inputs, from 1 to LBI_MOST_FETCHED. */
lb_status lbi_course_list(const lbi_course *course, uint64_t first, size_t count, lbi_operands *to);

/* Tells apart courses that differ in their lists, or in how their plans make inputs. Needs the
 * default modes. */
lb_status lbi_course_fingerprint(const lbi_course *course, uint64_t *fingerprint);

#endif
