/* Floating-point numbers of 128 or 256 bits, for the accurate passes of binary64. Scalar.
 *
 * A pass is written once, for `limbs` words. It runs with LBI_SHORT, and again with LBI_LONG only
 * if that cannot decide. Errors count in u = 2^(-64 limbs).
 *
 * All of a pass's numbers lie in one array, which a GPU then leaves in memory. The array is a
 * stack: a function that is given only `a` may write over the numbers after it.
 */
#ifndef LBI_NUMBER_BIG_H
#define LBI_NUMBER_BIG_H

#include <lastbit/kernel/number/digits.h>
#include <lastbit/kernel/number/real_f64.h>

/* +-0.digits * 2^exponent, with the top bit set. Zero has no bit set, and an exponent far below any
 * other. */
typedef struct {
    lbi_limb digits[LBI_LONG];
    LBI_STORED int exponent;
    LBI_STORED int negative;
} lbi_big;

#define LBI_BIG_ZERO_EXPONENT (-0x100000)

/* All that a pass holds: the deepest stack, and what is needed again after a run. */
typedef struct {
    lbi_big stack[6];
    lbi_limb x, y, sign;
} lbi_big_work;

/* Makes a number of any digits. Exact. */
LBI_INLINE void lbi_big_normalise(lbi_big *a, int limbs)
{
    int shift = lbi_digits_normalise(a->digits, limbs);
    a->exponent = a->digits[0] ? a->exponent - shift : LBI_BIG_ZERO_EXPONENT;
}

LBI_INLINE void lbi_big_set(lbi_big *out, lbi_real size, int negative, int limbs)
{
    lbi_digits_set(out->digits, size.digits, limbs);
    out->exponent = size.exponent;
    out->negative = negative;
}

/* n 2^scale, for n other than 0. */
LBI_INLINE void lbi_big_set_int(lbi_big *out, lbi_i64 n, int scale, int limbs)
{
    lbi_big_set(out, lbi_real_of((lbi_u64)(n < 0 ? -n : n), 64 + scale), n < 0, limbs);
}

/* For x other than 0 and NaN. An infinity counts as 2^1024. */
LBI_INLINE void lbi_big_set_f64(lbi_big *out, lbi_u64 x, int limbs)
{
    lbi_big_set(out, lbi_real_from_f64(x), (int)(x >> 63), limbs);
}

/* A table's row in Q256, times 2^exponent, and so within u 2^exponent of its constant. Unless its
 * top bit is set, normalise it. */
LBI_INLINE void lbi_big_load(lbi_big *out, LBI_IN_TABLE lbi_u64 *row, int exponent, int limbs)
{
    LBI_UNROLL
    for (int i = 0; i < limbs; i++)
        out->digits[i] = row[i];
    out->exponent = exponent;
    out->negative = 0;
}

LBI_INLINE void lbi_big_copy(lbi_big *out, const lbi_big *a, int limbs)
{
    LBI_UNROLL
    for (int i = 0; i < limbs; i++)
        out->digits[i] = a->digits[i];
    out->exponent = a->exponent;
    out->negative = a->negative;
}

LBI_COLD void lbi_big_mul_at(LBI_PLACE(lbi_big) out_at, LBI_PLACE(const lbi_big) a_at,
                             LBI_PLACE(const lbi_big) b_at, int limbs)
{
    lbi_big *out = LBI_AT(lbi_big, out_at);
    const lbi_big *a = LBI_AT(const lbi_big, a_at);
    const lbi_big *b = LBI_AT(const lbi_big, b_at);
    out->negative = a->negative ^ b->negative;
    out->exponent = a->exponent + b->exponent;
    lbi_digits_mul(out->digits, a->digits, b->digits, limbs);
    lbi_big_normalise(out, limbs);
}

/* Within 20u, relative, or 8u if a factor has a single word. Exact if the factors have at most
 * 64 limbs bits together. `out` may be either. */
LBI_INLINE void lbi_big_mul(lbi_big *out, const lbi_big *a, const lbi_big *b, int limbs)
{
    lbi_big_mul_at(LBI_PLACE_OF(out), LBI_PLACE_OF(a), LBI_PLACE_OF(b), limbs);
}

LBI_COLD void lbi_big_add_at(LBI_PLACE(lbi_big) a_at, LBI_PLACE(lbi_big) b_at, int limbs)
{
    lbi_big *a = LBI_AT(lbi_big, a_at);
    lbi_big *b = LBI_AT(lbi_big, b_at);
    /* A spare top bit takes the carry, or says that a difference is below zero. */
    int exponent = (a->exponent > b->exponent ? a->exponent : b->exponent) + 1;
    lbi_digits_shift_down(a->digits, exponent - a->exponent, limbs);
    a->exponent = exponent;
    lbi_digits_shift_down(b->digits, exponent - b->exponent, limbs);
    int minus = a->negative ^ b->negative;
    lbi_digits_add(a->digits, a->digits, b->digits, minus, limbs);
    if (minus && a->digits[0] >> 63) {
        a->negative = b->negative;
        lbi_digits_set(b->digits, 0, LBI_LONG);
        lbi_digits_add(a->digits, b->digits, a->digits, 1, limbs);
    }
    lbi_big_normalise(a, limbs);
}

/* a += b, and b is spoiled. Within 6u of the larger operand, and exact if neither has a bit in or
 * below the last place of the larger. */
LBI_INLINE void lbi_big_add(lbi_big *a, lbi_big *b, int limbs)
{
    lbi_big_add_at(LBI_PLACE_OF(a), LBI_PLACE_OF(b), limbs);
}

/* a += n, for n other than 0. */
LBI_INLINE void lbi_big_add_int(lbi_big *a, int n, int limbs)
{
    lbi_big_set_int(a + 1, n, 0, limbs);
    lbi_big_add(a, a + 1, limbs);
}

/* a *= n 2^scale, for n other than 0. */
LBI_INLINE void lbi_big_mul_int(lbi_big *a, lbi_i64 n, int scale, int limbs)
{
    lbi_big_set_int(a + 1, n, scale, limbs);
    lbi_big_mul(a, a, a + 1, limbs);
}

/* a *= a constant, as lbi_big_load takes it, whose top bit is set. */
LBI_INLINE void lbi_big_mul_row(lbi_big *a, LBI_IN_TABLE lbi_u64 *row, int exponent, int limbs)
{
    lbi_big_load(a + 1, row, exponent, limbs);
    lbi_big_mul(a, a, a + 1, limbs);
}

/* Hardly any input needs the long run, so tests set this to reach it on a device. */
#ifndef LBI_ALWAYS_LONG
#define LBI_ALWAYS_LONG 0
#endif

/* Whether a midpoint of binary64 may lie within `error` u, relative, of a short number. */
LBI_INLINE int lbi_big_unsure(const lbi_big *a, lbi_u32 error)
{
    if (LBI_ALWAYS_LONG)
        return 1;
    /* At a midpoint the second word is 0, */
    if (a->digits[1] + error + 1 > 2 * (lbi_u64)error + 2)
        return 0;
    /* and the first ends with the bit after those that are kept. */
    int kept = a->exponent < -1021 ? a->exponent + 1074 : 53;
    if (kept < 0)
        return kept == -1;
    return (a->digits[0] + (a->digits[1] >> 63)) << kept == LBI_TOP_BIT;
}

/* The nearest binary64 number, for `a` that is not 0 and stands for no tie. */
LBI_INLINE lbi_u64 lbi_big_round(const lbi_big *a)
{
    lbi_real size = {a->digits[0] | 1, a->exponent};
    return (lbi_u64)a->negative << 63 | lbi_real_round_f64(size);
}

/* Defines lbi_OP_f64_settled, which rounds lbi_OP_f64_big(out, x, limbs). */
#define LBI_BIG_SETTLED(op, error)                                                                 \
    LBI_INLINE lbi_u64 op##_f64_settled(lbi_u64 x)                                                 \
    {                                                                                              \
        lbi_big_work w;                                                                            \
        w.x = x;                                                                                   \
        op##_f64_big(w.stack, x, LBI_SHORT);                                                       \
        if (LBI_RARELY(lbi_big_unsure(w.stack, error)))                                            \
            op##_f64_big(w.stack, w.x, LBI_LONG);                                                  \
        return lbi_big_round(w.stack);                                                             \
    }

#endif
