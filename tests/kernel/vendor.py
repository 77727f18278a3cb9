"""What vendor mode must give on the CPU: each row's formula, built with strict flags."""

import sys

import numpy as np
from binary32 import ARITY, INF, ROOT, SIGN

sys.path.append(str(ROOT / "gen"))
import catalog

NATIVE = {op.name: op.native for op in catalog.load(ROOT)}
PROBE = """#define _GNU_SOURCE
#include <math.h>
#include "serve.h"
static void answer(const request *asked, row *rows)
{
    for (row *at = rows; at < rows + asked->count; at++) {
        float x, y, z, out;
        memcpy(&x, &at->word[0], 4), memcpy(&y, &at->word[1], 4), memcpy(&z, &at->word[2], 4);
        switch (asked->modes) { CASES default: give_up("no such operation"); }
        at->word[0] = 0;
        memcpy(at->word, &out, 4);
    }
}
int main(void) { return serve(); }
"""


def start_libm(target, folder):
    """A probe for the target's machine, whose `modes` is an operation's number."""
    cases = (f"case {i}: out = {native['c']}; break;\n" for i, native in enumerate(NATIVE.values()))
    (folder / "libm.c").write_text(PROBE.replace("CASES", "".join(cases)))
    static = "-static" * ("-static" in target.flags)
    strict = target._replace(flags=f"-O0 -fno-builtin -ffp-contract=off {static}")
    return strict.start(folder / "libm.c", folder)


def one_nan(patterns):
    """Which NaN a sum of two gives is the compiler's choice."""
    return np.where(patterns & ~np.uint64(SIGN) > INF, INF + 1, patterns)


def check_vendor(library, libm, cases, modes="default"):
    """For the f32 operands of `cases`."""
    right = libm("", *cases.operands, modes=list(ARITY).index(cases.op))[0]
    for how in ["scalar", "array"]:
        got = library.results(f"{cases.function}_vendor", cases.operands, how, modes)
        cases._replace(right=one_nan(right)).expect(one_nan(got), f"(vendor, {how}, {modes} modes)")
