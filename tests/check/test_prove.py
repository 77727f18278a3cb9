"""scripts/prove chooses its checks, and reports a failure."""

import os
import subprocess
from pathlib import Path

PROVE = Path(__file__).resolve().parents[2] / "scripts/prove"


def prove(program, *devices, **variables):
    env = {**os.environ, "LASTBIT": str(program), "PAIRS": "1000", "WAYS": "portable", **variables}
    return subprocess.run([PROVE, *devices], env=env, capture_output=True, text=True, check=False)


def test_a_part_is_proved(lastbit):
    done = prove(lastbit.path, OPS="exp fma", TYPES="f16 bf16 f64", MODES="exact fast", JOBS="2")
    assert done.returncode == 0, done.stdout + done.stderr
    assert sorted(line.split(" (")[0] for line in done.stdout.splitlines()) == [
        f"right: cpu portable, {type_} {mode}"
        for type_ in ("bf16", "f16")
        for mode in ("exact", "fast")
    ]
    assert done.stdout.count("1 functions exhaustively, 1 on 1000 samples") == 4


def test_a_wrong_result_fails_the_proof(lastbit, tmp_path):
    faulty = tmp_path / "faulty"
    faulty.write_text(
        f'#!/bin/sh\n[ "$1" = check ] && set -- "$@" --impl=x\nexec "{lastbit.path}" "$@"\n'
    )
    faulty.chmod(0o755)
    done = prove(faulty, OPS="exp", TYPES="f16", MODES="exact")
    assert done.returncode == 1
    assert done.stdout.startswith("FAILED: cpu portable, f16 exact\nFAIL: exp f16")


def test_proving_nothing_is_an_error(lastbit):
    assert prove(lastbit.path, WAYS="no such way").returncode == 2
    assert prove(lastbit.path, "tpu").returncode == 2
