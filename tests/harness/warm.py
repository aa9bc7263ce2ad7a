"""A browser context that outlasts tests, because Python starts twice as fast where it has run before."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Browser, BrowserContext

from .smoke import SNAPSHOT_MADE

# With this, the pages of a context share a process, and with it the wasm that the browser has optimised.
SHARED_PROCESS = "--process-per-site"
_HOLD_WASM = "async (url) => { window.held = await WebAssembly.compileStreaming(fetch(url)); }"


class WarmContext:
    """It has stored the site at `url` for offline play. To a host on any other port it comes as a newcomer."""

    def __init__(self, browser: Browser, url: str, wasm: str, **options: Any) -> None:
        self._context = browser.new_context(**options)
        self._keeper = self._context.new_page()
        self._keeper.goto(url + "licences.txt")
        self._keeper.evaluate(_HOLD_WASM, url + wasm)
        self._devtools = self._context.new_cdp_session(self._keeper)
        with self._context.new_page() as page:
            page.goto(url)
            page.evaluate(SNAPSHOT_MADE)

    @contextmanager
    def lent(self, other_hosts: list[str]) -> Iterator[BrowserContext]:
        """With no saves in it. A later host may get the port of one of these, so they are forgotten afterwards."""
        self._keeper.evaluate("localStorage.clear()")
        yield self._context
        for page in self._context.pages:
            if page != self._keeper:
                # A page saves as it goes, which can be after it is reported closed.
                page.evaluate("() => { Storage.prototype.setItem = () => {}; }")
                page.close()
        for url in other_hosts:
            self._devtools.send("Storage.clearDataForOrigin", {"origin": urljoin(url, "/"), "storageTypes": "all"})
            self._devtools.send("Network.clearBrowserCache")
