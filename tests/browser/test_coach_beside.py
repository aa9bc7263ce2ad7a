"""Playing with the coach, through real input."""

from playwright.sync_api import expect

from tests.harness.page import FREEZE, PHONE, STILL, button, layout_faults, open_panel, play_move, table_on
from tests.play.test_coach_beside import costly


def face_up(page):
    return sorted(card for cards in table_on(page).values() for card in cards if card != "?")


def test_a_stop_hides_the_card_survives_a_double_tap_and_a_reload_and_lets_the_player_go_on(open_page):
    fragment, before, line = costly()
    page = open_page(fragment, **PHONE, **STILL)
    for move in before + line[:-1]:
        play_move(page, move, dragging=True)
    open_panel(page, "Play with the coach")
    button(page, "Switch it on").tap()
    table, cards = table_on(page), face_up(page)

    play_move(page, line[-1], touch=True)
    expect(page.locator("#tray-message")).to_contain_text("Wait: ")
    assert (face_up(page), page.locator(".card.blank").count(), layout_faults(page)) == (cards, 1, [])
    page.reload()
    expect(page.locator("body[data-state=playing] [data-control=stretch-again]")).to_be_visible()
    assert table_on(page) == table

    play_move(page, line[-1], dragging=True)
    box = button(page, "Play on").bounding_box()
    page.evaluate(FREEZE)
    for _tap in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert len(face_up(page)) == len(cards) + 1


def test_a_first_visit_leads_to_a_coached_game_and_keys_answer_a_stop(open_page):
    page = open_page(**STILL)
    button(page, "Play with the coach").click()
    button(page, "In a practice game").click()
    expect(page.locator("#subtitle")).to_contain_text("with the coach")
    page.evaluate("location.hash = 'game=spider-2&deal=1'")
    expect(page.locator("#subtitle")).to_contain_text("Game 1 ·")
    page.keyboard.press("n")
    expect(button(page, "Try again")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(button(page, "The idea")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "The idea")).to_be_hidden()
    expect(page.locator("#tray-message")).to_contain_text("4 cards can be turned here. ")
