"""What a browser downloads to run Python, and how the page is told of it."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from suitruns import __version__

from .cache import cached, hashed_folder
from .packages import npm_files, pyodide_files
from .programs import run
from .python import engine_wheel, trimmed_library
from .sources import Files, prefixed

_COMPRESSOR = Path(__file__).with_name("brotli.mjs")
# Not `.br`, which many hosts give a Content-Encoding, even for a browser that did not ask for one.
PACKED = ".brotli"


def python_downloads(engine: Files) -> tuple[Files, dict[str, Any]]:
    """The files, and their part of the `Listing` in web/runtime.d.ts."""
    pyodide = pyodide_files()
    scripts = {name: pyodide[name] for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    with ThreadPoolExecutor() as pool:  # With nothing cached, the wasm takes as long as all the rest.
        wasm = pool.submit(_with_packed, "wasm", "pyodide.asm.wasm", pyodide["pyodide.asm.wasm"])
        library = trimmed_library(pyodide, engine)
        wheel_name, wheel = engine_wheel(pyodide, library, engine, __version__)
        groups = {
            "library": _with_packed("library", "python_stdlib.zip", library),
            "engine": _with_packed("wheel", wheel_name, wheel),
            "decoder": {"brotli.wasm": npm_files("brotli-dec-wasm", ["pkg/*.wasm"]).popitem()[1]},
            "pyodide": {**scripts, **wasm.result()},
        }
    files: Files = {}
    for name, group in groups.items():
        files |= prefixed(hashed_folder(name, group), group)
    urls = {url.partition("/")[2]: url for url in files}

    def packed(kind: str, name: str, media_type: str) -> dict[str, object]:
        url = urls[name]
        sizes = {"size": len(files[url]), "packedSize": len(files[url + PACKED])}
        return {"kind": kind, "type": media_type, "url": url, "packedUrl": url + PACKED, **sizes}

    return files, {
        "packed": [
            packed("wasm", "pyodide.asm.wasm", "application/wasm"),
            packed("library", "python_stdlib.zip", "application/zip"),
            packed("wheel", wheel_name, "application/zip"),
        ],
        "decoder": urls["brotli.wasm"],
        "loader": urls["pyodide.mjs"],
        "glue": urls["pyodide.asm.mjs"],
        "scriptsSize": round(sum(len(gzip.compress(script, 6)) for script in scripts.values()), -4),
        "wheelName": wheel_name,
        # With no packages in its lock file, Pyodide has nothing to fetch from anywhere.
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }


def _with_packed(kind: str, name: str, data: bytes) -> Files:
    # The best quality takes nearly twice as long, and the wheel changes with every edit.
    quality = "10" if kind == "wheel" else "11"

    def compress() -> bytes:
        with TemporaryDirectory() as folder:
            Path(folder, name).write_bytes(data)
            run(f"compress {name}", "node", _COMPRESSOR, Path(folder, name), quality)
            return Path(folder, name + PACKED).read_bytes()

    inputs = {quality: data, "by": _COMPRESSOR.read_bytes()}
    return {name: data, name + PACKED: cached(f"brotli-{kind}", inputs, compress)}
