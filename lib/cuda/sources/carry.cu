/* Carried sums, with a thread for each. */
#include <lastbit/kernel/reduce/carry.h>

extern "C" __global__ void lbi_carry_sums(const __grid_constant__ lbi_carry carry)
{
    lbi_i64 index = (lbi_i64)blockIdx.x * blockDim.x + threadIdx.x;
    if (index < carry.rows * carry.columns)
        lbi_carry_one(&carry, index);
}
