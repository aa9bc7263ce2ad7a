"""Offline play and updates. test_engines.py also starts offline after a restart of the browser."""

import gzip
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from suitruns_tools._builder.assemble import assemble
from suitruns_tools._builder.sources import ENGINE, PAGE
from tests.harness.page import open_panel, table_on
from tests.harness.smoke import KEPT_OFFLINE, PLAYING, SNAPSHOT_MADE

# Resolves once the update that it starts has been stored or given up.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
  return Boolean(registration.waiting);
}"""

STORED = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("+")));
  return (await cache.keys()).map(({ url }) => url);
}"""
ALL_STORED = """async (names) => {
  const deadline = Date.now() + 60_000;
  for (const name of names) while (!(await caches.match(name))) if (Date.now() > deadline) throw new Error(name);
}"""
# What each Python worker was started for, in order.
NOTE_PURPOSES = """
const { postMessage } = Worker.prototype;
window.purposes = [];
Worker.prototype.postMessage = function (message) {
  if (message.purpose) purposes.push(message.purpose);
  postMessage.call(this, message);
};
"""
ALTER_SNAPSHOT = """async (how) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("+")));
  const stored = await cache.match("snapshot"), whole = await stored.blob();
  const parts = { cut: [whole.slice(0, 1e6)], grown: [whole, new Uint8Array(8 << 20)] }[how] ?? [whole];
  const headers = how === "stale" ? { "Made-In": "an older browser" } : stored.headers;
  await cache.put("snapshot", new Response(new Blob(parts), { headers }));
}"""
SNAPSHOT_RENEWED = """async () => {
  const deadline = Date.now() + 60_000;
  const isSound = async (stored) => stored.headers.get("Made-In").includes("/") && (await stored.blob()).size > 1e6;
  while (!(await isSound(await caches.match("snapshot")))) if (Date.now() > deadline) throw new Error("not renewed");
}"""
# The one in docs/hosting.md.
STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with a changed script, and a page that names no tracker."""
    root = tmp_path_factory.mktemp("release")
    shutil.copytree(PAGE / "web", root / "web", ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(PAGE / "index.html", root)
    with (root / "web/main.js").open("a") as module:
        module.write("window.nextRelease = true;\n")
    return assemble(page_root=root)


@pytest.fixture
def keeps_offline():
    return True


@pytest.fixture
def page(host, open_page):
    """A first visit, once it has been stored for offline play."""
    page = open_page(url=host.url)
    wait(page, KEPT_OFFLINE)
    return page


def wait(page, expression):
    page.wait_for_function(f"() => {expression}")


def reload(page):
    page.reload()
    wait(page, PLAYING)


def release_on(page):
    """Whether the page is the next release's, and whether its script is."""
    return page.evaluate("[document.querySelector('meta[name=issues-url]').content === '', 'nextRelease' in window]")


def test_a_first_visit_fetches_each_file_once_and_then_needs_no_server(host, open_page, site):
    page = open_page(url=host.url)
    wait(page, "!document.getElementById('offline').hidden")
    # The browser looks for a new sw.js whenever a worker starts, as the snapshot's does.
    assert max(Counter(name for name in host.served if name != "sw.js").values()) == 1
    assert sum(len(gzip.compress(site[name], 6)) for name in host.served) <= 4_900_000

    host.stop()
    page.goto(host.url + "index.html?from=a-friend")
    wait(page, PLAYING)
    for fragment in ["daily=2026-01-01", "game=spider-4&deal=2", "game=how-they-run&deal=2"]:
        page.evaluate("fragment => { location.hash = fragment; }", fragment)
        # A deal that cannot be won opens a dialog; either way, Python has answered.
        wait(page, "location.hash === '' || document.querySelector('dialog[open]')")
        page.keyboard.press("Escape")
        wait(page, f"location.hash === '' && !document.querySelector('dialog[open]') && {PLAYING}")
    open_panel(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("column")
    expect(page.locator("#offline")).to_have_attribute("hidden", "")


def test_a_return_visit_starts_from_the_snapshot_with_fresh_random_numbers_or_else_afresh(page, host, complaints):
    page.add_init_script(NOTE_PURPOSES)
    page.evaluate(SNAPSHOT_MADE)
    host.stop()

    def purposes_after(how):
        page.evaluate(ALTER_SNAPSHOT, how)
        reload(page)
        return page.evaluate("purposes.slice(0, 2)")

    deals = []
    for how in ("whole", "grown"):
        assert purposes_after(how) == ["restore"]
        open_panel(page, "New game")
        deals.append(table_on(page))
    assert deals[0] != deals[1]
    assert complaints == []
    for how in ("cut", "stale"):
        assert purposes_after(how) == ["restore", "start"]
        assert table_on(page) == deals[1]
        page.evaluate(SNAPSHOT_RENEWED)
    complaints.clear()


def test_an_update_waits_for_the_players_word_and_reuses_the_runtime(page, host, next_release, site):
    neighbours = ["another-site", f"suitruns {host.url}beta/ 1.0.0"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.files, host.served = next_release, []
    assert page.evaluate(LOOK_FOR_UPDATE)
    assert set(host.served) == (next_release.keys() - site.keys()) | {"index.html", "sw.js"}
    expect(page.locator("#update")).to_be_visible()
    assert release_on(page) == [False, False]

    host.stop()
    with page.expect_navigation():
        page.locator("#update").click()
    wait(page, PLAYING)
    assert release_on(page) == [True, True]
    release = page.get_attribute("meta[name=release]", "content")
    assert set(page.evaluate("caches.keys()")) == {*neighbours, f"suitruns {host.url} {release}"}


def test_an_update_is_taken_up_at_the_next_start_unless_another_tab_is_in_play(page, open_page, host, next_release):
    host.files = next_release
    assert page.evaluate(LOOK_FOR_UPDATE)
    second = open_page(url=host.url, context=page.context)
    expect(second.locator("#update")).to_be_visible()
    assert release_on(second) == release_on(page) == [False, False]

    second.close()
    page.reload(wait_until="commit")
    wait(page, f"window.nextRelease && {PLAYING}")
    assert release_on(page) == [True, True]


def test_an_old_page_from_the_hosts_cache_is_not_stored_with_a_new_release(page, host, next_release, site):
    host.files = {**next_release, "index.html": site["index.html"]}
    assert not page.evaluate(LOOK_FOR_UPDATE)
    host.files = next_release
    assert page.evaluate(LOOK_FOR_UPDATE)


def test_a_spoilt_update_leaves_the_old_release_working(page, host, next_release):
    host.files = next_release
    for fault in ("cut", "missing", "garbled", "wrong-type"):
        host.faults["*/main.js"] = fault
        assert not page.evaluate(LOOK_FOR_UPDATE), fault

    host.stop()
    reload(page)
    assert release_on(page) == [False, False]
    expect(page.locator("#update")).to_be_hidden()


def test_a_cache_that_something_else_has_deleted_is_filled_again(page, host):
    stored = page.evaluate(STORED)
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    reload(page)
    page.evaluate(ALL_STORED, stored)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    reload(page)


@pytest.mark.parametrize("vary", ["Origin", "User-Agent"])
def test_a_host_that_varies_its_answers_can_be_played_offline(host, open_page, vary):
    host.headers["Vary"] = vary
    page = open_page(url=host.url)
    wait(page, KEPT_OFFLINE)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    reload(page)


@pytest.mark.parametrize(
    ("faults", "headers"),
    [
        ({"*.brotli": "missing", "*.webmanifest": "missing"}, {}),
        ({"*.brotli": "index-page", "*.webmanifest": "index-page"}, {}),
        ({"*.brotli": "encoded", "*.asm.wasm": "missing"}, {}),
        ({"decoder-*": "garbled"}, {}),
        ({}, {"Content-Security-Policy": STRICT_POLICY}),
    ],
    ids=["unknown types refused", "the index page for them", "Content-Encoding", "no decoder", "no inline script"],
)
def test_the_game_starts_and_plays_offline_on_an_awkward_host(host, open_page, complaints, faults, headers):
    host.faults |= faults
    host.headers |= headers
    page = open_page(url=host.url)
    wait(page, KEPT_OFFLINE)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    reload(page)
    assert [complaint for complaint in complaints if not complaint.startswith("console")] == []
    complaints.clear()


def test_an_update_to_the_engine_is_downloaded_in_brotli_and_plays_offline(page, host, tmp_path):
    shutil.copytree(ENGINE, tmp_path / "suitruns")
    (tmp_path / "suitruns/added.py").touch()
    host.files, host.served = assemble(engine_root=tmp_path / "suitruns"), []
    assert page.evaluate(LOOK_FOR_UPDATE)
    assert [name.rpartition(".")[2] for name in host.served if name.startswith("engine-")] == ["brotli"]
    host.stop()
    with page.expect_navigation():
        page.locator("#update").click()
    wait(page, PLAYING)
    assert release_on(page) == [True, False]


def test_the_game_plays_without_a_service_worker(open_page):
    page = open_page(init_script="delete Navigator.prototype.serviceWorker; delete window.caches")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hinted").first).to_be_visible()


def test_the_manifest_lets_the_site_install_as_an_app(open_page, site_url):
    page = open_page()
    devtools = page.context.new_cdp_session(page)
    answer = devtools.send("Page.getAppManifest")
    assert answer["errors"] == []
    assert answer["manifest"]["startUrl"] == answer["manifest"]["scope"] == site_url
    assert answer["manifest"]["display"] == "kStandalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in answer["manifest"]["icons"]}
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
