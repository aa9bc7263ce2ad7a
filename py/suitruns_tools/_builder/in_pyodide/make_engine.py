"""Packs the engine as a wheel of bytecode, then proves that it installs and imports on the trimmed library."""

import asyncio
import base64
import hashlib
import importlib
from pathlib import Path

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


async def main() -> None:
    name = Path("wheel-name.txt").read_text()
    paths = sorted(path for path in Path("source").rglob("*") if path.is_file())
    files = {str(path.relative_to("source")): path.read_bytes() for path in paths}
    modules = [path for path in files if path.endswith(".py")]
    for path in modules:
        files[path + "c"] = bytecode(files.pop(path), path, optimize=2)
    wheel = zipped(wheel_files(files, name))
    Path(name).write_bytes(wheel)
    await micropip.install(f"emfs:{Path(name).resolve()}", deps=False)
    for path in modules:
        importlib.import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    Path("result").write_bytes(wheel)


# The runner awaits the value of a script's last expression.
asyncio.ensure_future(main())  # noqa: RUF006
