"""`lastbit scan`, from the build folder: the wheel has no command line."""

import json
import os
import subprocess
from pathlib import Path

PROGRAM = Path(os.environ.get("LASTBIT", Path(__file__).parents[2] / "build/bin/lastbit"))


def scan(*paths, status=None):
    """The JSON result. The exit status must be `status`, or else match the findings."""
    done = subprocess.run([PROGRAM, "scan", "--json", *paths], capture_output=True, check=False)
    result = json.loads(done.stdout)
    assert done.returncode == (status or (1 if result.get("findings") else 0)), done.stderr
    return result
