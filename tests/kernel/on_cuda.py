"""Running chosen inputs on a GPU, with the program alone."""

import numpy as np
from binary32 import Cases


def expect_cpu_bits(lastbit, folder, op, pairs, flags):
    """CUDA, under these flags, gives the pairs of binary32 bits what the CPU does."""
    files = [folder / "x.npy", folder / "y.npy"]
    for file, operand in zip(files, pairs):
        np.save(file, operand.view(np.float32))

    def results(*options):
        lastbit("apply", op, *files, "-o", folder / "out.npy", *options)
        return np.load(folder / "out.npy").view(np.uint32)

    Cases(op, *pairs, results()).expect(results("--device", "cuda", f"--flags={flags}"))
