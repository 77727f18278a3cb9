"""A scan never passes while code went unread, and is not stopped by files that hold none."""

import gzip
import json
import shutil
import struct
from pathlib import Path

import pytest
from scanning import PRECISE, SINE, by_kernel, kernels, module, nvcc, run, scan, write

SOURCE = kernels({"k": "sinf(x)"})


def elf(machine):
    return b"\x7fELF\2\1\1".ljust(16, b"\0") + struct.pack("<HH", 2, machine).ljust(48, b"\0")


HOST = elf(62)
UNREAD = {
    "k.cubin": b"whatever a cache puts first" + elf(190),
    "no_ending": elf(190),
    "k.co": elf(224),
    "k.bin": elf(205),
    "k.img": b"\x50\xed\x55\xba\1\0\x10\0",
    "k.bundle": b"__CLANG_OFFLOAD_BUNDLE__",
    "hip.so": HOST + b"\0.hip_fatbin\0",
    "embedded.so": HOST + elf(190),
    "sycl.exe": b"MZ\x90\0" + b"\3\2\x23\7\0\4\1\0",
    "jit.dylib": b"\xcf\xfa\xed\xfe" + b".target sm_90\n.address_size 64\n",
    "lib.a": b"!<arch>\n" + HOST + elf(224),
    "k.s": b'\t.text\n\t.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"\n',
    "k.sass": b"Function:k",
    "k.txt": b"; SPIR-V\n",
    "k.ptx.gz": gzip.compress(module(SINE).encode()),
    "kernels.whl": b"PK\3\4",
    "k.spv": b"\3\2\x23\7 cut short",
}


def unread(lastbit, folder):
    result = json.loads(lastbit("scan", folder, "--json", status=2).stdout)
    assert not result["complete"]
    return [Path(file["path"]).name for file in result["files"] if file["error"]]


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "scanned/k.ptx", module(PRECISE)).parent


@pytest.mark.parametrize("name", UNREAD)
def test_device_code_beside_clean_ptx(lastbit, folder, name):
    write(folder / name, UNREAD[name])
    assert unread(lastbit, folder) == [name]


def test_links_that_lead_nowhere(lastbit, folder):
    for name in ("a.cubin", "b.ptx", "c.txt"):
        (folder / name).symlink_to("absent")
    assert unread(lastbit, folder) == ["a.cubin", "b.ptx"]


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("k.cubin", "-cubin"),
        ("k.cubin", "-cubin -lineinfo"),
        ("k.fatbin", "-fatbin"),
        ("k.o", "-c"),
    ],
)
def test_what_nvcc_built_with_other_flags(lastbit, folder, name, flags):
    nvcc(folder, SOURCE, "-lineinfo", name="k")
    lastbit("scan", folder)
    run(
        "nvcc",
        "-arch=sm_90",
        "--use_fast_math",
        *flags.split(),
        folder / "k.cu",
        "-o",
        folder / name,
    )
    write(folder / "k.ttgir", "Not even in a folder of Triton's.")
    assert unread(lastbit, folder) == [name]


def test_a_cubin_that_shows_its_ptx(lastbit, folder):
    ptx = nvcc(folder, SOURCE, "-lineinfo", name="k")
    run("nvcc", "-cubin", "-arch=sm_90", "-lineinfo", ptx, "-o", folder / "k.cubin")
    assert "such as k.cubin: another stage" in lastbit("scan", folder).stdout
    write(folder / "k.cubin", (folder / "k.cubin").read_bytes()[:1000])
    assert unread(lastbit, folder) == ["k.cubin"]


def test_code_is_read_under_any_name(lastbit, folder):
    ir = "define float @{}(float %x) {{\n  %y = fdiv arcp float 1.0, %x\n  ret float %y\n}}\n"
    write(folder / "a.s", "// Generated\n\n" + module(SINE, "a"))
    write(folder / "b.txt", "; ModuleID = 'b'\n" + ir.format("b"))
    write(folder / "k.llir", ir.format("k"))
    write(folder / "c.blob", module(SINE, "c").partition("\n")[2])
    (folder / "d.ptx").symlink_to("c.blob")
    assert set(by_kernel(scan(lastbit, folder))) == {"a", "b", "c", "k"}


def test_what_is_no_device_code_passes(lastbit, folder):
    shutil.copy("/bin/sh", folder / "launcher.so")
    write(folder / "notes.md", "Its PTX:\n" + module(SINE))
    write(folder / "Makefile", "define rule\nendef\n")
    write(folder / "trace.json.gz", gzip.compress(b"{}"))
    write(folder / "lock", "")
    assert scan(lastbit, folder)["complete"]


@pytest.mark.parametrize("text", ["", "\0", "\n// Generated\n"])
def test_empty_files_in_a_dump(lastbit, folder, text):
    empty = write(folder / "empty.ptx", text)
    assert "such as empty.ptx: it is empty" in lastbit("scan", folder).stdout
    lastbit("scan", empty, folder / "k.ptx")
    assert "nothing to scan" in lastbit.refuses("scan", empty)


@pytest.mark.parametrize("heading", ["", "; ModuleID = 'm'\n"])
def test_ir_that_holds_only_a_global(lastbit, folder, heading):
    path = write(folder / "m.ll", heading + '@table = constant [2 x i8] c"ab", align 64\n')
    assert scan(lastbit, path)["files"][0]["format"] == "llvm"
    assert scan(lastbit, folder)["complete"]
    write(path, "; ModuleID = 'm'\n@table = external global i32\n")
    assert "nothing to scan" in lastbit.refuses("scan", path)
