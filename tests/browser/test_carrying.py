"""Carrying, counting and going back far, through real input."""

from playwright.sync_api import expect

from suitruns import format_position, parse_position, play
from tests.harness import gamepad
from tests.harness.page import PHONE, STILL, button, drag, paste_position, point, settle, stat, table_of, table_on, tap
from tests.harness.positions import ONE_GAP, PLAIN_ENDING

START = parse_position(ONE_GAP)
CARRIED = play(play(play(START, "1-3"), "1-2x3"), "3-2")
HOLD_FLIGHTS = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...all) {
    const flight = animate.apply(this, all);
    flight.pause();
    return flight;
  };
}"""
# How far from the left a card is as it sets off, as it reaches and leaves each stop, and as it lands.
ROUTE = """(card) => card.getAnimations()[0].effect.getKeyframes().map(({ translate }) => parseFloat(translate))"""


def following(page, position=START):
    paste_position(page, format_position(position), press="Follow this game")
    return page


def test_a_dragged_pile_is_seen_to_go_by_way_of_the_gap(open_page):
    page = following(open_page())
    page.evaluate(HOLD_FLIGHTS)
    drag(page, "1", 4, "2")
    assert table_on(page) == table_of(CARRIED)
    _start, *stops = page.locator("[data-card='6H']").evaluate(ROUTE)
    nine = page.locator("[data-card='9S']").evaluate(ROUTE)
    assert stops[0] == stops[3] > stops[-1] == nine[-1] == nine[3] > nine[1]


def test_a_refusal_goes_with_the_next_move_and_a_controller_carries(open_page):
    page = following(open_page(init_script=gamepad.CONTROLLER, **STILL))
    drag(page, "1", 4, "3")
    expect(page.locator("#toast.shown")).to_have_text("That needs one more empty column.")
    page.evaluate("for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer)")
    gamepad.plug_in(page)
    gamepad.press(page, "left", "left", "A", "up", "up", "up", "right", "A")
    assert table_on(page) == table_of(CARRIED)
    expect(page.locator("#toast.shown")).to_have_count(0)


def test_a_right_click_sends_and_holding_undo_or_redo_repeats(open_page):
    page = following(open_page(**STILL), parse_position(PLAIN_ENDING))
    for pile, size in (("4", 2), ("3", 5)):
        page.mouse.click(*point(page, pile, size), button="right")
        settle(page)
    assert stat(page, "moves") == "2"
    for name, moves in (("Undo", "0"), ("Redo", "2")):
        button(page, name).hover()
        page.mouse.down()
        expect(page.locator("[data-stat=moves]")).to_have_text(moves)
        page.mouse.up()
    button(page, "Undo").click()
    assert stat(page, "moves") == "1"


def test_a_finger_carries_with_two_taps_and_holds_undo(open_page):
    page = following(open_page(**(PHONE | STILL)))
    for pile, size in (("1", 4), ("2", 1), ("2", 1), ("3", 1)):
        tap(page, pile, size, touch=True)
    assert stat(page, "moves") == "4"
    box, devtools = button(page, "Undo").bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("[data-stat=moves]")).to_have_text("0")
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert table_on(page) == table_of(START)


def test_a_tap_on_the_runs_place_counts_the_cards_and_a_french_keyboard_chooses_the_suits(open_page):
    page = open_page("#game=spider-1&deal=1", **(PHONE | STILL))
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "'", "code": "Digit4"})
    expect(page.locator("#title")).to_have_text("Spider, 4 suits")
    tap(page, "f1", touch=True)
    assert sum(map(int, page.locator("#count tr:last-child td").all_inner_texts())) == 94
    page.keyboard.press("Escape")
    expect(page.locator("#count")).to_have_count(0)
