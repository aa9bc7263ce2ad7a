"""Hints, the way out and the review, through real input."""

import pytest
from playwright.sync_api import expect

from suitruns._engine.notation import parse_moves
from tests.coach.games import INTO_THE_TRAP
from tests.harness.page import PHONE, STILL, button, open_panel, paste_position, play_move, settle, stat
from tests.harness.positions import TRAP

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
    expect(way_out).to_contain_text("assisted")
    page.keyboard.press("ArrowDown")
    expect(way_out).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#tray-message")).to_contain_text("Back at move 2")
    expect(page.locator(".arrow.losing, .arrow.winning")).to_have_count(2)

    page.keyboard.press("h")
    expect(page.locator("[data-hint=proved]")).to_be_visible()
    expect(page.locator(".arrow.hint")).to_be_attached()
    page.keyboard.press("s")
    expect(page.locator(".card.useful").first).to_be_visible()
    open_panel(page, "Can I still win?")
    expect(page.locator("#lamp")).to_have_text("Winnable")


def test_the_review_keeps_its_buttons_still_and_leads_to_a_retry(trapped):
    page = trapped
    button(page, "End").click()
    button(page, "End game").click()
    button(page, "See where it went wrong").click()
    expect(page.locator("#tray-message")).to_have_text("Move 3: a mistake")
    expect(page.locator("#timeline")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator(".card.losing")).to_have_attribute("data-card", "AS")
    expect(page.locator(".legend")).to_contain_text("Winnable")

    buttons, slider = page.locator("#tray-buttons button"), page.get_by_label("Timeline of moves")
    for width, height in (320, 568), (844, 390), (1440, 900):
        page.set_viewport_size({"width": width, "height": height})
        boxes = buttons.evaluate_all(BUTTON_BOXES)
        for at in "052":
            slider.fill(at)
            assert (stat(page, "moves"), buttons.evaluate_all(BUTTON_BOXES)) == (at, boxes)
        expect(buttons.last).to_be_in_viewport(ratio=1)

    button(page, "Show me").click()
    button(page, "Back to the review").click()
    button(page, "Step forward").click()
    button(page, "Move 3: a mistake").click()
    settle(page)
    button(page, "Retry").click()
    assert stat(page, "moves") == "2"
    expect(page.locator("#subtitle")).to_contain_text("assisted")
    button(page, "Back to the review").click()
    expect(page.locator("#review-outcome")).to_contain_text("move 3 lost the game")
