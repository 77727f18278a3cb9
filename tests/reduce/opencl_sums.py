"""opencl_sums.py GROUP_SIZE FLAGS IN.npz OUT.npz: runs the kernels of <lastbit/opencl_sums.h>.

IN holds x and y for each type that is to be run, as NAME.x and NAME.y. OUT gets the sum, the mean
and the dot product of each row. The rows take the numbers of groups in turn.
"""

import ctypes
import itertools
import sys
from ctypes import byref, c_size_t, c_uint64, c_void_p
from pathlib import Path

import numpy as np
from values import type_of

sys.path.append(str(Path(__file__).parents[1] / "lower"))
from run_opencl import COPY_HOST_POINTER, build, create, do

ACCUMULATOR_BYTES = 8 * 138
GROUPS = [1, 3, 20]


def main(group_size, flags, inputs, outputs):
    rows = np.load(inputs)
    names = [name.removesuffix(".x") for name in rows if name.endswith(".x")]
    types = sorted({type_of(rows[f"{name}.x"]) for name in names})
    source = "#include <lastbit/opencl_sums.h>\n" + "".join(f"LB_SUM_KERNELS({t})\n" for t in types)
    context, queue, program = build(source.encode(), flags)

    def buffer(array):
        padded = np.concatenate([array, np.ones(1, array.dtype)])
        size, data = c_size_t(padded.nbytes), c_void_p(padded.ctypes.data)
        return create("clCreateBuffer", context, COPY_HOST_POINTER, size, data)

    def launch(name, groups, *arguments):
        kernel = create("clCreateKernel", program, name.encode())
        for i, argument in enumerate(arguments):
            do("clSetKernelArg", kernel, i, c_size_t(ctypes.sizeof(argument)), byref(argument))
        items, size = byref(c_size_t(groups * group_size)), byref(c_size_t(group_size))
        do("clEnqueueNDRangeKernel", queue, kernel, 1, None, items, size, 0, None, None)

    def reduce(kernel, groups, divisor, *operands):
        kind, result = type_of(operands[0]), np.zeros(1, operands[0].dtype)
        parts, out = buffer(np.ones(groups * ACCUMULATOR_BYTES, np.uint8)), buffer(result)
        count = c_uint64(len(operands[0]))
        launch(f"lb_{kernel}_parts_{kind}", groups, count, *map(buffer, operands), parts)
        launch(f"lb_round_parts_{kind}", 1, c_uint64(groups), parts, c_uint64(divisor), out)
        size, data = c_size_t(result.nbytes), c_void_p(result.ctypes.data)
        do("clEnqueueReadBuffer", queue, out, 1, c_size_t(0), size, data, 0, None, None)
        return result[0]

    results = {
        name: np.array(
            [
                [reduce("sum", n, 1, x), reduce("sum", n, len(x), x), reduce("dot", n, 1, x, y)]
                for x, y, n in zip(rows[f"{name}.x"], rows[f"{name}.y"], itertools.cycle(GROUPS))
            ]
        )
        for name in names
    }
    np.savez(outputs, **results)


if __name__ == "__main__":
    main(int(sys.argv[1]), *sys.argv[2:])
