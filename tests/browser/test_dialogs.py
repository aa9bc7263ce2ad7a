"""Dialogs as people meet them: Back, double-taps, what was typed, and small screens."""

import time
from functools import partial

from playwright.sync_api import expect

from tests.harness.page import FREEZE, PHONE, SIDEWAYS, STILL, button, open_panel, settle, stat

DEAL = "game=spider-1&deal=1"


def test_back_closes_a_dialog_and_otherwise_leaves_in_one_press(open_page, site_url):
    page = open_page(**STILL)
    page.goto(site_url + "licences.txt")
    page.goto(f"{site_url}#{DEAL}")
    for _ in range(2):
        open_panel(page, "Settings")
        page.evaluate("history.back()")
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert (page.url, stat(page, "moves")) == (site_url, "0")
    open_panel(page, "About")
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.evaluate("history.back()")
    page.wait_for_url("**/licences.txt")


def test_a_double_tap_on_a_dialogs_cross_only_closes_it(open_page):
    page = open_page(DEAL, **PHONE, **STILL)
    page.evaluate(FREEZE)
    reached = set()
    for panel in ("How to play", "More games", "About", "Statistics", "Game by number"):
        open_panel(page, panel)
        box = button(page, "Close").bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.touchscreen.tap(*spot)
        expect(page.get_by_role("dialog")).to_be_hidden()
        reached.add(page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('#table') !== null", spot))
        page.touchscreen.tap(*spot)
        assert (stat(page, "moves"), page.locator(".held").count()) == ("0", 0)
        assert page.get_attribute("body", "data-state") == "playing"
    assert True in reached


def double_tap(page, target, between):
    """The taps are 0.1 s apart by their own times. The page hears of the second after `between`, its clock far on."""
    box, touch = target.bounding_box(), page.context.new_cdp_session(page)
    spot, start = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}, time.time()
    for moment in (start, start + 0.1):
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})
        between()
        page.evaluate(
            "() => { const real = performance.now.bind(performance); performance.now = () => real() + 5000; }"
        )
    # Input is handled in order, so this is answered after both taps.
    page.keyboard.press("Shift")
    settle(page)


def test_a_double_tap_presses_a_control_once_however_busy_the_page_and_undo_twice(open_page):
    page = open_page(DEAL, **PHONE, **STILL)
    open_panel(page, "Settings")
    page.locator("[data-control=thumb_bar]").click()
    button(page, "Close").click()
    for target, moves in ((button(page, "Deal"), "1"), (page.locator("[data-slot=stock]"), "2")):
        expect(target).to_be_visible()
        double_tap(page, target, partial(expect(page.locator("[data-stat=moves]")).to_have_text, moves))
        assert stat(page, "moves") == moves
    double_tap(page, button(page, "Undo"), partial(settle, page))
    expect(page.locator("[data-stat=moves]")).to_have_text("0")
    double_tap(page, button(page, "Menu"), expect(page.get_by_role("dialog")).to_be_visible)
    expect(page.get_by_role("dialog")).to_have_attribute("data-dialog", "menu")


def test_selecting_text_and_letting_go_outside_leaves_a_dialog_open_and_a_click_there_does_not(open_page):
    page = open_page(DEAL, **STILL)
    open_panel(page, "About")
    page.locator("dialog .text").first.hover()
    page.mouse.down()
    page.mouse.move(5, 400, steps=2)
    page.mouse.up()
    settle(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(5, 400)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_what_was_typed_outlasts_its_dialog(open_page):
    page = open_page(DEAL, **STILL)
    open_panel(page, "Game by number")
    page.keyboard.type("4711")
    page.keyboard.press("Escape")
    open_panel(page, "Game by number")
    expect(page.get_by_label("Game number")).to_have_value("4711")


def test_on_a_sideways_phone_how_to_play_is_in_sight_and_its_tabs_stay_put(open_page):
    page = open_page(DEAL, **SIDEWAYS, **STILL)
    open_panel(page, "This game")
    help_button = button(page.get_by_role("dialog"), "How to play")
    expect(help_button).to_be_in_viewport(ratio=1)
    help_button.click()
    for size in ({"width": 844, "height": 390}, {"width": 390, "height": 844}):
        page.set_viewport_size(size)
        places = []
        for tab in ("Controls", "Tips", "Points", "Rules"):
            button(page, tab).click()
            settle(page)
            places.append(button(page, "Tips").bounding_box())
        assert places == places[:1] * 4


def test_another_tab_is_read_from_its_top(open_page):
    page = open_page(DEAL, **SIDEWAYS, **STILL)
    open_panel(page, "How to play")
    button(page, "Controls").click()
    page.get_by_text("Open the menu.").scroll_into_view_if_needed()
    button(page, "Rules").click()
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_be_in_viewport(ratio=1)
    assert page.locator("dialog .body").evaluate("(body) => body.scrollTop") == 0


def test_a_dialog_keeps_clear_of_a_phones_notch(open_page):
    page = open_page(DEAL, **PHONE, **STILL)
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 59, "bottom": 34}}
    )
    open_panel(page, "Settings")
    box = page.get_by_role("dialog").bounding_box()
    assert 59 <= box["y"] < box["y"] + box["height"] <= 844 - 34
