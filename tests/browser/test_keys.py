"""The keyboard and the controller, beyond playing a game through."""

import pytest
from playwright.sync_api import expect

from tests.harness.gamepad import CONTROLLER, plug_in, press
from tests.harness.page import STILL, button, open_panel, settle, stat, table_on

# In one look, since background work may redraw a dialog at any moment.
FOCUS_AND_BUTTON = """(name) => {
  const named = [...document.querySelectorAll("dialog button")].find((button) => button.textContent.startsWith(name));
  return [document.activeElement, named].map((element) => element.getBoundingClientRect().toJSON());
}"""
# A Python that is busy until `catchUp` is called.
FALL_BEHIND = """() => {
  const { postMessage } = Worker.prototype;
  const waiting = [];
  Worker.prototype.postMessage = function (message) { waiting.push([this, message]); };
  window.catchUp = () => {
    Worker.prototype.postMessage = postMessage;
    for (const [worker, message] of waiting) worker.postMessage(message);
  };
}"""


def test_the_shortcuts(open_page):
    page = open_page(**STILL)
    for key, title in (
        ("1", "Spider, 1 suit"),
        ("4", "Spider, 4 suits"),
        ("m", "Daily Spider"),
        ("2", "Spider, 2 suits"),
    ):
        page.keyboard.press(key)
        expect(page.locator("#title")).to_have_text(title)
    shortcuts = ("n", "N", "z", "y", "Control+z", "Control+y", "z", "Meta+z", "Shift+Control+z")
    for key, moves in zip(shortcuts, (1, 2, 1, 2, 1, 2, 1, 0, 1), strict=True):
        page.keyboard.press(key)
        assert stat(page, "moves") == str(moves)
    page.keyboard.press("p")
    expect(page.locator("body")).to_have_attribute("data-state", "paused")
    expect(page.locator("[data-card]")).to_have_count(0)
    page.keyboard.press("p")
    for key in ("ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(button(page, "Undo")).to_be_focused()
    page.keyboard.press("Space")
    assert stat(page, "moves") == "0"
    for key in ("ArrowLeft", "Space", "Escape"):
        page.keyboard.press(key)
        settle(page)
    expect(button(page, "Menu")).to_be_focused()


def test_the_browsers_shortcuts_and_a_text_fields_keys_are_left_alone(open_page):
    page = open_page("game=spider-1&deal=1", **STILL)
    page.evaluate(
        "() => { window.taken = []; addEventListener('keydown', (e) => e.defaultPrevented && taken.push(e.key)); }"
    )
    for key in ("Control+n", "Control+h", "Control+1", "Meta+2", "Alt+ArrowLeft", "Control+p"):
        page.keyboard.press(key)
    open_panel(page, "Game by number")
    page.keyboard.type("124 nzh")
    expect(page.get_by_label("Game number")).to_have_value("124 nzh")
    assert page.evaluate("taken") == []
    assert (stat(page, "moves"), page.text_content("#subtitle")[:7].strip()) == ("0", "Game 1")

    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("is not a game number")
    expect(page.get_by_label("Game number")).to_have_value("124 nzh")
    page.get_by_label("Game number").fill("124")
    page.keyboard.press("Enter")
    expect(page.locator("#subtitle")).to_contain_text("Game 124")


def steer_to(page, name):
    """Reach a dialog's button with the D-pad alone, and press it."""
    for _ in range(12):
        settle(page)
        here, there = page.evaluate(FOCUS_AND_BUTTON, name)
        if here == there:
            return press(page, "A")
        if abs(here["y"] - there["y"]) > 5:
            press(page, "down" if here["y"] < there["y"] else "up")
        else:
            press(page, "right" if here["x"] < there["x"] else "left")
    raise AssertionError(f"{name} cannot be reached")


def test_the_ring_shows_where_the_focus_is_and_nowhere_else(open_page):
    page = open_page("game=spider-1&deal=1", **STILL)
    ring = page.locator(".ring.cursor")
    expect(ring).to_be_hidden()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    expect(ring).to_be_visible()

    for key in ("ArrowUp", "ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    expect(button(page, "Menu")).to_be_focused()
    expect(ring).to_be_hidden()
    page.keyboard.press("Space")
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog").get_by_role("button", name="New game")).to_be_focused()
    page.keyboard.press("Space")
    expect(ring).to_be_visible()
    deal = page.text_content("#subtitle").split(" · ")[0]
    page.keyboard.press("Space")
    expect(page.locator(".held")).to_have_count(1)
    assert page.text_content("#subtitle").startswith(deal)

    for key in ("Escape", "n", "z", "ArrowUp", "ArrowUp", "ArrowRight", "Space", "Space"):
        page.keyboard.press(key)
    assert stat(page, "moves") == "1"
    expect(button(page, "Redo")).to_be_focused()
    expect(ring).to_be_hidden()


def test_enter_twice_on_menu_only_opens_and_shuts_it(open_page):
    page = open_page("game=spider-1&deal=1", **STILL)
    before = table_on(page)
    button(page, "Menu").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert table_on(page) == before
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_cursors_ring_keeps_off_the_card_above(open_page):
    page = open_page("game=spider-1&deal=1", **STILL)
    page.keyboard.press("ArrowRight")
    settle(page)
    top = "(ring) => ring.getBoundingClientRect().y - parseFloat(getComputedStyle(ring).strokeWidth) / 2"
    card = page.locator("[data-pile='2'][data-card]").bounding_box()
    assert page.locator(".ring.cursor").evaluate(top) == pytest.approx(card["y"], abs=0.6)


def test_the_answer_to_earlier_keys_does_not_take_the_focus_back_from_tab(open_page):
    page = open_page("game=spider-1&deal=1", **STILL)
    page.evaluate(FALL_BEHIND)
    for key in ("ArrowRight", "ArrowRight", "Shift+Tab"):
        page.keyboard.press(key)
    page.evaluate("catchUp()")
    settle(page)
    expect(button(page, "End")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#table")).to_be_focused()


def test_a_controller_works_the_buttons_and_dialogs_and_may_come_and_go(open_page):
    page = open_page("game=spider-1&deal=1", init_script=CONTROLLER, **STILL)
    plug_in(page)
    press(page, "RB", "RB", "X", "LB", "X", "Start")
    expect(page.locator("body")).to_have_attribute("data-state", "paused")
    assert stat(page, "moves") == "1"
    press(page, "Start", "Y")
    expect(page.locator(".ring.hint")).to_be_attached()

    plug_in(page, plugged=False)
    frames = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); return pad.polls; }"
    assert page.evaluate(frames) == page.evaluate(frames)
    plug_in(page)

    press(page, "Select")
    steer_to(page, "More games")
    steer_to(page, "Game by number")
    steer_to(page, "3")
    expect(page.get_by_label("Game number")).to_have_value("3")
    press(page, "B")
    press(page, "Select")
    steer_to(page, "Today")
    expect(page.get_by_role("dialog")).to_contain_text("Today")
    press(page, "B")
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, "up", "up", "left", "left", "A")
    press(page, "right", "A")
    expect(page.locator("body")).to_have_attribute("data-state", "ended")
    press(page, "A")
    expect(page.get_by_label("Timeline of moves")).to_be_visible()
    press(page, "left")
    expect(page.get_by_label("Timeline of moves")).to_have_value("0")
    press(page, "B")
    expect(page.get_by_label("Timeline of moves")).to_be_hidden()


def test_the_stick_has_a_dead_zone_and_repeats_when_held(open_page):
    page = open_page(init_script=CONTROLLER, **STILL)
    plug_in(page)
    page.evaluate("pad.axes = [0.3, 0.2]")
    press(page, "X", "X")
    expect(page.locator("#announcer")).not_to_contain_text("Column")
    page.evaluate("pad.axes = [0.9, 0.2]")
    page.wait_for_function("() => /Column [4-9]/.test(document.getElementById('announcer').textContent)")
    settle(page)
    expect(page.locator(".ring.cursor")).to_be_visible()
