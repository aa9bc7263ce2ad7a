"""Where the builder's own inputs are, in a checkout and in an installed package."""

from pathlib import Path
from typing import TypeAlias

import suitruns

# Files by their relative path, written with forward slashes.
Files: TypeAlias = dict[str, bytes]

_TOOLS = Path(__file__).parent.parent
PAGE = _TOOLS / "_page" if (_TOOLS / "_page/web").is_dir() else _TOOLS.parent.parent
LOCALE = PAGE / "locale"
ENGINE = Path(suitruns.__file__).parent


def read_tree(root: Path, *, skip: tuple[str, ...] = ()) -> Files:
    """Every file under a folder, but for hidden ones, caches and the names in `skip`."""
    files: Files = {}
    for path in sorted(root.iterdir(), key=lambda path: path.name):
        if path.name.startswith(".") or path.name in ("__pycache__", *skip):
            continue
        if path.is_dir():
            files |= prefixed(f"{path.name}/", read_tree(path, skip=skip))
        else:
            files[path.name] = path.read_bytes()
    return files


def write_tree(root: Path, files: Files) -> None:
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def prefixed(prefix: str, files: Files) -> Files:
    return {prefix + name: data for name, data in files.items()}


def read_web(page_root: Path) -> Files:
    return read_tree(page_root / "web", skip=("node_modules",))


def marked_sources(page_root: Path = PAGE, engine_root: Path = ENGINE) -> Files:
    """The files that may hold messages, by their paths in a checkout."""
    return {
        "index.html": (page_root / "index.html").read_bytes(),
        **prefixed("web/", read_web(page_root)),
        **prefixed("py/suitruns/", read_tree(engine_root)),
    }
