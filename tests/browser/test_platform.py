"""What play in one desktop browser cannot show: what phones, hosts and messaging apps do to a page."""

import os
import time

import pytest
from playwright.sync_api import expect

from suitruns import deal, play
from tests.harness.browsers import launch_firefox, launch_untamed
from tests.harness.gamepad import CONTROLLER, plug_in, press
from tests.harness.page import STILL, button, stat, table_of, table_on
from tests.harness.smoke import KEPT_OFFLINE, PLAYING, SNAPSHOT_MADE

DEAL = "#game=spider-1&deal=1"
START = deal("spider-1", 1)
# Time passes for the game only when a test says so.
CLOCK = "window.passed = 1000; performance.now = () => passed;"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.4 Safari/605.1.15"


@pytest.fixture
def untamed(playwright, tmp_path):
    if os.name != "posix":
        pytest.skip("it is stopped by its process group")
    with launch_untamed(playwright, tmp_path) as browser:
        yield browser


def wait(page, expression):
    """By polling, since a hidden page has no frames."""
    page.wait_for_function(f"() => {expression}", polling=50, timeout=60_000)


def tab(browser, url):
    page = browser.context.new_page()
    page.add_init_script(CLOCK)
    page.goto(url)
    wait(page, PLAYING)
    return page


def deal_a_row(page):
    moves = int(stat(page, "moves"))
    page.keyboard.press("n")
    expect(page.locator("[data-stat=moves]")).to_have_text(str(moves + 1))


def test_a_hidden_tab_stops_the_clock_and_a_frozen_one_catches_up(untamed, site_url):
    page = tab(untamed, site_url + DEAL)
    devtools = untamed.context.new_cdp_session(page)
    window = devtools.send("Browser.getWindowForTarget")["windowId"]

    def show(state):
        devtools.send("Browser.setWindowBounds", {"windowId": window, "bounds": {"windowState": state}})
        wait(page, f"document.hidden === {str(state == 'minimized').lower()} && {PLAYING}")

    deal_a_row(page)
    page.evaluate("passed += 7000")
    show("minimized")
    page.evaluate("passed += 600_000; document.onfreeze = () => { window.froze = true; }")
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    other = tab(untamed, site_url)
    deal_a_row(other)
    other.close()
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    show("normal")
    assert page.evaluate("froze")
    expect(page.locator("[data-stat=moves]")).to_have_text("2")
    assert (table_on(page), stat(page, "time")) == (table_of(play(START, "D D")), "0:07")


def test_a_page_back_from_the_back_forward_cache_plays_on(untamed, site_url):
    page = tab(untamed, site_url + DEAL)
    deal_a_row(page)
    wait(page, KEPT_OFFLINE)
    # Chromium keeps no page that is left while large files are on their way, as they are for the snapshot.
    page.evaluate(SNAPSHOT_MADE)
    page.evaluate(
        "addEventListener('pageshow', ({ persisted }) => { window.restored = persisted; passed += 600_000; }, true)"
    )
    page.goto(site_url + "licences.txt")
    # Playwright loses track of a restored page, so from here it is driven through the browser's own protocol.
    devtools = untamed.context.new_cdp_session(page)

    def until(expression):
        deadline = time.monotonic() + 60
        while not devtools.send("Runtime.evaluate", {"expression": f"Boolean({expression})"})["result"].get("value"):
            assert time.monotonic() < deadline, expression

    devtools.send("Runtime.evaluate", {"expression": "history.back()"})
    until(f"window.restored && {PLAYING}")
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "n", "code": "KeyN"})
    until("document.querySelector('[data-stat=moves]').textContent === '2'")


def test_a_killed_browser_comes_back_to_its_game_offline(playwright, untamed, host, tmp_path):
    page = tab(untamed, host.url + DEAL)
    wait(page, KEPT_OFFLINE)
    deal_a_row(page)
    # The browser writes storage to disk some moments later, in order. No page can hurry it.
    page.evaluate("localStorage.setItem('marker', 'after-the-move')")
    deadline = time.monotonic() + 60
    while not any(b"after-the-move" in path.read_bytes() for path in tmp_path.glob("**/Local*Storage/**/*.log")):
        assert time.monotonic() < deadline
        page.evaluate("() => new Promise(requestAnimationFrame)")
    untamed.kill()
    host.stop()
    with launch_untamed(playwright, tmp_path) as again:
        assert table_on(tab(again, host.url)) == table_of(play(START, "D"))


@pytest.mark.usefixtures("has_firefox")
def test_the_game_plays_where_the_browsers_setting_blocks_storage(playwright, site_url):
    with launch_firefox(playwright, {"network.cookie.cookieBehavior": 2}) as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(site_url + DEAL)
        wait(page, PLAYING)
        assert page.evaluate("() => { try { localStorage } catch (error) { return error.name } }") == "SecurityError"
        deal_a_row(page)
        expect(page.locator("#saved")).to_contain_text("cannot be saved")
        assert table_on(page) == table_of(play(START, "D"))
        # Firefox itself reports that it has refused the service worker.
        assert [error for error in errors if "Storage access is restricted" not in error.message] == []


def test_a_challenge_goes_through_the_share_sheet_and_survives_a_messaging_app(open_page):
    # Chromium on Linux has no share sheet. Like a real one, this opens only within the press, and can be dismissed.
    sheet = """window.sheets = [];
      navigator.share = async (data) => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        if (sheets.push(data) === 1) throw new DOMException("", "AbortError");
      };
      navigator.clipboard.writeText = async () => { window.copied = true; };"""
    page = open_page(DEAL, init_script=sheet, **STILL)
    deal_a_row(page)
    button(page, "End").click()
    button(page, "End game").click()
    button(page, "Details and sharing").press("Enter")
    for count in (1, 2):
        button(page, "Challenge a friend").press("Enter")
        wait(page, f"sheets.length === {count}")
    assert page.evaluate("window.copied") is None

    fragment = page.evaluate("sheets[1].url").partition("#")[2]
    friend = open_page(fragment + ").", **STILL)
    for ending in ("!", "%29%2C", "。", "?!", "…", "”", None):
        expect(friend.get_by_role("dialog")).to_contain_text("challenge")
        assert table_on(friend) == table_of(START)
        friend.keyboard.press("Escape")
        expect(friend.get_by_role("dialog")).to_be_hidden()
        if ending:
            friend.evaluate("fragment => { location.hash = fragment; }", fragment + ending)


def test_a_host_that_forbids_controllers_still_has_a_game(open_page, host, complaints):
    host.headers["Permissions-Policy"] = "gamepad=()"
    page = open_page(DEAL, url=host.url)
    assert page.evaluate("() => { try { navigator.getGamepads() } catch (error) { return error.name } }")
    deal_a_row(page)
    complaints[:] = [text for text in complaints if "policy violation" not in text]


def test_a_controller_without_the_standard_mapping_is_left_alone(open_page):
    pedals = """const standard = navigator.getGamepads;
      const buttons = Array.from({ length: 17 }, () => ({ pressed: true }));
      navigator.getGamepads = () => [{ connected: true, mapping: "", buttons, axes: [-1, -1] }, ...standard()];"""
    page = open_page(DEAL, init_script=CONTROLLER + pedals)
    plug_in(page)
    press(page, "RB")
    assert table_on(page) == table_of(play(START, "D"))
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "script", "guarded"),
    [
        (IPHONE, "delete window.URLPattern", True),
        (MAC, "delete window.URLPattern; Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })", True),
        (IPHONE, "", False),
    ],
    ids=["iOS 18", "iPadOS 18", "iOS 26"],
)
def test_wasm_gc_is_kept_from_the_versions_of_ios_that_it_crashes(open_page, agent, script, guarded):
    page = open_page(DEAL, init_script=script, user_agent=agent)
    deal_a_row(page)
    (worker,) = (worker for worker in page.workers if worker.url.endswith("worker.js"))
    assert worker.evaluate("self.refusedModules") == (["JsvError_Check", "trampoline_call"] if guarded else None)


def test_sounds_are_dropped_while_audio_is_blocked(open_page):
    blocked_audio = """window.waiting = []; window.sounds = 0;
      AudioContext.prototype.resume = () => new Promise((done) => (window.allowed ? done() : waiting.push(done)));
      AudioBufferSourceNode.prototype.start = () => { sounds += 1; };"""
    page = open_page(DEAL, init_script=CLOCK + blocked_audio)
    deal_a_row(page)
    assert page.evaluate("waiting.length") > 0
    page.evaluate("async () => { passed += 5000; window.allowed = true; for (const resolve of waiting) resolve(); }")
    assert page.evaluate("sounds") == 0
    deal_a_row(page)
    wait(page, "sounds > 0")
