"""The table and its bars on every screen."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.harness.page import (
    PHONE,
    SIDEWAYS,
    STILL,
    button,
    drag,
    layout_faults,
    open_panel,
    paste_position,
    set_text_size,
    settle,
    tap,
)
from tests.harness.positions import LONG_COLUMN, WITH_FOUNDATIONS

SIZES = [(360, 640), (640, 360), (390, 844), (844, 390), (768, 1024), (1280, 800), (2560, 1440), (1440, 2560)]
MEASURE = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((found) => found.getBoundingClientRect());
  const all = boxes(".card, [data-slot], #bar button, #stats, #tray button");
  const cards = boxes(".card, [data-slot]");
  const strips = [...document.querySelectorAll("[data-card]")].flatMap((card) => {
    const next = document.querySelector(`[data-pile="${card.dataset.pile}"][data-index="${+card.dataset.index + 1}"]`);
    return next ? next.getBoundingClientRect().y - card.getBoundingClientRect().y : [];
  });
  return {
    inside: all.every((box) => box.left >= 0 && box.right <= innerWidth + 0.5),
    scrolls: [document.documentElement, document.getElementById("table")].some((e) => e.scrollWidth > e.clientWidth),
    filled: (Math.max(...cards.map((box) => box.right)) - Math.min(...cards.map((box) => box.left))) / innerWidth,
    strip: Math.min(...strips),
  };
}"""

# What is wrong with the bars: things that overlap or leave the screen, small type, End near Hint.
BAR_FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().width > 1
      && getComputedStyle(each.parentElement).clipPath === "none");
  const parts = shown("#bar :is(button, h1, p, dt, dd), #tray > *, #status > *");
  const box = (element) => element.getBoundingClientRect();
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const faults = parts.flatMap((part, index) => [
    box(part).left < 0 || box(part).right > innerWidth + 0.5 ? "off the screen" : [],
    part.matches("dd, #tray > *") && part.scrollWidth > part.clientWidth + 1 ? "overflows" : [],
    parseFloat(getComputedStyle(part).fontSize) < 12 ? "small" : [],
    parts.slice(0, index).some((other) => gap(box(part), box(other)) < -1) ? "overlaps" : [],
  ].flat().map((fault) => `${part.textContent.trim()}: ${fault}`));
  const [hint, end] = shown("[data-control=hint], [data-control=end]").map(box);
  return gap(hint, end) < 44 ? [...faults, "End is near Hint"] : faults;
}"""
LENGTHEN_LABELS = """() => {
  for (const label of document.querySelectorAll("#bar :is(span, dt), #tray button")) {
    label.textContent += "n".repeat(Math.ceil(label.textContent.length * 0.4));
  }
}"""
AN_HOUR_ON = "() => { const now = performance.now.bind(performance); performance.now = () => now() + 3_600_000; }"
UNDER_THE_TOAST = """() => {
  const toast = document.getElementById("toast").getBoundingClientRect();
  return [...document.querySelectorAll("#bar button, .card")].filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.min(right, toast.right) - Math.max(left, toast.left) > 1
      && Math.min(bottom, toast.bottom) - Math.max(top, toast.top) > 1;
  }).map((element) => element.outerHTML.slice(0, 80));
}"""

# Our font lists come to other faces on other devices. DejaVu is about the widest that is in use.
FACES = {
    "own": ("", ""),
    "wide": ('"DejaVu Serif", Georgia, serif', '"DejaVu Sans", Verdana, sans-serif'),
    "narrow": ('"Times New Roman", serif', "Arial, sans-serif"),
}
SET_FACES = """([serif, sans]) => {
  document.documentElement.style.setProperty("--serif", serif);
  document.documentElement.style.fontFamily = sans;
}"""


def faults_in_any_face(page):
    faults = []
    for name, faces in FACES.items():
        page.evaluate(SET_FACES, faces)
        faults += [f"{fault} ({name})" for fault in layout_faults(page)]
    return faults


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    return page.evaluate(MEASURE)


def switch_on(page, setting):
    open_panel(page, "Settings")
    page.locator(f"[data-control={setting}]").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_table_fills_every_screen_and_every_index_shows(open_page):
    page = open_page("game=spider-4&deal=1", **STILL)
    for _ in range(5):
        page.keyboard.press("n")
    for text in (None, LONG_COLUMN):
        if text:
            paste_position(page, text)
        settle(page)
        for width, height in SIZES:
            measured = resize(page, width, height)
            assert (measured["inside"], measured["scrolls"]) == (True, False), (width, height)
            assert measured["filled"] > 0.8, (width, height)
            assert measured["strip"] > 14.5, (width, height)


def test_any_card_of_a_35_card_column_can_be_reached_and_picked_on_a_sideways_phone(open_page):
    page = open_page(**SIDEWAYS, **STILL)
    paste_position(page, LONG_COLUMN)
    felt = page.locator("#table").bounding_box()
    for index in range(35):
        card = page.locator(f"[data-pile='1'][data-index='{index}']")
        if card.bounding_box()["y"] + 15 > felt["y"] + felt["height"]:
            button(page, "Scroll the long column").tap()
        box = card.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 7)
        expect(page.locator(".held")).to_have_count(35 - index)


def test_a_sideways_phone_shows_the_index_of_every_foundation(open_page):
    page = open_page(**SIDEWAYS, **STILL)
    paste_position(page, WITH_FOUNDATIONS)
    felt = page.locator("#table").bounding_box()
    kings = [king.bounding_box() for king in page.locator(".card.stacked:not(.buried)").all()]
    assert len(kings) == 3
    assert all(lower["y"] - upper["y"] > 0.3 * upper["width"] > 14 for upper, lower in pairwise(kings))
    assert kings[-1]["y"] + kings[-1]["height"] <= felt["y"] + felt["height"]


def test_the_bars_hold_longer_words_and_an_hour_on_the_clock(open_page):
    page = open_page("game=spider-4&deal=1", **STILL)
    expect(page.locator("#bar")).to_contain_text("Runs 0/8 · 44 face down")

    def check_every_size():
        for size in [(320, 568), *SIZES[:6]]:
            resize(page, *size)
            assert page.evaluate(BAR_FAULTS) == [], size

    page.evaluate(LENGTHEN_LABELS)
    check_every_size()
    drag(page, "6", 1, "1")
    page.evaluate(AN_HOUR_ON)
    expect(page.locator("[data-stat=time]")).to_have_text(re.compile(r"1:0\d:\d\d"))
    check_every_size()


def test_the_thumb_bar_is_there_on_every_screen_and_no_toast_covers_a_button(open_page):
    page = open_page("game=spider-4&deal=1", **PHONE, **STILL)
    expect(button(page, "Deal")).to_be_hidden()
    assert button(page, "Undo").bounding_box()["y"] < 50
    switch_on(page, "thumb_bar")
    assert min(button(page, name).bounding_box()["y"] for name in ("Undo", "Hint", "Deal")) > 750
    button(page, "Deal").tap()
    expect(page.locator("[data-slot=stock]")).to_have_attribute("data-deals", "4")
    assert page.evaluate(MEASURE)["strip"] >= 34

    resize(page, 320, 568)
    assert page.evaluate(BAR_FAULTS) == []
    tap(page, "1", 2, touch=True)
    expect(page.locator("#toast")).to_have_text("Only a run in one suit moves together")
    for size in ((320, 568), (390, 844), (667, 375), (844, 390)):
        resize(page, *size)
        assert page.evaluate(UNDER_THE_TOAST) == []
    for size in ((844, 390), (768, 1024)):
        resize(page, *size)
        expect(button(page, "Deal")).to_be_in_viewport(ratio=1)
        assert layout_faults(page) == []


def test_a_phones_table_is_the_cards_and_little_else(open_page):
    page = open_page(**PHONE, **STILL)
    # The coach is offered only until a first move has been made.
    assert page.locator("button:visible:not([data-control=coach])").count() <= 10
    assert page.locator("[data-pile='1'][data-index='0']").bounding_box()["y"] <= 130
    page.keyboard.press("n")
    settle(page)
    felt = page.locator("#felt").bounding_box()
    assert felt["y"] + felt["height"] == 844

    def index():
        picture = page.locator("[data-card]").first.evaluate("(card) => getComputedStyle(card).backgroundImage")
        return float(re.search(r"scale\(([\d.]+)\)", picture)[1])

    usual = index(), page.locator("#title").bounding_box()["height"]
    switch_on(page, "large")
    assert index() > usual[0] * 1.15
    assert page.locator("#title").bounding_box()["height"] > usual[1] * 1.25
    assert layout_faults(page) == []


def test_the_whole_menu_shows_on_the_smallest_phone_with_large_text(open_page):
    page = open_page(**PHONE, **STILL)
    resize(page, 320, 568)
    switch_on(page, "large")
    button(page, "Menu").click()
    expect(page.locator("dialog [data-control=settings]")).to_be_in_viewport(ratio=1)


def test_no_word_is_cut_broken_or_covered_at_320_pixels_with_text_twice_the_size(open_page):
    page = open_page("game=spider-2&deal=1", **PHONE, **STILL)
    resize(page, 320, 568)
    set_text_size(page, 200)
    page.wait_for_function("() => getComputedStyle(document.body).fontSize === '30px'")
    faults = {"first screen": faults_in_any_face(page)}
    page.keyboard.press("n")
    for path in (
        "menu settings close",
        "menu games position close menu this-game help close",
        "menu today calendar close menu train close",
        "end end-game fold review stop-watching",
        "menu statistics history close",
    ):
        for control in path.split():
            page.locator(f"[data-control={control}]:visible").last.press("Enter")
            faults[f"{control} of {path}"] = faults_in_any_face(page)
    page.evaluate("location.hash = 'puzzle=1'")
    expect(page.locator("#tray [data-control=stop-training]")).to_be_in_viewport(ratio=1)
    faults["puzzle"] = faults_in_any_face(page)
    assert {screen: found for screen, found in faults.items() if found} == {}
