"""lastbit in a PyOpenCL kernel, under the flags that relax OpenCL's own math the most.

Exits with 1 unless the device's bits are the CPU's. PYOPENCL_CTX chooses the device.
"""

import sys

import numpy as np
import pyopencl
import pyopencl.array

import lastbit

KERNEL = """
kernel void exponential(global const float *x, global float *ours, global float *opencls)
{
    size_t i = get_global_id(0);
    ours[i] = lb_exp_f32(x[i]);
    opencls[i] = exp(x[i]);
}
"""
FLAGS = ["-cl-fast-relaxed-math", "-cl-denorms-are-zero"]
COUNT = 1 << 16


def main() -> int:
    lowering = lastbit.Lowering("opencl")
    lowering.call("exp")
    context = pyopencl.create_some_context(interactive=False)
    queue = pyopencl.CommandQueue(context)
    program = pyopencl.Program(context, lowering.code() + KERNEL).build(FLAGS)

    # Below -87.4 the result is subnormal.
    x = np.random.default_rng(0).uniform(-104, 88, COUNT).astype(np.float32)
    operand = pyopencl.array.to_device(queue, x)
    ours, opencls = pyopencl.array.empty_like(operand), pyopencl.array.empty_like(operand)
    program.exponential(queue, (COUNT,), None, operand.data, ours.data, opencls.data)

    right = lastbit.exp(x).view(np.uint32)
    wrong = {}
    for name, result in (("lb_exp_f32", ours.get()), ("exp", opencls.get())):
        wrong[name] = np.count_nonzero(result.view(np.uint32) != right)
        print(f"{name}: {wrong[name]} of {COUNT} wrong")
    return int(wrong["lb_exp_f32"] > 0)


if __name__ == "__main__":
    sys.exit(main())
