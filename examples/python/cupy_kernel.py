"""lastbit in a CuPy RawKernel. CuPy compiles with -ftz=true, after any option of yours.

Exits with 1 unless the GPU's bits are the CPU's.
"""

import sys

import numpy as np

import lastbit

KERNEL = """
extern "C" __global__ void power(const float *x, const float *y, float *ours, float *cudas)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    ours[i] = lb_pow_f32(x[i], y[i]);
    cudas[i] = powf(x[i], y[i]);
}
"""
# CuPy 13 would choose an older C++, which has no hex floats.
OPTIONS = ("--std=c++17",)
COUNT, THREADS = 1 << 20, 256


def source() -> str:
    """With the code in the source, CuPy's cache sees any change in lastbit."""
    lowering = lastbit.Lowering("cuda")
    lowering.call("pow")
    return lowering.code() + KERNEL


def main() -> int:
    import cupy

    # Many of these powers are subnormal.
    rng = np.random.default_rng(0)
    x = rng.uniform(0.1, 2, COUNT).astype(np.float32)
    y = rng.uniform(-20, 120, COUNT).astype(np.float32)
    right = lastbit.pow(x, y)
    subnormal = (right > 0) & (right < np.finfo(np.float32).tiny)

    ours, cudas = cupy.empty(COUNT, np.float32), cupy.empty(COUNT, np.float32)
    kernel = cupy.RawKernel(source(), "power", OPTIONS)
    kernel((COUNT // THREADS,), (THREADS,), (cupy.asarray(x), cupy.asarray(y), ours, cudas))

    wrong = {}
    for name, result in (("lb_pow_f32", ours.get()), ("powf", cudas.get())):
        wrong[name] = np.count_nonzero(result.view(np.uint32) != right.view(np.uint32))
        flushed = np.count_nonzero(result[subnormal] == 0)
        print(f"{name}: {wrong[name]} of {COUNT} wrong, {flushed} flushed to zero")
    return int(wrong["lb_pow_f32"] > 0)


if __name__ == "__main__":
    sys.exit(main())
