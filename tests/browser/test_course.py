"""The course on a phone."""

from playwright.sync_api import expect

from suitruns._engine.position import DEAL, Move
from suitruns._puzzles.course.lessons import LESSONS, RULES
from tests.harness.page import PHONE, STILL, button, layout_faults, play_move, table_on, tap


def test_a_newcomer_learns_the_rules_by_touch_with_a_slip_and_ends_in_their_game(open_page):
    page = open_page(**PHONE, **STILL)
    game = table_on(page)
    button(page, "Learn to play").tap()
    expect(page.locator("#tray")).to_contain_text("Move 1 of 5")
    start = table_on(page)
    play_move(page, Move(1, 0, 3), touch=True)
    expect(page.locator("#toast")).to_contain_text("follow the arrow")
    assert table_on(page) == start
    for move, words in LESSONS[RULES].script:
        expect(page.locator("#tray")).to_contain_text(words)
        assert layout_faults(page) == []
        tap(page, "stock", touch=True) if move == DEAL else play_move(page, move, touch=True)
    expect(page.locator("#tray")).to_contain_text("lifts off")
    button(page, "Back to your game").tap()
    assert table_on(page) == game
    expect(page.locator("dialog[open]")).to_have_count(0)
