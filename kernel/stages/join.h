/* The order of the three stages, for every type, target and number of lanes.
 *
 *   Estimate        Always runs, with no branch. It rounds a result whose error is bounded, and
 *                   marks the lanes that are too near a midpoint (unsure) or outside its domain.
 *   Edges           Runs if any lane is marked. It gives zeros, infinities, NaNs and saturated
 *                   inputs their results, cheaply.
 *   Accurate pass   Settles each lane that is still unsure, in integers.
 *
 * `stem` is lbi_OP_TYPE, `n` is the arity, and each operand passes through `f`. The macros
 * work on a variable `got`, which ends with the result in its value.
 */
#ifndef LBI_STAGES_JOIN_H
#define LBI_STAGES_JOIN_H

#include <lastbit/kernel/stages/choice.h>
#include <lastbit/kernel/stages/operands.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): these take a type and statements. */

/* Declares `got`, and runs the statement `rest` if the estimate marks a lane. */
#define LBI_ESTIMATE(type, stem, n, f, rest)                                                       \
    type got = stem##_estimate(LBI_ARGS_##n(f));                                                   \
    if (LBI_RARELY(lbi_any(got.unsure | got.edge))) {                                              \
        rest;                                                                                      \
    }

/* The rest: the edges, and then the statement `accurate` if a lane is unsure. */
#define LBI_FINISH(stem, n, f, accurate)                                                           \
    got = stem##_edges(LBI_ARGS_##n(f), got);                                                      \
    if (LBI_RARELY(lbi_any(got.unsure)))                                                           \
    accurate

/* The body of a function of one lane, where the expression `accurate` is that pass. A marked lane
 * that is no edge is unsure already, but saying so lets ptxas drop the test's result. */
#define LBI_ONE_LANE(type, stem, n, accurate)                                                      \
    LBI_ESTIMATE(type, stem, n, , if (!got.edge) got.unsure = 1;                                   \
                 LBI_FINISH(stem, n, , got.value = (accurate)))                                    \
    return got.value

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
