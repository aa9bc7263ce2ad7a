"""Keeps each module that an import statement can reach from Pyodide's start-up, from micropip or from the engine."""

import ast
import json
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from archives import bytecode, zipped

# What C and JavaScript import, or Python by a computed name, which no import statement shows.
UNSEEN = """
    _pylong _strptime _sysconfigdata__emscripten_wasm32-emscripten annotationlib copyreg site traceback typing warnings
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape encodings.utf_8
    _pyodide._future_helper _pyodide.docstring _pyodide.jsbind pyodide._package_loader pyodide.code pyodide.ffi
""".split()  # noqa: SIM905

# Import statements that cannot run here, by the module that holds them.
NEVER_RUN = {
    # Other systems.
    "asyncio": ["asyncio.windows_events"],
    "asyncio.events": ["asyncio.windows_events"],
    "encodings": ["encodings._win_cp_codecs"],
    "micropip._compat": ["micropip._compat._compat_not_in_pyodide"],
    "micropip._vendored.packaging.src.packaging._manylinux": ["ctypes"],
    "platform": ["ctypes", "plistlib"],
    "pyodide.webloop": ["pyodide._nodesock_transport"],
    # Pyodide has no threads or processes.
    "concurrent.futures": ["concurrent.futures.interpreter", "concurrent.futures.process", "concurrent.futures.thread"],
    # The interactive prompt and its help().
    "site": ["_pyrepl", "rlcompleter"],
    "_sitebuiltins": ["pydoc"],
    # Stand-ins for modules that are built in.
    "abc": ["_py_abc"],
    "datetime": ["_pydatetime"],
    "threading": ["_threading_local"],
}

# Import statements that Pyodide and micropip do not need. They are followed after all if the engine imports the module
# that holds them.
NOT_NEEDED = {
    "_py_warnings": ["tracemalloc"],  # Optional: it catches the failure.
    "traceback": ["difflib"],  # Optional in the same way; it guesses at misspelt keywords.
    # Optional in the same way, and slow to import: TLS, and other compression than a wheel's.
    **{f"asyncio.{name}": ["ssl"] for name in ("base_events", "selector_events", "sslproto")},
    "shutil": ["bz2", "compression", "lzma"],
    "tarfile": ["bz2", "compression", "gzip", "lzma"],
    "zipfile": ["bz2", "compression", "lzma", "py_compile"],
    # Describing a package that is installed already; none ever is.
    "importlib.metadata": ["csv", "importlib.metadata._adapters"],
    "email": ["email.parser"],
    "logging": ["pickle"],  # Pickling a logger.
    "pathlib": ["urllib"],  # as_uri() and from_uri().
}

# Built into the interpreter, which never reads their files.
FROZEN = {"importlib._bootstrap", "importlib._bootstrap_external", "zipimport"}

# The functions behind `python -m module`.
COMMAND_LINES = {"main", "_main", "_parse_args", "_test", "_test_generator", "test"}


def read_modules(*archives: str) -> dict[str, tuple[str, bytes]]:
    """Each module's path and source, by its name."""
    modules = {}
    for archive in map(zipfile.ZipFile, archives):
        for path in archive.namelist():
            if path.endswith(".py"):
                name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                modules[name] = path, archive.read(path)
    return modules


def imports_in(node: ast.AST, package: str) -> Iterator[str]:
    match node:
        case ast.Import(names=aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=level):
            base = resolve_name("." * level + (module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in aliases)
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
            return
        case ast.FunctionDef(name=name, col_offset=0) if name in COMMAND_LINES:
            return
        case _:
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr):
                    yield from imports_in(child, package)


def reachable(modules: dict[str, tuple[str, bytes]], roots: list[str]) -> set[str]:
    seen: set[str] = set()
    pending = list(roots)
    while pending:
        name = pending.pop()
        if not name or name in seen:
            continue
        seen.add(name)
        parent = name.rpartition(".")[0]
        pending.append(parent)
        if name in modules:
            path, source = modules[name]
            skipped = NEVER_RUN.get(name, []) + ([] if name in roots else NOT_NEEDED.get(name, []))
            dead = tuple(f"{module}." for module in skipped)
            found = imports_in(ast.parse(source), name if path.endswith("/__init__.py") else parent)
            pending += [module for module in found if not f"{module}.".startswith(dead)]
    return seen & modules.keys()


def main() -> None:
    modules = read_modules("runtime/python_stdlib.zip", "micropip.whl")
    roots = [*UNSEEN, "micropip", *json.loads(Path("imports.json").read_bytes())]
    for name in roots:
        if ":" not in name and name not in modules and name not in sys.modules and name not in sys.builtin_module_names:
            raise ModuleNotFoundError(f"{name} is not in Pyodide's standard library")
    kept = reachable(modules, [name.replace(":", ".") for name in roots])
    files = {}
    for name in sorted(kept):
        path, source = modules[name]
        if name not in FROZEN:
            # Pyodide's C code reads its own package's docstrings.
            files[path + "c"] = bytecode(source, path, optimize=0 if name.startswith("_pyodide") else 2)
    Path("result").write_bytes(zipped(files))


main()
