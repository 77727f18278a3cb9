/* Where the operands have 32 bits in all, they make one word: x, or x and then y. A block is the
 * 2^24 words that share their top 8 bits. Its digest is the sum, modulo 2^64, of one term for each
 * word, so their order does not matter. Different results give different terms: one wrong result
 * always changes the digest. */
#ifndef LBI_ORACLE_DIGEST_H
#define LBI_ORACLE_DIGEST_H

#include "base/mix.h"
#include "oracle/arrays.h"
#include "oracle/question.h"

#define LBI_BLOCKS 256
#define LBI_BLOCK_BITS 24
#define LBI_BLOCK_SIZE (1U << LBI_BLOCK_BITS)

LBI_SHARED int lbi_input_bits(lbi_question question)
{
    return lbi_arity_of(question.function) * lbi_width_of(question.from);
}

/* For 32 bits of input, or 16. */
LBI_SHARED lbi_operands lbi_word_operands(lbi_question question, uint32_t word)
{
    bool pair = lbi_arity_of(question.function) == 2;
    lbi_operands operands = {pair ? word >> 16 : word, pair ? word & 0xffff : 0, 0};
    return operands;
}

/* These two are for 32 bits of input, and do not touch y if x has all of them. */
LBI_SHARED void lbi_set_word(bool pair, LBI_GLOBAL void *x, LBI_GLOBAL void *y, uint64_t i,
                             uint32_t word)
{
    if (pair)
        lbi_set_element(LBI_AS_F16, y, i, word);
    lbi_set_element(pair ? LBI_AS_F16 : LBI_AS_F32, x, i, pair ? word >> 16 : word);
}

LBI_SHARED uint32_t lbi_word(bool pair, LBI_GLOBAL const void *x, LBI_GLOBAL const void *y,
                             uint64_t i)
{
    if (pair)
        return (uint32_t)((lbi_element(LBI_AS_F16, x, i) << 16) | lbi_element(LBI_AS_F16, y, i));
    return (uint32_t)lbi_element(LBI_AS_F32, x, i);
}

LBI_SHARED uint64_t lbi_digest_term(uint32_t word, uint64_t result)
{
    return lbi_mix(((uint64_t)word << 32) ^ result);
}

#endif
