"""run_opencl.py SOURCE FLAGS IN.npz OUT.npz: runs kernel run_NAME on the rows saved as NAME.

It calls OpenCL directly, so nothing of lastbit reaches the compiler but the source.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path

import numpy as np

ALL_DEVICES = c_uint64(0xFFFFFFFF)
COPY_HOST_POINTER = c_uint64(1 << 5)
BUILD_LOG = 0x1183
cl = ctypes.CDLL("libOpenCL.so.1")


def do(name, *arguments):
    status = getattr(cl, name)(*arguments)
    assert status == 0, f"{name}: {status}"


def create(name, *arguments):
    function, status = getattr(cl, name), c_int()
    function.restype = c_void_p
    handle = c_void_p(function(*arguments, byref(status)))
    assert status.value == 0, f"{name}: {status.value}"
    return handle


def launch(context, queue, kernel, rows):
    out = np.zeros(len(rows), rows.dtype)
    for i, array in enumerate([rows, out]):
        data, size = c_void_p(array.ctypes.data), c_size_t(array.nbytes)
        buffer = create("clCreateBuffer", context, COPY_HOST_POINTER, size, data)
        do("clSetKernelArg", kernel, i, c_size_t(ctypes.sizeof(buffer)), byref(buffer))
    # One group size, so that PoCL compiles no variants.
    count, group = byref(c_size_t(out.size)), byref(c_size_t(1))
    do("clEnqueueNDRangeKernel", queue, kernel, 1, None, count, group, 0, None, None)
    do("clEnqueueReadBuffer", queue, buffer, 1, c_size_t(0), size, data, 0, None, None)
    return out


def build(source, flags):
    """A context, a queue and the program, on the first device."""
    platform, device = c_void_p(), c_void_p()
    do("clGetPlatformIDs", 1, byref(platform), None)
    do("clGetDeviceIDs", platform, ALL_DEVICES, 1, byref(device), None)
    context = create("clCreateContext", None, 1, byref(device), None, None)
    queue = create("clCreateCommandQueue", context, device, c_uint64(0))
    text = c_char_p(source)
    program = create("clCreateProgramWithSource", context, 1, byref(text), None)
    if cl.clBuildProgram(program, 1, byref(device), flags.encode(), None, None):
        log = ctypes.create_string_buffer(1 << 20)
        do("clGetProgramBuildInfo", program, device, BUILD_LOG, c_size_t(len(log)), log, None)
        sys.exit(log.value.decode())
    return context, queue, program


def main(source, flags, inputs, outputs):
    context, queue, program = build(Path(source).read_bytes(), flags)
    results = {}
    for name, rows in np.load(inputs).items():
        kernel = create("clCreateKernel", program, f"run_{name}".encode())
        results[name] = launch(context, queue, kernel, rows)
    np.savez(outputs, **results)


if __name__ == "__main__":
    main(*sys.argv[1:])
