"""The host's side of the CUDA backend, on the fake driver."""

import cuda_kernels
import pytest
from cuda_kernels import run

pytestmark = pytest.mark.long

ARCHITECTURES = [75, 80, 90, 120]
START = "import calls, ctypes, os, numpy as np\nx = np.ones(1 << 20, np.float32)\n"
MAP = 'calls.Device("cuda").map("exp", x)'


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_the_kernels_compile(architecture):
    """Each takes a ninth of the kernels. tests/python/test_nvrtc_versions.py has the rest."""
    run(cuda_kernels.__file__, ARCHITECTURES.index(architecture), 9, architecture=architecture)


def test_compiled_code_is_kept_for_each_architecture_and_mended(tmp_path):
    folder = tmp_path / "new/cache"

    def kept(architecture):
        run("-c", START + MAP, architecture=architecture, LASTBIT_CACHE=folder)
        return {path: (path.stat().st_ino, path.read_bytes()) for path in folder.iterdir()}

    first = kept(80)
    [(path, (_, code))] = first.items()
    assert kept(80) == first
    path.write_bytes(code[:100] + bytes([code[100] ^ 1]) + code[101:])
    assert kept(80)[path][1] == code
    assert len(kept(86)) == 2
    run("-c", START + MAP, LASTBIT_CACHE=path)


ATTEND = """
gpu = calls.Device("cuda", "doubles")
def attend(queries, keys):
    q, k = x[: 9 * queries * 64].reshape(9, -1, 64), x[: 3 * keys * 64].reshape(3, -1, 64)
    return q, k, k, None
"""


def test_decoding_is_one_kernel_at_any_length(tmp_path):
    code = """for keys in 10, 11, 64, 777, 4000:
    gpu.call("lb_attention", *attend(1, keys), np.empty((9, 1, 64), np.float32))"""
    run("-c", START + ATTEND + code, LASTBIT_CACHE=tmp_path)
    assert len(list(tmp_path.iterdir())) == 1


def test_attentions_gradients_compile_for_the_oldest_architecture():
    code = """q, k = (each[..., :16] for each in attend(70, 70)[:2])
gpu.call("lb_attention_backward", q, k, k, None, q, q.copy(), k.copy(), None, None)"""
    run("-c", START + ATTEND + code, architecture=75)


LENDING = """
lent, sizes = {}, []
@ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)
def allocate(_, size):
    sizes.append(size)
    memory = np.empty(size, np.uint8)
    lent[memory.ctypes.data] = memory
    return memory.ctypes.data
@ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)
def release(_, address):
    del lent[address]
hooks = (ctypes.c_void_p * 2)(*(ctypes.cast(f, ctypes.c_void_p) for f in (allocate, release)))
gpu = calls.Device("cuda")
gpu.context.allocator = ctypes.addressof(hooks)
gpu.map("exp", x)
assert not sizes
gpu.sum(x)
assert sizes and sum(sizes) < 1 << 20 and not lent
refuse = type(allocate)(lambda *_: None)
hooks[0] = ctypes.cast(refuse, ctypes.c_void_p)
try: gpu.sum(x)
except calls.Failure as error: print(error)"""


def test_a_call_takes_only_what_it_needs_from_an_allocator():
    assert "the context's allocator has no" in run("-c", START + LENDING)


HOST_POINTER = """os.environ["FAKE_CUDA_HOST"] = str(x.ctypes.data)
calls.Device("cuda").call("lb_sum", ctypes.byref(calls.view_of(x)), calls.blank((), "f32"))"""
NO_MEMORY = """gpu, view = calls.Device("cuda"), ctypes.byref(calls.view_of(x))
os.environ["FAKE_CUDA_MEMORY"] = "100"
out = calls.blank((), "f32")
gpu.call("lb_sum", view, ctypes.byref(calls.view_of(out)))"""
TRUSTING = HOST_POINTER.replace(
    'calls.Device("cuda")', 'gpu = calls.Device("cuda")\ngpu.context.trusts_addresses = True\ngpu'
)
SECOND_GPU = """library = ctypes.CDLL(str(calls.BUILD / "lib/liblastbit-cuda.so"))
status = library.lb_cuda_backend(1, ctypes.byref(ctypes.c_void_p()))
assert not status, calls.library().lb_last_error()"""


@pytest.mark.parametrize(
    ("code", "settings", "cause"),
    [
        (HOST_POINTER, {}, "x is in the host's memory, and must be on cuda:0"),
        (NO_MEMORY, {}, "cuda:0 cannot allocate a workspace: out of memory"),
        (SECOND_GPU, {}, "there is no cuda:1"),
        (MAP, {"architecture": 70}, "cuda:0 is sm_70, and lastbit needs sm_75 or newer"),
        (MAP, {"LASTBIT_NVRTC": "missing.so"}, "cannot open LASTBIT_NVRTC"),
    ],
)
def test_a_refusal_names_its_cause(code, settings, cause):
    program = f"{START}try: exec({code!r})\nexcept Exception as error: print(error)"
    assert cause in run("-c", program, **settings)


def test_a_trusted_address_is_not_looked_at():
    run("-c", START + TRUSTING)
