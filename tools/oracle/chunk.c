/* A loop for each step, because one with all their unpredictable branches takes twice as long. */
#include "oracle/chunk.h"

#include "oracle/filter.h"

LBI_SHARED void widen_each(lbi_encoding type, size_t count, const uint64_t *restrict bits,
                           double *restrict values)
{
    for (size_t i = 0; i < count; i++)
        values[i] = lbi_value_of(type, bits[i]);
}

LBI_VECTORISED static void widen(lbi_encoding type, size_t count, const uint64_t *bits,
                                 double *values)
{
    LBI_WITH_CONSTANT(type, widen_each, count, bits, values)
}

typedef struct workspace {
    double operands[3][LBI_CHUNK];
    double margins[LBI_CHUNK];
} workspace;

#define GUESSER(name, arity)                                                                       \
    static void guess_##name(workspace *restrict space, lbi_chunk *restrict chunk)                 \
    {                                                                                              \
        for (uint32_t i = 0; i < chunk->count; i++) {                                              \
            lbi_guess guess =                                                                      \
                lbi_guess_of(LBI_FN_##name, space->operands[0][i],                                 \
                             space->operands[(arity) > 1][i], space->operands[(arity)-1][i]);      \
            chunk->values[i] = guess.value;                                                        \
            space->margins[i] = guess.margin;                                                      \
        }                                                                                          \
    }
LBI_FUNCTIONS(GUESSER)

#define GUESSER_NAME(name, arity) guess_##name,
static void (*const guessers[])(workspace *, lbi_chunk *) = {LBI_FUNCTIONS(GUESSER_NAME)};

LBI_SHARED void round_each(lbi_encoding type, const double *restrict margins,
                           lbi_chunk *restrict chunk)
{
    for (size_t i = 0, count = chunk->count; i < count; i++) {
        lbi_verdict verdict = lbi_filter_round(type, (lbi_guess){chunk->values[i], margins[i]});
        chunk->bits[i] = verdict.bits;
        chunk->unsettled[i] = !verdict.settled;
    }
}

LBI_VECTORISED static void round_all(lbi_question question, const double *margins, lbi_chunk *chunk)
{
    LBI_WITH_CONSTANT(question.to, round_each, margins, chunk)
}

void lbi_filter_chunk(lbi_question question, lbi_chunk *chunk)
{
    workspace space;
    for (int i = 0; i < lbi_arity_of(question.function); i++)
        widen(question.from, chunk->count, chunk->operands[i], space.operands[i]);
    guessers[question.function](&space, chunk);
    round_all(question, space.margins, chunk);
}
