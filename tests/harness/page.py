"""Playing the built site through real input, and reading the table back through its public attributes."""

from random import Random
from typing import Any

from playwright.sync_api import Locator, Page

from suitruns._engine.cards import card_text
from suitruns._engine.position import CELL, DEAL, Move, Position, pile_text
from suitruns._store import Archive

PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS: dict[str, Any] = {**PHONE, "viewport": {"width": 844, "height": 390}}
# With no animation, a card is where it belongs as soon as the reply is drawn.
STILL: dict[str, Any] = {"reduced_motion": "reduce"}

# Stops the page's clock, so that taps count as a double-tap however slow the machine.
FREEZE = """() => {
  window.now = performance.now();
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""
READ_TABLE = """() => {
  const piles = {};
  for (const slot of document.querySelectorAll("[data-slot]:not([data-slot=stock])")) piles[slot.dataset.slot] = [];
  for (const { dataset } of document.querySelectorAll("[data-pile]")) {
    piles[dataset.pile][dataset.index] = dataset.card ?? "?";
  }
  return piles;
}"""
SETTLED = """() => new Promise((resolve) => {
  const check = () => {
    if (document.body.matches("[data-pending], [data-state=loading]")) return;
    observer.disconnect();
    resolve();
  };
  const observer = new MutationObserver(check);
  observer.observe(document.body, { attributes: true });
  check();
})"""
_POINT = """([pile, size]) => {
  const cards = [...document.querySelectorAll(`[data-pile="${pile}"]`)];
  cards.sort((a, b) => a.dataset.index - b.dataset.index);
  const element = cards.at(-size) ?? document.querySelector(`[data-slot="${pile}"], [data-foundation="${pile}"]`);
  for (const animation of element.getAnimations()) animation.finish();
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + Math.min(box.width * 0.14, 9)];
}"""

# Of the words in the open dialog, or else around the table. Those that can be scrolled to are within reach.
_LAYOUT_FAULTS = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const root = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), faults = [], placed = [];
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 3;
  while (texts.nextNode()) {
    const node = texts.currentNode, around = [];
    for (let each = node.parentElement; each; each = each.parentElement) around.push([each, getComputedStyle(each)]);
    const isUnseen = around.some(([each, style]) => style.clipPath === "inset(50%)" || each.matches("#toast, #clean"));
    if (isUnseen || !node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const scrolls = ([each, style]) => style.overflowY === "auto" && each.scrollHeight > each.clientHeight;
    const [scroller] = around.find((pair) => pair[1].position === "sticky" || scrolls(pair)) ?? [];
    const frame = (node.parentElement.closest("button") ?? root).getBoundingClientRect();
    for (const word of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const box = range.getBoundingClientRect();
      const found = {
        broken: range.getClientRects().length > 1,
        cut: box.left < Math.max(0, frame.left) - 1 || box.right > Math.min(innerWidth, frame.right) + 1,
        "out of reach": !scroller && (box.top < -1 || box.bottom > innerHeight + 1),
        overlaps: placed.some(([other, within]) => within === scroller && overlap(box, other)),
      };
      placed.push([box, scroller]);
      for (const [fault, isSo] of Object.entries(found)) if (isSo) faults.push(`${word[0]}: ${fault}`);
    }
  }
  return faults;
}"""
_IN_THE_MENU = ("New game", "Today", "Train", "More games", "This game", "Statistics", "Settings")
_IN_MORE_GAMES = ("Game by number", "Unfinished games", "Your own position", "Easy", "Medium", "Hard", "Relaxed")


def table_of(position: Position) -> dict[str, list[str]]:
    """What the page should show of a position."""
    piles = {pile_text(CELL + index): [card_text(card)] if card else [] for index, card in enumerate(position.cells)}
    for column, (cards, hidden) in enumerate(zip(position.columns, position.hidden, strict=True)):
        piles[pile_text(column)] = ["?"] * hidden + [card_text(card) for card in cards[hidden:]]
    return piles


def table_on(page: Page) -> dict[str, list[str]]:
    piles: dict[str, list[str]] = page.evaluate(f"() => ({SETTLED})().then({READ_TABLE})")
    return piles


def settle(page: Page) -> None:
    """Wait until every request has been answered, and a deal is on the table."""
    page.evaluate(SETTLED)


def stat(page: Page, name: str) -> str:
    settle(page)
    return page.locator(f"[data-stat={name}]").inner_text()


def button(page: Page | Locator, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def open_panel(page: Page, name: str) -> None:
    """Press a button of the menu, or of the page under it that has that button."""
    button(page, "Menu").click()
    if name not in _IN_THE_MENU:
        page.locator(f"dialog [data-control={'games' if name in _IN_MORE_GAMES else 'this-game'}]").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    settle(page)


def set_text_size(page: Page, percent: int) -> None:
    """As in the browser's own settings."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})


def layout_faults(page: Page) -> list[str]:
    faults: list[str] = page.evaluate(f"() => ({SETTLED})().then({_LAYOUT_FAULTS})")
    return faults


def position_field(page: Page) -> Locator:
    """Open the editor, and unfold its text."""
    open_panel(page, "Your own position")
    if not page.get_by_label("Position text").is_visible():
        button(page, "Text").click()
    return page.get_by_label("Position text")


def paste_position(page: Page, text: str, *, press: str = "Play it") -> None:
    position_field(page).fill(text)
    button(page, press).click()
    settle(page)


def point(page: Page, pile: str, size: int = 1) -> tuple[float, float]:
    """A spot on the strip that shows of the card `size` from a pile's end, or on the pile's place if it is empty."""
    x, y = page.evaluate(_POINT, [pile, size])
    return x, y


def tap(page: Page, pile: str, size: int = 1, *, touch: bool = False) -> None:
    (page.touchscreen.tap if touch else page.mouse.click)(*point(page, pile, size))
    settle(page)


def drag(page: Page, source: str, size: int, target: str) -> None:
    page.mouse.move(*point(page, source, size))
    page.mouse.down()
    page.mouse.move(*point(page, target), steps=2)
    page.mouse.up()
    settle(page)


def play_move(page: Page, move: Move, *, touch: bool = False, dragging: bool = False) -> None:
    if move == DEAL:
        # A tap elsewhere first, so that two deals in a row are not one double-tap.
        tap(page, "1", touch=touch)
        tap(page, "stock", touch=touch)
    elif dragging:
        drag(page, pile_text(move.source), move.size, pile_text(move.target))
    else:
        (page.touchscreen.tap if touch else page.mouse.click)(*point(page, pile_text(move.source), move.size))
        tap(page, pile_text(move.target), touch=touch)


def archive_of(texts: dict[str, str]) -> Archive:
    archive = Archive(Random(0))
    archive.open(texts)
    return archive


def stored(page: Page) -> Archive:
    """What the page has stored, as a new tab would read it."""
    settle(page)
    return archive_of(page.evaluate("({...localStorage})"))
