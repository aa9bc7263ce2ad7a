"""The user's cache of what was fetched or compiled. Any number of builds can share it, and it can be deleted."""

import hashlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from .sources import Files

_UNUSED_SECONDS = 30 * 24 * 3600


def fingerprint(files: Files) -> str:
    """A short hash of the files' names and contents."""
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + b"\0" + hashlib.sha256(data).digest())
    return digest.hexdigest()[:12]


def hashed_folder(name: str, files: Files) -> str:
    return f"{name}-{fingerprint(files)}/"


def cache_folder() -> Path:
    return Path(os.environ.get("SUITRUNS_CACHE") or user_cache_path("suitruns", appauthor=False))


def cached(kind: str, inputs: Files, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on `inputs` alone."""
    folder = cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    entry = folder / f"{kind}-{fingerprint(inputs)}.cached"
    with FileLock(folder / f"{kind}.lock"):
        # An entry starts with its own checksum, so that a torn or damaged one is made afresh.
        stored = entry.read_bytes() if entry.exists() else b""
        checksum, data = stored[:32], stored[32:]
        if hashlib.sha256(data).digest() == checksum:
            entry.touch()
            return data
        data = make()
        entry.write_bytes(hashlib.sha256(data).digest() + data)
        for other in folder.glob(f"{kind}-*.cached"):
            if other.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                other.unlink()
        return data
