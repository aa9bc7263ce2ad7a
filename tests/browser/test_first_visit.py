"""What a newcomer has while Python is on its way: the daily, and a first move."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from suitruns import play
from suitruns._engine.position import DEAL, pile_text
from suitruns._engine.rules import legal_moves
from suitruns._play.links import Challenge, challenge_fragment
from suitruns._play.origin import Daily
from tests.harness.page import (
    PHONE,
    READ_TABLE,
    STILL,
    button,
    paste_position,
    point,
    settle,
    stat,
    stored,
    table_of,
    table_on,
)

CHRISTMAS = date(2026, 12, 25)
# Everything that the page shows of a view, for the eye and for the ear.
SHOWN = """() => [document.getElementById("bar").innerText, document.getElementById("tray-lines").textContent,
  ...[...document.querySelectorAll("[data-slot]")].map((slot) => slot.ariaLabel)]"""


def on_date(day):
    """A script that moves the page's calendar, and leaves its timers alone."""
    return f"""{{ const Real = Date, shift = new Real({json.dumps(f"{day}T12:00")}) - Real.now();
      window.Date = class extends Real {{
        constructor(...given) {{ super(...(given.length ? given : [Real.now() + shift])); }}
      }}; }}"""


@pytest.fixture
def python(host):
    """Set it to let Python arrive."""
    return host.hold("*.wasm.brotli")


@pytest.fixture
def visit(open_page, host, python):
    def visit(fragment="", today=CHRISTMAS, **options):
        return open_page(fragment, url=host.url, wait=False, init_script=on_date(today), **STILL, **options)

    return visit


def early_table(page):
    expect(page.locator("#still-loading")).to_be_visible()
    assert page.get_attribute("body", "data-state") == "loading"
    return page.evaluate(READ_TABLE)


@pytest.mark.parametrize(
    ("fragment", "origin"),
    [("", Daily.of(CHRISTMAS)), ("daily=2026-02-28&suits=4", Daily.of(date(2026, 2, 28), 4))],
)
def test_the_daily_can_be_played_before_python_is_up_and_python_agrees(visit, python, fragment, origin):
    page, start = visit(fragment), origin.start()
    assert early_table(page) == table_of(start)
    title = page.inner_text("#names h1"), page.inner_text("#subtitle")
    assert title == (origin.title, origin.subtitle)

    move = next(move for move in legal_moves(start) if move != DEAL)
    for pile in (move.source, move.target):
        page.mouse.click(*point(page, pile_text(pile)))
    after = table_of(play(start, str(move)))
    assert early_table(page)[pile_text(move.target)] == after[pile_text(move.target)]
    page.mouse.click(*point(page, "stock"))
    expect(page.locator("#toast")).to_contain_text("One moment")

    python.set()
    assert (table_on(page), stat(page, "moves")) == (after, "1")
    expect(page.locator("#waiting")).to_be_hidden()


def first_move(page, start):
    """Makes one by two taps, and gives the position that it leads to."""
    move = next(move for move in legal_moves(start) if move != DEAL)
    early_table(page)
    for pile in (move.source, move.target):
        page.mouse.click(*point(page, pile_text(pile)))
    return play(start, str(move))


def test_a_move_and_a_held_card_outlast_a_failed_download_and_retry(visit, host, python, complaints):
    host.faults["*.asm.wasm*"] = "missing"
    page = visit()
    after = first_move(page, Daily.of(CHRISTMAS).start())
    page.mouse.click(*point(page, "10"))
    shown, held = early_table(page), page.get_attribute(".held", "data-card")
    python.set()
    expect(page.locator("#retry")).to_be_visible()
    complaints.clear()

    host.faults.clear()
    python.clear()
    with page.expect_event("domcontentloaded"):
        button(page, "Retry").click()
    assert early_table(page) == shown
    python.set()
    assert (table_on(page), stat(page, "moves")) == (table_of(after), "1")
    expect(page.locator(".held")).to_have_attribute("data-card", held)
    assert [key for key in page.evaluate("Object.keys(localStorage)") if "early" in key] == []


def test_a_daily_begun_before_midnight_in_a_tab_that_python_never_reached_counts_for_its_date(
    visit, open_page, host, python
):
    page = visit()
    after = first_move(page, Daily.of(CHRISTMAS).start())
    page.goto(host.url + "licences.txt")
    python.set()
    later = open_page(url=host.url, context=page.context, init_script=on_date("2026-12-26"))
    assert table_on(later) == table_of(after)
    assert [(game.origin, game.at, game.late) for game in stored(later).unfinished()] == [
        (Daily.of(CHRISTMAS), 1, False)
    ]


def test_a_card_that_is_being_dragged_when_python_arrives_can_be_dropped(visit, python):
    page, start = visit(), Daily.of(CHRISTMAS).start()
    move = next(move for move in legal_moves(start) if move != DEAL)
    early_table(page)
    page.mouse.move(*point(page, pile_text(move.source)))
    page.mouse.down()
    page.mouse.move(*point(page, pile_text(move.target)))
    python.set()
    settle(page)
    page.mouse.up()
    assert table_on(page) == table_of(play(start, str(move)))


def test_a_draft_that_is_coming_back_is_announced_and_no_other_cards_show_meanwhile(open_page, host):
    page = open_page(url=host.url, **STILL)
    page.keyboard.press("n")
    paste_position(page, "1: KS QS")
    python = host.hold("*.wasm.brotli")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload(wait_until="commit")
    expect(page.get_by_text("Bringing back what you had open")).to_be_visible()
    assert page.locator("[data-card]").count() == 0
    python.set()
    expect(page.get_by_label("Position text")).to_have_value("1: KS QS")


def test_nothing_changes_when_python_takes_over_an_untouched_table(visit, python):
    page = visit(today="2031-07-09", **PHONE)
    table, shown = early_table(page), page.evaluate(SHOWN)
    python.set()
    assert table_on(page) == table
    # Python goes on to grade the deal, and adds that to the subtitle.
    assert page.evaluate(SHOWN)[1:] == shown[1:]
    assert "9 July 2031" in shown[0]
    assert "9 July 2031" in page.inner_text("#bar")


def test_no_deal_is_shown_but_the_one_that_the_link_asks_for(visit, host):
    origin = Daily.of(date(2026, 11, 3), 2)
    page = visit(challenge_fragment(origin, Challenge((DEAL,), False, 0, 1, 5)))
    assert early_table(page) == table_of(origin.start())
    for fragment in ("game=spider-1&deal=7", "daily=2026-02-30", "daily=2099-01-01", "daily=2026-11-03&suits=3"):
        page.goto("about:blank")
        page.goto(f"{host.url}#{fragment}", wait_until="commit")
        page.wait_for_function("() => window.suitRunsBoot && document.readyState === 'complete'")
        page.evaluate("() => Promise.all([suitRunsBoot.firstVisit.words, suitRunsBoot.firstVisit.cards])")
        assert page.locator("[data-pile]").count() == 0, fragment

    page.goto("about:blank")
    page.goto(host.url, wait_until="commit")
    early_table(page)
    with page.expect_event("domcontentloaded"):
        page.evaluate("location.hash = 'daily=2026-11-03&suits=2'")
    assert early_table(page) == table_of(origin.start())


def test_the_game_starts_without_the_openings(open_page, host, complaints):
    host.faults["openings-*"] = "garbled"
    assert table_on(open_page(url=host.url, init_script=on_date(CHRISTMAS))) == table_of(Daily.of(CHRISTMAS).start())
