#include "exact.h"

#include <lastbit/kernel/reduce/accumulator.h>

_Static_assert(LBI_EXACT_WORDS == LBI_WIDE_WORDS, "the words must hold the wide span");

#define BETWEEN_CARRIES (INT64_C(1) << 28)

LBI_INLINE lbi_u64 load(lbi_line line, int64_t i)
{
    const void *from = lbi_element(line.first, line.type, i * line.step);
    uint16_t bits_16;
    uint32_t bits_32;
    uint64_t bits_64;
    if (line.type == LB_F64)
        return *(uint64_t *)memcpy(&bits_64, from, sizeof bits_64);
    if (line.type == LB_F32)
        return *(uint32_t *)memcpy(&bits_32, from, sizeof bits_32);
    return *(uint16_t *)memcpy(&bits_16, from, sizeof bits_16);
}

void lbi_exact_start(lbi_exact *sum, bool wide)
{
    sum->count = wide ? LBI_WIDE_WORDS : LBI_NARROW_WORDS;
    sum->lowest = wide ? LBI_WIDE_LOWEST : LBI_NARROW_LOWEST;
    sum->special = 0;
    sum->additions = 0;
    memset(sum->words, 0, (size_t)sum->count * sizeof *sum->words);
}

LBI_INLINE void count_addition(lbi_exact *sum)
{
    if (LBI_RARELY(++sum->additions > BETWEEN_CARRIES)) {
        lbi_sum_carry(sum->words, sum->count, 1);
        sum->additions = 1;
    }
}

void lbi_exact_add(lbi_exact *sum, int64_t count, lbi_line x)
{
    for (int64_t i = 0; i < count; i++) {
        count_addition(sum);
        sum->special |= lbi_sum_add(sum->words, sum->lowest, load(x, i), (int)x.type);
    }
}

void lbi_exact_add_products(lbi_exact *sum, int64_t count, lbi_line x, lbi_line y)
{
    for (int64_t i = 0; i < count; i++) {
        count_addition(sum);
        sum->special |=
            lbi_sum_add_product(sum->words, sum->lowest, load(x, i), load(y, i), (int)x.type);
    }
}

/* Without its trailing zeros, it starts within a narrow span. */
void lbi_exact_add_partial(lbi_exact *sum, const double *partial)
{
    lbi_term term = lbi_term_of(load((lbi_line){partial, LB_F64, 0}, 0), LB_F64);
    if (!term.digits)
        return;
    int zeros = __builtin_ctzll(term.digits);
    count_addition(sum);
    lbi_sum_add_digits(sum->words, sum->lowest, term.digits >> zeros, term.exponent + zeros,
                       term.negative);
}

void lbi_exact_merge(lbi_exact *sum, lbi_exact *other)
{
    lbi_sum_carry(other->words, other->count, 1);
    count_addition(sum);
    for (int i = 0; i < sum->count; i++)
        sum->words[i] += other->words[i];
    sum->special |= other->special;
}

/* Only the words in use are rounded, in a copy with one more for the carry. */
void lbi_exact_store(lbi_exact *sum, uint64_t divisor, lb_type type, void *out)
{
    int first = 0;
    int end = sum->count;
    while (end > 1 && !sum->words[end - 1])
        end--;
    while (first < end - 1 && !sum->words[first])
        first++;
    int64_t words[LBI_EXACT_WORDS + 1];
    memcpy(words, sum->words + first, (size_t)(end - first) * sizeof *words);
    words[end - first] = 0;
    uint64_t bits = lbi_sum_round(words, end - first + 1, sum->lowest + 32 * first, sum->special,
                                  divisor, (int)type);
    if (type == LB_F64)
        memcpy(out, &bits, 8);
    else if (type == LB_F32)
        memcpy(out, &(uint32_t){(uint32_t)bits}, 4);
    else
        memcpy(out, &(uint16_t){(uint16_t)bits}, 2);
}
