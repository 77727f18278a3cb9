"""Sources of many small kernels, and what a scan of them finds."""

import json
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = {
    op["name"]: op["arity"]
    for path in sorted(ROOT.glob("catalog/ops/*.json"))
    for op in json.loads(path.read_text())
}

# CUDA's math library, with the names of the doubles.
UNARY = """exp exp2 exp10 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh asin acos atan asinh
    acosh atanh sqrt rsqrt cbrt erf erfc""".split()
RARE_UNARY = """rcbrt erfinv erfcinv erfcx normcdf normcdfinv lgamma tgamma sinpi cospi j0 j1 y0 y1
    cyl_bessel_i0 cyl_bessel_i1""".split()
BINARY = "pow atan2 hypot rhypot fmod remainder".split()
# Each operation's intrinsic.
INTRINSICS = {
    **{op: f"__{op}f({{x}})" for op in "exp exp10 log log2 log10 sin cos tan".split()},
    "pow": "__powf({x}, {y})",
    "div": "__fdividef({x}, {y})",
}
# Where lastbit's fast mode is the hardware's.
FAST = "div rcp sqrt rsqrt exp exp2 exp10 log log2 log10 sin cos tan pow".split()
SINE = "sin.approx.f32 %f2, %f1;"
PRECISE = "div.rn.f32 %f2, %f1, %f1;"
# What a label calls each rule. Functions go by their own names, without a base.
WORDS = {
    "approximate-division": "div",
    "approximate-root": "root",
    "integer-argument": "integer",
    "flush-to-zero": "flush",
    "fast-math": "flags",
}


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"needs {program}")


def run(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{done.args}\n{done.stderr}"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def kernels(expressions, type="float", heading='extern "C" __global__ void', space=""):
    """One kernel for each name and expression in x, y and z."""
    return "".join(
        f"{heading} {name}({space} {type} *p)"
        f" {{ {type} x = p[0], y = p[1], z = p[2]; p[0] = {expression}; }}\n"
        for name, expression in expressions.items()
    )


def precise(unary, suffix):
    return {
        **{f"k_{name}{suffix}": f"{name}{suffix}(x)" for name in unary},
        **{f"k_{name}{suffix}": f"{name}{suffix}(x, y)" for name in BINARY},
        f"k_div{suffix}": "x / y",
    }


def call(op, type="f32", mode=""):
    """A call of lastbit, to be formatted with x, y and z."""
    return f"lb_{op}_{type}{mode}({', '.join(['{x}', '{y}', '{z}'][: CATALOGUE[op]])})"


def plain(template):
    return template.format(x="x", y="y", z="z")


def nvcc(folder, source, *flags, name="kernels"):
    need("nvcc")
    (folder / f"{name}.cu").write_text(source)
    arch = [] if any("-arch" in flag for flag in flags) else ["-arch=sm_90"]
    output = folder / f"{name}.ptx"
    run(
        "nvcc",
        "-w",
        "-ptx",
        *arch,
        *flags,
        f"-I{ROOT}/include",
        folder / f"{name}.cu",
        "-o",
        output,
    )
    return output


def scan(lastbit, *arguments):
    """The JSON result, whose exit status must match it."""
    done = lastbit("scan", *arguments, "--json", status=None)
    result = json.loads(done.stdout)
    assert done.returncode == (1 if result.get("findings") else 0), done.stderr
    return result


def by_kernel(result, field="op"):
    found = defaultdict(set)
    for finding in result["findings"]:
        found[finding["kernel"]].add(finding[field])
    return dict(found)


def word_for(finding):
    return WORDS.get(finding["rule"]) or finding["op"].rstrip("0123456789")


def disagreements(result, labels):
    """The kernels whose findings are not their label's words. One that ends in ? is optional."""
    found = defaultdict(set)
    for finding in result["findings"]:
        found[finding["kernel"]].add(word_for(finding))
    wrong = {}
    for kernel in {*found, *labels}:
        words = labels.get(kernel, "").split()
        needed = {word for word in words if not word.endswith("?")}
        if not needed <= found[kernel] <= {word.rstrip("?") for word in words}:
            wrong[kernel] = found[kernel]
    return wrong


def module(body, name="k"):
    """PTX whose body starts on line 5."""
    return f".version 8.0\n.target sm_90\n.visible .entry {name}()\n{{\n{body}\n}}\n"
