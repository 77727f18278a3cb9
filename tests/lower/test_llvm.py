"""LLVM IR keeps its bits in a fast-math pipeline, links twice, and compiles for GPUs."""

import ctypes
import re

import numpy as np
import pytest
from catalogued import BITS, C_TYPES, EXACT, EXACT_F64, FAST, VENDOR, VENDOR_F64, Call, operands
from compiling import HERE, run, runner_header, through, tool

pytestmark = pytest.mark.long


@pytest.fixture
def modules(emit, tmp_path):
    """Writes the calls' IR, in a file for each type."""
    tool("clang")

    def write(calls, *options):
        paths = []
        for type_name in {call.type for call in calls}:
            paths.append(tmp_path / f"{type_name}.ll")
            paths[-1].write_text(emit("llvm", [c for c in calls if c.type == type_name], *options))
        return paths

    return write


def build_runner(folder, calls, paths):
    """What can be inlined gets the attributes of -ffast-math, as it would in such a host."""
    loose = ["unsafe-fp-math", "no-nans-fp-math", "no-infs-fp-math", "no-signed-zeros-fp-math"]
    marks = " ".join(f'"{name}"="true"' for name in loose)
    for path in paths:
        path.write_text(
            re.sub(r"(?m)^(attributes (?!.*noinline).*)}$", rf"\1{marks} }}", path.read_text())
        )
    declarations = "typedef unsigned short lb_f16, lb_bf16;\n" + "".join(
        f"{C_TYPES[call.result]} {call.name}({', '.join([C_TYPES[call.type]] * call.arity)});\n"
        for call in calls
    )
    runner_header(folder, declarations, calls)
    flags = ["-O2", "-ffast-math", "-march=native", "-Wno-override-module", "-I", folder]
    run("clang", *flags, HERE / "run_emitted.c", *paths, "-o", folder / "run", "-lm")
    return folder / "run"


def test_exact_mode_gives_the_oracles_bits(modules, expect_oracle, tmp_path):
    calls = EXACT[::5] + EXACT_F64[::5]
    runner = build_runner(tmp_path, calls, modules(calls))
    expect_oracle(calls, lambda call, rows: through(runner, call.name, "hostile", rows=rows))


def test_vendor_mode_gives_the_librarys_bits(lastbit, modules, tmp_path):
    calls = VENDOR + VENDOR_F64
    runner = build_runner(tmp_path, calls, modules(calls))
    library = ctypes.CDLL(str(lastbit.path.parent.parent / "lib/liblastbit.so"))
    for call in calls:
        rows = operands(call)
        columns = rows.T[: call.arity].astype(f"u{BITS[call.type] // 8}", order="C")
        expected = np.empty_like(columns[0])
        arrays = [ctypes.c_void_p(array.ctypes.data) for array in [*columns, expected]]
        getattr(library, f"{call.name}_array")(ctypes.c_size_t(len(rows)), *arrays)
        result = through(runner, call.name, "hostile", rows=rows).astype(expected.dtype)
        if call.type in ("f32", "f64"):
            # Which of two NaNs an instruction returns is the compiler's choice.
            floats = f"f{expected.itemsize}"
            nan = np.isnan(result.view(floats)) & np.isnan(expected.view(floats))
            result, expected = result[~nan], expected[~nan]
        assert np.array_equal(result, expected), call.name


def test_two_modules_may_define_one_function(emit, expect_oracle, tmp_path):
    tool("clang")
    calls = [Call("exp"), Call("log")]
    paths = [tmp_path / "first.ll", tmp_path / "second.ll"]
    paths[0].write_text(emit("llvm", calls[:1]))
    paths[1].write_text(emit("llvm", calls))
    runner = build_runner(tmp_path, calls, paths)
    expect_oracle(calls, lambda call, rows: through(runner, call.name, rows=rows))


def assert_portable(path, calls):
    text = path.read_text()
    assert not re.search(r'^attributes .*"|llvm\.module\.flags|noundef', text, re.MULTILINE)
    defined = re.findall(r"^define (?!internal)(\w+) .*?@(\w+)", text, re.MULTILINE)
    assert defined == [("weak_odr", call.name) for call in calls if call.type == path.stem]


def machine_code(path, *flags):
    """It is optimised already."""
    return run(
        "clang", *flags, "-nogpulib", "-O1", "-Xclang", "-disable-llvm-passes", "-S", "-o-", path
    )


def test_amd(modules):
    calls = [*(EXACT + FAST)[1::19], Call("log", "f64")]
    for path in modules(calls, "--arch=amdgcn"):
        assert_portable(path, calls)
        code = machine_code(path, "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a")
        assert all(f"{call.name}:" in code for call in calls if call.type == path.stem)


@pytest.mark.usefixtures("lowering")
def test_nvidia(modules, tmp_path):
    calls = [*(EXACT + FAST)[2::23], Call("sin", "f16", "vendor"), Call("pow", "f32", "vendor")]
    calls += [Call("exp", "f64"), Call("sin", "f64", "vendor")]
    for path in modules(calls, "--arch=nvptx64"):
        assert_portable(path, calls)
        code = machine_code(path, "--target=nvptx64-nvidia-cuda", "-march=sm_80")
        assert ("rcp.approx.ftz.f32" in code) == (path.stem == "f32")
        (tmp_path / "all.ptx").write_text(code)
        run("ptxas", "-c", "-O0", "-arch=sm_90", tmp_path / "all.ptx", "-o", tmp_path / "all.o")


def test_spirv(modules, tmp_path):
    calls = [*(EXACT + FAST)[3::11], Call("sin", "f64")]
    for path in modules(calls, "--arch=spir64"):
        assert_portable(path, calls)
        options = ["--target=spir64", "-Xclang", "-no-opaque-pointers", "-c", "-emit-llvm"]
        run(
            "clang-15", *options, "-Xclang", "-disable-llvm-passes", path, "-o", tmp_path / "all.bc"
        )
        run("llvm-spirv-15", tmp_path / "all.bc", "-o", tmp_path / "all.spv")
        run("spirv-val", tmp_path / "all.spv")
        code = run("spirv-dis", tmp_path / "all.spv")
        assert all(f'"{call.name}" Export' in code for call in calls if call.type == path.stem)
