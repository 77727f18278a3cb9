/* A probe of the overloads for float2 and float4, whose lanes are x, y, z and -x in three orders.
 *
 * x, y, z -> the first lane's exact result; a bit for each lane that is not the scalar function's
 * result, in exact mode and in fast mode.
 */
#include <lastbit/lastbit.h>

#include "lanes.h"

#define VALUE(name) __uint_as_float(OPERAND(name))
#define NEGATED(name) __uint_as_float(OPERAND(name) ^ 0x80000000U)
#define FOUR_x make_float4(VALUE(x), VALUE(y), VALUE(z), NEGATED(x))
#define FOUR_y make_float4(VALUE(y), VALUE(z), NEGATED(x), VALUE(x))
#define FOUR_z make_float4(VALUE(z), NEGATED(x), VALUE(x), VALUE(y))
#define FOUR(name) FOUR_##name
#define TWO(name) make_float2(FOUR_##name.z, FOUR_##name.w)
#define LANE(name) FOUR_##name.*lane

#define DIFFERENCES(function, n)                                                                   \
    [&] {                                                                                          \
        auto differs = [&](float got, float float4::*lane) {                                       \
            return __float_as_uint(got) != __float_as_uint(function(LBI_ARGS_##n(LANE)));          \
        };                                                                                         \
        float4 four = function(LBI_ARGS_##n(FOUR));                                                \
        float2 two = function(LBI_ARGS_##n(TWO));                                                  \
        float got[] = {four.x, four.y, four.z, four.w, two.x, two.y};                              \
        float float4::*lanes[] = {&float4::x, &float4::y, &float4::z, &float4::w};                 \
        unsigned found = 0;                                                                        \
        LBI_LOOP for (int i = 0; i < 6; i++) found |= differs(got[i], lanes[i < 4 ? i : i - 2])    \
                                                      << i;                                        \
        return found;                                                                              \
    }()

#define DEFINE(op, n)                                                                              \
    LBI_INLINE void try_##op(row *rows)                                                            \
    {                                                                                              \
        float first = lb_##op##_f32(LBI_ARGS_##n(FOUR)).x;                                         \
        unsigned exact = DIFFERENCES(lb_##op, n);                                                  \
        unsigned fast = DIFFERENCES(lb_##op##_fast, n);                                            \
        put_bits(rows, 0, __float_as_uint(first));                                                 \
        put_bits(rows, 1, exact);                                                                  \
        put_bits(rows, 2, fast);                                                                   \
    }
LBI_OPS(DEFINE)

SERVE_OPS
