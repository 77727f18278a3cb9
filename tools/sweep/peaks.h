/* The largest error for each sign and binade of each operand, on the host and on devices. All
 * threads share one table. They seldom write to it, because a maximum seldom rises. */
#ifndef LBI_SWEEP_PEAKS_H
#define LBI_SWEEP_PEAKS_H

#include "oracle/question.h"

#define LBI_BINADES 4096 /* of f64, in both signs */
#define LBI_PEAKS 12288  /* for three operands */

LBI_SHARED int lbi_binades_of(lbi_encoding type)
{
    return 4 * (lbi_bias_of(type) + 1);
}

/* A peak is the top word of an error, which keeps six digits, plus one: zero means none. */
LBI_SHARED uint32_t lbi_peak_of(double ulps)
{
    return (uint32_t)(lbi_pattern_abs(LBI_AS_F64, lbi_bits_of_double(ulps)) >> 32) + 1;
}

LBI_SHARED double lbi_peak_error(uint32_t peak)
{
    return peak ? lbi_double_of_bits((uint64_t)(peak - 1) << 32) : -1.0;
}

#define LBI_INFINITE_PEAK 0x7ff00001U

LBI_SHARED void lbi_peak_raise(LBI_GLOBAL uint32_t *peaks, int operand, uint64_t binade,
                               uint32_t peak)
{
    LBI_GLOBAL uint32_t *slot = peaks + (uint64_t)operand * LBI_BINADES + binade;
    if (LBI_PEEK(slot) < peak)
        LBI_RAISE(slot, peak);
}

LBI_SHARED void lbi_peaks_note(LBI_GLOBAL uint32_t *peaks, lbi_question question,
                               lbi_operands operands, uint32_t peak)
{
    int fraction = lbi_fraction_of(question.from);
    int arity = lbi_arity_of(question.function);
    lbi_peak_raise(peaks, 0, operands.x >> fraction, peak);
    if (arity > 1)
        lbi_peak_raise(peaks, 1, operands.y >> fraction, peak);
    if (arity > 2)
        lbi_peak_raise(peaks, 2, operands.z >> fraction, peak);
}

LBI_SHARED void lbi_peaks_merge(LBI_GLOBAL uint32_t *into, LBI_GLOBAL const uint32_t *more)
{
    for (int i = 0; i < LBI_PEAKS; i++)
        into[i] = more[i] > into[i] ? more[i] : into[i];
}

#endif
