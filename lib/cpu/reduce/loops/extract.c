/* Error-free extraction (Rump, Ogita and Oishi), which takes 39 bits off every term at a time.
 *
 * Method   There are at most 2^11 terms, each below 2^e. A running sum starts at 1.5 2^(e + 13),
 *          and so stays in its binade. Adding a term rounds that to a multiple of 2^(e - 39). The
 *          difference of two running sums is exact, and so is what it leaves of the term. What all
 *          the lanes have taken is below 2^(e + 12), so it adds up exactly too. This is repeated on
 *          what is left, until that is zero.
 * Range    Each term is zero, or from 2^-900 to 2^960. So nothing overflows, and all that is left
 *          is a multiple of 2^-1006, whose high word is zero only if it is.
 */
#include "guess.h"
#include "own.h"

#define EXPONENT (2047U << 20)

/* The complement of the largest high word so far, for the sake of unsigned_min. */
LBI_INLINE lbi_bits with_term(lbi_bits top, lbi_wide term)
{
    return unsigned_min(top, ~(lbi_high_word(term) & EXPONENT));
}

LBI_INLINE lbi_u32 largest_of(lbi_bits top)
{
    FOR_EACH_PARTNER (distance)
        top = unsigned_min(top, partner_bits(top, distance));
    lbi_u32 first;
    memcpy(&first, &top, sizeof first);
    return ~first;
}

/* Writes the terms as doubles, and returns how many, or 0 if one is too small. */
static int read_terms(const lbi_rows *row, double *terms, lbi_bits *top)
{
    lbi_mask tiny = lbi_bits_of(0) != 0;
    int written = 0;
    for (int64_t i = 0; i < row->length; i += LBI_LANES) {
        int count = lanes_within(row->length - i);
        lbi_wide x = load_wide(lbi_element(row->first[0], row->type, i), row->type, count);
        lbi_wide y = x;
        lbi_dd term = {x, x};
        if (row->first[1]) {
            y = load_wide(lbi_element(row->first[1], row->type, i), row->type, count);
            term.hi = lbi_wide_mul(x, y);
        }
        if (row->type == LB_F64)
            tiny |= (reaches(term.hi, TINY) == 0) & is_not_zero(x) & is_not_zero(y);
        if (row->type == LB_F64 && row->first[1]) {
            term = exact_product(x, y);
            *top = with_term(*top, term.lo);
            lbi_store_f64(terms + written, term.lo);
            written += LBI_LANES;
        }
        *top = with_term(*top, term.hi);
        lbi_store_f64(terms + written, term.hi);
        written += LBI_LANES;
    }
    return lbi_any(tiny) ? 0 : written;
}

int LBI_OWN(_extract)(const lbi_rows *row, double sums[LBI_EXTRACT_SUMS])
{
    _Alignas(64) double terms[2 * LBI_EXTRACT_LENGTH];
    lbi_bits top = lbi_bits_of(~0U);
    int length = read_terms(row, terms, &top);
    int count = 0;
    for (lbi_u32 largest = largest_of(top); length && largest; largest = largest_of(top)) {
        if (largest >= HUGE_TERM || count == LBI_EXTRACT_SUMS)
            return -1;
        lbi_wide start =
            lbi_wide_from_words(lbi_bits_of(largest + (14U << 20) + (1U << 19)), lbi_bits_of(0));
        lbi_wide running = start;
        top = lbi_bits_of(~0U);
        for (int i = 0; i < length; i += LBI_LANES) {
            lbi_dd step = lbi_dd_ordered_sum(running, lbi_load_f64(terms + i));
            running = step.hi;
            top = with_term(top, step.lo);
            lbi_store_f64(terms + i, step.lo);
        }
        lbi_wide taken = lbi_wide_sub(running, start);
        FOR_EACH_PARTNER (distance)
            taken = lbi_wide_add(taken, partner(taken, distance));
        sums[count++] = first_lane(taken);
    }
    return length ? count : -1;
}
