/* x^y for the 16-bit formats.
 *
 * Method   |x|^y = 2^z with z = y log2|x| (log/floats.h, exp/f16_floats.h).
 * Error    That of exp2; and z is within 4.5 units, 3.5 of them the logarithm's, which costs the
 *          result 4.5 log(2) |z| < 3.25 |z|.
 * Edges    C Annex F (f32_edges.h).
 */
#ifndef LBI_POW_F16_FLOATS_H
#define LBI_POW_F16_FLOATS_H

#include <lastbit/kernel/math/exp/f16_floats.h>
#include <lastbit/kernel/math/log/floats.h>
#include <lastbit/kernel/math/pow/f32_edges.h>

LBI_INLINE lbi_bracket lbi_pow_single(lbi_bits x, lbi_bits y, lbi_format format)
{
    lbi_floats product =
        lbi_float_mul(lbi_as_floats(y), lbi_float_log(x & LBI_F32_ABS, LBI_BASE_2));
    lbi_floats z = lbi_float_clamp(product, LBI_BY_FORMAT(32.0F, 160.0F));
    lbi_floats power = lbi_whole(lbi_float_exp2(lbi_part_exponent(z, format)), format);
    if (LBI_RARELY(lbi_any(lbi_pow_is_edge(x, y)))) {
        power = lbi_as_floats(lbi_pow_from_size(x, y, lbi_as_bits(power)));
        z = lbi_float_select(lbi_f32_beyond(y, LBI_F32_INF), lbi_float_of(0), z);
    }
    return lbi_unless_bf16(LBI_F32_IS_SUBNORMAL(x),
                           lbi_growing_bracket(power, LBI_BY_FORMAT(6.0F, 12.0F), 3.25F, z, format),
                           format);
}

#endif
