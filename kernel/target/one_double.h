/* Wide primitives that are alike on every target with one lane. The target first defines the
 * words of a double first: lbi_high_word, lbi_low_word and lbi_wide_from_words. */
#ifndef LBI_TARGET_ONE_DOUBLE_H
#define LBI_TARGET_ONE_DOUBLE_H

LBI_INLINE lbi_wide lbi_wide_of(double value)
{
    return value;
}

LBI_INLINE lbi_wide lbi_wide_lookup(LBI_IN_TABLE double *table, lbi_bits index)
{
    return table[index];
}

typedef struct {
    lbi_wide hi, lo;
} lbi_dd;

#if defined(__OPENCL_C_VERSION__) && defined(__NV_CL_C_VERSION) && !defined(LB_INTEGER_ONLY)
#include <lastbit/kernel/target/opencl_rows.h>
#else
/* Stated, so that emit leaves out the tables that are written for it. */
#undef LBI_ROWS_IN_PTX

LBI_INLINE lbi_dd lbi_wide_pair_lookup(LBI_IN_TABLE double (*table)[2], lbi_bits row)
{
    row = lbi_apart(row);
    lbi_dd pair = {table[row][0], table[row][1]};
    return pair;
}
#endif

LBI_INLINE lbi_wide lbi_wide_select(lbi_mask mask, lbi_wide yes, lbi_wide no)
{
    return mask ? yes : no;
}

#ifndef LBI_HAS_WHOLE_BITS
LBI_INLINE lbi_wide lbi_wide_add_high(lbi_wide a, lbi_bits high)
{
    return lbi_wide_from_words(lbi_high_word(a) + high, lbi_low_word(a));
}

LBI_INLINE lbi_wide lbi_wide_and(lbi_wide a, lbi_u64 mask)
{
    return lbi_wide_from_words(lbi_high_word(a) & (lbi_u32)(mask >> 32),
                               lbi_low_word(a) & (lbi_u32)mask);
}
#endif

LBI_INLINE lbi_wide lbi_wide_times_sign(lbi_wide a, lbi_wide b)
{
    return lbi_wide_from_words(lbi_high_word(a) ^ (lbi_high_word(b) & 0x80000000U),
                               lbi_low_word(a));
}

LBI_INLINE lbi_wide lbi_wide_if_odd(lbi_wide t, lbi_wide odd, lbi_wide even)
{
    return lbi_low_word(t) & 1 ? odd : even;
}

LBI_INLINE lbi_wide lbi_wide_scale(lbi_wide a, lbi_wide t)
{
    return lbi_wide_from_words(lbi_high_word(a) + (lbi_low_word(t) << 20), lbi_low_word(a));
}

LBI_INLINE lbi_wide lbi_wide_scale_twice(lbi_wide a, lbi_wide t)
{
    return lbi_wide_from_words(lbi_high_word(a) + (lbi_low_word(t) << 21), lbi_low_word(a));
}

LBI_INLINE lbi_wide lbi_wide_unscale(lbi_wide a, lbi_wide t)
{
    return lbi_wide_from_words(lbi_high_word(a) - (lbi_low_word(t) << 20), lbi_low_word(a));
}

LBI_INLINE lbi_wide lbi_wide_binade(lbi_wide a)
{
    return lbi_wide_from_words(lbi_high_word(a) & 0x7ff00000U, 0);
}

LBI_INLINE lbi_wide lbi_wide_exponent(lbi_wide a)
{
    return (double)((int)(lbi_high_word(a) >> 20) - 1023);
}

/* A GPU shifts sooner than it converts. */
LBI_INLINE lbi_wide lbi_widen_sum(lbi_bits a, lbi_u32 base)
{
    return lbi_wide_from_words((a >> 3) + (base >> 3) + ((1023 - 127) << 20), a << 29);
}

LBI_INLINE lbi_wide lbi_wide_from_int(lbi_bits a)
{
    return (double)(int)a;
}

LBI_INLINE lbi_wide lbi_wide_align_subnormal(lbi_wide a)
{
    return lbi_high_word(a) < lbi_high_word(0x1p-126) ? lbi_wide_add(a, 0x1p-126) : a;
}

#endif
