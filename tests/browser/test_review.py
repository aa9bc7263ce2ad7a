"""The review, through real input."""

from itertools import pairwise

from playwright.sync_api import expect

from suitruns._engine.notation import parse_moves
from tests.coach.games import INTO_THE_TRAP
from tests.harness.page import PHONE, STILL, button, paste_position, play_move, stat
from tests.harness.positions import TRAP

BOXES = "buttons => buttons.map(button => button.getBoundingClientRect().toJSON())"


def test_the_story_from_its_first_page_to_playing_on_and_back(open_page):
    page, moves = open_page(**STILL, **PHONE), parse_moves(INTO_THE_TRAP)
    paste_position(page, TRAP)
    for move in moves:
        play_move(page, move, dragging=True)
    button(page, "End").click()
    button(page, "End game").click()
    page.locator("#dialog [data-control=review]").click()
    expect(page.locator("#tray-message")).to_have_text("The story of this game")
    expect(page.locator("#timeline")).not_to_have_attribute("aria-busy", "true")

    # Both moments are in one position, and each has a thumb's room.
    stops = page.locator(".stops button").evaluate_all(BOXES)
    assert len(stops) == 2
    assert all(min(box["width"], box["height"]) >= 44 for box in stops)
    assert all(left["right"] <= right["left"] for left, right in pairwise(stops))
    button(page, "Move 3: a blunder").tap()
    expect(page.locator(".card.losing")).to_have_attribute("data-card", "AS")
    expect(page.locator(".arrow.winning")).to_have_count(0)

    play_move(page, moves[2], dragging=True)
    expect(page.locator("#notes")).to_contain_text("That is what you played.")
    button(page, "Give me the idea").click()
    button(page, "Show the plan").click()
    expect(page.locator(".arrow.losing, .arrow.winning")).to_have_count(2)

    buttons, slider = page.locator("#tray-buttons button"), page.get_by_label("Timeline of moves")
    for width, height in (320, 568), (375, 553), (844, 390), (1440, 900):
        page.set_viewport_size({"width": width, "height": height})
        boxes = buttons.evaluate_all(BOXES)
        for at in "142":
            slider.fill(at)
            assert (stat(page, "moves"), buttons.evaluate_all(BOXES)) == (at, boxes)
        for shown in buttons.last, page.locator("#notes"), *page.locator(".arrow").all():
            expect(shown).to_be_in_viewport(ratio=0.99)

    button(page, "Show me").click()
    expect(page.locator("#tray-message")).to_have_text("The better plan")
    page.go_back()
    button(page, "Next").click()
    button(page, "Play on from here").click()
    expect(page.locator("#subtitle")).to_contain_text("assisted")
    play_move(page, moves[0], dragging=True)
    button(page, "Back to the review").click()
    expect(slider).to_be_visible()
    assert stat(page, "moves") == "2"
    page.go_back()
    expect(slider).to_be_hidden()
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
