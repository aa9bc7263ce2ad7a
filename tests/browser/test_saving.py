"""Saves in a real localStorage, and where there is none."""

import json
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from suitruns import deal, play
from tests.harness.page import (
    FREEZE,
    STILL,
    button,
    drag,
    open_panel,
    paste_position,
    point,
    settle,
    stat,
    stored,
    table_of,
    table_on,
    tap,
)
from tests.harness.positions import ONE_GAP, ONE_MOVE_LEFT
from tests.harness.veteran import veteran

DEAL = "game=spider-1&deal=1"
NOTICE = "Scores cannot be saved here (private mode?)"
NO_ACCESS = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
NO_WRITING = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
FILL = """() => {
  localStorage.removeItem("suitruns:view");
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""

SET_DATE = """(iso) => {
  const Real = window.RealDate ??= Date;
  window.Date = class extends Real { constructor(...parts) { super(...(parts.length ? parts : [iso])); } };
}"""
SAMPLES = Path(__file__).parents[1] / "data"


def seeded(texts):
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(texts)})"


def choose_file(page, folder, content):
    (folder / "file.json").write_bytes(content)
    with page.expect_file_chooser() as chooser:
        button(page, "Import a backup").click()
    assert chooser.value.element.evaluate("(input) => input.isConnected")
    chooser.value.set_files(folder / "file.json")


def end_game(page):
    button(page, "End").click()
    button(page, "End game").click()
    settle(page)


def test_a_closed_tab_carries_on_and_a_move_made_before_python_is_up_is_kept(open_page, host):
    host.headers["Cache-Control"] = "no-store"
    first = open_page(DEAL, url=host.url, **STILL)
    tap(first, "10")
    tap(first, "5")
    context, after_one = first.context, play(deal("spider-1", 1), "10-5")
    first.close()

    python = host.hold("*.wasm.brotli")
    page = open_page(context=context, url=host.url, wait=False)
    expect(page.locator("[data-stat=moves]")).to_have_text("1")
    page.click("[data-pile='6'][data-card='7S']")
    page.click("[data-pile='1'][data-card='8S']")
    expect(page.locator("[data-pile='1'][data-card='7S']")).to_be_visible()
    assert page.get_attribute("body", "data-state") == "loading"
    python.set()
    assert table_on(page) == table_of(play(after_one, "6-1"))
    page.keyboard.press("z")
    page.keyboard.press("z")
    assert table_on(page) == table_of(deal("spider-1", 1))


def test_a_carry_is_not_offered_once_a_move_made_before_python_is_up_has_filled_its_gap(open_page, host):
    host.headers["Cache-Control"] = "no-store"
    first = open_page(url=host.url, **STILL)
    paste_position(first, ONE_GAP)
    button(first, "Play it anyway").click()
    settle(first)
    context = first.context
    first.close()

    python = host.hold("*.wasm.brotli")
    page = open_page(context=context, url=host.url, wait=False)
    page.click("[data-pile='4'][data-card='AC']")
    page.mouse.click(*point(page, "3"))
    expect(page.locator("[data-pile='3'][data-card='AC']")).to_be_visible()
    page.mouse.click(*point(page, "1", 4))
    page.mouse.click(*point(page, "2"))
    expect(page.locator("[data-pile='1'][data-card='9S']")).to_be_visible()
    assert page.get_attribute("body", "data-state") == "loading"
    python.set()


@pytest.mark.parametrize("script", [NO_ACCESS, NO_WRITING], ids=["no access", "no writing"])
def test_play_goes_on_from_memory_where_nothing_can_be_stored(open_page, script):
    page = open_page(DEAL, init_script=script, **STILL)
    tap(page, "stock")
    end_game(page)
    expect(page.locator("#record")).to_contain_text("Played 1")
    expect(page.get_by_text(NOTICE)).to_have_count(1)


def test_storage_that_fills_up_loses_nothing_once_there_is_room_again(open_page):
    page = open_page(DEAL, **STILL)
    expect(page.locator("#saved")).to_have_text("Game saved")
    page.evaluate(FILL)
    tap(page, "stock")
    end_game(page)
    expect(page.locator("#saved")).to_contain_text("Storage is full")
    page.evaluate("localStorage.removeItem('0')")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-state", "ended")
    expect(page.locator("#saved")).to_have_text("Game saved")
    assert [result.moves for result in stored(page).finished()] == [1]


def test_full_storage_refuses_an_import_whole_and_has_room_again_after_an_export_and_a_clearing(open_page, tmp_path):
    tab, _ = veteran(60, date.today() - timedelta(1))
    page = open_page(DEAL, init_script=seeded(tab.storage), **STILL)
    tap(page, "stock")
    # Room for some of the backup's records, and not for all.
    page.evaluate("localStorage.spare = 'x'.repeat(20_000)")
    page.evaluate(FILL)
    page.evaluate("localStorage.removeItem('spare')")
    before = stored(page).finished()
    open_panel(page, "Settings")
    choose_file(page, tmp_path, veteran(30, date.today())[0].archive.export().encode())
    expect(page.get_by_role("dialog")).to_contain_text("no room")
    assert stored(page).finished() == before
    button(page, "Close").click()

    page.evaluate(FILL)
    tap(page, "1")
    tap(page, "stock")
    button(page, "Make room").click()
    with page.expect_download() as download:
        button(page, "Export a backup").click()
    expect(button(page, "All but the last week")).to_be_disabled()
    with page.expect_file_chooser() as chooser:
        button(page, "Check the backup").click()
    chooser.value.set_files(download.value.path())
    button(page, "All but the last week").click()
    expect(page.locator("#saved")).to_have_text("Game saved")
    archive = stored(page)
    assert archive.load(archive.latest()).at == 2
    assert archive.statistics("daily-4", date.today()).played == 60


def test_two_tabs_follow_one_game_and_its_clock_and_each_reloads_its_own(open_page):
    first = open_page(DEAL, **STILL)
    tap(first, "stock")
    first.evaluate("() => { const real = performance.now.bind(performance); performance.now = () => real() + 3.6e6; }")
    first.wait_for_function("() => localStorage['suitruns:clock']?.split(' ')[1] > 3.6e6")
    second = open_page(context=first.context)
    button(second, "Undo").click()
    expect(first.locator("[data-stat=moves]")).to_have_text("0")
    assert [stat(page, "time")[:3] for page in (first, second)] == ["1:0", "1:0"]

    second.evaluate("location.hash = 'game=spider-1&deal=2'")
    expect(second.locator("#subtitle")).to_contain_text("Game 2")
    first.reload()
    assert table_on(first) == table_of(deal("spider-1", 1))
    for page in (first, second):
        end_game(page)
    for page in (first, second):
        expect(page.locator("#record")).to_contain_text("Played 2")


def test_a_position_that_is_being_entered_outlasts_a_reload_and_a_game_the_clearing_of_the_sites_data(open_page):
    page = open_page(DEAL, **STILL)
    tap(page, "stock")
    open_panel(page, "Your own position")
    page.keyboard.type("ks9s")
    settle(page)
    page.reload()
    expect(page.locator("[data-control=pile-1] i").last).to_have_attribute("data-text", "9♠")

    other = page.context.new_page()
    other.goto(urljoin(page.url, "licences.txt"))
    other.evaluate("localStorage.clear()")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.startsWith('suitruns:play:'))")
    assert [game.moves for game in stored(page).unfinished()] == ["D"]


def test_format_1_opens(open_page):
    page = open_page(init_script=seeded(json.loads((SAMPLES / "saves-v1.json").read_text())), **STILL)
    assert (stat(page, "moves"), page.get_attribute("html", "data-theme")) == ("2", "dark")


def test_format_2_opens_in_a_storage_that_is_full(open_page):
    released = json.loads((SAMPLES / "saves-v2-session.json").read_text())
    script = f"if (!localStorage.length) {{ {seeded(released['storage'])}; ({FILL})(); }}"
    page = open_page(init_script=f"{script}; ({SET_DATE})('2027-01-20T12:00:00')", **STILL)
    assert table_on(page) == table_of(play(deal("spider-4", 20270120), "D"))
    expect(page.locator("#saved")).to_have_text("Game saved")
    assert len(stored(page).unfinished()) == len(released["unfinished"])


def test_a_backup_moves_to_another_browser_and_a_wrong_file_is_refused(open_page, tmp_path):
    page = open_page(**STILL)
    tap(page, "stock")
    open_panel(page, "Settings")
    with page.expect_download() as download:
        button(page, "Export a backup").click()
    backup = download.value.path().read_bytes()

    other = open_page(**STILL)
    open_panel(other, "Settings")
    for content, words in (
        (b"[" * 1_000_000, "not a Suit Runs backup"),
        (backup[:-30], "damaged or incomplete"),
        (b"\xef\xbb\xbf" + backup, "1 new game"),
    ):
        assert stored(other).unfinished() == []
        choose_file(other, tmp_path, content)
        expect(other.get_by_role("dialog")).to_contain_text(words)
    assert table_on(other) == table_on(page)


def test_the_calendar_begins_the_week_as_the_region_does_and_is_worked_by_keys(open_page):
    page = open_page(locale="en-US", init_script=f"({SET_DATE})('2026-03-14T12:00:00')", **STILL)
    open_panel(page, "Today")
    button(page, "Calendar").click()
    page.locator("[aria-current=date]").focus()
    expect(page.locator(".days > span").first).to_have_text("Sun")
    assert button(page, "1 March 2026").bounding_box()["x"] < button(page, "2 March 2026").bounding_box()["x"]
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="7 March 2026")).to_be_visible()
    expect(button(page, "7 March 2026")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.locator("#subtitle")).to_contain_text("7 March 2026")


def test_a_win_asks_once_for_persistent_storage(open_page):
    page = open_page(init_script="window.asked = 0; navigator.storage.persist = async () => ++asked", **STILL)
    for asked in (0, 1):
        paste_position(page, ONE_MOVE_LEFT)
        assert page.evaluate("asked") == asked
        drag(page, "2", 1, "1")
        button(page, "Close").click()
    assert page.evaluate("asked") == 1


def test_the_daily_follows_the_players_own_date_through_midnight(open_page):
    # 23:59 on the 14th in Los Angeles is the 15th in UTC.
    page = open_page(timezone_id="America/Los_Angeles", init_script=f"({SET_DATE})('2026-03-15T06:59:00Z')", **STILL)
    assert table_on(page) == table_of(deal("spider-1", 20260314))
    tap(page, "stock")
    page.evaluate(SET_DATE, "2026-03-15T09:00:00Z")
    end_game(page)
    assert [(str(result.origin.day), result.late) for result in stored(page).finished()] == [("2026-03-14", False)]


def test_the_clock_stops_in_a_hidden_tab(open_page):
    page = open_page(DEAL, **STILL)
    page.evaluate(FREEZE)
    tap(page, "stock")
    for hidden, seconds in ((True, 61), (False, 500), (True, 4)):
        page.evaluate(
            """([hidden, seconds]) => {
              now += seconds * 1000;
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            [hidden, seconds],
        )
        settle(page)
    assert stat(page, "time") == "1:05"
