"""Hints, the way out and the review, through real input."""

import pytest
from playwright.sync_api import expect

from suitruns._engine.notation import parse_moves
from suitruns._engine.position_text import parse_position
from suitruns._fair import advise, visible
from suitruns._jobs import finish
from tests.coach.games import INTO_THE_TRAP
from tests.harness.gamepad import CONTROLLER, plug_in, press
from tests.harness.page import PHONE, STILL, button, open_panel, paste_position, play_move
from tests.harness.positions import PLAIN_ENDING, TRAP

BUTTON_BOXES = "buttons => buttons.map(button => JSON.stringify(button.getBoundingClientRect()))"


@pytest.fixture
def trapped(open_page):
    page = open_page(**STILL, **PHONE)
    paste_position(page, TRAP)
    for move in parse_moves(INTO_THE_TRAP):
        play_move(page, move, dragging=True)
    return page


def test_a_hint_the_way_out_and_the_light_by_keyboard(trapped):
    page = trapped
    page.keyboard.press("h")
    expect(page.locator("[data-hint=lost]")).to_contain_text("too few cards")
    way_out = page.locator("[data-control=way-out]")
    page.keyboard.press("ArrowDown")
    expect(way_out).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("assisted")
    button(page, "Go back").press("Enter")
    expect(page.locator("#tray-message")).to_contain_text("Back at move 2")
    expect(page.locator(".arrow.losing, .arrow.winning")).to_have_count(2)

    page.keyboard.press("h")
    expect(page.locator("[data-hint=proved]")).to_be_visible()
    expect(page.locator(".arrow.hint")).to_be_attached()
    open_panel(page, "Settings")
    page.locator("[data-control=lamp]").click()
    expect(page.locator("#lamp")).to_have_text("Winnable")


def test_a_nudge_by_touch_key_and_controller_keeps_the_game_clean_and_a_hint_ends_that(open_page):
    page = open_page("#game=spider-2&deal=1", init_script=CONTROLLER, **STILL, **PHONE)
    plug_in(page)
    for ask in button(page, "Nudge").tap, lambda: page.keyboard.press("s"), lambda: press(page, "LT"):
        ask()
        expect(page.locator("#tray-message")).to_contain_text("4 cards can be turned up here.")
        page.keyboard.press("p")
        button(page, "Resume").tap()
        expect(page.locator("#tray-message")).not_to_contain_text("turned")
    expect(page.locator("#clean")).to_be_visible()
    expect(page.locator(".arrow")).to_have_count(0)
    expect(button(page, "Hint")).to_contain_text("−40")
    button(page, "Hint").tap()
    expect(page.locator("#clean")).to_be_hidden()
    expect(button(page, "Hint")).not_to_contain_text("40")


def test_a_plan_is_shown_whole_and_moves_on_as_it_is_followed(open_page):
    page = open_page(**STILL, **PHONE)
    paste_position(page, PLAIN_ENDING)
    button(page, "Hint").tap()
    steps = page.get_by_role("list", name="The plan").get_by_role("listitem")
    expect(steps).to_have_count(3)
    expect(steps.first).to_have_attribute("aria-current", "step")
    play_move(page, finish(advise(visible(parse_position(PLAIN_ENDING)))).moves[0], dragging=True)
    expect(steps.nth(1)).to_have_attribute("aria-current", "step")
    expect(page.locator(".arrow.hint")).to_be_attached()
    for width, height in (320, 568), (844, 390):
        page.set_viewport_size({"width": width, "height": height})
        for shown in *steps.all(), button(page, "Finish for me"), button(page, "Nudge"):
            expect(shown).to_be_in_viewport(ratio=1)
