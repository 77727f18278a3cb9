/* Prints a digest of each case's results. cases.h defines CASES(X), which applies X to each one's
 * name and the base-2 logarithm of its number of inputs; and for each a device function
 *     void NAME(const word (&x)[4], const word (&y)[4], const word (&z)[4], word (&out)[4]).
 * Over 2^32 inputs, the low half of x takes every value. */
#include <stdio.h>

typedef unsigned long long word;

#include "cases.h"

__managed__ word digest;

static __device__ word mix(word a)
{
    a = (a ^ a >> 31) * 0x9e3779b97f4a7c15ULL;
    a = (a ^ a >> 29) * 0xd1b54a32d192ed03ULL;
    return a ^ a >> 32;
}

/* Any bits; or, for half of the inputs, a size near 1 as a float and as a double. */
static __device__ word operand(word seed, bool ordinary)
{
    word bits = mix(seed);
    return ordinary ? (bits & 0x803fffff81ffffffULL) + 0x3fe000003f000000ULL : bits;
}

template <void (*function)(const word (&)[4], const word (&)[4], const word (&)[4], word (&)[4])>
__global__ void sweep(word count)
{
    word sum = 0;
    for (word i = 4ULL * (blockIdx.x * blockDim.x + threadIdx.x); i < count;
         i += 4ULL * gridDim.x * blockDim.x) {
        word x[4], y[4], z[4], out[4];
#pragma unroll
        for (int k = 0; k < 4; k++) {
            x[k] = count >> 32 ? (unsigned)(i + k) * 0x2545f491U : operand(3 * (i + k), i & 4);
            y[k] = operand(3 * (i + k) + 1, i & 8);
            /* Of two NaNs, a sum of doubles gives the one that the compiler happens to put first.
             */
            if (isnan(__longlong_as_double(x[k])) && isnan(__longlong_as_double(y[k])))
                y[k] ^= 1ULL << 62;
            z[k] = operand(3 * (i + k) + 2, i & 8);
        }
        function(x, y, z, out);
#pragma unroll
        for (int k = 0; k < 4; k++)
            sum += mix(out[k] + mix(i + k));
    }
    atomicAdd(&digest, sum);
}

int main()
{
#define RUN(name, bits)                                                                            \
    digest = 0;                                                                                    \
    sweep<name><<<2048, 256>>>(1ULL << (bits));                                                    \
    if (cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess)               \
        return 1;                                                                                  \
    printf("%s %016llx\n", #name, digest);
    CASES(RUN)
    return 0;
}
