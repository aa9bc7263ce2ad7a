"""Packs the engine as a wheel of bytecode, then proves that it installs and imports on the trimmed library."""

import ast
import asyncio
import base64
import hashlib
import importlib
import marshal
from pathlib import Path
from types import CodeType

import micropip
from archives import bytecode, zipped


def wheel_files(contents: dict[str, bytes], name: str) -> dict[str, bytes]:
    _, version, tag = name.removesuffix(".whl").split("-", 2)
    files = dict(contents)
    info = f"suitruns-{version}.dist-info"
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: suitruns\nVersion: {version}\n".encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: suitruns\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    record = [f"{path},sha256={record_hash(data)},{len(data)}\n" for path, data in files.items()]
    return {**files, f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()}


def record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def compiled(path: Path) -> CodeType:
    """Without docstrings, or the annotations of functions, for which Python makes a function each at every start."""
    tree = ast.parse(Path("source", path).read_bytes(), path)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return compile(tree, str(path), "exec", dont_inherit=True, optimize=2)


async def main() -> None:
    name = Path("wheel-name.txt").read_text()
    paths = sorted(path.relative_to("source") for path in Path("source").rglob("*.py"))
    code = {".".join(path.with_suffix("").parts).removesuffix(".__init__"): compiled(path) for path in paths}
    source = Path("engine_module.py").read_text().replace('b""', repr(marshal.dumps(code)))
    wheel = zipped(wheel_files({"suitruns.pyc": bytecode(source.encode(), "suitruns.py", optimize=2)}, name))
    Path(name).write_bytes(wheel)
    await micropip.install(f"emfs:{Path(name).resolve()}", deps=False)
    for module in code:
        importlib.import_module(module)
    Path("result").write_bytes(wheel)


# The runner awaits the value of a script's last expression.
asyncio.ensure_future(main())  # noqa: RUF006
