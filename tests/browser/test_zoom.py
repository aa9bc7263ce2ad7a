"""A table that has been pinched larger."""

from playwright.sync_api import expect

from tests.harness.page import PHONE, STILL, paste_position
from tests.harness.positions import position_text, run
from tests.harness.zoom import Fingers

IN_VIEW = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect(), view = visualViewport;
  return right > left && left > view.offsetLeft - 1 && right < view.offsetLeft + view.width + 1
    && top > view.offsetTop - 1 && bottom < view.offsetTop + view.height + 1;
}"""
FAR_APART = position_text("spider-1", run("S", "K", "6"), *[""] * 7, "5S 4S 3S", "2S AS", foundations="KS " * 7)


def card(pile, index):
    return f"[data-pile='{pile}'][data-index='{index}']"


def test_a_game_is_played_and_reviewed_zoomed_in_with_every_word_in_view(open_page):
    page = open_page(**PHONE, **STILL)
    paste_position(page, FAR_APART)
    fingers = Fingers(page)

    def is_in_view(selector):
        fingers.view()
        return page.locator(selector).evaluate(IN_VIEW)

    fingers.pinch(195, 500)
    for right, down in ((0, 100), (0, -100), (50, 0), (-50, 0)):
        before = fingers.view()
        fingers.swipe(right, down)
        after = fingers.view()
        assert (after["x"] - before["x"]) * right + (after["y"] - before["y"]) * down > 1000

    fingers.tap(card(10, 0))
    fingers.tap(card(1, 7))
    expect(page.locator("#toast")).to_be_visible()
    assert is_in_view("#toast")
    page.keyboard.press("Escape")
    for selector in (card(9, 0), card(1, 7), card(10, 0), card(1, 10)):
        fingers.tap(selector)
    expect(page.locator("body")).to_have_attribute("data-state", "won")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert is_in_view("#dialog")
    page.locator("dialog [data-control=review]").press("Enter")
    expect(page.locator("body.panelled #tray-message")).to_be_visible()
    assert is_in_view("#tray")
    assert fingers.view()["scale"] >= 2
