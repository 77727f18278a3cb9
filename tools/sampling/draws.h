/* Random numbers of each type, for samples and constructed cases.
 *
 * Every device must make the same bits. So there are only integers and IEEE's basic operations
 * here and in the users of this file, and never two draws in one expression, where their order
 * would be the compiler's choice.
 */
#ifndef LBI_SAMPLING_DRAWS_H
#define LBI_SAMPLING_DRAWS_H

#include "base/mix.h"
#include "oracle/doubles.h"

LBI_SHARED double lbi_random_real(lbi_random *random, double least, double bound)
{
    return least + (bound - least) * (lbi_random_bits(random) / 4294967296.0);
}

LBI_SHARED uint64_t lbi_random_pattern(lbi_random *random, lbi_encoding type)
{
    uint64_t high = lbi_random_bits(random);
    if (type == LBI_AS_F64)
        return (high << 32) | lbi_random_bits(random);
    return high >> (32 - lbi_width_of(type));
}

/* As lbi_random_real(), with enough random bits for the type. */
LBI_SHARED double lbi_random_fine(lbi_random *random, lbi_encoding type, double least, double bound)
{
    if (type != LBI_AS_F64)
        return lbi_random_real(random, least, bound);
    return least +
           (bound - least) * ((double)(lbi_random_pattern(random, type) >> 11) * lbi_two_to(-53));
}

LBI_SHARED uint64_t lbi_random_sign(lbi_random *random, lbi_encoding type, uint64_t magnitude)
{
    return magnitude | (lbi_random_pattern(random, type) & lbi_sign_of(type));
}

/* Below 2^width, with each length about as likely as any other. */
LBI_SHARED uint64_t lbi_random_short(lbi_random *random, int width)
{
    int length = lbi_random_int(random, 1, width);
    if (length > 32)
        return lbi_random_pattern(random, LBI_AS_F64) >> (64 - length);
    return lbi_random_bits(random) >> (32 - length);
}

/* Odd, and just `length` bits long. */
LBI_SHARED uint64_t lbi_random_odd(lbi_random *random, int length)
{
    if (length > 32)
        return ((lbi_random_pattern(random, LBI_AS_F64) | lbi_sign_of(LBI_AS_F64)) >>
                (64 - length)) |
               1;
    return ((lbi_random_bits(random) | 0x80000000U) >> (32 - length)) | 1;
}

/* A positive number whose exponent field lies between the two given. */
LBI_SHARED uint64_t lbi_random_number(lbi_random *random, lbi_encoding type, int least,
                                      int greatest)
{
    uint64_t field = (uint64_t)lbi_random_int(random, least, greatest);
    return (field << lbi_fraction_of(type)) |
           (lbi_random_pattern(random, type) & (lbi_least_normal_of(type) - 1));
}

/* Bits a little, or not so little, to either side of `centre`. */
LBI_SHARED uint64_t lbi_random_near(lbi_random *random, lbi_encoding type, uint64_t centre)
{
    uint64_t distance = 1 + lbi_random_short(random, lbi_fraction_of(type));
    return lbi_pattern_wrapped(type,
                               lbi_random_bits(random) & 1 ? centre + distance : centre - distance);
}

/* The same bits, or a neighbour's. */
LBI_SHARED uint64_t lbi_random_step(lbi_random *random, lbi_encoding type, uint64_t centre)
{
    return lbi_pattern_wrapped(type, centre + (uint64_t)lbi_random_int(random, 0, 2) - 1);
}

LBI_SHARED uint64_t lbi_random_special(lbi_random *random, lbi_encoding type)
{
    int beyond = 2 * lbi_bias_of(type) + 1;
    switch (lbi_random_int(random, 0, 4)) {
    case 0:
        return 0;
    case 1:
        return lbi_one_of(type);
    case 2:
        return lbi_infinity_of(type);
    case 3:
        return lbi_random_number(random, type, beyond, beyond);
    default:
        return lbi_random_short(random, lbi_fraction_of(type));
    }
}

/* For any operation: mostly raw bits and magnitudes from 2^-27 to 2^8. */
LBI_SHARED uint64_t lbi_random_operand(lbi_random *random, lbi_encoding type)
{
    int bias = lbi_bias_of(type);
    int kind = lbi_random_int(random, 0, 15);
    if (kind == 0)
        return lbi_random_sign(random, type, lbi_random_special(random, type));
    if (kind == 1)
        return lbi_random_sign(random, type, lbi_random_near(random, type, lbi_one_of(type)));
    if (kind < 9)
        return lbi_random_sign(
            random, type, lbi_random_number(random, type, bias > 27 ? bias - 27 : 0, bias + 7));
    return lbi_random_pattern(random, type);
}

/* Of either sign, with the nearest exponent field that a finite number has. Half of them end in
 * zeros, so that exact results and ties occur. */
LBI_SHARED uint64_t lbi_random_in_binade(lbi_random *random, lbi_encoding type, int field)
{
    int at_most = field < 2 * lbi_bias_of(type) ? field : 2 * lbi_bias_of(type);
    int finite = at_most > 0 ? at_most : 0;
    uint64_t bits = lbi_random_number(random, type, finite, finite);
    int zeros = lbi_random_int(random, -lbi_fraction_of(type), lbi_fraction_of(type));
    return lbi_random_sign(random, type, zeros > 0 ? bits >> zeros << zeros : bits);
}

#endif
