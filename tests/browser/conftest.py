"""The built site on a local host, and a browser to open it in."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.browsers import find_browser, launch, launch_firefox
from tests.harness.host import hosted
from tests.harness.warm import SHARED_PROCESS, WarmContext

# Only a test that fails waits this long. It allows for a busy machine.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS)
DESK = {"width": 1280, "height": 720}
TOUCH = {"has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def site_url(site):
    with hosted(site) as host:
        yield host.url


@pytest.fixture
def host(site):
    """A host of the test's own, to spoil, update or stop."""
    with hosted(dict(site)) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        if not find_browser("chromium") and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising the wasm anew for each page costs more than a short test gets back.
    with launch(playwright, "--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture(scope="session")
def warm_context(playwright, site, site_url):
    """Gives the one warm context that has these options."""
    (wasm,) = (name for name in site if name.endswith("pyodide.asm.wasm"))
    with launch(playwright, SHARED_PROCESS) as browser:
        yield cache(partial(WarmContext, browser, site_url, wasm))


@pytest.fixture(scope="session")
def has_firefox():
    if not find_browser("firefox") and not os.environ.get("CI"):
        pytest.skip("Firefox is not installed")


@pytest.fixture(scope="session")
def firefox(playwright, has_firefox):
    with launch_firefox(playwright, {"javascript.options.wasm_optimizingjit": False}) as browser:
        yield browser


def pytest_generate_tests(metafunc):
    """The pointer's tests run in Firefox too, but for the one that needs media to be emulated."""
    test = metafunc.definition
    if test.path.name == "test_pointer.py" and "reduced" not in test.name:
        metafunc.parametrize("browser_fixture", ["browser", "firefox"], ids=["chromium", "firefox"])


@pytest.fixture
def browser_fixture():
    return "browser"


@pytest.fixture
def complaints():
    """Console messages, page errors and requests to other origins. A test that expects some clears the list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def keeps_offline():
    """Storing the site takes time, so only the tests of offline play let a first visit do it."""
    return False


@contextmanager
def watched(context, url, complaints):
    def check_origin(request):
        # In a warm context, the service worker of an earlier test's host may still be asking that host for a file.
        home = request.service_worker.url if request.service_worker else url
        target = urlsplit(request.url)
        if target.scheme not in ("blob", "data") and target[:2] != urlsplit(home)[:2]:
            complaints.append(f"request to {request.url}")

    listeners = {
        "console": lambda message: complaints.append(f"console {message.type}: {message.text}"),
        "weberror": lambda event: complaints.append(f"page error: {event.error}"),
        "request": check_origin,
    }
    context.set_default_timeout(TIMEOUT_MS)
    for event, listener in listeners.items():
        context.on(event, listener)
    yield
    for event, listener in listeners.items():
        context.remove_listener(event, listener)


@pytest.fixture
def open_page(request, browser_fixture, site_url, complaints, keeps_offline):
    """Opens the game with nothing saved, or as another tab of a given context. `url` names another host's copy."""
    # Set up first, a test's own host outlasts its pages, which may still be fetching when the test ends.
    own_hosts = [request.getfixturevalue("host").url] if "host" in request.fixturenames else []
    cleanup, tab_setups = ExitStack(), {}

    def new_context(url, *, viewport=DESK, reduced_motion="no-preference", color_scheme="light", **options):
        media = {"reduced_motion": reduced_motion, "color_scheme": color_scheme}
        is_warm = browser_fixture == "browser" and not tab_setups and options in ({}, TOUCH)
        if is_warm:
            context = cleanup.enter_context(request.getfixturevalue("warm_context")(**options).lent(own_hosts))
        else:
            browser = request.getfixturevalue(browser_fixture)
            context = cleanup.enter_context(browser.new_context(viewport=viewport, **media, **options))
        cleanup.enter_context(watched(context, url, complaints))

        def set_up(page):
            if is_warm:
                page.set_viewport_size(viewport)
                page.emulate_media(**media)
            if not (keeps_offline or (is_warm and url == site_url)):
                page.add_init_script("delete Navigator.prototype.serviceWorker")

        tab_setups[context] = set_up
        return context

    def open_page(fragment="", *, wait=True, init_script=None, context=None, url=site_url, **context_options):
        if browser_fixture == "firefox" and context_options.get("has_touch"):
            pytest.skip("Playwright cannot give a stock Firefox a touch screen")
        context = context or new_context(url, **context_options)
        page = context.new_page()
        tab_setups[context](page)
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + (fragment and "#" + fragment.removeprefix("#")), wait_until="load" if wait else "commit")
        if wait:
            page.wait_for_selector("body[data-state=playing], body[data-state=failed]", state="attached")
            assert page.get_attribute("body", "data-state") != "failed", page.text_content("#fault-text")
        return page

    with cleanup:
        yield open_page
