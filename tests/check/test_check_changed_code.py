"""Shards of changed code are refused, and those of the same code merge from anywhere."""

import functools
import subprocess

import pytest

CHECK = ("check", "sqrt", "--range=1:1.0001")
HEADER = ("--include=mine.h", "--impl=root(x)")


def write_headers(folder, factor, line="#include <factor.h>"):
    (folder / "inc").mkdir(parents=True, exist_ok=True)
    (folder / "inc/factor.h").write_text(f"#define FACTOR {factor}\n")
    (folder / "mine.h").write_text(
        f"#ifdef _WIN32\n#include <windows.h>\n#endif\n{line}\n"
        "static inline float root(float x) { return FACTOR * x; }\n"
    )


def build(folder, name, source, *flags):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.c").write_text(source)
    command = ["cc", "-g", "-shared", "-fPIC", f"{name}.c", "-o", f"lib{name}.so", "-L.", *flags]
    subprocess.run([*command, "-Wl,-rpath,$ORIGIN"], cwd=folder, check=True)


def assert_tells_code_apart(lastbit, run, tmp_path, write, *options):
    """`write(folder, factor)` puts one version of the code in a folder."""
    here, there, shards = tmp_path / "a", tmp_path / "another folder", tmp_path / "shards"

    def shard(folder, k, **more):
        return run(*CHECK, *options, f"--shard={k}/2", "-o", shards, cwd=folder, **more)

    write(here, 1)
    write(there, 1)
    shard(here, 1)
    shard(there, 2)
    shard(here, 2)
    assert lastbit.json("merge", shards, status=1)["results"][0]["inputs"] == 840
    write(there, 2)
    assert "mismatched shards" in shard(there, 2, status=2).stderr
    (shards / "shard-2-of-2.json").unlink()
    shard(there, 2)
    assert "mismatched shards" in lastbit.refuses("merge", shards)


@pytest.mark.parametrize(
    "options",
    [(*HEADER, "--flags=-Iinc -g"), ("--impl=root(x)", "--flags=-I inc -include mine.h")],
)
def test_a_header_that_the_c_compiler_finds(lastbit, tmp_path, options):
    assert_tells_code_apart(lastbit, lastbit, tmp_path, write_headers, *options)


@pytest.mark.parametrize("flags", ["-Iinc", "-I inc"])
def test_a_header_on_opencl(lastbit, opencl, tmp_path, flags):
    assert_tells_code_apart(lastbit, opencl, tmp_path, write_headers, *HEADER, f"--flags={flags}")


def test_opencl_refuses_a_shard_whose_headers_it_cannot_follow(opencl, tmp_path):
    write_headers(tmp_path, 1, '#define NAME "factor.h"\n#include NAME')
    call = (*CHECK, *HEADER, f"--flags=-I{tmp_path}/inc")
    opencl(*call, cwd=tmp_path, status=1)
    message = opencl.refuses(*call, "--shard=1/1", "-o", "shards", cwd=tmp_path)
    assert "read a header that lastbit did not" in message


def test_a_header_that_nvrtc_finds(lastbit, fake_cuda, tmp_path):
    """The fake driver loads real machine code, and leaves the results as they were."""
    run = functools.partial(lastbit, env=fake_cuda | {"LASTBIT_NVRTC": ""})
    if run("devices", "--device=cuda", status=None).returncode:
        pytest.skip("needs NVRTC")
    options = (*HEADER, "--flags=-Iinc -lineinfo", "--device=cuda")
    assert_tells_code_apart(lastbit, run, tmp_path, write_headers, *options)


@pytest.mark.gpu
def test_a_header_on_a_gpu(lastbit, tmp_path):
    options = (*HEADER, "--flags=-Iinc", "--device=cuda")
    assert_tells_code_apart(lastbit, lastbit, tmp_path, write_headers, *options)


def write_chain(folder, factor):
    build(folder, "deep", f"float factor = {factor};")
    build(folder, "near", "extern float factor; float f(float x) { return factor * x; }", "-ldeep")
    build(folder, "mine", "float f(float); float root(float x) { return f(x); }", "-lnear")
    (folder / "mine.h").write_text("float root(float);\n")


def write_loader(folder, factor):
    build(folder, "deep", f"float factor = {factor};")
    source = """#include <dlfcn.h>
        static float *factor;
        __attribute__((constructor)) static void begin(void)
        { factor = dlsym(dlopen("./libdeep.so", RTLD_NOW), "factor"); }
        float root(float x) { return *factor * x; }"""
    build(folder, "mine", source, "-ldl")


@pytest.mark.parametrize(
    ("write", "options"),
    [
        (write_chain, ["--lib=./libmine.so:root"]),
        (write_loader, ["--lib=./libmine.so:root"]),
        (write_chain, [*HEADER, "--flags=./libmine.so"]),
    ],
)
def test_what_a_library_loads(lastbit, tmp_path, write, options):
    assert_tells_code_apart(lastbit, lastbit, tmp_path, write, *options)


def test_a_preloaded_function(lastbit, tmp_path):
    def write(folder, factor):
        build(folder, "mine", f"float cbrtf(float x) {{ return {factor} * x; }}")

    env = {"LD_PRELOAD": "./libmine.so", "ASAN_OPTIONS": "verify_asan_link_order=0"}
    run = functools.partial(lastbit, env=env)
    assert_tells_code_apart(lastbit, run, tmp_path, write, "--impl=cbrtf(x)")
