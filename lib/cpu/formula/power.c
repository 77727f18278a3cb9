/* Small powers by multiplying in doubles, compiled once for each path.
 *
 * Method   Square and multiply, or take a square root; then divide if the exponent is negative.
 *          IEEE arithmetic gives pow's zeros, infinities and NaNs. Before a root, -0 and -inf lose
 *          their signs, and other negative numbers become NaN.
 * Error    With u = 2^-53, a power n is within a factor (1 + u)^(n - 1), and a root or a division
 *          adds one rounding. So 32 u covers them and the rounding of each end of the interval
 *          (proved). A power whose digits fit in a double is exact, which settles its ties. The
 *          partial powers lie between 1 and the whole one. So if one leaves the range of normal
 *          doubles, the result is far outside that of floats, on the same side.
 */
#include "power.h"

#include <lastbit/kernel/reduce/bound.h>

#include "../matmul/block/elements.h"

#define HIGHEST 16
#define HALF 0x3f000000U
#define ERROR 0x1p-48

/* A `whole` of 0 stands for the root. */
typedef struct exponent {
    lbi_u32 bits;
    unsigned whole;
} exponent;

LBI_INLINE lbi_wide estimate(lbi_bits x, exponent y)
{
    lbi_wide power;
    if (y.whole) {
        lbi_wide base = power = lbi_widen(x);
        for (unsigned bit = 1U << (31 - __builtin_clz(y.whole)) >> 1; bit; bit >>= 1) {
            power = lbi_wide_mul(power, power);
            power = y.whole & bit ? lbi_wide_mul(power, base) : power;
        }
    } else {
        lbi_mask signless = LBI_F32_IS_ZERO(x) | (x == (LBI_F32_SIGN | LBI_F32_INF));
        x = lbi_select(signless, x & LBI_F32_ABS, x);
        power =
            lbi_wide_sqrt(lbi_widen(lbi_select(x >= LBI_F32_SIGN, lbi_bits_of(LBI_F32_NAN), x)));
    }
    return y.bits & LBI_F32_SIGN ? lbi_wide_div(lbi_wide_of(1), power) : power;
}

LBI_INLINE size_t powers(lb_type type, size_t n, const char *x, const char *y, char *out,
                         exponent e)
{
    const size_t bytes = (size_t)lbi_type_bytes(type);
    unsigned digits = type == LB_F32 ? 24 : type == LB_F16 ? 11 : 8;
    bool exact = e.whole && !(e.bits & LBI_F32_SIGN) && e.whole * digits <= 53;
    size_t i = 0;
    for (; i + LBI_LANES <= n; i += LBI_LANES) {
        lbi_wide power = estimate(load_narrow(x + i * bytes, type, LBI_LANES), e);
        lbi_bits low =
            lbi_wide_round(exact ? power : lbi_wide_mul(power, lbi_wide_of(1 - ERROR)), (int)type);
        lbi_bits high =
            exact ? low : lbi_wide_round(lbi_wide_mul(power, lbi_wide_of(1 + ERROR)), (int)type);
        if (LBI_RARELY(
                lbi_any((low != high) | (load_narrow(y + i * bytes, type, LBI_LANES) != e.bits))))
            break;
        store(type, out + i * bytes, 1, LBI_LANES, (results){power, low});
    }
    return i;
}

lbi_power_fn LBI_OWN(_power);
size_t LBI_OWN(_power)(lb_type type, size_t n, const char *x, const char *y, char *out)
{
    if (n < LBI_LANES)
        return 0;
    lbi_u32 firsts[LBI_LANES];
    lbi_store(firsts, load_narrow(y, type, LBI_LANES));
    lbi_u32 size = firsts[0] & LBI_F32_ABS;
    exponent e = {firsts[0], 0};
    if (size >= LBI_F32_ONE && size <= lbi_f32_bits(HIGHEST))
        e.whole = (unsigned)lbi_f32_value(size);
    if (size != (e.whole ? lbi_f32_bits((float)e.whole) : HALF))
        return 0;
    return WITH_NARROW_TYPE(type, powers, n, x, y, out, e);
}
