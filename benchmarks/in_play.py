"""The running game in Chromium: dealing, hints, the way out, latency, frame rate, memory and rest.

Run it from the checkout: python -m benchmarks.in_play [PART ...]
"""

import argparse
from collections.abc import Callable
from itertools import pairwise
from random import Random
from statistics import median, quantiles
from typing import Literal

from playwright.sync_api import Page, sync_playwright

import suitruns
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL, Move, Position
from suitruns._engine.rules import legal_moves, play
from suitruns._play.saved_game import SavedGame
from suitruns_tools._builder.assemble import assemble
from tests.harness.browsers import launch
from tests.harness.host import hosted
from tests.harness.page import PHONE, button, play_move, point, settle, stored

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
      const wait = { busy: input.busy };
      afterReply = () => { wait.updated = performance.now() - input.at; };
      nextFrame(() => setTimeout(() => probe.waits.push(Object.assign(wait, { ms: performance.now() - input.at }))));
    });
  }
  postMessage(message, ...rest) {
    if (message.kind === "request") probe.asked = JSON.parse(message.json).serial;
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
SWEEP_STEPS = 300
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


def saved_game(page: Page) -> SavedGame:
    archive = stored(page)
    saved = archive.load(archive.latest() or "")
    assert saved is not None
    return saved


def position_on(page: Page) -> Position:
    save = saved_game(page)
    return suitruns.play(suitruns.deal(save.origin.game.id, save.origin.number), save.moves.split()[: save.at])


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


def dealing(page: Page) -> None:
    for game in suitruns.GAME_IDS[2:]:
        open_link(page, f"game={game}")
        waits = [new_game(page, ready=False) for _ in range(21)]
        print(f"{game}: a proven deal with none ready, median of {len(waits)}: {median(waits):.2f} s")
    open_link(page, "game=spider-4")
    waits = [new_game(page, ready=True) for _ in range(5)]
    print(f"spider-4: with one ready, median of {len(waits)}: {median(waits) * 1000:.0f} ms")


def following(page: Page) -> None:
    lengths, waits = [], []
    for number in range(1, 8):
        open_link(page, f"game=spider-4&deal={number}")
        game = follow_hints(page, 1000)
        assert page.get_attribute("body", "data-state") == "won"
        lengths.append(len(game))
        waits += game
    print(f"following hints at once on spider-4 deals 1-7: {lengths} moves, median {median(lengths)}")
    print(f"a hint on the known line, median of {len(waits)}: {median(waits) * 1000:.0f} ms")


def straying(page: Page) -> None:
    random, waits, shown, heaps = Random(1), [], 0, []
    for number in range(101, 121):
        open_link(page, f"game=spider-4&deal={number}")
        for _ in range(3):
            follow_hints(page, random.randint(1, 25))
            before = saved_game(page).at
            stray(page, random, random.randint(1, 5))
            waits.append(hint(page))
            shown += hinted_move(page) is not None
            for _ in range(saved_game(page).at - before):
                page.keyboard.press("z")
        heaps.append(max(worker.evaluate("self.heapBytes?.() ?? 0") for worker in page.workers) // 2**20)
    quick = sum(wait <= 1 for wait in waits)
    print(f"hints after 1-5 random moves: {quick} of {len(waits)} within 1 s, median {median(waits):.2f} s", end=" ")
    print(f"({shown} showed a proved move)")
    print(f"wasm heap after each of these 20 deals, MiB: {heaps}")


def way_out(page: Page) -> None:
    random, waits = Random(2), []
    for number in range(201, 207):
        open_link(page, f"game=spider-4&deal={number}")
        follow_hints(page, 50)
        stray(page, random, 150)
        hint(page)
        if (offer := page.locator("[data-control=way-out]")).count():
            length = saved_game(page).at
            waits.append(timed(page, offer.click))
            print(f"the way out of a {length}-move game: {waits[-1]:.2f} s. {page.text_content('#tray-message')}")


def latency(page: Page) -> None:
    random = Random(3)
    button(page, "Menu").click()
    page.locator("[data-control=lamp]").click()
    page.keyboard.press("Escape")
    page.evaluate("probe.waits = []")
    for number in range(301, 305):
        open_link(page, f"game=spider-4&deal={number}")
        for _ in range(30):
            if choices := list(legal_moves(position_on(page))):
                play_move(page, random.choice(choices))
                page.wait_for_timeout(300)
    for name, key in (("the table is updated", "updated"), ("its frame is painted", "ms")):
        waits = [wait[key] for wait in page.evaluate("probe.waits") if wait["busy"] and key in wait]
        print(f"while the solver works, from each of {len(waits)} inputs until {name}:", end=" ")
        print(f"median {median(waits):.0f} ms, 95% within {quantiles(waits, n=20)[-1]:.0f} ms")


def sweep(page: Page, *, holding: bool) -> None:
    """Crosses the table four times from a column of seven face-up cards, a step in each frame."""
    x, y = point(page, "5", 7)
    page.mouse.move(x, y)
    if holding:
        page.mouse.down()
    page.mouse.move(x - 20, y)
    page.evaluate("window.ticks = []")
    for target in (30, 350, 30, 350):
        page.mouse.move(target, y + target / 2, steps=SWEEP_STEPS // 4)


def dragging(page: Page) -> None:
    open_link(page, "game=wasp&deal=2")
    rest(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    sweep(page, holding=True)
    metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
    print(f"dragging 7 cards: {1000 * metrics['TaskDuration'] / SWEEP_STEPS:.1f} ms of the page's CPU time a step")
    page.keyboard.press("Escape")
    page.mouse.up()

    devtools.send("Performance.disable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("() => { (function tick(at) { window.ticks.push(at); requestAnimationFrame(tick); })(); }")
    # The first pass shows what the throttled browser manages with nothing to draw.
    for name, holding in (("an empty hand", False), ("dragging 7 cards", True)):
        sweep(page, holding=holding)
        gaps = [later - earlier for earlier, later in pairwise(page.evaluate("ticks"))]
        print(f"{name}, CPU throttled 4x: {1000 * len(gaps) / sum(gaps):.1f} frames a second")


def idling(page: Page) -> None:
    open_link(page, "game=spider-4&deal=1")
    page.keyboard.press("n")
    rest(page)
    page.wait_for_timeout(1000)
    page.evaluate("probe.replies = probe.frames = 0")
    page.wait_for_timeout(5000)
    counts = page.evaluate("[probe.replies, probe.frames, document.getAnimations().length]")
    print("an idle table, in 5 s: {} worker messages, {} animation frames, {} animations".format(*counts))


PARTS = {part.__name__: part for part in (dealing, following, straying, way_out, latency, dragging, idling)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    names = parser.parse_args().parts or PARTS
    with hosted(assemble()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        for name in names:
            # Only where drawing is what is measured is it worth waiting for the animations.
            motion: Literal["no-preference", "reduce"] = (
                "no-preference" if name in ("latency", "dragging", "idling") else "reduce"
            )
            with browser.new_context(**PHONE, reduced_motion=motion) as context:
                page = context.new_page()
                page.set_default_timeout(120_000)
                page.add_init_script(PROBE)
                page.goto(host.url)
                settle(page)
                PARTS[name](page)


if __name__ == "__main__":
    main()
