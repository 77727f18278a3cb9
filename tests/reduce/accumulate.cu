/* accumulate host|device: reads doubles, and prints their sum and their sum of squares. On the
 * device all threads merge into shared memory, and all blocks into global memory, often enough to
 * carry. The 16-bit terms cancel. */
#include <cstdio>
#include <cstring>
#include <vector>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <lastbit/accumulator.h>
#include <lastbit/lastbit.h>

static __host__ __device__ void add(lb_accumulator *sum, double x, bool squares)
{
    if (squares)
        lb_accumulator_add_product_f64(sum, x, x);
    else
        lb_accumulator_add_f64(sum, x);
    lb_accumulator_add_f16(sum, __half(-2.25f));
    lb_accumulator_add_product_bf16(sum, __nv_bfloat16(1.5f), __nv_bfloat16(1.5f));
}

static __global__ void add_all(size_t n, const double *x, bool squares, lb_accumulator *total)
{
    __shared__ lb_accumulator block;
    if (threadIdx.x == 0)
        block = lb_accumulator{};
    __syncthreads();
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
        lb_accumulator own = {};
        add(&own, x[i], squares);
        lb_accumulator_merge_atomic(i % 2 ? &block : total, &own);
    }
    __syncthreads();
    if (threadIdx.x == 0)
        lb_accumulator_merge_atomic(total, &block);
}

static __global__ void finish(const lb_accumulator *total, double *out)
{
    *out = lb_accumulator_round_f64(total);
}

static double on_device(const std::vector<double> &x, bool squares)
{
    double *copy = nullptr;
    lb_accumulator *total = nullptr;
    cudaMallocManaged(&copy, x.size() * sizeof *copy);
    if (cudaMallocManaged(&total, sizeof *total) != cudaSuccess)
        exit(2);
    memcpy(copy, x.data(), x.size() * sizeof *copy);
    *total = lb_accumulator{};
    add_all<<<8, 256>>>(x.size(), copy, squares, total);
    finish<<<1, 1>>>(total, copy);
    if (cudaDeviceSynchronize() != cudaSuccess)
        exit(2);
    double on_host = lb_accumulator_round_f64(total);
    if (memcmp(&on_host, copy, sizeof on_host) != 0)
        exit(3);
    for (long long word : total->words)
        if (llabs(word) > 1LL << 40)
            exit(4);
    return on_host;
}

static double on_host(const std::vector<double> &x, bool squares)
{
    lb_accumulator sum = {}, total = {};
    for (double one : x)
        add(&sum, one, squares);
    lb_accumulator_merge(&total, &sum);
    return lb_accumulator_round_f64(&total);
}

int main(int, char **argv)
{
    std::vector<double> x;
    for (double one; fread(&one, sizeof one, 1, stdin) == 1;)
        x.push_back(one);
    for (bool squares : {false, true})
        printf("%a\n", (strcmp(argv[1], "host") == 0 ? on_host : on_device)(x, squares));
}
