"""Running the programs that a build needs."""

import re
import shutil
import subprocess
from pathlib import Path

from .._errors import BuildError

OLDEST_NODE = 20


def run(purpose: str, program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """The program's output. If it fails, the line that best says why goes into the error."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(
            f"cannot {purpose}: {program} is not on PATH; install Node.js {OLDEST_NODE} or newer, with npm"
        )
    result = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise BuildError(f"cannot {purpose}: {_cause(result.stderr) or f'{program} ended with {result.returncode}'}")
    return result.stdout


def require_node() -> None:
    version = run("build the site", "node", "--version").strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise BuildError(f"cannot build the site: Node.js is {version}; install {OLDEST_NODE} or newer")


def _cause(errors: str) -> str:
    """Python and pip name the cause last, and npm and esbuild first."""
    causes = re.findall(r"^(?:\w*Error|ERROR): .*", errors, re.MULTILINE)[::-1]
    causes += re.findall(r"^npm (?:error|ERR!) (?!code|errno|syscall)(.*)", errors, re.MULTILINE)
    causes += [f"{place} {cause}" for cause, place in re.findall(r"\[ERROR\] (.*)\s+(\S+:\d+:)?", errors)]
    return str(causes[0]) if causes else errors.strip().rpartition("\n")[2]
