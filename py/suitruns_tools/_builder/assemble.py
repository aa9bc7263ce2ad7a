"""The whole site, in memory.

Nearly every file lies in a folder named after a hash of its contents. A page can therefore never load a file of
another release, whatever a host or a browser has cached, and what a release leaves unchanged keeps its address.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

from suitruns import __version__

from .bundles import bundles
from .cache import fingerprint, hashed_folder
from .downloads import PACKED, python_downloads
from .languages import Language, languages
from .notices import notices
from .openings import opening_files
from .page import release_page, style_sheets, with_link_preview, with_meta
from .programs import require_node
from .sources import ENGINE, LOCALE, PAGE, Files, marked_sources, prefixed, read_tree, read_web

# Offline play has no use for the link preview, nor for what only gets Python to a first visit.
_NOT_STORED = ("web/icons/preview.png", PACKED, "/brotli.wasm")


def assemble(
    *,
    issues_url: str = "",
    site_url: str = "",
    page_root: Path = PAGE,
    engine_root: Path = ENGINE,
    locale_root: Path = LOCALE,
) -> Files:
    require_node()
    python, listing = python_downloads(read_tree(engine_root))
    web, source = read_web(page_root), (page_root / "index.html").read_text(encoding="utf-8")
    app = bundles(web, [*style_sheets(source), "styles/start.css"])
    boot, service_worker = app["boot.js"].decode(), app.pop("sw.js")
    app_folder = hashed_folder("app", app)
    spoken = languages(locale_root, marked_sources(page_root, engine_root))
    translations, listing["languages"] = _translations(spoken)
    openings, where = opening_files(spoken)
    listing |= {**where, "worker": app_folder + "worker.js", "fetcher": app_folder + "fetcher.js"}
    # An installed app finds its manifest and icons at the addresses that it first saw.
    fixed = {f"web/{name}": data for name, data in web.items() if name.startswith(("icons/", "manifest."))}
    site = {**fixed, **prefixed(app_folder, app), **python, **translations, "licences.txt": notices()}
    listing["code"] = [name for name in site if name.endswith((".js", ".mjs", ".css", listing["decoder"]))]

    page = release_page(source, boot, app_folder, listing)
    page = with_link_preview(with_meta(page, "issues-url", issues_url), site_url)
    release = f"{__version__}+{fingerprint({**site, 'index.html': page.encode(), 'sw.js': service_worker})}"
    site["index.html"] = with_meta(page, "release", release).encode()

    stored = {name: hashlib.sha256(data).hexdigest() for name, data in site.items() if not name.endswith(_NOT_STORED)}
    told = {"id": release, "files": stored, "languages": list(translations), "extras": [*fixed, "licences.txt"]}
    told |= {name: listing[name] for name in ("packed", "decoder")}
    site["sw.js"] = f"const release = {json.dumps(told, indent=2)};\n".encode() + service_worker
    return site | openings


def _translations(spoken: list[Language]) -> tuple[Files, list[dict[str, Any]]]:
    files: Files = {}
    listed = [{"code": "en", "name": "English"}]
    for language in spoken:
        name, data = f"{language.code}.json", language.download()
        url = hashed_folder("language", {name: data}) + name
        files[url] = data
        listed.append({"code": language.code, "name": language.name, "url": url})
    return files, listed
