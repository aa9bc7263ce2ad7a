"""The Python that the browser gets: a trimmed standard library and the engine's wheel, both compiled by Pyodide."""

import io
import json
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from .cache import cached
from .imports import library_imports
from .packages import micropip_wheel
from .programs import run
from .sources import Files, prefixed, read_tree, write_tree

_HERE = Path(__file__).parent
RUNNER = _HERE / "run_python.mjs"


def trimmed_library(pyodide: Files, engine: Files) -> bytes:
    """A zip of micropip and the standard modules that Pyodide, it and the engine can import."""
    paths = zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])).namelist()
    modules = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths}
    # Leaving out the names that are not modules saves trimming anew whenever the engine imports one more.
    imports = [name for name in library_imports(engine) if ":" not in name or name.replace(":", ".") in modules]
    inputs = {"imports.json": json.dumps(imports).encode(), "micropip.whl": micropip_wheel()}
    return _make("library", "trim the standard library", pyodide, inputs)


def engine_wheel(pyodide: Files, library: bytes, engine: Files, version: str) -> tuple[str, bytes]:
    """The wheel's name and contents, once micropip has installed it on the library and every module has imported."""
    major, minor, _ = json.loads(pyodide["pyodide-lock.json"])["info"]["python"].split(".")
    name = f"suitruns-{version}-cp{major}{minor}-none-any.whl"
    inputs = {**prefixed("source/suitruns/", engine), "wheel-name.txt": name.encode()}
    return name, _make("engine", "pack the engine", {**pyodide, "python_stdlib.zip": library}, inputs)


def _make(kind: str, purpose: str, runtime: Files, inputs: Files) -> bytes:
    files = {**prefixed("runtime/", runtime), **read_tree(_HERE / "in_pyodide"), **inputs}

    def make() -> bytes:
        with TemporaryDirectory() as name:
            write_tree(Path(name), files)
            run(purpose, "node", RUNNER, name, f"make_{kind}.py")
            return Path(name, "result").read_bytes()

    return cached(kind, {**files, "runner": RUNNER.read_bytes()}, make)
