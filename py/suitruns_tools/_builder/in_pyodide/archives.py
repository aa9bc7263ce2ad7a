"""Bytecode and zip files that come out the same, byte for byte, on any machine."""

import importlib.util
import io
import marshal
import zipfile

_UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(source: bytes, path: str, optimize: int) -> bytes:
    """A `.pyc` file that Python loads without looking at its source (PEP 552)."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source) + marshal.dumps(code)


def zipped(files: dict[str, bytes]) -> bytes:
    """Nothing in it is compressed: Brotli does better on the whole, and Python then has nothing to expand."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()
