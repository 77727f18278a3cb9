/* A loop for each step, because one with all their unpredictable branches takes twice as long. */
#include "oracle/chunk.h"

#include "oracle/filter.h"

LBI_VECTORISED static void widen(lbi_encoding type, uint32_t count, const uint64_t *restrict bits,
                                 double *restrict values)
{
#define WIDEN(known)                                                                               \
    for (uint32_t i = 0; type == (known) && i < count; i++)                                        \
        values[i] = lbi_value_of(known, bits[i]);
    WIDEN(LBI_AS_F32)
    WIDEN(LBI_AS_F16)
    WIDEN(LBI_AS_BF16)
    WIDEN(LBI_AS_F64)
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

LBI_VECTORISED static void round_all(lbi_question question, const double *restrict margins,
                                     lbi_chunk *restrict chunk)
{
    for (uint32_t i = 0, count = chunk->count; i < count; i++) {
        lbi_verdict verdict = lbi_filter_round(question, (lbi_guess){chunk->values[i], margins[i]});
        chunk->bits[i] = verdict.bits;
        chunk->unsettled[i] = !verdict.settled;
    }
}

void lbi_filter_chunk(lbi_question question, lbi_chunk *chunk)
{
    workspace space;
    for (int i = 0; i < lbi_arity_of(question.function); i++)
        widen(question.from, chunk->count, chunk->operands[i], space.operands[i]);
    guessers[question.function](&space, chunk);
    round_all(question, space.margins, chunk);
}
