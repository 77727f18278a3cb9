"""lastbit apply on .safetensors files."""

import os
import resource
import signal
from pathlib import Path

import numpy as np
import pytest
from tensors import assert_same, digest, from_bf16, load, safetensors, save, tensor, to_bf16

pytestmark = pytest.mark.usefixtures("folder")

METADATA = {"format": "pt", "note": 'é "quoted"\n\0'}
MODEL = {
    "mask": np.arange(3, dtype="u1"),
    "layer.0:w": tensor((3, 5), dtype="<f2"),
    "empty": tensor((0, 4)),
    "größe": tensor(7),
    "steps": np.array(9, "<i8"),
    "large": tensor(700_001),
}


@pytest.fixture
def model(folder):
    save("m.safetensors", MODEL, METADATA)
    return folder / "m.safetensors"


def test_bf16_and_the_only_tensor(lastbit, device):
    x = to_bf16(tensor((300, 1001)))
    save("x.safetensors", {"w": x}, METADATA)
    call = ["apply", "mul", "x.safetensors", "0.1", "--device", device]
    report = lastbit.json(*call, "-o", "out.safetensors")
    expected = to_bf16(from_bf16(x) * from_bf16(to_bf16([0.1])))  # The product is exact.
    assert_same(load("out.safetensors")[0], {"w": expected})
    assert (report["type"], report["tensor"], report["tensors_kept"]) == ("bf16", "w", 0)
    assert report["digest"] == digest(expected) == lastbit.json(*call, "-o", os.devnull)["digest"]


@pytest.mark.parametrize("name", ["layer.0:w", "empty", "größe"])
def test_a_tensor_is_chosen_by_name(lastbit, model, name):
    lastbit("apply", "sqrt", f"{model}:{name}", "-o", "a.npy")
    model.rename("blob")
    lastbit("apply", "sqrt", "blob", "--tensor", name, "-o", "b.npy")
    for out in ["a.npy", "b.npy"]:
        assert_same({name: np.load(out)}, {name: np.sqrt(MODEL[name])})


@pytest.mark.parametrize("dtype", ["<f2", ">f4", "<f8"])
def test_from_npy_in_fortran_order(lastbit, dtype):
    x = tensor((30, 20), "F", dtype)
    np.save("x.npy", x)
    op, target = ("to_f64", "<f8") if dtype == "<f2" else ("to_f16", "<f2")
    assert not lastbit.json("apply", op, "x.npy", "-o", "out.safetensors")["fortran_order"]
    assert_same(load("out.safetensors")[0], {"result": x.astype(target)})


@pytest.mark.parametrize(
    ("call", "name", "value"),
    [
        ("sqrt {}:größe -o {}", "größe", np.sqrt(MODEL["größe"])),
        ("to_bf16 {}:größe -o {}", "größe", to_bf16(MODEL["größe"])),
        ("to_f64 {} --tensor layer.0:w -o {}", "layer.0:w", MODEL["layer.0:w"].astype("f8")),
        ("rcp {}:large -o {}:new", "new", 1 / MODEL["large"]),
        ("sqrt 4 -o {}:mask", "mask", np.float32(2)),
        ("add other.safetensors {}:größe -o {}", "größe", MODEL["größe"] + np.float32(1)),
    ],
)
def test_an_output_keeps_its_other_tensors_and_metadata(lastbit, model, call, name, value):
    save("other.safetensors", {"one": np.ones(1, "f4")})
    report = lastbit.json("apply", *call.replace("{}", model.name).split())
    tensors, metadata = load(model)
    assert_same(tensors, MODEL | {name: value})
    assert metadata == METADATA
    assert (report["tensor"], report["tensors_kept"]) == (name, len(tensors) - 1)


def test_the_contents_decide_what_is_kept_whatever_the_name(lastbit, model):
    model.rename("blob")
    text = lastbit("apply", "sqrt", "blob", "--tensor=large", "-o", "blob").stdout
    assert text.startswith("output  blob:large, beside 5 other tensors\n")
    assert_same(load("blob")[0], MODEL | {"large": np.sqrt(MODEL["large"])})
    model.touch()
    lastbit("apply", "sqrt", "4", "-o", model)
    assert_same(load(model)[0], {"result": np.float32(2)})


def test_a_failure_while_copying_leaves_the_file_alone(lastbit, model):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**21, 2**21))

    before = model.read_bytes()
    call = ["apply", "exp", f"{model}:größe", "-o", model]
    assert "cannot write" in lastbit.refuses(*call, preexec_fn=limit_files)
    assert model.read_bytes() == before


def test_a_damaged_output_is_not_overwritten(refusal, model):
    whole = model.read_bytes()
    spoilt = [whole[:at] + b"x" + whole[at + 1 :] for at in range(9)]
    for contents in [whole[:1000], whole[:5], b"version https://git-lfs.github.com\n", *spoilt]:
        model.write_bytes(contents)
        assert "tensors cannot be kept" in refusal("exp", "1", out=model)
        assert model.read_bytes() == contents


def test_names(refusal, model):
    names = "empty, größe, large, layer.0:w, mask, steps\n"
    assert refusal("exp", model).endswith(f"holds 6 tensors; name one of: {names}")
    assert refusal("exp", f"{model}:bias").endswith(f"no tensor 'bias'; it has: {names}")
    assert "has dtype I64" in refusal("exp", f"{model}:steps")
    assert "only .safetensors files have names" in refusal("exp", "1", "--tensor=w")
    for name in ["__metadata__", "\udcff", "n" * 1024]:
        assert "cannot name a tensor" in refusal("exp", "1", out=f"new.safetensors:{name}")
    save(model, {f"layer.{i}\x1b\n": tensor(1) for i in range(2000)})
    message = refusal("exp", f"{model}:1999")
    assert "it has: layer.1999??, layer.0??, " in message
    assert message.endswith(" more\n")


def entry(dtype="F32", shape=(2,), offsets=(0, 8)):
    return {"dtype": dtype, "shape": shape, "data_offsets": offsets}


def one(size=8, **fields):
    return safetensors({"w": entry(**fields)}, bytes(size))


EMPTY = b'{"dtype":"F32","shape":[0],"data_offsets":[0,0]}'
LIES = {
    "cut short": [one()[:length] for length in [0, 5, 8, 20, -8, -1]]
    + [one(offsets=[0, 2**63 - 1])],
    "too long": [one(size=9)],
    "Git LFS pointer": [b"version https://git-lfs.github.com/spec/v1\n"],
    "not a .safetensors file": [b"<!DOCTYPE html>", b"\xff" * 20],
    "over the limit of 100000000": [(10**8 + 1).to_bytes(8, "little") + b"{}"],
    "damaged header": [
        safetensors(h) for h in [b"", b"{", b"[]", b"{}x", b'{"\xff":1}', b"[" * 9999]
    ]
    + [one(offsets=[0, 2**64 + 8])],
    "duplicate": [safetensors(b'{"w":%s,"w":%s}' % (EMPTY, EMPTY))],
    "holds no tensors": [safetensors({}), safetensors({"__metadata__": {}})],
    "no 'dtype'": [safetensors({"w": 1}), one(dtype=4), one(dtype="F32\0")],
    "no 'shape'": [one(shape=shape) for shape in [2, [-2], [2.0], ["2"], None]],
    "no 'data_offsets'": [one(offsets=o) for o in [[8, 0], [0], [0, 4, 8], [-8, 0], [0, 8.0]]],
    "too large": [one(shape=[2**32, 2**32])],
    "do not fit shape": [one(shape=[3]), one(shape=[2**62 + 2]), one(dtype="F16")],
    "64 axes": [one(shape=[1] * 64 + [2]), safetensors({"n" * 1024: entry()}, bytes(8))],
    "follows a gap": [one(size=12, offsets=[4, 12])],
    "overlaps": [safetensors({"v": entry(), "w": entry(offsets=[4, 12])}, bytes(12))],
}


@pytest.mark.parametrize("message", LIES)
def test_a_lying_file(refusal, message):
    for contents in LIES[message]:
        Path("x.safetensors").write_bytes(contents)
        assert message in refusal("exp", "x.safetensors"), contents[:200]


def test_files_of_the_safetensors_package(lastbit):
    package = pytest.importorskip("safetensors.numpy")
    bfloat16 = pytest.importorskip("ml_dtypes").bfloat16
    tensors = MODEL | {"b": tensor((5, 3)).astype(bfloat16), "flags": np.ones(3, bool)}
    package.save_file(tensors, "m.safetensors", METADATA)
    for op, name in [("sqrt", "b"), ("to_bf16", "größe"), ("to_f64", "layer.0:w")]:
        lastbit("apply", op, f"m.safetensors:{name}", "-o", "m.safetensors")
    tensors["b"] = np.sqrt(tensors["b"])
    tensors["größe"] = tensors["größe"].astype(bfloat16)
    tensors["layer.0:w"] = tensors["layer.0:w"].astype("f8")
    assert_same(package.load_file("m.safetensors"), tensors)
    with package.safe_open("m.safetensors", "np") as file:
        assert file.metadata() == METADATA
