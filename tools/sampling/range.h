/* Inputs within a range of each operand, on the host and on devices. */
#ifndef LBI_SAMPLING_RANGE_H
#define LBI_SAMPLING_RANGE_H

#include "oracle/doubles.h"
#include "sampling/layout.h"

/* A pattern's place in the order of values: -0 comes just before +0, and NaNs lie at both ends. */
LBI_SHARED uint64_t lbi_rank_of(lbi_encoding type, uint64_t bits)
{
    return bits & lbi_sign_of(type) ? lbi_pattern_wrapped(type, ~bits) : bits | lbi_sign_of(type);
}

LBI_SHARED uint64_t lbi_pattern_at(lbi_encoding type, uint64_t rank)
{
    return rank & lbi_sign_of(type) ? rank ^ lbi_sign_of(type) : lbi_pattern_wrapped(type, ~rank);
}

LBI_SHARED bool lbi_span_holds(lbi_span span, lbi_encoding type, uint64_t bits)
{
    return lbi_rank_of(type, bits) - span.least <= span.more;
}

/* Permutes the numbers below `size`: it permutes those below a power of two until one fits. */
LBI_SHARED uint64_t lbi_shuffle_below(uint64_t index, uint64_t size, uint64_t seed)
{
    uint64_t last = (size - 1) | 1;
    int width = last >> 32 ? 64 - LBI_LEADING_ZEROS((uint32_t)(last >> 32))
                           : 32 - LBI_LEADING_ZEROS((uint32_t)last);
    uint64_t mask = ~UINT64_C(0) >> (64 - width);
    do {
        index = ((index + seed) * LBI_ROOT_3 + LBI_ROOT_5) & mask;
        index ^= index >> ((width + 1) / 2);
        index = (index * LBI_ROOT_7) & mask;
        index ^= index >> ((width + 1) / 2);
    } while (index >= size);
    return index;
}

/* Takes the next digit of `place`, whose base is the span's size. */
LBI_SHARED uint64_t lbi_span_take(lbi_span span, lbi_encoding type, uint64_t *place)
{
    uint64_t digit = *place % (span.more + 1);
    *place /= span.more + 1;
    return lbi_pattern_at(type, span.least + digit);
}

LBI_SHARED lbi_operands lbi_grid_input(LBI_GLOBAL const lbi_plan *plan, lbi_question question,
                                       uint64_t index)
{
    int arity = lbi_arity_of(question.function);
    uint64_t place = lbi_shuffle_below(index, plan->grid_size, plan->seed);
    lbi_operands operands = {0, 0, 0};
    if (arity > 2)
        operands.z = lbi_span_take(plan->spans[2], question.from, &place);
    if (arity > 1)
        operands.y = lbi_span_take(plan->spans[1], question.from, &place);
    operands.x = lbi_pattern_at(question.from, plan->spans[0].least + place);
    return operands;
}

/* Replaces a pattern outside the span by a random one: evenly spread in value, or in rank. */
LBI_SHARED uint64_t lbi_span_confine(lbi_span span, lbi_encoding type, uint64_t bits,
                                     lbi_random *random)
{
    if (lbi_span_holds(span, type, bits))
        return bits;
    uint64_t chance = (uint64_t)lbi_random_bits(random) << 32;
    chance |= lbi_random_bits(random);
    double low = lbi_value_of(type, lbi_pattern_at(type, span.least));
    double high = lbi_value_of(type, lbi_pattern_at(type, span.least + span.more));
    double share = (double)(chance >> 11) * lbi_two_to(-53);
    uint64_t between = lbi_pattern_of(type, fma(low, 1 - share, high * share));
    if (lbi_random_bits(random) & 1 && lbi_pattern_is_finite(type, between) &&
        lbi_span_holds(span, type, between))
        return between;
    return lbi_pattern_at(type, span.least + chance % (span.more + 1));
}

LBI_SHARED lbi_operands lbi_confine(LBI_GLOBAL const lbi_plan *plan, lbi_question question,
                                    lbi_operands operands, uint64_t index)
{
    int arity = lbi_arity_of(question.function);
    lbi_random random = lbi_random_stream(~plan->seed, index);
    operands.x = lbi_span_confine(plan->spans[0], question.from, operands.x, &random);
    if (arity > 1)
        operands.y = lbi_span_confine(plan->spans[1], question.from, operands.y, &random);
    if (arity > 2)
        operands.z = lbi_span_confine(plan->spans[2], question.from, operands.z, &random);
    return operands;
}

#endif
