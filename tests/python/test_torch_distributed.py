"""The exact all-reduce and the split linear layers, on 1, 2 and 4 ranks of one launch."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("torch")

pytestmark = pytest.mark.long
# On the CPU the ranks are forked, so that they share the time of these imports.
TORCHRUN = "import lastbit.torch.distributed, pytest, torch.distributed.run as run; run.main()"


def test_any_number_of_ranks_gives_one_result(device):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    start = "fork" if device == "cpu" else "spawn"
    torchrun = [sys.executable, "-c", TORCHRUN, "--run-path", f"--start-method={start}"]
    loopback = ["--master-addr=127.0.0.1", "--local-addr=127.0.0.1", f"--master-port={port}"]
    program = Path(__file__).with_name("ranks_program.py")
    done = subprocess.run(
        [*torchrun, *loopback, "--nproc-per-node=4", program, device],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stdout.count("passed") == 4, done.stderr[-4000:]
