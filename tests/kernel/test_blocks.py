"""Whole blocks of 2^24 inputs, on every CPU path, against the oracle's digests."""

import pytest
from binary32 import ARITY
from probing import HOST, need_path, paths_of

pytestmark = pytest.mark.long

# Results that underflow for the exponentials; elsewhere subnormal, huge, and around 1.
BLOCKS = {
    "exp exp2 exp10": "0x3f,0xc2",
    "sin cos tan": "0x40,0xcb",
    "rcp": "0x00,0xfe",
    "sqrt rsqrt log log2 log10": "0x00,0x3f",
}
LISTED = " ".join(BLOCKS).split()
# The others get [1/2, 2).
BLOCKS[" ".join(op for op in ARITY if ARITY[op] == 1 and op not in LISTED)] = "0x3f"
# One element at a time, the others' blocks take too long.
RUNS = [
    (path, ops)
    for path in paths_of(HOST)
    for ops in BLOCKS
    if path != "portable" or ops.split()[0] in LISTED
]


@pytest.mark.parametrize(("path", "ops"), RUNS)
def test_digests(lastbit, path, ops):
    need_path(path)
    arguments = ["check", *ops.split(), "--digests", "--blocks", BLOCKS[ops]]
    report = lastbit.json(*arguments, env={"LASTBIT_CPU": path})
    assert report["cpu_path"] == path
    for result in report["results"]:
        assert result["digests"] == {"compared": len(BLOCKS[ops].split(",")), "differing": 0}
