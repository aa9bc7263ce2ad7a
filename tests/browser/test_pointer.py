"""Mouse and touch, and the faults that players of other programs report."""

from playwright.sync_api import expect

from suitruns import deal, play
from tests.harness.page import (
    FREEZE,
    PHONE,
    SIDEWAYS,
    STILL,
    button,
    drag,
    open_panel,
    paste_position,
    point,
    settle,
    stat,
    table_of,
    table_on,
    tap,
)
from tests.harness.positions import LONG_COLUMN, PLAIN_ENDING, TRAP, WITH_FOUNDATIONS, position_text, run

SPIDER = "game=spider-4&deal=1"
LONG_RUNS = " ".join([run("S", "Q", "A"), run("S", "Q", "A"), run("S", "Q", "3"), "KS KS KS AS"])
LANDED = "() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)).then(() => {})"
READ_BOXES = """() => [...document.querySelectorAll("[data-pile]")].map((card) => {
  const { x, y, width } = card.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + 3) === card;
  return [card.dataset.pile, card.dataset.index, Math.round(x), Math.round(y), onTop];
})"""
BOXES = f"() => ({LANDED})().then({READ_BOXES})"


# What Chromium dispatches for a screen reader: see Blink's simulated_event_util.cc.
SIMULATED_CLICK = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const mouse = { pointerId: 1, pointerType: "mouse", isPrimary: true, bubbles: true };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const at = { clientX: Math.round(x + width / 2), clientY: Math.round(y + height / 2) };
    element.dispatchEvent(new PointerEvent(type, { ...mouse, ...at, detail: Number(type === "click") }));
  }
}"""


def slide(page, *points):
    """Puts a finger down on the first point, and lifts it from the last."""
    touch = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)


def test_taps_drags_and_refusals(open_page):
    page = open_page(SPIDER, **STILL)
    start = deal("spider-4", 1)
    tap(page, "6")
    lane = page.locator("[data-slot='1']").bounding_box()
    page.mouse.click(lane["x"] + 2, lane["y"] + lane["height"] - 5)
    assert table_on(page) == table_of(play(start, "6-1"))
    button(page, "Undo").click()
    assert table_on(page) == table_of(start)
    before = page.evaluate(BOXES)
    drag(page, "1", 1, "3")
    expect(page.locator("#toast")).to_have_text("A card goes on one a rank higher")
    assert page.evaluate(BOXES) == before
    button(page, "Redo").click()
    assert stat(page, "moves") == "1"
    paste_position(page, TRAP)
    tap(page, "stock")
    expect(page.locator("#toast")).to_have_text("Fill every column before you deal")


def test_a_finger_drags_and_double_taps(open_page):
    page = open_page(SPIDER, **PHONE, **STILL)
    x, y = point(page, "6")
    slide(page, (x, y), (x - 30, y), point(page, "1"))
    expect(page.locator("[data-stat=moves]")).to_have_text("1")

    page.evaluate(FREEZE)
    tap(page, "10", touch=True)
    tap(page, "10", touch=True)
    assert table_on(page) == table_of(play(deal("spider-4", 1), "6-1 10-5"))
    expect(page.locator(".sent")).to_have_attribute("data-card", "3S")

    for _ in range(3):
        tap(page, "stock", touch=True)
    assert stat(page, "moves") == "3"
    assert page.evaluate("visualViewport.scale") == 1


def test_a_pinch_on_face_up_cards_zooms_and_moves_none_and_a_drag_still_works(open_page):
    page = open_page(SPIDER, **PHONE, **STILL)
    touch, (x, y), (other, _) = page.context.new_cdp_session(page), point(page, "6"), point(page, "5")
    # The first finger ends over column 10, and the second over column 1.
    for step in range(11):
        points = [{"x": x + 15 * step, "y": y, "id": 0}, {"x": other - 15 * step, "y": y, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => visualViewport.scale > 1.5")
    assert (stat(page, "moves"), page.locator(".held, .carrier, #toast.shown").count()) == ("0", 0)

    touch.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.4})
    spots = [point(page, pile) for pile in ("10", "5")]
    left, top = page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
    slide(page, *((x - left, y - top) for x, y in spots))
    assert table_on(page) == table_of(play(deal("spider-4", 1), "10-5"))


def test_one_tap_moves_a_card_and_a_drag_that_comes_back_does_not(open_page):
    page = open_page(SPIDER, **PHONE, **STILL)
    open_panel(page, "Settings")
    page.get_by_role("button", name="One-tap moves").tap()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    x, y = point(page, "6")
    slide(page, (x, y), (x - 60, y), (x, y))
    assert stat(page, "moves") == "0"
    tap(page, "6", touch=True)
    assert table_on(page) == table_of(play(deal("spider-4", 1), "6-1"))


def test_a_dragged_card_follows_the_pointer_until_escape_puts_it_back(open_page):
    page = open_page(SPIDER, **STILL)
    before = page.evaluate(BOXES)
    seven = page.locator("[data-pile='6'][data-card]")
    (x, y), home = point(page, "6"), seven.bounding_box()
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 200, y + 50)
    assert seven.bounding_box() == {**home, "x": home["x"] - 200, "y": home["y"] + 50}
    page.keyboard.press("Escape")
    page.mouse.move(*point(page, "1"))
    page.mouse.up()
    assert stat(page, "moves") == "0"
    assert page.evaluate(BOXES) == before

    # A deal under the drag takes the card back too.
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(*point(page, "1"))
    page.keyboard.press("n")
    settle(page)
    page.mouse.up()
    assert table_on(page) == table_of(play(deal("spider-4", 1), "D"))
    assert all(on_top for *_, on_top in page.evaluate(BOXES))


def test_a_drag_that_cannot_work_says_why(open_page):
    page = open_page(SPIDER, **STILL)
    drag(page, "10", 1, "5")
    before = page.evaluate(BOXES)
    for source, size, target, why in (
        ("6", 2, "1", "A face-down card cannot move"),
        ("5", 2, "1", "Only a run in one suit moves together"),
        ("3", 1, "f1", "Only a whole run lifts, and by itself"),
        # Down its own column, where there is no target.
        ("1", 6, "1", "A face-down card cannot move"),
        ("6", 1, "stock", "Cards cannot go on the stock"),
    ):
        drag(page, source, size, target)
        expect(page.locator("#toast")).to_have_text(why)
        assert page.evaluate(BOXES) == before


def test_a_swipe_along_a_long_column_scrolls_it_and_one_across_drags(open_page):
    page = open_page(**SIDEWAYS, **STILL)
    paste_position(page, LONG_COLUMN)
    x, y = point(page, "1", 32)
    slide(page, (x, y), (x + 30, y), point(page, "7"))
    assert len(table_on(page)["7"]) == 32
    x, _ = point(page, "7", 32)
    slide(page, *((x, y) for y in range(280, 100, -30)))
    page.wait_for_function("() => document.getElementById('table').scrollTop > 100")
    assert stat(page, "moves") == "1"
    expect(page.locator(".held")).to_have_count(0)


def test_from_the_foot_of_a_long_column_the_others_are_in_sight_and_a_drag_may_go_upwards(open_page):
    page = open_page(**SIDEWAYS, **STILL)
    paste_position(page, position_text("spider-1", "2S", LONG_RUNS, foundations="KS KS KS KS KS"))
    x, y = point(page, "2")
    assert page.evaluate("document.getElementById('table').scrollTop") > 100
    expect(page.locator("[data-pile='1']")).to_be_in_viewport(ratio=1)
    slide(page, (x, y), (x, y - 30), (x, y - 60), point(page, "1"))
    assert table_on(page)["1"] == ["2S", "AS"]


def test_a_finger_that_drags_a_face_down_card_or_the_stock_is_told_why_not(open_page):
    page = open_page(SPIDER, **PHONE, **STILL)
    for pile, size, why in (("6", 3, "A face-down card cannot move"), ("stock", 1, "Tap the stock to deal")):
        x, y = point(page, pile, size)
        slide(page, (x, y), (x, y + 30), (x - 100, y + 200))
        expect(page.locator("#toast")).to_have_text(why)
    assert stat(page, "moves") == "0"


def test_triple_clicks_and_held_undo_during_animations_strand_no_card(open_page):
    page = open_page()
    for text, pile in ((None, "7"), (PLAIN_ENDING, "2"), (TRAP, "2")):
        if text:
            paste_position(page, text)
        before = page.evaluate(BOXES)
        assert all(on_top for *_, on_top in before)
        page.mouse.click(*point(page, pile), click_count=3)
        page.keyboard.press("n")
        assert stat(page, "moves") != "0"
        for _ in range(12):
            page.keyboard.down("z")
        page.keyboard.up("z")
        page.keyboard.press("Escape")
        settle(page)
        assert page.evaluate(BOXES) == before


def test_a_foundation_is_broken_up_only_after_asking(open_page):
    page = open_page(**STILL)
    paste_position(page, WITH_FOUNDATIONS)
    page.mouse.dblclick(*point(page, "f1"))
    tap(page, "f2")
    tap(page, "5")
    button(page, "Leave it").click()
    assert stat(page, "score") == "600"
    drag(page, "f1", 1, "5")
    assert stat(page, "score") == "600"
    page.get_by_role("dialog").locator("[data-control=take-back]").click()
    assert (table_on(page)["5"], stat(page, "score")) == (["KS"], "400")


def test_a_double_tap_does_not_press_the_button_that_replaces_the_first(open_page):
    page = open_page(**PHONE, **STILL)
    paste_position(page, TRAP)
    # With the light on the game is assisted already, so the way out asks nothing.
    open_panel(page, "Settings")
    page.locator("[data-control=lamp]").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    drag(page, "2", 1, "1")
    page.evaluate(FREEZE)
    way_out = page.locator("[data-control=way-out]")
    box = way_out.bounding_box()
    spot = [PHONE["viewport"]["width"] / 2, box["y"] + box["height"] / 2]
    page.touchscreen.tap(*spot)
    expect(button(page, "Redo it all")).to_be_visible()
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", spot) == "Redo it all"
    page.touchscreen.tap(*spot)
    assert stat(page, "moves") == "0"


def test_assistive_technology_can_press_a_pile(open_page):
    page = open_page(SPIDER, **STILL)
    for name in ("Column 6: 4 face down, 7 of hearts.", "Column 1: 5 face down, 8 of hearts."):
        button(page, name).dispatch_event("click")
    assert table_on(page) == table_of(play(deal("spider-4", 1), "6-1"))

    paste_position(page, LONG_COLUMN)
    # Firefox is not told to keep still, and the press has to pass through cards that have landed.
    page.evaluate(LANDED)
    page.locator("[data-slot='1']").evaluate(SIMULATED_CLICK)
    settle(page)
    # The clubs at the column's end, and not all that lies on the heart at its middle.
    assert page.locator(".held").count() == 11


def test_motion_is_shown_unless_it_is_reduced(open_page):
    count = """const animate = Element.prototype.animate;
      window.animated = 0;
      Element.prototype.animate = function (...how) { animated += 1; return animate.apply(this, how); };"""
    page = open_page(init_script=count)
    for motion, moves in (("reduce", False), ("no-preference", True)):
        page.emulate_media(reduced_motion=motion)
        paste_position(page, PLAIN_ENDING)
        button(page, "Finish for me").click()
        expect(page.get_by_role("dialog")).to_contain_text("You won!")
        assert (page.evaluate("animated") > 52) == moves
        assert moves or page.evaluate("animated") == 0
        button(page, "Close").click()


def test_the_player_chooses_the_speed_of_animation_down_to_none(open_page):
    note = """const animate = Element.prototype.animate;
      window.begun = [];
      Element.prototype.animate = function (...how) { return begun[begun.push(animate.apply(this, how)) - 1]; };"""
    page = open_page(SPIDER, init_script=note)
    for speed, rates in (("Fast", [2]), ("None", [])):
        open_panel(page, "Settings")
        button(page, speed).click()
        page.keyboard.press("Escape")
        settle(page)
        page.evaluate("begun = []")
        page.keyboard.press("n")
        settle(page)
        assert page.evaluate("[...new Set(begun.map((animation) => animation.playbackRate))]") == rates
