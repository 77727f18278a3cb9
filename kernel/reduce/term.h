/* A number of any type as an integer times a power of two, and the way back. Scalar, in integers.
 *
 * A number travels as its bits, at the low end of 64. `type` is an lb_type.
 */
#ifndef LBI_REDUCE_TERM_H
#define LBI_REDUCE_TERM_H

#include <lastbit/kernel/number/f16.h>
#include <lastbit/kernel/number/real_f64.h>
#include <lastbit/kinds.h>

/* What a sum has met beside finite numbers. Both infinities together make a NaN. */
#define LBI_PLUS_INFINITY 1
#define LBI_MINUS_INFINITY 2
#define LBI_NOT_A_NUMBER 3

/* +-digits 2^exponent, unless it is special. */
typedef struct {
    lbi_u64 digits;
    int exponent, negative, special;
} lbi_term;

LBI_INLINE int lbi_type_width(int type)
{
    return type == LB_F64 ? 64 : type == LB_F32 ? 32 : 16;
}

LBI_INLINE int lbi_fraction_width(int type)
{
    return type == LB_F64 ? 52 : type == LB_F32 ? 23 : type == LB_F16 ? 10 : 7;
}

/* The exponent field of an infinity or a NaN. */
LBI_INLINE int lbi_top_field(int type)
{
    return (1 << (lbi_type_width(type) - 1 - lbi_fraction_width(type))) - 1;
}

LBI_INLINE lbi_term lbi_term_of(lbi_u64 bits, int type)
{
    int places = lbi_fraction_width(type);
    int top = lbi_top_field(type);
    int field = (int)(bits >> places) & top;
    lbi_u64 fraction = bits & ((LBI_U64(1) << places) - 1);
    lbi_term out;
    out.digits = fraction | (lbi_u64)(field != 0) << places;
    out.exponent = field + (field == 0) - top / 2 - places;
    out.negative = (int)(bits >> (lbi_type_width(type) - 1)) & 1;
    out.special = field != top ? 0 : fraction ? LBI_NOT_A_NUMBER : LBI_PLUS_INFINITY + out.negative;
    return out;
}

/* Of a product in which either factor is special. */
LBI_INLINE int lbi_special_product(lbi_term a, lbi_term b)
{
    if (a.special == LBI_NOT_A_NUMBER || b.special == LBI_NOT_A_NUMBER || !a.digits || !b.digits)
        return LBI_NOT_A_NUMBER;
    return LBI_PLUS_INFINITY + (a.negative ^ b.negative);
}

LBI_INLINE lbi_u64 lbi_special_bits(int special, int type)
{
    int places = lbi_fraction_width(type);
    lbi_u64 sign = (lbi_u64)(special == LBI_MINUS_INFINITY) << (lbi_type_width(type) - 1);
    lbi_u64 quiet = (lbi_u64)(special == LBI_NOT_A_NUMBER) << (places - 1);
    return sign | (lbi_u64)lbi_top_field(type) << places | quiet;
}

/* The nearest number of the type, on the terms of lbi_real_round. */
LBI_INLINE lbi_u64 lbi_real_round_type(lbi_real size, int negative, int type)
{
    lbi_u64 sign = (lbi_u64)negative << (lbi_type_width(type) - 1);
    if (type == LB_F64)
        return sign | lbi_real_round_f64(size);
    lbi_u32 bits = lbi_real_round_to(size, (lbi_format)type);
    return sign | (type == LB_F32 ? bits : lbi_to_16(bits, (lbi_format)type));
}

#endif
