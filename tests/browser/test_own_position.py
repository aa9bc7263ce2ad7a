"""Bringing a position: pasted, tapped in, typed, or entered with a controller."""

from playwright.sync_api import expect

from suitruns import deal, format_position
from tests.harness import gamepad
from tests.harness.page import PHONE, STILL, button, open_panel, paste_position, settle, table_of, table_on


def test_a_position_is_pasted_as_people_write_it_and_nothing_loses_it(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"], **STILL)
    position, field = deal("how-they-run", 1), page.get_by_label("Position text")
    messy = "\ufeffMy game\n\n" + format_position(position).replace("T", "10").replace(" ", ",\t").lower()
    paste_position(page, messy.replace("qs", "9♥"))
    expect(page.get_by_role("dialog")).to_contain_text("Columns 6, 7, lines 10, 11: 9H appears 2 times; QS is missing.")
    page.keyboard.press("Escape")
    settle(page)
    open_panel(page, "Your own position")
    expect(field).to_have_value(messy.replace("qs", "9♥"))

    field.fill(messy)
    expect(page.locator("[data-control=pile-6] i").last).to_have_attribute("data-text", "Q♠")
    button(page, "Can it be won?").click()
    expect(page.get_by_role("dialog")).to_contain_text("This position can be won")
    button(page, "Play it").click()
    assert table_on(page) == table_of(position)
    open_panel(page, "Your own position")
    expect(field).to_have_value(messy)
    button(page, "Copy this position").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == format_position(position)


def test_cards_are_entered_by_touch_keys_and_controller_and_the_advice_is_followed(open_page):
    page = open_page(init_script=gamepad.CONTROLLER, **(PHONE | STILL | {"viewport": {"width": 320, "height": 568}}))
    dialog, field = page.get_by_role("dialog"), page.get_by_label("Position text")
    open_panel(page, "Your own position")
    button(page, "Game: Spider, 1 suit").tap()
    # A finger's second tap on the same spot would be taken for half of a double-tap.
    button(page, "Spiderette").press("Enter")
    expect(page.locator("[data-control=pile-0]")).to_be_focused()
    expect(button(page, "Undo the last change")).to_be_in_viewport(ratio=1)
    place = button(page, "K").bounding_box()
    for key in ("K", "Spades"):
        button(page, key).tap()
        settle(page)
    page.keyboard.type("10hqdkc4s")
    page.keyboard.press("Backspace")
    page.keyboard.type("khkd")
    settle(page)
    assert button(page, "K").bounding_box() == place

    gamepad.plug_in(page)
    gamepad.press(page, "up", "up", "A")
    gamepad.press(page, "down", "down", "A")
    button(page, "Advise me").tap()
    expect(dialog).to_contain_text("Q♦ from column 3")
    expect(dialog).to_contain_text("% of games from here")
    button(page, "I have played that").press("Enter")
    expect(dialog).to_contain_text("Column 3: which card turned up?")
    page.keyboard.type("js")
    expect(button(page, "I have played that")).to_be_visible()
    assert "2: <??> TH\n3: <??> JS\n" in field.input_value()
    assert field.input_value().endswith("7: <??> <??> <??> <??> <??> <??> AS\n")
