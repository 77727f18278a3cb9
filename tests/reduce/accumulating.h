/* An fma by way of two accumulators, for `lastbit apply --include` to run on any device. The terms
 * that are added beside it cancel, and are enough to force carries. */
#include <lastbit/accumulator.h>

static float accumulated_fma(float x, float y, float z)
{
    lb_accumulator sum = {{0}}, other = {{0}};
    lb_f16 two = {0x4000};
    lb_bf16 minus_two = {0xc000};
    for (int i = 0; i < 2; i++)
        lb_accumulator_add_product_f32(&sum, x, y);
    lb_accumulator_add_product_f32(&sum, 3e38f, -3e38f);
    lb_accumulator_add_product_bf16(&sum, minus_two, minus_two);
    lb_accumulator_add_bf16(&sum, minus_two);
    lb_accumulator_add_f32(&other, z);
    lb_accumulator_add_f16(&other, two);
    lb_accumulator_add_bf16(&other, minus_two);
    lb_accumulator_merge(&other, &other);
    lb_accumulator_add_product_f32(&other, 3e38f, 3e38f);
    lb_accumulator_add_bf16(&other, minus_two);
    lb_accumulator_merge(&sum, &other);
    for (int i = 0; i < 12; i++)
        lb_accumulator_merge(&sum, &sum);
    return lb_accumulator_quotient_f32(&sum, 2 << 12);
}
