import io
import re
import shutil
import zipfile
from fnmatch import fnmatch

import pytest

from suitruns_tools._builder import cache, packages
from suitruns_tools._builder.assemble import assemble
from suitruns_tools._builder.bundles import bundles
from suitruns_tools._builder.imports import library_imports
from suitruns_tools._builder.page import with_link_preview
from suitruns_tools._builder.python import engine_wheel, trimmed_library
from suitruns_tools._builder.sources import ENGINE, PAGE, prefixed, read_tree, read_web
from suitruns_tools._errors import BuildError


def only(site, pattern):
    (data,) = (data for name, data in site.items() if fnmatch(name, pattern))
    return data


def library_modules(library):
    return {name.removesuffix(".pyc") for name in zipfile.ZipFile(io.BytesIO(library)).namelist()}


def test_the_engine_is_shipped_once_as_a_wheel_of_bytecode(site):
    wheel = zipfile.ZipFile(io.BytesIO(only(site, "*.whl")))
    assert [name for name in wheel.namelist() if "dist-info" not in name] == ["suitruns.pyc"]
    bytecode = wheel.read("suitruns.pyc")
    assert all(name.encode() in bytecode for name in prefixed("suitruns/", read_tree(ENGINE)) if name.endswith(".py"))


def test_the_styles_hold_nothing_that_the_oldest_browsers_cannot_read(site):
    styles = only(site, "*.css").decode()
    assert "--felt" in styles
    assert not re.search(r"light-dark\(|@import|[{;}]&", styles)


def test_a_script_that_does_not_parse_is_named():
    with pytest.raises(BuildError, match=r"cannot bundle the page: main\.js:1:10: Unexpected"):
        bundles({**read_web(PAGE), "main.js": b"const x = ;"}, [])


def test_a_link_preview_gets_whole_addresses_or_none():
    page = '<meta property="og:url" content="./"><meta property="og:image" content="web/a.png">'
    assert re.findall(r'content="(.*?)"', with_link_preview(page, "")) == ["web/a.png"]
    for url in ("https://example.com/cards", "https://example.com/cards/"):
        addresses = re.findall(r'content="(.*?)"', with_link_preview(page, url))
        assert addresses == ["https://example.com/cards/", "https://example.com/cards/web/a.png"]


def test_the_page_names_its_release_and_tracker_and_only_files_that_exist(site):
    page = site["index.html"].decode()
    assert re.search(r'<meta name="release" content="[\d.]+\+[0-9a-f]{12}"', page)
    assert '<meta name="issues-url" content="https://example.com/suitruns/issues"' in page
    references = re.findall(r'<(?:link|script|img)\b[^>]*(?:href|src)="([^"#]+)', page)
    assert references
    assert set(references) <= site.keys()


def test_the_licence_notices_are_in_the_site(site):
    notices = site["licences.txt"].decode()
    for text in ("Pyodide", "micropip", "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert text in notices
    for name in ("stackframe", "MiniLZ4", "mimalloc", "Mersenne Twister", "Joyent", "brotli-dec-wasm"):
        assert name in notices
    assert not re.search(r"<year>|<owner|\[yyyy\]", notices, re.IGNORECASE)


def test_a_build_from_nothing_but_the_downloads_is_the_same_byte_for_byte(site, tmp_path, monkeypatch):
    # Compressing takes most of a minute, so its results are kept too. They are found by what was compressed.
    for entry in cache.cache_folder().glob("*.cached"):
        if not entry.name.startswith(("library", "engine", "styles", "licences", "openings")):
            shutil.copy(entry, tmp_path)
    monkeypatch.setenv("SUITRUNS_CACHE", str(tmp_path))
    again = assemble(issues_url="https://example.com/suitruns/issues")
    assert cache.fingerprint(again) == cache.fingerprint(site)


def test_a_download_with_the_wrong_hash_is_refused_and_not_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("SUITRUNS_CACHE", str(tmp_path))
    monkeypatch.setattr(packages, "run", lambda *command, cwd: (cwd / "download").write_bytes(b"something else"))
    for fetch in (packages.pyodide_files, packages.micropip_wheel):
        with pytest.raises(BuildError, match="does not have its pinned sha"):
            fetch()
    assert not list(tmp_path.glob("*.cached"))


def test_a_damaged_cache_entry_is_made_afresh(tmp_path, monkeypatch):
    monkeypatch.setenv("SUITRUNS_CACHE", str(tmp_path))
    assert cache.cached("thing", {}, lambda: b"first") == b"first"
    assert cache.cached("thing", {}, lambda: b"second") == b"first"
    (entry,) = tmp_path.glob("*.cached")
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.cached("thing", {}, lambda: b"third") == b"third"


ERROR_PATH = """
def load(data):
    try:
        return data.decode("UTF-16")
    except ValueError:
        {}
"""


def test_what_only_an_error_path_needs_is_shipped(site):
    source = ERROR_PATH.format("from xml.dom import minidom").encode()
    needed = {"xml/dom/minidom", "xml/dom/expatbuilder", "encodings/utf_16"}
    assert needed <= library_modules(trimmed_library(packages.pyodide_files(), {"saves.py": source}))
    assert not needed & library_modules(only(site, "library-*.zip"))


def test_an_error_path_that_needs_what_pyodide_lacks_fails_the_build():
    with pytest.raises(BuildError, match="tkinter is not in Pyodide's standard library"):
        trimmed_library(packages.pyodide_files(), {"saves.py": ERROR_PATH.format("import tkinter").encode()})


def test_a_module_that_cannot_be_imported_on_the_library_fails_the_build(site):
    engine = {"__init__.py": b"", "rare.py": b"import unittest"}
    with pytest.raises(BuildError, match="No module named 'unittest'"):
        engine_wheel(packages.pyodide_files(), only(site, "library-*.zip"), engine, "1")


@pytest.mark.parametrize(
    "statement", ["import js", "from pyodide import ffi", "import tqdm", "import importlib", "__import__('csv')"]
)
def test_the_engine_may_import_only_the_standard_library_and_only_by_name(statement):
    with pytest.raises(BuildError, match=r"^saves\.py (imports|uses)"):
        library_imports({"saves.py": ERROR_PATH.format(statement).encode()})
