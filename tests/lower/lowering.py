"""lb_lowering_inline through ctypes, and kernels around its blocks."""

import ctypes

TYPES = {"f32": 0, "f16": 1, "bf16": 2, "f64": 3}
MODES = {"exact": 0, "vendor": 1, "fast": 2}
PTX = 3


class Options(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("target", ctypes.c_int),
        ("mode", ctypes.c_int),
        ("architecture", ctypes.c_char_p),
        ("nvrtc", ctypes.c_char_p),
    )


class InlineOptions(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("op", ctypes.c_void_p),
        ("type", ctypes.c_int),
        ("mode", ctypes.POINTER(ctypes.c_int)),
        ("lanes", ctypes.c_uint),
        ("body", ctypes.c_char_p),
        ("arity", ctypes.c_int),
        ("packing", ctypes.c_size_t),
    )


class RefusedError(Exception):
    pass


class Lowering:
    def __init__(self, library, architecture="sm_90"):
        self.library = ctypes.CDLL(str(library))
        self.library.lb_last_error.restype = ctypes.c_char_p
        self.handle = ctypes.c_void_p()
        options = Options(ctypes.sizeof(Options), PTX, 0, architecture.encode())
        self.call("lb_lowering_create", ctypes.byref(options), ctypes.byref(self.handle))

    def call(self, name, *arguments):
        if getattr(self.library, name)(*arguments):
            raise RefusedError(self.library.lb_last_error().decode())

    def text(self, name, *arguments):
        text = ctypes.c_char_p()
        self.call(name, self.handle, *arguments, ctypes.byref(text))
        return text.value.decode()

    def inline(self, **fields):
        options = InlineOptions(size=ctypes.sizeof(InlineOptions), **fields)
        return self.text("lb_lowering_inline", ctypes.byref(options))

    def op(self, name, type_name="f32", mode="exact", lanes=1, packing=1):
        op = ctypes.c_void_p()
        self.call("lb_op_find", name.encode(), ctypes.byref(op))
        mode = ctypes.pointer(ctypes.c_int(MODES[mode]))
        return self.inline(op=op, type=TYPES[type_name], mode=mode, lanes=lanes, packing=packing)

    def body(self, body, arity, type_name="f32", lanes=1):
        return self.inline(body=body.encode(), arity=arity, type=TYPES[type_name], lanes=lanes)


def cuda_asm(block, results, operands, place="r"):
    """A CUDA statement that runs a block."""
    lines = "\n".join(
        f'"{line}\\n"' for line in block.replace("%", "%%").replace("$", "%").splitlines()
    )
    outputs = ", ".join(f'"={place}"({result})' for result in results)
    inputs = ", ".join(f'"{place}"({operand})' for operand in operands)
    return f"asm({lines} : {outputs} : {inputs});"


# Formulas of PyTorch's, and one for each clause of ptxas's rule. Constants tell products apart.
BODIES = {
    "silu_backward": "float s = 1.0f / (1.0f + expf(-y)); return x * s * (1.0f + y * (1.0f - s));",
    "gelu_backward": "float cdf = 0.5f * (1.0f + erff(y * 0.70710678f));"
    "return x * (cdf + y * expf(-0.5f * y * y) * 0.39894228f);",
    "softplus_backward": "float e = expf(y); return y > 20 ? x : x * e / (e + 1.0f);",
    "tanh_backward": "return x * (1.0f - y * y);",
    "two_functions": "return expf(x) - expf(y);",
    "first_operand": "return x * 3 - y * z;",
    "two_readers": "float p = x * 3; return fmaxf(p - y, z - p);",
    "one_reader_first": "float p = x * 3; return fmaxf(p - y * z, p - z);",
    "also_needed_rounded": "float p = x * 3; return fmaxf(p - y, p);",
    "across_a_division": "float p = x * y; return p - y / z;",
    "constant_across_a_division": "float p = x * 3; return p - y / z;",
    "constant_across_a_branch": "float p = x * 3, q = logf(y); return z > 1 ? q / (p + y) : p + z;",
}
