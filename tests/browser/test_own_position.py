"""Bringing a position: pasted, tapped in, typed, or entered with a controller; and following its game."""

import re

from playwright.sync_api import expect

from suitruns import deal, format_position, play
from suitruns._engine.cards import card_text
from tests.harness import gamepad
from tests.harness.entering import face_up_cards
from tests.harness.page import PHONE, STILL, button, open_panel, paste_position, settle, table_of, table_on, tap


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


def test_cards_are_entered_by_touch_keys_and_controller(open_page):
    page = open_page(init_script=gamepad.CONTROLLER, **(PHONE | STILL | {"viewport": {"width": 320, "height": 568}}))
    open_panel(page, "Your own position")
    button(page, "Game: Spider, 1 suit").tap()
    # A finger's second tap on the same spot would be taken for half of a double-tap.
    button(page, "Spiderette").press("Enter")
    expect(page.locator("[data-control=pile-0]")).to_be_focused()
    expect(button(page, "Undo the last change")).to_be_in_viewport(ratio=1)
    place = button(page, "K, king of spades").bounding_box()
    button(page, "K, king of spades").tap()
    settle(page)
    page.keyboard.type("10hqdkc4s")
    page.keyboard.press("Backspace")
    page.keyboard.type("hkkd")
    settle(page)
    assert button(page, "K, king of spades").bounding_box() == place

    gamepad.plug_in(page)
    button(page, "A, ace of hearts").focus()
    gamepad.press(page, "right", "up", "A")
    button(page, "Text").press("Enter")
    field = page.get_by_label("Position text")
    expect(field).to_have_value(re.compile(r"1: KS\n2: <\?\?> TH\n3: <\?\?> <\?\?> QD\n.* KH\n.* 2S\n$", re.DOTALL))


def test_a_wrong_total_leaves_in_sight_the_keys_that_mend_it(open_page):
    page = open_page(**PHONE, **STILL)
    open_panel(page, "Your own position")
    page.keyboard.type("as2s3s4s5s6s7s8s9sjs")
    for control in ("pile-0", "count-4", "follow-position"):
        page.locator(f"dialog [data-control={control}]").press("Enter")
        settle(page)
    expect(page.locator("#dialog-content > .error")).to_contain_text("104 cards, not 103")
    expect(button(page, "Undo the last change")).to_be_in_viewport(ratio=0.3)


def test_a_game_is_copied_corrected_and_followed_through_a_deal_and_a_reload(open_page):
    page, real = open_page("#game=spider-2&deal=1", **(PHONE | STILL)), deal("spider-2", 7)
    message, [first, *others] = page.locator("#tray-message"), face_up_cards(real).split()
    open_panel(page, "Your own position")
    page.keyboard.type("".join(["ah", *others]))
    page.locator("[data-control=pile-0] [data-text='A♥']").tap()
    settle(page)
    page.keyboard.type(first)
    settle(page)
    button(page, "Follow this game").tap()
    assert table_on(page) == table_of(real)

    page.keyboard.press("n")
    real = play(real, "D")
    row = [card_text(cards[-1]) for cards in real.columns]
    expect(message).to_have_text("Column 1: which card turned up?")
    for key in ("card-AH", f"card-{row[1]}"):
        page.locator(f"#tray [data-control={key}]").tap()
        settle(page)
    page.reload()
    expect(message).to_have_text("Column 3: which card turned up?")
    tap(page, "1", touch=True)
    page.keyboard.type("".join([row[0], *row[2:]]))
    assert table_on(page) == table_of(real)
    button(page, "Advise me").tap()
    button(page, "I have played that").press("Enter")
    expect(page.locator("[data-stat=moves]")).to_have_text("2")
