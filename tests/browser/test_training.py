"""A puzzle on the real table."""

from playwright.sync_api import expect

from suitruns._engine.gains import tables_along
from suitruns._puzzles.catalogue import entries, shipped_puzzle
from tests.harness.page import PHONE, STILL, open_panel, play_move, settle, table_of, table_on


def test_a_linked_puzzle_is_solved_by_touch_through_a_reload_and_leads_to_the_days_work(open_page):
    puzzle = next(each for each in map(shipped_puzzle, entries()) if each.goal[:2] == ("turns", 2))
    tables = tables_along(puzzle.position, puzzle.solution)
    page = open_page(f"puzzle={puzzle.id}", **PHONE, **STILL)
    assert table_on(page) == table_of(tables[0])
    play_move(page, puzzle.solution[0], touch=True)
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
    assert table_on(page) == table_of(tables[1])
    for move in puzzle.solution[1:]:
        play_move(page, move, touch=True)
    expect(page.locator("body")).to_have_attribute("data-state", "won")
    expect(page.locator(".card.blank:not([data-card])")).to_have_count(2)

    open_panel(page, "Train")
    page.locator("[data-control=rules]").tap()
    expect(page.locator("#tray")).to_contain_text("Drag the 8♥ to the 9♣")
    expect(page.locator("[data-card]")).to_have_count(13)
    page.go_back()
    expect(page.locator("#title")).to_contain_text("Daily")
    settle(page)
    assert page.get_attribute("body", "data-state") == "playing"
