"""An installed `suitruns` serves the same site as the checkout, from any folder."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("suitruns-*.whl"))


def git_url(folder):
    """A repository of the files as they stand, so that uncommitted work is tested too."""
    repository = folder / "repository"
    for name in filter(lambda name: (ROOT / name).exists(), ("py", "web", "locale")):
        shutil.copytree(ROOT / name, repository / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "index.html", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=Test"]):
        subprocess.run([*git, *command], cwd=repository, check=True)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_serve_from_a_clean_install(site, tmp_path, package):
    venv.create(tmp_path / "venv")
    subprocess.run([*PIP, "--python", tmp_path / "venv", "install", "--no-compile", package(tmp_path)], check=True)
    program = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "suitruns"
    environment = {**os.environ, "PYTHONPATH": "", "SUITRUNS_ISSUES_URL": "https://example.com/suitruns/issues"}
    command = [program, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            (url,) = (word for word in server.stdout.readline().split() if word.startswith("http://127.0.0.1:"))
            opener = build_opener(ProxyHandler({}))
            for name, data in site.items():
                with opener.open(url + name) as response:
                    assert response.read() == data, name
        finally:
            server.terminate()
