"""The engine's tests, run by the Python that players get."""

import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from suitruns_tools._builder.packages import pyodide_files
from suitruns_tools._builder.python import RUNNER
from suitruns_tools._builder.sources import prefixed, read_tree, write_tree

ROOT = Path(__file__).parents[2]

# Pyodide has no threads for the fault handler, and cannot duplicate the descriptors of its own streams.
SCRIPT = """
import sys
sys.path.insert(0, "/build/packages")
import pytest
status = pytest.main(["tests/engine", "--quiet", "--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider"])
assert sys.platform == "emscripten" and status == 0
"""


def test_the_engine_passes_its_tests_in_pyodide(tmp_path):
    files = {"run.py": SCRIPT.encode(), **prefixed("runtime/", pyodide_files())}
    for name in ("pyproject.toml", "tests/conftest.py"):
        files[name] = (ROOT / name).read_bytes()
    for folder in ("py/suitruns/", "tests/engine/", "tests/data/"):
        files |= prefixed(folder, read_tree(ROOT / folder))
    write_tree(tmp_path, files)

    platform = ["--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
    requirements = [f"{name}=={version(name)}" for name in ("pytest", "hypothesis")]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", tmp_path / "packages"]
    subprocess.run([*pip, *platform, *requirements], check=True)

    result = subprocess.run(["node", RUNNER, tmp_path, "run.py"], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"\d+ passed", result.stdout)
