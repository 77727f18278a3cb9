/* A crew's exact sum. Each thread has an accumulator in local memory. */
#ifndef LBI_GPU_LAYERS_EXACT_H
#define LBI_GPU_LAYERS_EXACT_H

#include <lastbit/kernel/reduce/accumulator.h>

#include "elements.h"
#include "layers/crew.h"
#include "layers/numbers.h"

#define LBI_WORDS (WORKS_IN_F64 ? LBI_WIDE_WORDS : LBI_NARROW_WORDS)
#define LBI_LOWEST (WORKS_IN_F64 ? LBI_WIDE_LOWEST : LBI_NARROW_LOWEST)
/* Two more words follow the accumulator's. */
#define LBI_SPECIAL_WORD LBI_WORDS
#define LBI_COUNT_WORD (LBI_WORDS + 1)
#define LBI_BETWEEN_CARRIES (1 << 28)

LBI_COLD void lbi_exact_clear(lbi_i64 *words)
{
    LBI_LOOP
    for (int i = 0; i <= LBI_COUNT_WORD; i++)
        words[i] = 0;
}

LBI_COLD void lbi_exact_add(lbi_i64 *words, lbi_word a, lbi_word b)
{
    words[LBI_SPECIAL_WORD] |= lbi_sum_add_product(words, LBI_LOWEST, a, b, WORKING);
    if (LONG_ROWS && ++words[LBI_COUNT_WORD] % LBI_BETWEEN_CARRIES == 0)
        lbi_sum_carry(words, LBI_WORDS, 1);
}

/* It takes an even number of the crew's turns. */
LBI_COLD lbi_word lbi_exact_finish(lbi_crew crew, lbi_i64 *words, lbi_u64 divisor)
{
    static_assert(LBI_WORDS % 2 == 1, "the turns must be even");
    lbi_sum_carry(words, LBI_WORDS, 1);
    LBI_LOOP
    for (int i = 0; i <= LBI_SPECIAL_WORD; i++)
        words[i] = lbi_crew_join(crew, words[i], [i](lbi_i64 a, lbi_i64 b) {
            return i == LBI_SPECIAL_WORD ? a | b : a + b;
        });
    int special = (int)words[LBI_SPECIAL_WORD];
    return (lbi_word)lbi_sum_round(words, LBI_WORDS, LBI_LOWEST, special, divisor, WORKING);
}

#endif
