"""The built site on a local host, and a browser to open it in."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.browsers import find_browser, launch, launch_firefox
from tests.harness.host import hosted

# Only a test that fails waits this long. It allows for a busy machine.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS)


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
    """Storing the site takes time, so only the tests of offline play switch the service worker on."""
    return False


@pytest.fixture
def open_page(request, browser_fixture, site_url, complaints, keeps_offline):
    """Opens the game in a new context, or as another tab of a given one. `url` names another host's copy."""
    created, watched = [], []
    # Set up first, a test's own host outlasts its pages, which may still be fetching when the test ends.
    if "host" in request.fixturenames:
        request.getfixturevalue("host")

    def watch(context, url):
        def check_origin(request):
            target = urlsplit(request.url)
            if target.scheme not in ("blob", "data") and target[:2] != urlsplit(url)[:2]:
                complaints.append(f"request to {request.url}")

        watched.append(context)
        if not keeps_offline:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", lambda message: complaints.append(f"console {message.type}: {message.text}"))
        context.on("weberror", lambda event: complaints.append(f"page error: {event.error}"))
        context.on("request", check_origin)

    def open_page(fragment="", *, wait=True, init_script=None, context=None, url=site_url, **context_options):
        if browser_fixture == "firefox" and context_options.get("has_touch"):
            pytest.skip("Playwright cannot give a stock Firefox a touch screen")
        if context is None:
            context = request.getfixturevalue(browser_fixture).new_context(**context_options)
            created.append(context)
        if context not in watched:
            watch(context, url)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + (fragment and "#" + fragment.removeprefix("#")), wait_until="load" if wait else "commit")
        if wait:
            page.wait_for_selector("body[data-state=playing], body[data-state=failed]", state="attached")
            assert page.get_attribute("body", "data-state") != "failed", page.text_content("#fault-text")
        return page

    yield open_page
    for context in created:
        context.close()
