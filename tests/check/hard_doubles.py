"""The published hard cases in f64, which lie outside the project."""

import re

from shared_data import hard_cases

OPS = "rsqrt exp exp2 exp10 log log2 log10 sin cos tan pow expm1 log1p tanh erf".split()


def assert_rounds_published(program, folder, *options, env=None):
    for op in OPS:
        listed = folder / f"{op}.txt"
        text = hard_cases(op, "f64").replace("-snan", "bits:fff4000000000000")
        listed.write_text(re.sub(r"\+?snan", "bits:7ff4000000000000", text))
        report = program.json("check", op, "--type=f64", "--inputs", listed, *options, env=env)
        (result,) = report["results"]
        assert result["inputs"] == len(listed.read_text().splitlines())
        assert 0.4999999 < result["max_ulp"] <= 0.5
