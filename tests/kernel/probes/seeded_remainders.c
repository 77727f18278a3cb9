/* A probe of the remainders as a GPU finds them, from a seed, in plain C with FMA.
 *
 * x, y, and 2 more than the ULP by which the seed is moved -> the result; whether it is an edge.
 */
#include <lastbit/kernel/number/f32.h>

static lbi_u32 moved;

/* A GPU reads a subnormal as zero, and flushes a subnormal result. */
static lbi_u32 seed(lbi_u32 a)
{
    lbi_u32 size = a & LBI_F32_ABS;
    if (size - 0x00800000U <= 0x7e000000U)
        return lbi_f32_div(LBI_F32_ONE, a) + moved - 2;
    return LBI_F32_IS_NAN(a) ? a : (a & LBI_F32_SIGN) | (size < 0x00800000U ? LBI_F32_INF : 0);
}

#undef LBI_ON_PTX
#define LBI_ON_PTX 1
#define lbi_rcp_seed seed

#include <lastbit/kernel/generated/ops/floordiv_f32.h>
#include <lastbit/kernel/generated/ops/fmod_f32.h>
#include <lastbit/kernel/generated/ops/mod_f32.h>

#include "lanes.h"

#define DEFINE(op)                                                                                 \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        lbi_u32 x = OPERAND(x), y = OPERAND(y);                                                    \
        moved = OPERAND(z);                                                                        \
        put_bits(rows, 0, lbi_##op##_f32_exact(x, y));                                             \
        put_bits(rows, 1, one_where(lbi_##op##_f32_estimate(x, y).edge));                          \
    }
#define ENTRIES(X) X(fmod) X(mod) X(floordiv)
ENTRIES(DEFINE)

SERVE(ENTRIES)
