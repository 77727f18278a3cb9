/* A probe of the primitives, and of pow before it is rounded, on targets that estimate in double
 * precision. Operands and results fill the columns in order. */
#include <lastbit/kernel/math/pow/f32_doubles.h>
#include <lastbit/kernel/number/f64.h>

#include "lanes.h"

COLUMN_ACCESS(wide, lbi_wide, lbi_u64)

#define BITS(column) get_bits(rows, column)
#define WIDE(column) get_wide(rows, column)
#define GIVES(kind, name, expression)                                                              \
    LBI_INLINE void try_##name(row *rows)                                                          \
    {                                                                                              \
        put_##kind(rows, 0, expression);                                                           \
    }

/* An operand that is not a register is a constant in the kernels, so the first lane's will do. */
LBI_INLINE double constant(const row *rows, int column)
{
    double value;
    memcpy(&value, &rows->word[column], sizeof value);
    return value;
}

GIVES(wide, add, lbi_wide_add(WIDE(0), WIDE(1)))
GIVES(wide, sub, lbi_wide_sub(WIDE(0), WIDE(1)))
GIVES(wide, mul, lbi_wide_mul(WIDE(0), WIDE(1)))
GIVES(wide, mad, lbi_wide_mad(WIDE(0), WIDE(1), WIDE(2)))
GIVES(wide, msub, lbi_wide_msub(WIDE(0), WIDE(1), WIDE(2)))
GIVES(wide, nmad, lbi_wide_nmad(WIDE(0), WIDE(1), WIDE(2)))
GIVES(wide, residue, lbi_wide_residue(WIDE(0), WIDE(1), WIDE(2)))
GIVES(wide, div, lbi_wide_div(WIDE(0), WIDE(1)))
GIVES(wide, rsqrt, lbi_wide_rsqrt(WIDE(0)))
GIVES(wide, sqrt, lbi_wide_sqrt(WIDE(0)))
GIVES(wide, abs, lbi_wide_abs(WIDE(0)))
GIVES(wide, binade, lbi_wide_binade(WIDE(0)))
GIVES(wide, exponent, lbi_wide_exponent(WIDE(0)))
GIVES(wide, scale, lbi_wide_scale(WIDE(0), WIDE(1)))
GIVES(wide, scale_twice, lbi_wide_scale_twice(WIDE(0), WIDE(1)))
GIVES(wide, unscale, lbi_wide_unscale(WIDE(0), WIDE(1)))
GIVES(wide, clamp, lbi_wide_clamp(WIDE(0), constant(rows, 1)))
GIVES(wide, if_odd, lbi_wide_if_odd(WIDE(0), WIDE(1), WIDE(2)))
GIVES(wide, align_subnormal, lbi_wide_align_subnormal(WIDE(0)))
GIVES(wide, widen, lbi_widen(BITS(0)))
GIVES(wide, widen_sum, lbi_widen_sum(BITS(0), (lbi_u32)rows->word[1]))
GIVES(wide, from_int, lbi_wide_from_int(BITS(0)))
GIVES(wide, from_words, lbi_wide_from_words(BITS(0), BITS(1)))
GIVES(wide, add_high, lbi_wide_add_high(WIDE(0), BITS(1)))
GIVES(wide, masked, lbi_wide_and(WIDE(0), rows->word[1]))
GIVES(wide, negate, lbi_wide_negate(WIDE(0)))
GIVES(wide, times_sign, lbi_wide_times_sign(WIDE(0), WIDE(1)))
GIVES(wide, select, lbi_wide_select(BITS(0) != 0, WIDE(1), WIDE(2)))
GIVES(wide, f64_div, lbi_f64_div(WIDE(0), WIDE(1)))
GIVES(wide, f64_rcp, lbi_f64_rcp(WIDE(0)))
GIVES(wide, f64_sqrt, lbi_f64_sqrt(WIDE(0)))
GIVES(wide, canonical, lbi_f64_canonical(WIDE(0)))
GIVES(bits, high_word, lbi_high_word(WIDE(0)))
GIVES(bits, differ, one_where(lbi_wide_differ(WIDE(0), WIDE(1))))
GIVES(bits, less, one_where(lbi_wide_less(WIDE(0), WIDE(1))))
GIVES(bits, shift_signed, lbi_shift_signed(BITS(0), (int)rows->word[1]))
GIVES(bits, narrow, lbi_narrow(WIDE(0)))
GIVES(bits, low_word, lbi_low_word(WIDE(0)))
GIVES(bits, lean, lbi_round_normal(WIDE(0), (lbi_u32)rows->word[1]).lean)
GIVES(bits, near_midpoint, one_where(lbi_near_midpoint(WIDE(0), (lbi_u32)rows->word[1])))
GIVES(bits, beyond, one_where(lbi_f32_beyond(BITS(0), (lbi_u32)rows->word[1])))
GIVES(bits, nan_or, lbi_nan_or(BITS(0), BITS(1)))

LBI_TABLE double pairs[][2] __attribute__((aligned(16))) = {{0, -1}, {2, -3},   {4, -5},  {6, -7},
                                                            {8, -9}, {10, -11}, {12, -13}};

#define GIVES_PAIR(name, expression)                                                               \
    LBI_INLINE void try_##name(row *rows)                                                          \
    {                                                                                              \
        lbi_dd pair = expression;                                                                  \
        put_wide(rows, 0, pair.hi);                                                                \
        put_wide(rows, 1, pair.lo);                                                                \
    }
GIVES_PAIR(pair_lookup, lbi_wide_pair_lookup(pairs, BITS(0)))
GIVES_PAIR(dd_product, lbi_dd_product(WIDE(0), WIDE(1)))
GIVES_PAIR(dd_sum, lbi_dd_sum(WIDE(0), WIDE(1)))
GIVES_PAIR(dd_ordered_sum, lbi_dd_ordered_sum(WIDE(0), WIDE(1)))

/* hi, lo, scale -> the value, and whether it is unsure within 2^-70 of hi. */
LBI_INLINE void try_round_f64(row *rows)
{
    lbi_unrounded y = {WIDE(0), WIDE(1), WIDE(0), 0x1p-70, BITS(2), lbi_no_lanes()};
    lbi_estimate64 out = lbi_round_f64(y);
    put_wide(rows, 0, out.value);
    put_bits(rows, 1, one_where(out.unsure));
}

LBI_INLINE void try_mul_high(row *rows)
{
    for (int i = 0; i < LBI_LANES; i++)
        rows[i].word[0] = lbi_mul_high(rows[i].word[0], rows[i].word[1]);
}

LBI_INLINE void try_leading_zeros(row *rows)
{
    for (int i = 0; i < LBI_LANES; i++)
        rows[i].word[0] = (lbi_u64)lbi_leading_zeros(rows[i].word[0]);
}

/* The estimate, and its bound. */
LBI_INLINE void try_wide_pow(row *rows)
{
    put_wide(rows, 0, lbi_wide_pow(BITS(0) & LBI_F32_ABS, BITS(1)));
    put_bits(rows, 1, lbi_bits_of(LBI_POW_ERR));
}

LBI_INLINE void try_pow_128(row *rows)
{
    for (int i = 0; i < LBI_LANES; i++) {
        lbi_pow_work work;
        work.x = (lbi_u32)rows[i].word[0];
        work.y = (lbi_u32)rows[i].word[1];
        lbi_real128 power = lbi_pow_128(&work);
        row out = {{power.digits.high, power.digits.low, (lbi_u64)(lbi_i64)power.exponent}};
        rows[i] = out;
    }
}

/* clang-format off */
#define ENTRIES(E)                                                                                 \
    E(add) E(sub) E(mul) E(mad) E(residue) E(div) E(rsqrt) E(scale) E(clamp) E(if_odd)             \
    E(msub) E(nmad) E(unscale) E(scale_twice)                                                                     \
    E(align_subnormal) E(widen) E(narrow) E(low_word) E(near_midpoint) E(beyond) E(nan_or) E(lean) \
    E(sqrt) E(abs) E(binade) E(exponent)                                                           \
    E(from_words) E(add_high) E(masked) E(negate) E(times_sign) E(select) E(high_word) E(differ)   \
    E(less) E(shift_signed) E(f64_div) E(f64_rcp) E(f64_sqrt) E(canonical) E(pair_lookup)          \
    E(dd_product) E(dd_sum) E(dd_ordered_sum) E(round_f64)                                         \
    E(widen_sum) E(from_int) E(mul_high) E(leading_zeros) E(wide_pow) E(pow_128)
/* clang-format on */
SERVE(ENTRIES)
