/* The layers' formulas, compiled once for each path and working type. */
#if LBI_WORKING_BITS == 32
#include "f32.h"
#else
#include "f64.h"
#endif

#include "pieces.h"

#include <lastbit/kernel/reduce/layers/formulas.h>

/* Known flags take the branches for the others out of the loops. */
LBI_INLINE int flags_for(lbi_formula formula, int flags)
{
    if (formula == LBI_FORMULA_attention || formula == LBI_FORMULA_attention_backward ||
        formula == LBI_FORMULA_attention_max || formula == LBI_FORMULA_attention_terms)
        return flags | LBI_ATTENDS;
    return flags & ~LBI_ATTENDS;
}

LBI_INLINE int64_t stride_of(const cursor *c)
{
    return c->across ? 1 : LBI_LANES; /* NOLINT(bugprone-branch-clone): with one lane */
}

#define DEFINE(name)                                                                               \
    static void run_##name(const cursor *c, tally *tallies)                                        \
    {                                                                                              \
        lbi_row row = {.options = &c->plan->options,                                               \
                       .flags = flags_for(LBI_FORMULA_##name, c->plan->flags),                     \
                       .length = c->plan->along.count,                                             \
                       .cursor = c,                                                                \
                       .tallies = tallies,                                                         \
                       .stride = stride_of(c),                                                     \
                       .most = rank_of(LOWEST)};                                                   \
        lbi_formula_##name(&row);                                                                  \
    }
LBI_FORMULAS(DEFINE)

#define ENTRY(name) run_##name,
static void (*const formulas[])(const cursor *, tally *) = {LBI_FORMULAS(ENTRY)};

lbi_row_runner RUNNER;
void RUNNER(const lbi_row_work *work, void *kept, int64_t first, int64_t end)
{
    const lbi_rows_plan *plan = work->plan;
    const lbi_walk *rows = &plan->rows;
    const int64_t run = lbi_inner_length(rows);
    cursor c;
    tally tallies[2];
    start_cursor(&c, work, kept);
    for (int64_t i = first, run_end = first; i < end; i += c.rows) {
        bool starts = i == run_end;
        run_end = starts ? lbi_least(i - i % run + run, end) : run_end;
        for (int view = 0; view < LBI_ROW_VIEWS; view++) {
            if (plan->types[view] == LBI_ABSENT)
                continue;
            c.offsets[view] = starts ? lbi_walk_offset(rows, view, i)
                                     : c.offsets[view] + c.rows * lbi_inner_step(rows, view);
            if (plan->data[view])
                c.first[view] =
                    (char *)plan->data[view] + c.offsets[view] * bytes_of(plan->types[view]);
        }
        c.rows = c.across ? lanes_within(run_end - i) : 1;
        formulas[plan->formula](&c, tallies);
    }
}
