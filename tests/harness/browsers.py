"""Finding and launching browsers: from a setting, else from PATH, else Playwright's own."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Playwright

_PROGRAMS = {
    # The headless shell is the same engine without the browser's own interface, which is slow to open for each test.
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}


def find_browser(engine: str) -> str | None:
    """The path in SUITRUNS_CHROMIUM or SUITRUNS_FIREFOX, else one on PATH."""
    on_path = filter(None, map(shutil.which, _PROGRAMS[engine]))
    return os.environ.get(f"SUITRUNS_{engine.upper()}") or next(on_path, None)


def _options(engine: str) -> dict[str, Any]:
    path = find_browser(engine)
    if path and engine == "firefox":
        # A stock Firefox lacks Playwright's patches, and is driven through WebDriver BiDi.
        return {"executable_path": path, "channel": "moz-firefox"}
    return {"executable_path": path}


def launch(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(args=arguments, **_options("chromium"))


def launch_firefox(playwright: Playwright, preferences: dict[str, str | float | bool]) -> Browser:
    return playwright.firefox.launch(firefox_user_prefs=preferences, **_options("firefox"))


class Untamed(NamedTuple):
    context: BrowserContext
    pid: int

    def kill(self) -> None:
        _kill_with_children(self.pid)


def _kill_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(pid)], capture_output=True, check=False)
    else:
        os.killpg(pid, signal.SIGKILL)


@contextmanager
def launch_untamed(playwright: Playwright, profile: Path) -> Iterator[Untamed]:
    """Chromium without what Playwright adds: there, no tab is ever hidden and no page is kept for Back."""
    program = find_browser("chromium") or playwright.chromium.executable_path
    options = ["--headless", "--no-sandbox", "--enable-bfcache", "--js-flags=--liftoff-only"]
    # Otherwise a write to storage may wait a minute before it reaches the disk.
    options.append("--enable-aggressive-domstorage-flushing")
    command = [program, *options, "--remote-debugging-port=0", f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            endpoint = next(line.split()[-1] for line in process.stderr or () if "DevTools listening" in line)
            yield Untamed(playwright.chromium.connect_over_cdp(endpoint, no_defaults=True).contexts[0], process.pid)
        finally:
            _kill_with_children(process.pid)


def launch_with_profile(playwright: Playwright, profile: Path, engine: str = "chromium") -> BrowserContext:
    """A browser that keeps its caches and storage in a folder, and finds them there when it is launched again."""
    return playwright[engine].launch_persistent_context(profile, **_options(engine))
