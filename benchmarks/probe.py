"""Playing the built site in Chromium, with a stopwatch on each input."""

import argparse
from collections.abc import Callable, Container
from pathlib import Path
from random import Random
from typing import Literal

from playwright.sync_api import Page, sync_playwright

import suitruns
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL, Move, Position
from suitruns._engine.rules import legal_moves, play
from suitruns._play.saved_game import SavedGame
from suitruns_tools._builder.assemble import assemble
from suitruns_tools._builder.sources import read_tree
from tests.harness.browsers import launch
from tests.harness.host import hosted
from tests.harness.page import PHONE, button, play_move, settle, stored

# Listens in on the worker, and times each input from its event to the frame that shows its result.
PROBE = """
window.probe = { busy: false, view: null, said: "", replies: 0, frames: 0, waits: [], since: null };
window.Worker = class extends Worker {
  constructor(...how) {
    super(...how);
    this.addEventListener("message", ({ data }) => {
      if (data.kind !== "reply") return;
      probe.replies += 1;
      probe.busy = data.busy;
      if (!data.json) return;
      const reply = JSON.parse(data.json);
      probe.view = reply.view;
      probe.said = reply.say || probe.said;
      const input = (reply.serial ?? Infinity) < probe.asked ? null : probe.since;
      if (!input || reply.view.tray.thinking || (reply.serial === null && !input.answered)) {
        if (input && reply.serial !== null) input.answered = true;
        return;
      }
      probe.since = null;
      const wait = { busy: input.busy, asked: probe.askedAt - input.at, answered: performance.now() - input.at };
      afterReply = () => { wait.updated = performance.now() - input.at; };
      nextFrame(() => setTimeout(() => probe.waits.push(Object.assign(wait, { ms: performance.now() - input.at }))));
    });
  }
  postMessage(message, ...rest) {
    if (message.kind === "request") {
      Object.assign(probe, { asked: JSON.parse(message.json).serial, askedAt: performance.now() });
    }
    super.postMessage(message, ...rest);
  }
};
let afterReply = null;
new MutationObserver(() => { afterReply?.(); afterReply = null; }).observe(document, {
  subtree: true, attributeFilter: ["data-pending"],
});
const nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (action) => { probe.frames += 1; return nextFrame(action); };
for (const type of ["keydown", "pointerup"]) {
  addEventListener(type, (event) => { probe.since = { at: event.timeStamp, busy: probe.busy }; }, true);
}
"""
NEW_GAME = "dialog [data-control=new-game]"
FORGET_NEXT_DEALS = """() => {
  for (const key of Object.keys(localStorage)) if (key.startsWith("suitruns:next:")) localStorage.removeItem(key);
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def timed(page: Page, act: Callable[[], object]) -> float:
    """Seconds from the last input event of an action to its result on screen."""
    page.evaluate("probe.waits = []")
    act()
    page.wait_for_function("() => probe.waits.length && !probe.since")
    milliseconds: float = page.evaluate("probe.waits.at(-1).ms")
    return milliseconds / 1000


def hint(page: Page) -> float:
    return timed(page, lambda: page.keyboard.press("h"))


def rest(page: Page) -> None:
    settle(page)
    page.wait_for_function("() => !probe.busy", polling=100)


def open_link(page: Page, fragment: str) -> None:
    page.evaluate(
        "(hash) => new Promise((done) => { onhashchange = done; location.hash = hash; })",
        fragment,
    )
    settle(page)


def new_game(page: Page, *, ready: bool) -> float:
    button(page, "Menu").click()
    settle(page)
    if ready:
        rest(page)
        return timed(page, page.locator(NEW_GAME).click)
    # In one task, so that the worker has no time to prepare another deal.
    script = f"""() => {{
      probe.since = {{ at: performance.now() }};
      ({FORGET_NEXT_DEALS})();
      document.querySelector("{NEW_GAME}").click();
    }}"""
    return timed(page, lambda: page.evaluate(script))


def choose_easy(page: Page) -> None:
    button(page, "Menu").click()
    settle(page)
    # A site that is measured beside this one may have it on the menu's first page.
    if not button(page, "Easy").count():
        page.locator("dialog [data-control=games]").click()
    page.locator("dialog [data-control=easy]").click()
    settle(page)
    if button(page, "Close").is_visible():
        button(page, "Close").click()


def saved_game(page: Page) -> SavedGame:
    archive = stored(page)
    saved = archive.load(archive.latest() or "")
    assert saved is not None
    return saved


def position_on(page: Page) -> Position:
    save = saved_game(page)
    return suitruns.play(save.origin.start(), save.moves.split()[: save.at])


def hinted_move(page: Page) -> Move | None:
    """The move that the table shows, if it is proved."""
    view = page.evaluate("probe.view")
    if view["tray"]["hint"] != "proved":
        return None
    cards, target = view["table"]["marks"][0]["cards"], view["table"]["marks"][0]["target"]
    if not cards:
        return DEAL
    source = next(pile["name"] for pile in view["table"]["piles"] if cards[0] in dict(pile["cards"]))
    return parse_moves(f"{source}-{target}x{len(cards)}")[0]


def follow_hints(page: Page, most: int) -> list[float]:
    waits: list[float] = []
    while len(waits) < most and page.get_attribute("body", "data-state") == "playing":
        waits.append(hint(page))
        move = hinted_move(page)
        assert move is not None
        play_move(page, move)
    return waits


def stray(page: Page, random: Random, moves: int) -> None:
    position = position_on(page)
    for _ in range(moves):
        if choices := list(legal_moves(position)):
            move = random.choice(choices)
            play_move(page, move, dragging=True)
            position = play(position, move)


def run_parts(description: str | None, *parts: Callable[[Page], None], animated: Container[str] = ()) -> None:
    """Each part gets a new page. Only where drawing is what is measured is it worth waiting for the animations."""
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(by_name)}; all by default")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="a built site to measure first, such as a release")
    options = parser.parse_args()
    sites = {str(options.beside): read_tree(options.beside)} if options.beside else {}
    for label, files in (sites | {"this checkout": assemble()}).items():
        print(f"{label}:")
        with hosted(files) as host, sync_playwright() as playwright, launch(playwright) as browser:
            for name in options.parts or by_name:
                motion: Literal["no-preference", "reduce"] = "no-preference" if name in animated else "reduce"
                with browser.new_context(**PHONE, reduced_motion=motion) as tab:
                    page = tab.new_page()
                    page.set_default_timeout(120_000)
                    page.add_init_script(PROBE)
                    page.goto(host.url)
                    settle(page)
                    by_name[name](page)
