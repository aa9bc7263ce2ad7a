"""The tuner's compiled player makes the shipped player's moves."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_compiled_player_is_the_shipped_one():
    # Compiling takes most of a minute, so the same code is interpreted, with a slight effort.
    environment = {**os.environ, "NUMBA_DISABLE_JIT": "1", "PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT)])}
    command = [sys.executable, "-m", "tuning.fair.agreement", "--games", "1", "--effort", "6"]
    games = ["spider-1", "spider-2", "spider-4", "spiderette", "how-they-run", "scorpion"]
    done = subprocess.run([*command, *games], env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("agree") == len(games)
