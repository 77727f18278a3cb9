/* Random inputs, aimed at where implementations fail. `kind` is from 1 to 7. */
#ifndef LBI_SAMPLING_SAMPLES_H
#define LBI_SAMPLING_SAMPLES_H

#include "sampling/samples_aimed.h"
#include "sampling/samples_f64.h"

LBI_SHARED lbi_operands lbi_sample_any(lbi_random *random, lbi_question question)
{
    lbi_operands operands = {lbi_random_operand(random, question.from), 0, 0};
    if (lbi_arity_of(question.function) > 1)
        operands.y = lbi_random_operand(random, question.from);
    if (lbi_arity_of(question.function) > 2)
        operands.z = lbi_random_operand(random, question.from);
    return operands;
}

/* Magnitudes whose bits overlap or nearly do, or that nearly cancel. */
LBI_SHARED lbi_operands lbi_sample_alike(lbi_random *random, lbi_encoding type, int kind)
{
    int reach = lbi_fraction_of(type) + 4;
    int field = lbi_random_int(random, -reach / 4, 2 * lbi_bias_of(type) + reach / 4);
    lbi_operands pair = {lbi_random_in_binade(random, type, field), 0, 0};
    if (kind == 1)
        pair.y = lbi_random_sign(random, type,
                                 lbi_pattern_abs(type, lbi_random_near(random, type, pair.x)));
    else
        pair.y = lbi_random_in_binade(random, type, field + lbi_random_int(random, -reach, reach));
    return pair;
}

/* Products over the whole range, subnormal, or about to overflow. */
LBI_SHARED lbi_operands lbi_sample_product(lbi_random *random, lbi_encoding type, int kind)
{
    int bias = lbi_bias_of(type);
    int aim = lbi_random_int(random, kind == 1 ? 2 * bias - 1 : -lbi_fraction_of(type) - 2,
                             kind == 2 ? 1 : 2 * bias + 1);
    int field =
        lbi_random_int(random, aim > bias ? aim - bias : 0, aim > bias ? 2 * bias : aim + bias);
    lbi_operands pair = {lbi_random_in_binade(random, type, field), 0, 0};
    pair.y = lbi_random_in_binade(random, type, aim + bias - field);
    return pair;
}

/* An addend anywhere along the product's bits, or one that cancels all but its rounding error. */
LBI_SHARED lbi_operands lbi_sample_fma(lbi_random *random, lbi_encoding type, int kind)
{
    lbi_operands triple = lbi_sample_product(random, type, kind);
    uint64_t opposite =
        lbi_pattern_of(type, -lbi_value_of(type, triple.x) * lbi_value_of(type, triple.y));
    int reach = lbi_fraction_of(type) + 4;
    int gap = lbi_random_int(random, -2 * reach, reach);
    triple.z = kind == 3
                   ? lbi_random_step(random, type, opposite)
                   : lbi_random_in_binade(random, type, lbi_pattern_field(type, opposite) + gap);
    return triple;
}

/* Near-multiples, quotients about as long as a significand, and huge ones. */
LBI_SHARED lbi_operands lbi_sample_remainder(lbi_random *random, lbi_encoding type, int kind)
{
    int greatest = 2 * lbi_bias_of(type);
    int reach = lbi_fraction_of(type) + 8;
    int gap = lbi_random_int(random, -2, kind < 6 && reach < greatest ? reach : greatest);
    int field = lbi_random_int(random, 0, greatest - gap);
    lbi_operands pair = {lbi_random_in_binade(random, type, field + gap), 0, 0};
    pair.y = lbi_random_in_binade(random, type, field);
    if (kind < 3) {
        double y = lbi_value_of(type, pair.y);
        double times = rint(lbi_value_of(type, pair.x) / y);
        pair.x = lbi_random_step(random, type, lbi_pattern_of(type, times * y));
    }
    return pair;
}

/* The tie between a finite number of the result's type and the next one outwards, as an operand. */
LBI_SHARED uint64_t lbi_midpoint_after(lbi_question question, uint64_t bits)
{
    double value = lbi_value_of(question.to, bits);
    return lbi_pattern_of(question.from,
                          value + copysign(0.5 * lbi_ulp_at(question.to, value), value));
}

/* At or around a midpoint. As many samples as the result's type has patterns visit every one. */
LBI_SHARED lbi_operands lbi_sample_narrowing(lbi_random *random, lbi_question question,
                                             uint32_t index)
{
    uint64_t below = lbi_shuffle(index, (unsigned)lbi_width_of(question.to));
    if (!lbi_pattern_is_finite(question.to, below))
        return lbi_sample_any(random, question);
    int lost = lbi_fraction_of(question.from) - lbi_fraction_of(question.to);
    uint64_t distance = lbi_random_bits(random) & 1
                            ? lbi_random_short(random, lost)
                            : (UINT64_C(1) << (lbi_random_int(random, 0, lost) & 63)) / 2;
    uint64_t tie = lbi_midpoint_after(question, below);
    lbi_operands one = {lbi_pattern_wrapped(question.from, lbi_random_bits(random) & 1
                                                               ? tie + distance
                                                               : tie - distance),
                        0, 0};
    return one;
}

LBI_SHARED bool lbi_is_narrowing(lbi_question question)
{
    return question.function == LBI_FN_convert &&
           lbi_width_of(question.from) > lbi_width_of(question.to);
}

LBI_SHARED lbi_operands lbi_sample(lbi_question question, uint64_t seed, uint64_t index)
{
    lbi_random random = lbi_random_stream(seed, index);
    if (lbi_is_narrowing(question))
        return lbi_sample_narrowing(&random, question, (uint32_t)(index + seed));
    lbi_encoding type = question.from;
    if (type == LBI_AS_F64 && lbi_arity_of(question.function) == 1) {
        lbi_operands one = {lbi_sample_double(&random, question.function), 0, 0};
        return one;
    }
    bool aimed = lbi_width_of(type) > 16;
    int kind = lbi_arity_of(question.function) > 1 ? lbi_random_int(&random, 0, 7) : 0;
    if (kind == 0)
        return lbi_sample_any(&random, question);
    switch (question.function) {
    case LBI_FN_pow:
        return aimed ? lbi_sample_pow(&random, type, kind) : lbi_sample_any(&random, question);
    case LBI_FN_div:
    case LBI_FN_atan2:
        if (aimed && (question.function == LBI_FN_div || lbi_random_bits(&random) & 1))
            return lbi_sample_div(&random, type, kind);
        return lbi_sample_alike(&random, type, kind);
    case LBI_FN_mul:
        return lbi_sample_product(&random, type, kind);
    case LBI_FN_fma:
        return lbi_sample_fma(&random, type, kind);
    case LBI_FN_fmod:
    case LBI_FN_mod:
    case LBI_FN_floordiv:
        return lbi_sample_remainder(&random, type, kind);
    default:
        return lbi_sample_alike(&random, type, kind);
    }
}

#endif
