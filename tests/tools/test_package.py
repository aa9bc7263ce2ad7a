"""What the wheel and the sdist hold, and what a checkout needs of its machine."""

import runpy
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
SOURCES = ("py", "web", "locale", "index.html")
FOR_LINTERS = ("biome.json", "eslint.config.js", "tsconfig.json", "tsconfig.workers.json", ".d.ts")
STRAYS = ("notes.txt", "py/try.py", "py/suitruns/try.py", "py/suitruns/new/try.py", "web/my try.js", "locale/nl.po")


def test_the_sources_ship_and_nothing_else_that_lies_in_a_checkout(tmp_path):
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    for name in tracked:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for command in (["init", "--quiet"], ["add", "."]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    for name in STRAYS:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    sources = {name for name in tracked if name.split("/")[0] in SOURCES and not name.endswith(FOR_LINTERS)}

    with tarfile.open(next(SdistBuilder(str(tmp_path)).build())) as sdist:
        in_sdist = {name.partition("/")[2] for name in sdist.getnames()}
    assert in_sdist == sources | {"pyproject.toml", "hatch_build.py", "README.md", "PKG-INFO", ".gitignore"}

    with zipfile.ZipFile(next(WheelBuilder(str(tmp_path)).build(versions=["standard"]))) as wheel:
        (metadata,) = (wheel.read(name).decode() for name in wheel.namelist() if name.endswith("/METADATA"))
        in_wheel = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert in_wheel == {name[3:] if name.startswith("py/") else f"suitruns_tools/_page/{name}" for name in sources}
    assert (ROOT / "README.md").read_text(encoding="utf-8") in metadata


def test_a_checkout_builds_where_there_is_no_git(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "index.html", "py/suitruns/__init__.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / ".git").mkdir()
    monkeypatch.setenv("PATH", "")
    with tarfile.open(next(SdistBuilder(str(tmp_path)).build())) as sdist:
        assert any(name.endswith("py/suitruns/__init__.py") for name in sdist.getnames())


def test_git_checks_out_no_crlf_even_where_that_is_its_default(tmp_path):
    checkout = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/", "web/main.js"]
    subprocess.run(checkout, cwd=ROOT, check=True)
    assert b"\r" not in (tmp_path / "web/main.js").read_bytes()


def test_build_py_names_windows_programs_in_full_and_blames_node_only_for_npm(tmp_path, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        build = runpy.run_path(shutil.copy(ROOT / "build.py", tmp_path))
    ruff = build["installed"]("ruff")
    assert ruff.parts[-3:] == (".venv", "Scripts", "ruff.exe")
    monkeypatch.setenv("PATH", "")
    for program, remedy in ((ruff, "delete .venv"), ("npm", "install Node.js")):
        with pytest.raises(SystemExit):
            build["run"](program)
        assert remedy in capsys.readouterr().err
