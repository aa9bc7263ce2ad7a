"""Whatever goes wrong ends in a plain message or a recovery, and never in an endless wait."""

import pytest
from playwright.sync_api import expect

from suitruns_tools._builder.sources import write_tree
from tests.harness.page import open_panel, table_on
from tests.harness.smoke import PLAYING

# The watchdogs count the ticks of one-second timers. Here a test ticks them itself, and time passes in no other way.
MANUAL_TICKS = """
const timers = new Map();
let lastId = 1e6;
const { setInterval: start, clearInterval: stop } = window;
window.setInterval = (action, ms) => (ms === 1000 ? timers.set(++lastId, action) && lastId : start(action, ms));
window.clearInterval = (id) => timers.delete(id) || stop(id);
window.tick = (seconds) => { while (seconds--) for (const action of [...timers.values()]) action(); };
"""

# While `sabotage` is set, requests reach Python as something that makes it raise.
SABOTAGE = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  postMessage.call(this, window.sabotage && message.kind === "request" ? { ...message, json: 0 } : message);
  if (window.sabotage === "once" && message.kind === "request") window.sabotage = null;
  if (message.kind === "request") window.latestWorker = this;
};
"""


def expect_fault(page, words, *, retry):
    expect(page.locator("#fault-text")).to_contain_text(words)
    expect(page.locator("#fault")).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.locator("#retry")).to_be_visible(visible=retry)
    assert page.get_attribute("body", "data-state") == "failed"


def deal_a_row(page):
    page.keyboard.press("n")
    expect(page.locator("[data-stat=moves]")).to_have_text("1")
    return table_on(page)


@pytest.mark.parametrize(
    ("pattern", "fault", "words"),
    [
        ("*.asm.wasm*", "missing", "could not be downloaded"),
        ("*.asm.wasm*", "cut", "could not be downloaded"),
        ("*.asm.wasm*", "index-page", "could not be downloaded"),
        ("*.whl*", "missing", "could not be downloaded"),
        ("*/pyodide.asm.mjs", "wrong-type", "could not be downloaded"),
        ("*/worker.js", "missing", "could not be downloaded"),
        ("*/fetcher.js", "missing", "could not be downloaded"),
        ("*/main.js", "wrong-type", "could not be downloaded"),
        ("*/main.js", "garbled", "could not start"),
        ("*.css", "missing", "could not be downloaded"),
        ("*.css", "wrong-type", "could not be downloaded"),
    ],
)
def test_a_bad_download_gets_a_message(host, open_page, complaints, pattern, fault, words):
    host.faults[pattern] = fault
    expect_fault(open_page(url=host.url, wait=False), words, retry=True)
    complaints.clear()


def test_retry_gets_past_a_bad_file_that_the_browser_has_cached(host, open_page, complaints):
    host.faults.update({"*.wasm.brotli": "garbled", "*.asm.wasm": "index-page", "*/worker.js": "garbled"})
    page = open_page(url=host.url, wait=False)
    expect_fault(page, "could not be downloaded", retry=True)
    host.faults.clear()
    page.locator("#retry").click()
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
    complaints.clear()


@pytest.mark.parametrize("pattern", ["*.wasm.brotli", "*/pyodide.asm.mjs", "*/main.js", "*.css"])
def test_a_stalled_download_gets_a_message(host, open_page, complaints, pattern):
    host.faults[pattern] = "stalled"
    page = open_page(url=host.url, wait=False, init_script=MANUAL_TICKS)
    page.wait_for_function("() => document.querySelector('#progress')?.value > 1e6", polling=50)
    page.wait_for_function("() => { tick(20); return document.body.dataset.state === 'failed'; }", polling=50)
    expect_fault(page, "stalled", retry=True)
    complaints.clear()


def test_the_progress_bar_counts_bytes(host, open_page, site):
    host.faults["*.whl.brotli"] = "stalled"
    page = open_page(url=host.url, wait=False, init_script=MANUAL_TICKS)
    (size,) = (len(data) for name, data in site.items() if name.endswith(".whl.brotli"))
    left = "({ max, value }, left) => max > 4e6 && max - value === left"
    page.wait_for_function(f"left => ({left})(document.querySelector('#progress') ?? {{}}, left)", arg=size - size // 2)


@pytest.mark.parametrize(
    ("policy", "rule"),
    [
        ("script-src 'self'", "script-src"),
        ("img-src 'self'", "img-src"),
        ("worker-src 'none'", "worker-src"),
        ("connect-src 'none'", "connect-src"),
    ],
)
def test_a_hosts_policy_that_blocks_what_the_game_needs_is_named(host, open_page, complaints, policy, rule):
    host.headers["Content-Security-Policy"] = policy
    expect_fault(open_page(url=host.url, wait=False), f"has to change {rule}", retry=False)
    complaints.clear()


def test_a_page_whose_scripts_are_all_blocked_says_so_and_does_not_seem_to_load(host, open_page, complaints):
    host.headers["Content-Security-Policy"] = "script-src 'none'"
    page = open_page(url=host.url, wait=False)
    expect(page.locator("#progress")).to_be_attached()
    expect(page.get_by_text("blocked by this site's content policy")).to_have_css("opacity", "1")
    expect(page.locator("#progress")).to_be_hidden()
    complaints.clear()


def test_a_browser_without_webassembly_is_told_so_even_with_a_saved_table(open_page):
    context = open_page().context
    page = open_page(context=context, wait=False, init_script="delete window.WebAssembly")
    expect_fault(page, "needs WebAssembly", retry=False)
    # By now the page's modules have either run or been stopped.
    page.wait_for_function("() => document.readyState === 'complete'")
    expect_fault(page, "needs WebAssembly", retry=False)


def test_opening_the_page_as_a_file_is_explained(open_page, site, tmp_path, complaints):
    write_tree(tmp_path, site)
    expect_fault(open_page(url=(tmp_path / "index.html").as_uri(), wait=False), "from a file", retry=False)
    complaints.clear()


def test_the_policy_blocks_inline_scripts(open_page, complaints):
    page = open_page()
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))")
    assert page.evaluate("window.ran") is None
    complaints.clear()


def test_the_game_comes_back_from_its_save_when_python_raises_or_the_worker_dies(open_page):
    page = open_page(init_script=MANUAL_TICKS + SABOTAGE)
    cards = deal_a_row(page)

    def expect_recovery():
        page.wait_for_function(f"() => latestWorker !== broken && {PLAYING}")
        expect(page.locator("#toast")).to_contain_text("brought back from its save")
        assert table_on(page) == cards

    page.evaluate("() => { window.broken = latestWorker; window.sabotage = 'once'; }")
    page.keyboard.press("n")
    expect_recovery()
    open_panel(page, "Something not working?")
    page.wait_for_function("() => document.querySelector('dialog textarea')?.value.includes('Traceback')")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.evaluate("() => { window.broken = latestWorker; broken.terminate(); }")
    page.keyboard.press("n")
    page.evaluate("tick(11)")
    expect_recovery()
    page.keyboard.press("z")
    assert table_on(page) == {name: pile[:-1] for name, pile in cards.items()}


def test_repeated_crashes_end_in_a_message_and_harm_no_save(open_page):
    page = open_page(init_script=SABOTAGE)
    cards = deal_a_row(page)
    page.evaluate("() => { window.sabotage = 'always'; }")
    page.keyboard.press("n")
    expect_fault(page, "keeps stopping", retry=True)
    page.locator("#retry").click()
    page.wait_for_function(f"() => {PLAYING}")
    assert table_on(page) == cards


def test_a_bad_fragment_gets_a_notice_and_harms_no_save(open_page):
    page = open_page()
    cards = deal_a_row(page)
    for fragment in ("game=<img src=x onerror=alert(1)>&deal=1", "game=spider-4&deal=-1", "daily=%", "x" * 1_000_000):
        page.evaluate("text => { document.getElementById('toast').textContent = ''; location.hash = text; }", fragment)
        expect(page.locator("#toast")).not_to_be_empty()
        page.wait_for_function(f"() => {PLAYING}")
        assert len(page.text_content("#toast")) < 200
        assert table_on(page) == cards
    page.reload()
    page.wait_for_function(f"() => {PLAYING}")
    assert table_on(page) == cards
