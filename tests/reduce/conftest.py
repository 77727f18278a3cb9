"""Fixtures that give the devices of calls.py."""

import calls
import pytest


@pytest.fixture
def variants(device: str) -> list[calls.Device]:
    """Each path of the CPU, or CUDA with each estimate. The last takes the exact pass alone."""
    if device == "cuda":
        return [calls.Device("cuda", estimate) for estimate in ("doubles", "int8", "none")]
    return [*map(calls.Device, calls.cpu_paths()), calls.Device("cpu", "none")]
