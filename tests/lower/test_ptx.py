"""PTX functions and blocks assemble, and the joined lanes give the oracle's bits."""

import re
from pathlib import Path

import pytest
from catalogued import EXACT, FAST, ROOT, VENDOR, Call
from compiling import HERE, WARNINGS, run, through, tool
from lowering import MODES, RefusedError, cuda_asm

pytestmark = pytest.mark.long
HEAD = ".version 8.0\n.target sm_90\n.address_size 64\n"
BLOCKS = [
    (Call("pow"), 2),
    (Call("tan"), 1),
    (Call("exp", "f16"), 4),
    (Call("div", "bf16"), 8),
    (Call("fma", "f16"), 2),
    (Call("log", "bf16", "fast"), 1),
    (Call("erf", "f32", "fast"), 2),
    (Call("sin", "bf16", "vendor"), 2),
    (Call("to_f16", "f64"), 2),
    (Call("to_f64"), 4),
    (Call("pow", "f64"), 2),
    (Call("fma", "f64"), 8),
    (Call("log", "f64", "fast"), 2),
    (Call("sin", "f64", "vendor"), 1),
]


def assemble(folder, text, *flags):
    (folder / "all.ptx").write_text(HEAD + text)
    run("ptxas", "-arch=sm_90", "-Werror", *flags, folder / "all.ptx", "-o", folder / "all.cubin")
    return folder / "all.cubin"


def test_functions_assemble(lowering, emit, tmp_path):
    calls = (EXACT + FAST + VENDOR)[::7] + [Call("exp", "f64", mode) for mode in MODES]
    text = emit("ptx", calls)
    assert lowering.text("lb_lowering_provider") in text
    visible = text.replace("\n.func", "\n.visible .func")
    symbols = run("readelf", "-sW", assemble(tmp_path, visible, "-c", "-O0"))
    assert set(re.findall(r" (lb_\w+)$", symbols, re.MULTILINE)) == {call.name for call in calls}


@pytest.mark.parametrize(("call", "lanes"), BLOCKS, ids=[call.name for call, _ in BLOCKS])
def test_a_block_stands_alone_and_may_be_repeated(call, lanes, lowering, tmp_path):
    block = lowering.op(*call, lanes)
    assert not re.search(r"""["'\\]|%(?!dynamic_smem_size)|\$\D|\b(call|ret|param)\b""", block)
    assert not re.search(r"\b(add|sub|mul)(\.ftz)?\.f(32|64)", block)
    used = [int(number) for number in re.findall(r"\$(\d+)", block)]
    # Every operand is read before any result is written.
    assert used[: call.arity * lanes] == list(range(lanes, (call.arity + 1) * lanes))
    assert set(used[call.arity * lanes :]) == set(range(lanes))

    def register(number):
        wide = (call.result if int(number[1]) < lanes else call.type) == "f64"
        return f"%{'rd' if wide else 'r'}{int(number[1]) % lanes}"

    pasted = re.sub(r"\$(\d+)", register, block)
    text = ".visible .entry k() {\n.reg .b32 %r<8>;\n.reg .b64 %rd<8>;\n" + pasted * 2 + "ret;\n}\n"
    assert assemble(tmp_path, text, "-O0").stat().st_size


@pytest.mark.parametrize("mode", ["exact", "vendor"])
def test_packed_lanes_have_half_the_operands(mode, lowering):
    block = lowering.op("hypot", "f16", mode, lanes=4, packing=2)
    assert [int(number) for number in re.findall(r"\$(\d+)", block)] == [2, 3, 4, 5, 0, 1]


@pytest.mark.parametrize(
    ("op", "type_name", "lanes", "packing"),
    [
        ("exp", "f32", 2, 2),
        ("exp", "f16", 1, 2),
        ("to_f32", "f16", 2, 2),
        ("exp", "f16", 4, 4),
        ("exp", "f64", 2, 2),
    ],
)
def test_only_pairs_of_16_bits_are_packed(op, type_name, lanes, packing, lowering):
    with pytest.raises(RefusedError, match="packing"):
        lowering.op(op, type_name, lanes=lanes, packing=packing)


def test_lanes_share_one_accurate_pass(lowering):
    one, eight = (lowering.op("exp", lanes=lanes) for lanes in (1, 8))
    assert eight.count("ld.global") == one.count("ld.global") > 0
    assert "ld.const.f64" in eight
    assert ".local" not in eight


def test_lanes_of_doubles_share_one_accurate_pass(lowering):
    one, eight = (lowering.op("exp", "f64", lanes=lanes) for lanes in (1, 8))
    # Each rolled loop has this mark, and one more goes over the lanes.
    assert eight.count("pmevent") - 1 == one.count("pmevent") > 0


def test_four_lanes_fit_full_occupancy(lowering, tmp_path):
    nvcc = tool("nvcc")
    source = tmp_path / "streaming.cu"
    words = [f"v.{lane}" for lane in "xyzw"]
    source.write_text(
        "".join(
            f"__global__ void k_{op}(uint4 *p) {{ uint4 v = p[threadIdx.x];\n"
            f"{cuda_asm(lowering.op(op, lanes=4), words, words)} p[threadIdx.x] = v; }}\n"
            for op in ["exp", "log", "sin"]
        )
    )
    log = run("sh", "-c", f'{nvcc} -arch=sm_90 -cubin -Xptxas -v "{source}" -o "{tmp_path}/k" 2>&1')
    registers = [int(count) for count in re.findall(r"Used (\d+) registers", log)]
    assert len(registers) == 3
    assert max(registers) <= 32


def test_joined_lanes_give_the_oracles_bits(expect_oracle, tmp_path):
    runner = tmp_path / "run"
    folders = ["-I", ROOT / "include"]
    run("g++", "-std=c++17", "-O1", *WARNINGS, *folders, HERE / "run_lanes.cpp", "-o", runner)
    calls = [Call("pow"), Call("log", "f16"), Call("div", "bf16"), Call("div", "f16")]
    calls += [Call("log"), Call("div")]
    expect_oracle(calls, lambda call, rows: through(runner, call.name, rows=rows))


def test_joined_doubles_give_the_oracles_bits(expect_oracle, tmp_path):
    if not re.search(r"\b(fma|asimd)\b", Path("/proc/cpuinfo").read_text()):
        pytest.skip("no such instruction set: FMA")
    runner = tmp_path / "run"
    flags = ["-I", ROOT / "include", "-march=native", "-DLBI_DEFAULT_FP_MODES"]
    run("g++", "-std=c++17", "-O1", *WARNINGS, *flags, HERE / "run_lanes.cpp", "-o", runner)
    calls = [Call("pow", "f64"), Call("exp", "f64")]
    expect_oracle(calls, lambda call, rows: through(runner, call.name, rows=rows))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "no operation was given"),
        ({"body": b"return x;", "arity": 1, "lanes": 3}, "lanes must be 1, 2, 4 or 8, not 3"),
        ({"body": b"return x;", "arity": 1, "lanes": 16}, "lanes must be 1, 2, 4 or 8, not 16"),
        ({"body": b"return x;"}, "1 to 4 operands, not 0"),
        ({"body": b"return x;", "arity": 5}, "1 to 4 operands, not 5"),
        ({"body": b"return x;", "arity": 1, "type": 1}, "f32 or f64"),
    ],
)
def test_bad_options(lowering, fields, message):
    with pytest.raises(RefusedError, match=message):
        lowering.inline(**fields)
