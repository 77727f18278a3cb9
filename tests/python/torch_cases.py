"""What lastbit.torch covers, as expressions, with inputs and a way to run both passes."""

import functools
import math

import torch
from torch.nn import functional

INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
DTYPES = [torch.float32, torch.float16, torch.bfloat16]


def _named(names):
    return {name: getattr(torch, name) for name in names.split()}


def _of_two(name):
    return lambda x, y: getattr(torch, name)(x, y)


def _power(exponent):
    return lambda x: x**exponent


# Each group is compiled as one graph.
GROUPS = {
    "arithmetic": {
        "x + y": lambda x, y: x + y,
        "x - y": lambda x, y: x - y,
        "x / y": lambda x, y: x / y,
        "x * y + z": lambda x, y, z: x * y + z,
        "-x": lambda x: -x,
        "x * 1 + 0": lambda x: x * 1 + 0,
        "x + -0.0": lambda x: x + -0.0,
        "square": torch.square,
    },
    "scalars": {
        "x + 0.1": lambda x: x + 0.1,
        "0.3 - x": lambda x: 0.3 - x,
        "x * 0.999": lambda x: x * 0.999,
        "x / 3.3": lambda x: x / 3.3,
        "x / 0.007": lambda x: x / 0.007,
        "x / 7": lambda x: x / 7,
        "1.7 / x": lambda x: 1.7 / x,
        "div(1.7, x)": lambda x: torch.div(1.7, x),
        "x * 1e-42": lambda x: x * 1e-42,
        "x * a CPU scalar": lambda x: x * torch.tensor(0.1),
        "x / a CPU scalar": lambda x: x / torch.tensor(0.7),
    },
    "fused": {
        "add with alpha": lambda x, y: torch.add(x, y, alpha=0.3),
        "sub with alpha": lambda x, y: torch.sub(x, y, alpha=1.7),
        "scalar with alpha": lambda x: torch.add(x, 0.7, alpha=0.3),
        "in place": lambda x, y: x.clone().mul_(0.9).add_(y, alpha=0.1),
        "addcmul": lambda x, y, z: torch.addcmul(x, y, z),
        "addcmul with value": lambda x, y, z: x.clone().addcmul_(y, z, value=0.001),
        "addcdiv": lambda x, y, z: x.clone().addcdiv_(y, z, value=-0.3),
        "lerp 0.1": lambda x, y: torch.lerp(x, y, 0.1),
        "lerp 0.9": lambda x, y: torch.lerp(x, y, 0.9),
        "lerp": lambda x, y, z: torch.lerp(x, y, z),
    },
    "conversions": {
        "through f16": lambda x: x.half().float().to(x.dtype) * 3,
        "through bf16": lambda x: x.bfloat16().float().to(x.dtype) * 3,
        "through f32": lambda x: x.float().to(x.dtype) * 3,
        "mixed types": lambda x, y: (x.half() * y.float()).to(x.dtype),
        "times a mask": lambda x, y: x * (y > 0),
        "integers": lambda x: x * torch.arange(len(x), device=x.device),
    },
    "exponentials": _named("exp exp2 expm1 sinh cosh tanh"),
    "logarithms": _named("log log2 log10 log1p asinh acosh atanh"),
    "roots": _named("sqrt rsqrt reciprocal erf erfc") | {"hypot": lambda x, y: torch.hypot(x, y)},
    "circular": _named("sin cos tan asin acos atan") | {"atan2": lambda x, y: torch.atan2(x, y)},
    "powers": {
        "x ** y": lambda x, y: x**y,
        "0.9 ** x": lambda x: 0.9**x,
        "2 ** x": lambda x: 2**x,
        "x ** a CPU scalar": lambda x: x ** torch.tensor(0.5),
    },
    "special exponents": {f"x ** {y}": _power(y) for y in (0, 1, 0.5, -0.5, -1, 2, 3, -2)},
    "other exponents": {f"x ** {y}": _power(y) for y in (2.2, 4, -3, 1.5, 2.0001)},
    "activations": {
        "sigmoid": torch.sigmoid,
        "silu": lambda x: functional.silu(x),
        "gelu": functional.gelu,
        "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
        "softplus": functional.softplus,
        "softplus with beta": lambda x: functional.softplus(x, beta=1.7, threshold=3.0),
    },
    "remainders": {
        "x % y": lambda x, y: x % y,
        "x % 0.3": lambda x: x % 0.3,
        "2.7 % x": lambda x: torch.remainder(2.7, x.detach()),
        "fmod": lambda x, y: torch.fmod(x, y),
        "x // y": lambda x, y: x.detach() // y.detach(),
        "x // 0.1": lambda x: x.detach() // 0.1,
        "7 // x": lambda x: 7 // x.detach(),
        "truncating": lambda x, y: torch.div(x, y, rounding_mode="trunc"),
        "truncating 7.7": lambda x: torch.div(7.7, x, rounding_mode="trunc"),
        "truncating by 0.3": lambda x: torch.div(x, 0.3, rounding_mode="trunc"),
    },
}

# Vendor mode runs eager's kernels for most of these.
OTHERS = {
    "choices": {
        **{name: getattr(functional, name) for name in ("relu", "relu6", "hardtanh", "hardshrink")},
        **_named("abs nan_to_num"),
        **{name: _of_two(name) for name in ("maximum", "minimum", "fmax", "fmin")},
        "clamp": lambda x: x.clamp(-0.0, 0.7),
        "clamp_max": lambda x: x.clamp_max(0),
        "clamp by tensors": lambda x, y, z: x.clamp(y, z),
        "threshold": lambda x: functional.threshold(x, 0.3, 2.0),
        "heaviside": lambda x, y: torch.heaviside(x.detach(), y.detach()),
        "nan_to_num with numbers": lambda x: x.nan_to_num(0.3, 2.0),
        "from integers": lambda x: x * (bits(x) >> 1).to(x.dtype),
    },
    "whole numbers": {
        **_named("trunc floor ceil round frac deg2rad"),
        "round to 2 places": lambda x: x.round(decimals=2),
        "round to tens": lambda x: x.round(decimals=-1),
        "ldexp": lambda x, y: torch.ldexp(x, y),
        "ldexp by integers": lambda x: torch.ldexp(x.detach(), bits(x) % 9 - 4),
    },
    "more activations": {
        **{
            name: getattr(functional, name)
            for name in "leaky_relu elu selu celu mish hardswish hardsigmoid softshrink".split()
        },
        "logsigmoid": functional.logsigmoid,
        "elu in place": lambda x: functional.elu_(x * 1, 0.7),
        "prelu": lambda x, y: functional.prelu(x[None], y)[0],
        "glu": lambda x, y: functional.glu(torch.stack([x, y]), 0)[0],
    },
    "special functions": {
        **_named("logit sinc"),
        **{name: _of_two(name) for name in ("logaddexp", "logaddexp2", "xlogy")},
        "logit with eps": lambda x: torch.logit(x, 0.2),
        "xlog1py": lambda x, y: torch.special.xlog1py(x, y),
        "entr": torch.special.entr,
    },
}
EXACT_GROUPS = GROUPS | OTHERS

# What exact mode does not cover in f64.
NOT_IN_F64 = {*"sinh cosh asinh acosh atanh erfc hypot asin acos atan atan2".split()}
GROUPS_F64 = {
    group: {name: case for name, case in cases.items() if name not in NOT_IN_F64}
    for group, cases in EXACT_GROUPS.items()
}


def arity_of(case):
    if not hasattr(case, "__code__"):
        return 1
    return case.__code__.co_argcount - len(case.__defaults__ or ())


def bits(tensor):
    return tensor.detach().view(INTEGERS[tensor.itemsize])


def operand(dtype, count, seed):
    """Ordinary values, random bits, and special values whose every pair meets across seeds."""
    generator = torch.Generator().manual_seed(seed)
    info, integer = torch.finfo(dtype), INTEGERS[dtype.itemsize]
    sizes = [0, 0.5, 1, 2, 3, 20, 100, info.max, info.tiny, info.tiny * info.eps, math.inf]
    specials = torch.tensor([*sizes, *(-float(size) for size in sizes), math.nan], dtype=dtype)
    limits = torch.iinfo(integer)
    parts = [
        specials[torch.randint(len(specials), (count // 8,), generator=generator)],
        torch.randint(limits.min, limits.max, (count // 2,), generator=generator, dtype=integer),
    ]
    rest = count - sum(map(len, parts))
    parts.append((3 * torch.randn(rest, generator=generator, dtype=torch.float64)).to(dtype))
    return torch.cat([part.view(dtype) for part in parts])


def forward(cases):
    """A model that gives each case operands of its own, so that no gradients are summed."""
    functions = list(cases.values())
    return lambda operands: [function(*each) for function, each in zip(functions, operands)]


def both_passes(cases, model, dtype, device, count):
    """Each result and each gradient, on the CPU, by name."""
    x, y, z, grad = (each.to(device) for each in four_operands(dtype, count))
    operands = [
        [each.clone().requires_grad_() for each in (x, y, z)[: arity_of(case)]]
        for case in cases.values()
    ]
    results = model(operands)
    needed = [result for result in results if result.requires_grad]
    torch.autograd.backward(needed, [grad] * len(needed))
    named = dict(zip(cases, results))
    for name, leaves in zip(cases, operands):
        named |= {f"d/d{v} {name}": t.grad for v, t in zip("xyz", leaves) if t.grad is not None}
    return {name: tensor.detach().cpu() for name, tensor in named.items()}


@functools.cache
def four_operands(dtype, count):
    return [operand(dtype, count, seed) for seed in range(4)]


def assert_same(got, expected, any_nan=()):
    """Compares what `both_passes` gives. For the names in `any_nan`, all NaNs are alike."""
    assert got.keys() == expected.keys()
    faults = []
    for name, result in got.items():
        right = expected[name]
        assert result.dtype == right.dtype, name
        differs = bits(result) != bits(right)
        if name in any_nan:
            differs &= ~(result.isnan() & right.isnan())
        if differs.any():
            at = int(differs.nonzero()[-1])
            given = [float(each[at]).hex() for each in four_operands(result.dtype, len(result))]
            faults.append(
                f"{name}: {int(differs.sum())} differ, as at x, y, z, grad = {given}: "
                f"{int(bits(result)[at]):#x}, not {int(bits(right)[at]):#x}"
            )
    assert not faults, "\n".join(faults)
