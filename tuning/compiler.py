"""The tuners play far too many games for Python, so each has a copy of its search in C. None of that is shipped."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from ctypes import CDLL, c_void_p
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

_OPTIONS = ("-O3", "-march=native", "-fwrapv", "-shared", "-fPIC", "-Wall")


def library(source: Path, *constants: Mapping[str, object], **texts: str) -> CDLL:
    """Compiled with `$CC`, or else with Zig's compiler from PyPI. It is told the texts, and the numbers in capitals."""
    compiler = shlex.split(os.environ.get("CC", "")) or [sys.executable, "-m", "ziglang", "cc"]
    numbers = {name: value for each in constants for name, value in each.items() if isinstance(value, int)}
    texts |= {name: f"{value}{'U' * (value >= 2**63)}" for name, value in numbers.items() if name.isupper()}
    command = [*compiler, *_OPTIONS, *(f"-D{name}={text}" for name, text in texts.items())]
    sources = [path.read_text(encoding="utf-8") for path in sorted(source.parent.glob("*.c"))]
    built = source.parent / "__pycache__" / f"{sha256(repr((command, sources)).encode()).hexdigest()[:16]}.so"
    if not built.exists():
        built.parent.mkdir(exist_ok=True)
        fresh = built.with_suffix(f".{os.getpid()}.so")
        subprocess.run([*command, str(source), "-o", str(fresh), "-lm"], check=True)
        fresh.replace(built)
    return CDLL(str(built))


def address(array: Array) -> c_void_p:
    assert array.flags.c_contiguous
    return array.ctypes.data_as(c_void_p)
