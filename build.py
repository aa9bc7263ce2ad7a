"""Build, serve or test Suit Runs from a checkout, with only Python 3.11+ and Node 20+ installed.

python build.py [OPTIONS]            write the static site to _site/; the options are those of `suitruns build`
python build.py serve [--port P]     build the site and serve it on 127.0.0.1
python build.py test [PYTEST ARGS]   run the linters, the type checkers and the tests
python build.py setup                only install what the tests need
python build.py messages [CODE ...]  bring locale/*.po up to date with the source, and start one for each CODE
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"


def installed(name: str) -> Path:
    """Before Python 3.12, `shutil.which` adds no `.exe` to a path that has a folder."""
    return VENV / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


def run(program: str | Path, *arguments: str, cwd: Path = ROOT) -> None:
    path = shutil.which(str(program))
    if path is None:
        remedy = "install Node.js 20 or newer, with npm" if program == "npm" else "delete .venv, and try again"
        print(f"build.py: {program} cannot be found; {remedy}", file=sys.stderr)
        sys.exit(2)
    if status := subprocess.call([path, *arguments], cwd=cwd):
        sys.exit(status)


def install(stamp: Path, recipe: Path, *command: str | Path, cwd: Path = ROOT) -> None:
    """Run the command, unless it has been run since the recipe last changed."""
    if not stamp.exists() or stamp.read_bytes() != recipe.read_bytes():
        print(f"Setting up {stamp.parent.name} ...", flush=True)
        run(command[0], *map(str, command[1:]), cwd=cwd)
        shutil.copyfile(recipe, stamp)


def set_up_python(extra: str = "") -> None:
    if not installed("pip").exists():
        run(sys.executable, "-m", "venv", "--clear", str(VENV))
    pip = (installed("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    install(VENV / f"installed{extra}.toml", ROOT / "pyproject.toml", *pip, "--editable", f".{extra}")


def set_up_tests() -> None:
    set_up_python("[test]")
    install(WEB / "node_modules/.installed.json", WEB / "package-lock.json", "npm", "ci", "--silent", cwd=WEB)


def test(arguments: list[str]) -> None:
    set_up_tests()
    run(installed("ruff"), "check")
    run(installed("ruff"), "format", "--check")
    run(installed("mypy"))
    run(installed("lint-imports"), "--no-logo")
    run("npm", "run", "--silent", "check", cwd=WEB)
    run(installed("pytest"), "--numprocesses=2", "--dist=worksteal", *arguments)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("build.py: Python 3.11 or newer is needed")
    if WINDOWS:
        os.environ["PYTHONUTF8"] = "1"
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments == ["setup"]:
        set_up_tests()
    elif arguments[:1] == ["messages"]:
        set_up_python()
        run(installed("python"), "-m", "suitruns_tools._builder.catalogues", *arguments[1:])
    elif arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
    else:
        set_up_python()
        command = arguments if arguments[:1] == ["serve"] else ["build", str(ROOT / "_site"), *arguments]
        if not WINDOWS:  # In this process's place, so that stopping it stops the server.
            os.execv(installed("suitruns"), ["suitruns", *command])
        run(installed("suitruns"), *command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
