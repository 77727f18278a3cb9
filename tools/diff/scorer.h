/* The host's side of one comparison: its tally, and the differences that wait for MPFR. Several
 * threads may add to one scorer at once, under the default floating-point modes. */
#ifndef LBI_DIFF_SCORER_H
#define LBI_DIFF_SCORER_H

#include <pthread.h>

#include <lastbit/tools/diff.h>

#include "diff/tally.h"

#define LBI_MOST_DOUBTS (1U << 17)

typedef struct lbi_scorer {
    /* Without an oracle it is the identity, and A stands for the operand. */
    lbi_question question;
    bool has_oracle;
    uint32_t peaks[LBI_PEAKS];
    _Atomic uint64_t greatest_lot; /* that may still be judged */
    pthread_mutex_t lock;          /* of the rest */
    lbi_diff_tally tally;
    lbi_doubt *doubts;
    size_t doubt_count;
} lbi_scorer;

/* Arrays of the question's types. */
typedef struct lbi_results {
    size_t count;
    const void *const *operands;
    const void *a, *b;
    /* Element i has the place first + i; or, in a tensor, the place and index that this gives. */
    uint64_t first;
    uint64_t (*index_of)(const void *context, uint64_t i);
    const void *context;
} lbi_results;

lb_status lbi_scorer_create(lbi_question question, bool has_oracle, lbi_scorer **scorer);
void lbi_scorer_destroy(lbi_scorer *scorer);

void lbi_scorer_compare(lbi_scorer *scorer, const lbi_results *results);
void lbi_scorer_add_tally(lbi_scorer *scorer, const lbi_diff_tally *tally);
void lbi_scorer_add_doubts(lbi_scorer *scorer, const lbi_doubt *doubts, size_t count);

/* Judges the doubts, on all cores. `errors` may be NULL. */
lb_status lbi_scorer_finish(lbi_scorer *scorer, lb_diff_result *result, lb_diff_errors *errors);

#endif
