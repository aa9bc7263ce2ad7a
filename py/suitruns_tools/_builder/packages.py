"""The pinned third-party packages, fetched by npm and pip as the user has set them up, and checked by hash."""

import base64
import hashlib
import io
import json
import sys
import tarfile
from collections.abc import Callable, Collection
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from .._errors import BuildError
from .cache import cached
from .programs import run
from .sources import PAGE, Files

MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"


def npm_pin(name: str) -> tuple[str, str]:
    """An npm package's version and integrity hash in the lock file."""
    entry = json.loads((PAGE / "web/package-lock.json").read_bytes())["packages"][f"node_modules/{name}"]
    return entry["version"], entry["integrity"]


def npm_files(name: str, wanted: Collection[str]) -> Files:
    """The files of an npm package that match any of the patterns."""
    version, integrity = npm_pin(name)
    algorithm, _, digest = integrity.partition("-")

    def fetch(folder: Path) -> None:
        run(f"fetch {name} {version}", "npm", "pack", "--ignore-scripts", f"{name}@{version}", cwd=folder)

    tarball = _checked_download(name.replace("/", "-"), algorithm, base64.b64decode(digest), fetch)
    files = {}
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            path = member.name.removeprefix("package/")
            if any(fnmatch(path, pattern) for pattern in wanted) and (file := archive.extractfile(member)):
                files[path] = file.read()
    return files


def pyodide_files() -> Files:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
    return npm_files("pyodide", names)


def micropip_wheel() -> bytes:
    def fetch(folder: Path) -> None:
        options = ("--no-deps", "--only-binary=:all:", "--python-version=3.14", "--disable-pip-version-check")
        pip = (sys.executable, "-m", "pip", "download", *options)
        run(f"fetch micropip {MICROPIP_VERSION}", *pip, f"micropip=={MICROPIP_VERSION}", cwd=folder)

    return _checked_download("micropip", "sha256", bytes.fromhex(MICROPIP_SHA256), fetch)


def _checked_download(name: str, algorithm: str, digest: bytes, fetch: Callable[[Path], None]) -> bytes:
    def download() -> bytes:
        with TemporaryDirectory() as folder:
            fetch(Path(folder))
            data = next(Path(folder).iterdir()).read_bytes()
        if hashlib.new(algorithm, data).digest() != digest:
            raise BuildError(f"the download of {name} does not have its pinned {algorithm} hash")
        return data

    return cached(name, {algorithm: digest}, download)
